# The night behind every level. Lengths are shares of the window's height, and y counts from its top.
sky: ["#0b1038", "#1b2c6e", "#35609f", "#6fb0c9", "#b5e2dc"] # from the top down to the horizon
horizon: 0.8
stars: 260 # in a square of sky
moon: {across: 0.7, y: 0.27, radius: 0.135, color: "#fdf8e3", halo: "#bfe6f0", shine: "#5c9cf0"} # `across` is of the width
cloud: "#a9cde6"
# From far to near. `drift` is how far a range moves for each tile that the camera does.
ranges:
  - {base: 0.66, height: 0.27, peaks: 5, drift: 0.002, color: "#3a5f9c", mist: "#8fc6d3", volcano: 0.72}
  - {base: 0.76, height: 0.17, peaks: 7, drift: 0.005, color: "#335a93", mist: "#74aec6", pagodas: 2, pines: 46, size: 0.02}
  - {base: 0.9, height: 0.13, peaks: 4, drift: 0.011, color: "#254478", mist: "#4f84ad", pagodas: 3, pines: 26, size: 0.04}
window: "#ffd9a0"
