script: arena
title: Classic
level: rooftops
maps: [rooftops, shrine, pagodas, grotto, ferry, courtyard]
seconds: 120
waves: [{enemies: [viper, heron, badger, ox]}]
attackers: 1
bounty: 60 # health
edition: 2
