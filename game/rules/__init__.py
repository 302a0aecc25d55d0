"""One fight, as pure functions: no clock, no files, no dice.

`engine.step` plays a command, `options.options` lists what may be played, and `parser` turns
typed words into commands. Numbers such as 3.4 are sections of docs/rules.md.
"""
