extends: knife
damage: 1
