"""A game as text, as bytes and as a file. Private."""
