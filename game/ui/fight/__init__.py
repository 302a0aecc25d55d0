"""The parts of the fight screen. Each turns the state of a show into rows of text."""
