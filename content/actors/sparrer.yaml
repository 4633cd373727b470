# The partner of an enemy that is being taught: slow and gentle, so that a lesson lasts.
extends: player
behavior: hunter
health: 40
chase: {sight: 14, slow_within: 4, stop_within: 1.8} # tiles
skills: [practice_sword, practice_throw]
