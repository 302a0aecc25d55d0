"""What a finished fight adds to the player's records, and the feats that it wins."""
