# Opens and closes doors, shows a title or sends a signal when the player enters it.
classes: [switch, lever]
check: switch
