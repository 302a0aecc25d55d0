"""The hunt: a world's map, the radar and the rival."""
