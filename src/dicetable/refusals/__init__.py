"""Input that is turned down: the exceptions, and the catalogue of their reasons. Private."""
