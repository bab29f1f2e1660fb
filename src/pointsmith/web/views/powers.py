"""The power builder."""
