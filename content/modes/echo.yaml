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
floors_per_plot: [3, 5] # one more across, and one more down, after this many floors
most_plots: [5, 4]
plot_size: [10, 8] # tiles
loops: 0.35 # the chance of each corridor beyond those that join all rooms

floor_score: 100 # times the floor's number
quiet_score: 100 # for a floor without a ping
ping_price: 10 # of that, for each ping
recap_time: 5 # seconds that are shown again when the player is caught

# For tools/echo-report.
meetings_apart: 3 # s without light on an eye hunter, after which a meeting is a new one
douse_within: 1 # s
fewest_samples: 5 # floors or meetings from which a rule is applied
least_pings: 0.6 # with the torch, as a share of those without; below it, it advises...
shorter_torch: 6 # tiles
least_doused: 0.3 # share of meetings; below it, it advises...
longer_glare: 0.6 # s
