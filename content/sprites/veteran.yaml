# A ninja with a longer scarf.
extends: ninja
scarf: {length: 1.2, width: 0.08, tails: 3}
