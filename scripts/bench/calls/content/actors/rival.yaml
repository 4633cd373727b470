extends: walker
team: player
