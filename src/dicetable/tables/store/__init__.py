"""Tables and their moves in SQLite or PostgreSQL. Private."""
