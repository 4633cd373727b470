extends: player
behavior: shadow
team: enemy
health: 60
skills: [sword, throw]
chase: {sight: 14, stop_within: 1.5} # tiles
model: shadow # until the player has fought
threshold: 20
fight_within: 16 # tiles
close_within: 2.5 # tiles
near_within: 6 # tiles
far_within: 12 # tiles
level_within: 1.5 # tiles up or down
hurt_below: 0.4 # share of its health
warning: 0.25 # s for which it shows an attack first
rows_needed: 40 # quarters of a second of fighting
rows_kept: 1200
follows:
  escape: [advance, retreat, wait, jump, sword, throw] # it has to stay within reach
