"""How each game is told and played in a terminal."""
