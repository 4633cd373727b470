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

# Other nights, each with the keys above that it changes, and the levels that have them.
skies:
  dusk:
    sky: ["#140b38", "#37236e", "#7546a0", "#d481ae", "#ffd2b8"]
    moon: {across: 0.3, y: 0.36, radius: 0.11, halo: "#f6d2e6", shine: "#b56cf0"}
    cloud: "#efb9d4"
    ranges: [{color: "#6b489c", mist: "#dba3bb"}, {color: "#573c8e", mist: "#b582b5"}, {color: "#3d2c72", mist: "#80599f"}]
  mist:
    sky: ["#04182a", "#0b3b52", "#1d7380", "#6cbfae", "#d3f0cf"]
    moon: {across: 0.56, y: 0.2, radius: 0.07, halo: "#d2f6e2", shine: "#4cd0c0"}
    cloud: "#b4e6d6"
    ranges: [{color: "#2a7580", mist: "#a5d8c2"}, {color: "#206372", mist: "#7dbfb0"}, {color: "#154a5c", mist: "#4b948f"}]
  blood:
    sky: ["#120720", "#33123d", "#6b2a58", "#b85f6e", "#f2b48f"]
    moon: {across: 0.5, y: 0.34, radius: 0.2, color: "#ffd9b8", halo: "#ffab8f", shine: "#f05c5c"}
    cloud: "#8a3f5e"
    ranges: [{color: "#652f5e", mist: "#c98a85"}, {color: "#522852", mist: "#9f6373"}, {color: "#381c42", mist: "#6b3d5c"}]
levels: {tower: dusk, pagodas: dusk, gorge: mist, ferry: mist, keep: blood, courtyard: blood}
