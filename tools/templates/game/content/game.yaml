level: tower
encounter: climb
player: player
