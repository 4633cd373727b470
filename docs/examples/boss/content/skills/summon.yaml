minions: [crow, crow]
range: 0 # so it is used only when the script asks
windup: 1
pose: charge
stands: true
