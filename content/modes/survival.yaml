extends: classic
title: Survival
seconds: 300
waves:
  - {title: Wave 1 of 5, enemies: [spearman, spearman, crow]}
  - {title: Wave 2 of 5, enemies: [ninja, archer, crow]}
  - {title: Wave 3 of 5, enemies: [bomber, wisp, spearman, wisp]}
  - {title: Wave 4 of 5, enemies: [ninja, ninja, crow, crow]}
  - {title: Wave 5 of 5, enemies: [ninja, ninja, ninja, archer]}
heal: 40
pause: 3
