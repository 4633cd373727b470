chasers: 1000
targets: 1
