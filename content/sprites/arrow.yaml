# An archer's arrow: a long shaft with feathers.
figure: arrow
glow: owner
