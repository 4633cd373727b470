script: pickup
classes: [pickup, collectible, gem, treasure, item]
check: pickup
gives: coin
look: {shape: gem}
