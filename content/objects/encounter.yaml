# A trigger that starts a fight. What it `closes` stays shut until the fight is won.
script: trigger
check: switch
encounter: duel
