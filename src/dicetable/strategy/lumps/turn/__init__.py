"""One turn of Lumps, solved exactly for any worth of its outcomes."""
