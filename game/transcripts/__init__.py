"""A fight as text: reading it, writing it as it is fought, and refereeing it."""
