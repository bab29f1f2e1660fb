"""A power as it is priced, whatever it was read from. It holds no price, so it suits either edition."""

from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction


@dataclass(frozen=True)
class Effect:
    """So many dice of a catalogue power."""

    key: str
    name: str
    dice: int
    half: bool = False
    pips: int = 0


@dataclass(frozen=True)
class Adder:
    """Flat points that join the Base Cost before any advantage."""

    name: str
    points: Fraction


@dataclass(frozen=True)
class Modifier:
    name: str
    detail: str
    value: Fraction
    is_advantage: bool
    """Whether it counts towards Active Cost. Some advantages are offset by a negative one."""
    shared: bool = False
    """On a framework: whether each slot takes it too."""


@dataclass(frozen=True)
class Unread:
    """Words that could carry a cost, and whether the printed Active Points already account for them."""

    words: str
    within_active: bool


@dataclass(frozen=True)
class Printed:
    """Costs that the source states, to be checked against ours."""

    active: Fraction | None = None
    real: Fraction | None = None
    cost: Fraction | None = None
    end: Fraction | None = None


@dataclass(frozen=True, kw_only=True)
class Power:
    name: str
    text: str
    subject: str
    """The words that say what the power is, known to the catalogue or not."""
    effect: Effect | None = None
    base: Fraction | None = None
    """A Base Cost given outright, which stands in for the effect's."""
    costs_end: bool | None = None
    adders: tuple[Adder, ...] = ()
    modifiers: tuple[Modifier, ...] = ()
    unread: tuple[Unread, ...] = ()
    printed: Printed = Printed()
    own_formula: str | None = None
    """Words that mark a kind of power which the common formula does not fit."""
    variable: bool = False
    """In a Multipower: whether the slot is variable rather than fixed."""

    @property
    def advantages(self) -> tuple[Modifier, ...]:
        return tuple(modifier for modifier in self.modifiers if modifier.is_advantage)

    @property
    def limitations(self) -> tuple[Modifier, ...]:
        return tuple(modifier for modifier in self.modifiers if not modifier.is_advantage)


class FrameworkKind(StrEnum):
    MULTIPOWER = "multipower"
    ELEMENTAL_CONTROL = "elemental-control"
    POWER_POOL = "variable-power-pool"


@dataclass(frozen=True, kw_only=True)
class Framework:
    kind: FrameworkKind
    size: Fraction
    """The reserve, the size of an Elemental Control's powers, or the pool."""
    control: Fraction | None
    """A 6th edition pool's largest power."""
    holder: Power
    slots: tuple[Power, ...]
