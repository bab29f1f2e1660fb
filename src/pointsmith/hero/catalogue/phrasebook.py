"""Finding the longest known phrase at a place in a line."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from pointsmith.hero.catalogue.tokens import NUMBER, Token, pattern_of

T = TypeVar("T")


@dataclass(slots=True)
class Hit(Generic[T]):
    meanings: list[T]
    tokens: Sequence[Token]
    numbers: tuple[Token, ...]
    """The tokens that stood for a `#`."""


@dataclass(slots=True)
class Phrasebook(Generic[T]):
    """A tree of words. A phrase may have several meanings."""

    meanings: list[T] = field(default_factory=list)
    branches: dict[str, "Phrasebook[T]"] = field(default_factory=dict)

    def add(self, phrase: str, meaning: T) -> None:
        node = self
        for word in pattern_of(phrase):
            node = node.branches.get(word) or node.branches.setdefault(word, Phrasebook())
        node.meanings.append(meaning)

    def match(self, tokens: Sequence[Token], start: int) -> Hit[T] | None:
        """Of two phrases that are as long, the one that spells a number out wins."""
        return self._longest(tokens, start, start, ())

    def _longest(
        self, tokens: Sequence[Token], start: int, at: int, numbers: tuple[Token, ...]
    ) -> Hit[T] | None:
        best = None
        if at < len(tokens):
            token = tokens[at]
            if branch := self.branches.get(token.word):
                best = branch._longest(tokens, start, at + 1, numbers)
            if token.kind == "number" and (branch := self.branches.get(NUMBER)):
                best = longest(best, branch._longest(tokens, start, at + 1, (*numbers, token)))
        return best or (
            Hit(self.meanings, tokens[start:at], numbers) if self.meanings and at > start else None
        )


def longest(first: Hit[T] | None, second: Hit[T] | None) -> Hit[T] | None:
    return second if reach(second) > reach(first) else first


def reach(hit: Hit[T] | None) -> int:
    return len(hit.tokens) if hit else 0
