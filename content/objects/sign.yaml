# Shows `says`, a phrase of the language table, while the player is near.
only_with: says
look: {figure: signpost}
