"""Dice & Cards: two dice, and ten cards to shed."""
