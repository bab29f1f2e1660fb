"""Stat lines: `phrases` cuts a line up, `effects` finds its power, and `lines` joins the two."""
