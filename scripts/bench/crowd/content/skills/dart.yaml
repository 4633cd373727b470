script: throw
projectile: dart
cooldown: 1
