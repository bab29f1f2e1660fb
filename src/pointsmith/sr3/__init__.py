"""Shadowrun 3 cyberlimbs, after the Cyberlimb Construction System v1.2.2."""
