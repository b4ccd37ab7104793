"""The rules, with no I/O, clock or random source of their own. Private."""
