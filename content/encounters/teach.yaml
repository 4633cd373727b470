# Choose the states of an enemy with the number keys; --rows FILE.csv keeps the examples.
player: shadow
