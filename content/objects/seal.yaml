# What a trigger with `needs = seal` waits for.
script: pickup
check: pickup
gives: seal
look: {shape: seal, glow: "#ff7a5c"}
