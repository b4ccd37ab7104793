"""The routes, by subject. Private."""
