"""The text of the fight screen. Each part turns the fight into rows."""
