"""Between the terminal and the screens.

Bytes become keys in `decoder`, and `keyboard` hands them to the screens one at a time. `filters`
fit the output to the terminal, and `clock` is the time that keys are scored by.
"""
