name: grenadier
