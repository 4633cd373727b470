# A new game starts with its own copies of these folders of the stock game.
copies: [content, scripts]
# All but the paths that match one of these.
except:
  - "*/archer.*"
  - "*/bomber.*"
  - "*/crow.*"
  - "*/master.*"
  - "*/spearman.*"
  - "*/wisp.*"
  - "*/warden.*"
  - "*/brute.*"
  - "*/veteran.*"
  - "*/viper.*"
  - "*/heron.*"
  - "*/badger.*"
  - "*/ox.*"
  - "*/bash.*"
  - "*/smash.*"
  - "*/quake.*"
  - "*/volley.*"
  - "*/tremor.*"
  - "*/cleave.*"
  - "*/kindle.*"
  - "*/lob.*"
  - "*/loose.*"
  - "*/lunge.*"
  - "*/star_wheel.*"
  - "*/thrust.*"
  - "*/arrow.*"
  - "*/ghost_flame.*"
  - "*/powder_pot.*"
  - "content/modes/*"
  - "*/ninja.*"
  - "*shuriken.*"
  - "*/barrage.*"
  - "*/shadow.*"
  - "*/swoop.*"
  - "*/triple.*"
  - "*/echo.*"
  - scripts/lib/echo/*
  - scripts/modes/tether.lua
  - scripts/lib/tether/*
  - content/actors/ember.yaml
  - content/actors/azure.yaml
  - "*/explorer.*"
  - content/encounters/*
  - content/levels/*
  - "*/phrases.yaml"
  - scripts/api/*
  - scripts/encounters/hunt.lua
# In the YAML, each of these texts becomes the other.
changes:
  ": Tobi": ': "__NAME__"'
  '"N": {enemy: ninja}': '"G": {enemy: guard}'
  "\"C\": {enemy: crow}\n": ""
  "encounter: duel": "encounter: ambush"
  "enemy: ninja": "enemy: guard"
  "'crow'": "'guard'"
