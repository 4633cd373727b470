title: Idle
