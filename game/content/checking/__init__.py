"""From drafts to definitions, and the faults that they can have."""
