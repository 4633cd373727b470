# Puts the whole level in the dark, and gives the player a ping and a torch. Echo has these numbers too.
ping_radius: 9 # tiles
ping_speed: 14 # tiles/s
ping_cooldown: 0.8 # s
torch_length: 8 # tiles
torch_half_angle: 0.5 # radians
torch_swing: 0.25 # share of a turn, each tick
