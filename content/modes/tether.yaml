title: Tether
level: tether/spark
player: ember
partner: azure
music: vault
stages:
  - {name: spark, title: First Spark, hint: Stand on both sides of the knot and pull. A taut rope cuts it.}
  - {name: stride, title: In Step, hint: Run and jump together to raise SYNC.}
  - {name: plumb, title: Plumb Line, hint: One anchors and the other drops. Pull and jump to come back up.}
  - {name: sling, title: The Sling, hint: Anchor high and low and pull. Then the low one jumps. Let go as it passes.}
  - {name: swing, title: Pendulum, hint: Anchor in a ring and let the other swing.}
  - {name: saddle, title: The Saddle, hint: The rope catches on corners. Hang on both sides and pull.}
  - {name: shaft, title: Ascent, hint: Take turns from ring to ring.}
  - {name: heart, title: Heart of the Vault, hint: All of it at once.}

rope_length: 5 # tiles
shortest: 1.5 # tiles that pulling reels it in to
reel_speed: 5 # tiles/s
payout_speed: 20 # tiles/s
stretch: 3 # tiles; the most that it bears
stiffness: 40 # pull for each tile of stretch
damping: 0.6 # pull for each tile/s of stretching
cut_tension: 0.6 # share of the most stretch
hop_tension: 0.1 # likewise
snap_time: 0.5 # seconds at a tension of 1 or more
hop_speed: 13 # tiles/s, of a jump off the taut rope
hop_time: 0.7 # seconds between two of those
mark_reach: 2 # tiles
ring_reach: 1 # tiles
knot_reach: 0.6 # tiles
return_time: 0.7 # seconds from a snap or fall to the checkpoint

sync_rise: 0.2 # a second, while they run the same way or one holds the other's weight
sync_beat: 0.12 # for a jump or landing together, or a cut
sync_fall: 0.05 # a second otherwise
beat_time: 0.15 # seconds within which two moves are together
arpeggio_sync: 0.35
resonance_end: 0.75 # RESONANCE lasts until SYNC sinks to this
