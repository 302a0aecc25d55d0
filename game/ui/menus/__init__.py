"""The title screen, and its lists of campaigns and replays."""
