# Plays Echo.
torch: true
reaction: 0.4 # s
