encounter: idle
