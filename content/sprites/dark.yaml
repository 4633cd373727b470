# How a level in the dark looks.
arm_length: 1.6 # tiles that show with no light
floor: "#1f84ad"
wall: "#7df3ff"
hazard: "#ff5a4a"
torch: "#ffcf80"
ping_fade: 1.8 # seconds in which a pinged tile dims to 37%
afterimage: "#ff3df0"
afterimage_fade: 2.5 # likewise
eyes_within: 9 # tiles
eyes: {patrol: "#ff3df0", alert: "#ff2a1f", search: "#ff2a1f", dazzled: "#ffffff"}
ring_every: {patrol: 1.6, alert: 0.6, search: 0.6} # seconds
