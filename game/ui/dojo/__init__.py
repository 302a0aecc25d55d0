"""The lesson, the drills and the warm-up."""
