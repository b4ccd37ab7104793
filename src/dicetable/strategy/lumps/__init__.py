"""How to play Lumps."""
