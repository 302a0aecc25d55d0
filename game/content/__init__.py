"""YAML to validated, frozen definitions.

A file goes through `text` (bytes to text), `tree` (text to nodes that know their lines) and `tidy`
(nodes to the fields of a definition). `loader` lays the files over each other and validates them.
`packs` finds the files, `cache` spares a launch the work, and `shelf` notices later changes.
"""
