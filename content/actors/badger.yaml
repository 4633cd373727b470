# The captain of the sappers.
extends: viper
health: 160
chase: {slow_within: 8, stop_within: 6} # tiles
skills: [lob]
