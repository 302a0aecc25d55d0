"""What the player is told about a fight: the menu, the hints, the tips and the glossary."""
