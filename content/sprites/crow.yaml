figure: bird
ink: "#0b040a"
rim: "#ff9c8a"
glow: "#ff4438"
