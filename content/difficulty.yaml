# What the player picks in the menu of a mode.
chosen: normal # until the player picks another
order: [easy, normal, hard]
levels:
  # damage_taken and damage_dealt multiply what the player takes and deals. respite is the seconds that an enemy
  # waits after each attack.
  easy: {damage_taken: 0.5, damage_dealt: 1, respite: 0.7}
  normal: {damage_taken: 1, damage_dealt: 1, respite: 0}
  hard: {damage_taken: 1.2, damage_dealt: 0.9, respite: 0}
