"""YAML to validated, frozen definitions.

`packs` finds the files, `reading` turns each into fields that know their lines, `layers` lays one
pack over another, and `checking` validates the result. `loader` runs those steps. `cache` keeps the
result between launches, and `watcher` notices when a file changes.
"""
