extends: ear_hunter
chase: {hearing: 0.55}
look: {eyes: 1}
glare_time: 0.35 # s
