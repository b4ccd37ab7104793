"""Lumps: eight dice, keep and rethrow, first to the target."""
