"""Who sits where, whose move it is, and the stored move log. Private."""
