"""HERO System power costs, 5th and 6th edition."""
