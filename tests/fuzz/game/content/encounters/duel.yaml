title: Duel
