level: chasm
encounter: explore
