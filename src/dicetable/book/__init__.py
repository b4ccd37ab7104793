"""The record book: what a family's records add up to."""
