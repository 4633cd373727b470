# What an `encounter` object starts, unless it names another.
script: waves
waves: [{enemies: [guard, guard]}]
