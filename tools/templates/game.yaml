# A new game starts with its own copies of these files and folders of the stock game.
copies:
  - content/actors/player.yaml
  - content/controls.yaml
  - content/legend.yaml
  - content/markings.yaml
  - content/objects
  - content/projectiles/knife.yaml
  - content/props/crate.yaml
  - content/skills/slash.yaml
  - content/skills/sword.yaml
  - content/skills/throw.yaml
  - content/sprites/backdrop.yaml
  - content/sprites/default.yaml
  - content/sprites/player.yaml
  - content/sprites/poses.yaml
  - content/sprites/terrain.yaml
  - content/text.yaml
  - content/view.yaml
  - scripts/behaviors/hunter.lua
  - scripts/behaviors/player.lua
  - scripts/bots
  - scripts/encounters/explore.lua
  - scripts/encounters/waves.lua
  - scripts/init.lua
  - scripts/lib
  - scripts/objects
  - scripts/skills/melee.lua
  - scripts/skills/throw.lua
  - scripts/ui
# In the copies, each of these texts becomes the other.
changes:
  ": Tobi": ': "__NAME__"'
  '"N": {enemy: ninja}': '"G": {enemy: guard}'
  "\"C\": {enemy: crow}\n": ""
  "encounter: duel": "encounter: ambush"
  "enemy: ninja": "enemy: guard"
  "'crow'": "'guard'"
