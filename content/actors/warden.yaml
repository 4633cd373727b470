# Its shield turns blades and kunai until it strikes. Bombs and arrows get past.
extends: spearman
guards: true
health: 30
body: {width: 0.8, height: 1.55} # tiles
move: {run_speed: 4.5} # tiles/s
chase: {stop_within: 1.9} # tiles
skills: [bash]
