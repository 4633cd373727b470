# A new mod copies nothing: it builds on the stock game.
copies: []
