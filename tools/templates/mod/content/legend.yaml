R: {enemy: brute}
