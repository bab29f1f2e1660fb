"""Fuzion humanity loss, after Slaine Fullerton's random variant for Power Core."""
