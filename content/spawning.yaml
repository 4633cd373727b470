# Where an encounter's enemies appear.
head_start: 1.2 # s of running from the player, for one without a post
stagger: 0.5 # s more for each further one of its group
nearest_post: 7 # tiles; a post that is nearer to the player is not used
