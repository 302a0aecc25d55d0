"""The places that fights and scenes are drawn in."""
