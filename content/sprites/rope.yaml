# A rope of world.tie. A list runs from slack to a tension of `taut`.
taut: 0.7
colors: ["#b9a27a", "#e8d5a8"]
width: [0.08, 0.06]
brightness: [1, 1]
