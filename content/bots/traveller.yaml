# Plays a level through: it takes each checkpoint in turn, and fights on the way as `expert` does.
extends: expert
script: traveller
