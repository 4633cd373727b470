name: "__NAME__"
version: 0.1
description: Adds the bandit, who runs away when it is nearly beaten.
