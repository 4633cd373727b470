level: rooftops # played when none is named
encounter: hunt # of a level that names none
player: player # on a level that marks no start
bots: [novice, regular, expert] # who fights in `tobi balance`
