# For a level with an exit: its enemies wait where they are until they see the player.
script: explore
