"""The screens. They paint what a session says, and pass keys back to it."""
