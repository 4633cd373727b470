# A trigger that starts a fight. What it `closes` stays shut until the fight is won, or the player comes back from a death.
script: trigger
check: switch
encounter: duel
