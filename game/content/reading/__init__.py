"""From a file's bytes to drafts that know their lines."""
