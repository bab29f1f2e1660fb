"""One line of a power in the pieces that the builder edits, and the text that stands around them."""

from pointsmith.core.exact import show_fraction
from pointsmith.hero.design import PowerEntry
from pointsmith.hero.model import Design, Framework, Modifier, Power
from pointsmith.hero.pieces import take_apart
from pointsmith.hero.writer import as_name, write_modifier
from pointsmith.web.views.common import View


def pieces_view(entry: PowerEntry, design: Design, slot: int | None) -> View | None:
    """A line that cannot be taken apart without loss is one piece, to which modifiers can still be added."""
    lines = [line for line in entry.text.splitlines() if line.strip()]
    slots = design.slots if isinstance(design, Framework) else ()
    if slots and len(lines) != 1 + len(slots):
        return None
    at, part = (0, design) if slot is None else (slot + 1, slots[slot])
    lines = lines if slots else [" ".join(lines)]
    before, after = (
        "".join(f"{line}\n" for line in lines[:at]),
        "".join(f"\n{line}" for line in lines[at + 1 :]),
    )
    pieces = take_apart(part) if entry.base is None else None
    if not (pieces and isinstance(part, Power)):
        return {"before": before, "head": lines[at], "advantages": [], "limitations": [], "after": after}

    number = f"{at}) {'variable: ' * part.variable}" * bool(at)
    return {
        "before": before + number + (f"{as_name(pieces.name)}: " if pieces.name else ""),
        "head": pieces.head,
        "advantages": list(map(_modifier, part.advantages)),
        "limitations": list(map(_modifier, part.limitations)),
        "after": after,
    }


def _modifier(modifier: Modifier) -> View:
    """A value from the catalogue stays out of the words, so that it follows them when they are edited."""
    words = f"{modifier.name} ({modifier.detail})" if modifier.detail else modifier.name
    return {
        "words": write_modifier(modifier) if modifier.stated else words,
        "value": "+" * (modifier.value > 0) + show_fraction(modifier.value),
    }
