"""Behaviour written as data (section 9). Nothing here knows any ability by name.

| module | job |
| --- | --- |
| `definitions` | the format |
| `reach` | which abilities a match can come to |
| `bearing`, `statuses` | who has which now |
| `requirements` | `if` |
| `firing`, `effects` | `when` and `do` |
| `modifiers`, `words`, `forbids` | what holds while one is borne |
| `listing`, `description` | what a player is shown |

The rest of the rules call in only when `Match.abilities` holds something.
"""
