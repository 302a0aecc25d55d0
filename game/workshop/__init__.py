"""Editing packs and trying out their entries. Nothing here knows Textual."""
