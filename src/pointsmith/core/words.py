"""Matching names as people type them, and the small grammar of messages."""

import re
import unicodedata
from collections.abc import Collection, Iterable

_SEPARATORS = re.compile(r"[\s_\-\u2010-\u2015]+")
_FEW_CHOICES = 24
_QUOTE_LENGTH = 80


def fold(name: str) -> str:
    """The form in which keys and choices are compared: no letter case, no separators."""
    return _SEPARATORS.sub("", unicodedata.normalize("NFKC", name)).casefold()


def quoted(text: object) -> str:
    words = str(text)
    return f'"{words[:_QUOTE_LENGTH]}…"' if len(words) > _QUOTE_LENGTH else f'"{words}"'


def listed(items: Iterable[object], last: str = "and") -> str:
    *others, final = map(str, items)
    return f"{', '.join(others)} {last} {final}" if others else final


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def nearest(name: str, known: Iterable[str]) -> str | None:
    from difflib import get_close_matches  # Only mistakes need it, so start-up does not pay for it.

    spellings = {fold(option): option for option in known}
    typed = fold(name)[:_QUOTE_LENGTH]
    close = get_close_matches(typed, spellings, n=1, cutoff=0.7)
    close = close or [option for option in spellings if len(typed) > 2 and typed in option]
    return spellings[close[0]] if close else None


def unknown(kind: str, name: object, known: Collection[str]) -> str:
    """Say that a name is not known, with the nearest one and, where they are few, all of them."""
    sentences = [f"Unknown {kind} {quoted(name)}."]
    if guess := nearest(str(name), known):
        sentences.append(f"Did you mean {quoted(guess)}?")
    if 0 < len(known) <= _FEW_CHOICES:
        sentences.append(f"Choose from: {', '.join(known)}.")
    return " ".join(sentences)
