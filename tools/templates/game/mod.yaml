name: "__NAME__"
version: 0.1
description: Get past the guards, to the top of the tower.
standalone: true # the stock game is not loaded
