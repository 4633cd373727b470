body: {width: 1, height: 1, mass: 1, friction: 0.7, bounce: 0.1, gravity: 50}
