name: grapple
