"""How to play Dice & Cards."""
