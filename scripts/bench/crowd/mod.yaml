name: crowd
