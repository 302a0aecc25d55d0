"""A picture, a few lines and some choices."""
