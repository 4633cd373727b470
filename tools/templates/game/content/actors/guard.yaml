behavior: hunter
look: {figure: fighter, headgear: horns, sheath: hip}
health: 20
stun_time: 0.2
hurt_pose: hurt
move: {run_speed: 7, jump_height: 3.4, climb_speed: 5}
chase: {sight: 12, slow_within: 3, stop_within: 1.5}
skills: [slash]
