speed: 20
lifetime: 60
radius: 0.18
bounces: 1000
pierce: 1000
