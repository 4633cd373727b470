# Puts the whole level in the dark, and gives the player a ping and a torch. Echo has these numbers too.
ping_radius: 9
ping_speed: 14
ping_cooldown: 0.8
torch_length: 8
torch_half_angle: 0.5
