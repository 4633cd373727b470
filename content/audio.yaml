volume: {effects: 1, music: 0.7} # from 0 to 1

music:
  piece: night # a sound; a script chooses another with world.show("music", NAME)
  # What adds to the piece's `danger`, which is at most 1:
  far_enemy: 0.35 # for each enemy in the window
  near_enemy: 0.6 # or for one that is within `near` tiles
  near: 9
  blow: 0.4 # for `blow_time` seconds after anyone within earshot is hit
  blow_time: 5
  low_health: 0.3 # the share of the player's health from which its `peril` is 1

# The sound of each moment, by who or what it concerns. `default` is for all others, and false is silence.
cues:
  jump: {default: jump, ember: false, azure: false} # by actor
  land: {default: land, ember: false, azure: false}
  hit: {default: hit, player: hurt}
  death: {default: death, player: fall}
  state: {} # by the state that an actor takes
  pose: {slash: sword, dash: dash} # by the pose that an actor takes
  skill: {barrage: charge, slash: glint, swoop: caw,
          thrust: glint, loose: glint, lob: ember, kindle: azure, cleave: glint, lunge: glint, star_wheel: charge,
          bash: glint, smash: glint, quake: charge, volley: glint} # by skill; it stops if that is broken off
  projectile: {barrage: star} # by the skill that makes one appear
  launch: {default: throw} # by projectile
  impact: {default: clink}
  knock: {default: crate} # by prop
  tile: {default: crumble}
  noise: {ping: ping} # by the name of a noise
  signal: # by the name of a script's signal
    alarm: alarm
    torch_on: torch
    torch_off: torch
    descended: descend
    ember_jump: ember
    ember_land: ember
    azure_jump: azure
    azure_land: azure
    together: fifth
    cut: shatter
    snap: snap
    fall: fall
    beacon: beacon
    resonance: beacon
    deflect: clink
    block: clink
    blast: crumble
    quake: crumble
    slip: dash
    swap: menu_move
    pickup: star
    checkpoint: menu_choose
    phase: charge
  outcome: {won: victory, lost: defeat}
  menu: {move: menu_move, choose: menu_choose, back: menu_back}
