behavior: grenadier
health: 15
chase: {stop_within: 7}
skills: [bomb]
