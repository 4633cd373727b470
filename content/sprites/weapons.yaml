# The player's weapons, by skill. `emblem` is knife, fan, bomb or bow. While one is aimed, the fighter `holds` a weapon
# of scripts/ui/gear.lua, and `poses` stand in for the usual ones.
throw: {emblem: knife}
spread: {emblem: fan}
fire_bomb: {emblem: bomb, holds: {aim: bomb}}
bow: {emblem: bow, holds: {aim: bow, throw: bow}, poses: {aim: draw, throw: loose}}
