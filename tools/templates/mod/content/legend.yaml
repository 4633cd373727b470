R: {enemy: bandit}
