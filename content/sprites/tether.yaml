# Tether's rope. A list runs from slack to a tension of `taut`.
taut: 0.7
colors: ["#ffffff", "#3cf0ff", "#ff3cdc"]
width: [0.045, 0.075]
brightness: [0.85, 1]
glow: [0.08, 0.24]
pulses: 0.2 # the tension from which light runs along it
trembles: 0.6
