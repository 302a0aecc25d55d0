"""The campaign's rules. Pure, like a fight's: dice are passed in."""
