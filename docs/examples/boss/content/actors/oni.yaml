extends: ninja
behavior: oni
look: ninja
health: 150
stun_time: 0
body: {width: 1.1, height: 2.2}
move: {run_speed: 8}
skills: [slash, shuriken, barrage, summon]
rage_speed: 18
