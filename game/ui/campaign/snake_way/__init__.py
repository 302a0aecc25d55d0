"""The screens of the next dimension: the check-in, Snake Way and King Kai's planet."""
