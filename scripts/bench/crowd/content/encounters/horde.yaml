enemy: ninja
chasers: 10000
targets: 1
