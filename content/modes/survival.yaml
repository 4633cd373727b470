extends: classic
title: Survival
seconds: 300
waves:
  - {title: Wave 1 of 5, at_once: 3, enemies: [spearman, spearman, crow, archer, spearman, crow, warden, spearman, archer, warden]}
  - {title: Wave 2 of 5, at_once: 3, enemies: [archer, crow, crow, warden, archer, crow, heron, spearman, crow, ninja]}
  - {title: Wave 3 of 5, at_once: 3, enemies: [bomber, wisp, spearman, wisp, brute, wisp, bomber, badger, warden, wisp]}
  - {title: Wave 4 of 5, at_once: 3, enemies: [warden, warden, archer, brute, crow, ninja, ox, spearman, bomber, crow]}
  - {title: Wave 5 of 5, at_once: 3, enemies: [ninja, crow, warden, viper, archer, brute, wisp, ninja, ninja, ninja]}
attackers: 2
bounty: 6 # health
heal: 50 # health
pause: 3 # s
relief: 0.8 # s until one who has fallen is replaced
