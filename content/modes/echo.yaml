# A dark maze, in which each way of seeing has a price. The ping and the torch are in objects/darkness.yaml.
title: Echo
level: echo # stands in until the first floor is made
player: drifter
music: depths

first_hunters: 1
floors_per_hunter: 2 # one more comes after this many floors
most_hunters: 5
first_eye_floor: 2 # from here on, every other hunter is an eye hunter

plots: [3, 3] # across and down on floor 1; each holds a room
most_plots: [5, 4]
plot_size: [10, 8]
loops: 0.35 # the chance of each corridor beyond those that join all rooms

floor_score: 100 # times the floor's number
quiet_score: 100 # for a floor without a ping
ping_price: 10 # of that, for each ping
recap_time: 5 # seconds that are shown again when the player is caught
