"""A table as a value, and each way that it changes. No I/O or clock."""
