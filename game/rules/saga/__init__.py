"""What the saga rules add to a fight (section 9). Each part acts only if the ruleset has it."""
