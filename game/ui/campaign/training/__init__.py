"""Snake Way, and the drill or spar that ends a lesson."""
