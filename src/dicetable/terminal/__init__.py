"""The commands, and play in a terminal. Private."""
