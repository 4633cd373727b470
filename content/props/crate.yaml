body: {width: 1, height: 1, mass: 1} # tiles
