"""The Records screen: fights, typing and feats, a page for each."""
