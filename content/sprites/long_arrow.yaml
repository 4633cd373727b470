# The player's arrow, which leaves a long bright streak.
figure: arrow
glow: owner
