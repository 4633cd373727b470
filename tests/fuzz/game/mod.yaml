name: keeper
standalone: true
