# Plays Echo.
torch: true
reaction: 0.4 # s
hide_time: 3 # s that it keeps the torch off
feels: 1.5 # tiles that it knows with no light
looks_ahead: 2.5 # tiles that it wants to know
wary: 3.5 # tiles that it keeps from a hunter on patrol
afraid: 7 # and from one that is alert
