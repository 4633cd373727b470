# For an area that the player has to cross, from left to right.
hunters: [ninja, ninja]
gap: 3
