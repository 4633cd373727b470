level: tower
encounter: explore
player: player
