"""Quick duel: choosing the fighters, the fight, and the rematch."""
