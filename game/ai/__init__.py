"""The foes: judgement (what to do) kept apart from reflexes (how fast it is typed)."""
