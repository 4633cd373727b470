script: arena
title: Classic
level: rooftops
maps: [rooftops, shrine, pagodas, grotto, ferry, courtyard]
seconds: 120
waves: [{enemies: [ninja, archer, ninja, crow]}]
attackers: 2
