# The edge that a level shares with the next in an LDtk or Tiled world. The level's reader places these.
only_with: side
check: exit
