# The captain of the archers, who shoots from afar and will not be cornered.
extends: viper
health: 140
chase: {slow_within: 10, stop_within: 8} # tiles
skills: [volley, loose]
flinch: 20 # health
