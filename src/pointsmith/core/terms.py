"""Arithmetic that writes down its own formula, so that the working cannot disagree with the figure."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import IntEnum
from fractions import Fraction
from typing import TYPE_CHECKING

from pointsmith.core.exact import Exact, show
from pointsmith.core.rounding import IN_WORDS, Rounding

if TYPE_CHECKING:
    from pointsmith.core.settings import Setting


class Binding(IntEnum):
    """How tightly a formula holds together, which decides where it needs brackets."""

    CLAUSE = 0
    SUM = 1
    PRODUCT = 2
    ATOM = 3


@dataclass(frozen=True, slots=True)
class Term:
    """An exact value, its formula, the settings that the formula names and all that it assumes.

    Addends of zero and factors of one are left out of the formula, but what they assume is kept.
    """

    value: Fraction
    text: str
    binding: Binding = Binding.ATOM
    settings: tuple[Setting, ...] = ()
    assumptions: tuple[str, ...] = ()

    @classmethod
    def of(cls, value: Term | Exact, label: str = "") -> Term:
        if isinstance(value, Term):
            return value
        binding = Binding.SUM if value < 0 else Binding.ATOM
        return cls(Fraction(value), f"{label} {show(value)}".lstrip(), binding)

    def __int__(self) -> int:
        assert self.value.denominator == 1, f"{self.text} was not rounded"
        return self.value.numerator

    def __add__(self, other: Term | Exact) -> Term:
        other = Term.of(other)
        if not other.value:
            return self.given(other)
        if not self.value:
            return other.given(self)
        addend = other._within(Binding.PRODUCT if other.value < 0 else Binding.SUM)
        return self._joined("+", addend, other, self.value + other.value, Binding.SUM)

    def __sub__(self, other: Term | Exact) -> Term:
        other = Term.of(other)
        if not other.value:
            return self.given(other)
        return self._joined("−", other._within(Binding.PRODUCT), other, self.value - other.value, Binding.SUM)

    def __mul__(self, other: Term | Exact) -> Term:
        other = Term.of(other)
        if other.text == "1":
            product = self.given(other)
        elif self.text == "1":
            product = other.given(self)
        else:
            factor = other._within(Binding.PRODUCT)
            product = self._joined("×", factor, other, self.value * other.value, Binding.PRODUCT)
        if any(not (term.value or term.settings or term.assumptions) for term in (self, other)):
            # None of a thing costs nothing, whatever is assumed about its price.
            return Term(product.value, product.text, product.binding)
        return product

    def __truediv__(self, other: Term | Exact) -> Term:
        other = Term.of(other)
        if other.text == "1":
            return self.given(other)
        return self._joined(
            "÷", other._within(Binding.ATOM), other, self.value / other.value, Binding.PRODUCT
        )

    def __radd__(self, other: Exact) -> Term:
        return Term.of(other) + self

    def __rmul__(self, other: Exact) -> Term:
        return Term.of(other) * self

    def __abs__(self) -> Term:
        return replace(self, value=abs(self.value), text=f"|{self.text}|", binding=Binding.ATOM)

    def rounded(self, rule: Rounding) -> Term:
        return self._adjusted(rule(self.value), IN_WORDS[rule])

    def at_least(self, least: Exact) -> Term:
        return self._adjusted(max(self.value, least), f"raised to {show(least)}")

    def given(self, other: Term) -> Term:
        """This term, resting also on the settings and assumptions of `other`."""
        if not (other.settings or other.assumptions):
            return self
        return Term(
            self.value,
            self.text,
            self.binding,
            self.settings + other.settings,
            tuple(dict.fromkeys(self.assumptions + other.assumptions)),
        )

    def under(self, *settings: Setting) -> Term:
        """This term, as the result of a choice among formulas."""
        return replace(self, settings=self.settings + settings)

    def assuming(self, assumption: str) -> Term:
        return replace(self, assumptions=(*self.assumptions, assumption))

    def named(self, label: str) -> Term:
        """This value for use in later formulas, which show it by name."""
        return replace(Term.of(self.value, label), assumptions=self.assumptions)

    def _within(self, binding: Binding) -> str:
        return self.text if self.binding >= binding else f"({self.text})"

    def _joined(self, sign: str, right: str, other: Term, value: Fraction, binding: Binding) -> Term:
        text = f"{self._within(binding)} {sign} {right}"
        return Term(value, text, binding, self.settings, self.assumptions).given(other)

    def _adjusted(self, value: Exact, how: str) -> Term:
        if value == self.value:
            return self
        text = self.text if self.binding is Binding.ATOM else f"{self.text} = {show(self.value)}"
        return replace(self, value=Fraction(value), text=f"{text}, {how}", binding=Binding.CLAUSE)


def total(terms: Iterable[Term]) -> Term:
    return sum(terms, Term.of(0))


def written(value: Exact, text: str) -> Term:
    """A value with a notation of its own, such as `10d6` or `Explosion (1/2)`."""
    return Term(Fraction(value), text)


def stated(value: Exact, text: str) -> Term:
    """A value whose working is a phrase rather than arithmetic."""
    return Term(Fraction(value), text, Binding.CLAUSE)
