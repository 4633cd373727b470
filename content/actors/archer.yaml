# Keeps to its post, and falls to one blow or to its own arrow.
behavior: keep_post
roam: 0
health: 10
stun_time: 0.3 # s
hurt_pose: hurt
body: {width: 0.7, height: 1.4} # tiles
move: {run_speed: 7, jump_height: 4.4, climb_speed: 5} # tiles/s, tiles
chase: {sight: 13, slow_within: 10, stop_within: 8} # tiles
skills: [loose]
