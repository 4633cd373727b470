extends: knife
damage: 1 # health
