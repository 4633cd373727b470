# Plays a level through: it takes each checkpoint in turn, and fights on the way as `expert` does.
extends: expert
script: traveller
fights_within: 7 # tiles
gives_up: 4 # s without a blow; it then goes on for as long
rubble_sight: 30 # tiles
prop_sight: 3 # tiles
