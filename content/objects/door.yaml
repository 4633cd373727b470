# An exit that waits for a press of `button`. A map's door that leads nowhere is left alone.
script: exit
only_with: to
check: exit
button: up
look: {figure: gate, glow: "#7cc8ff"}
