"""What comes of pricing powers. A figure that cannot be worked out is None, and a problem says why."""

from dataclasses import dataclass

from pointsmith.core.exact import Exact
from pointsmith.core.working import Result


@dataclass(frozen=True, kw_only=True)
class PowerResult(Result):
    """`cost` is the points paid, which is `real` outside a framework.

    A framework's own figures are those of its reserve or pool; `total_cost` adds its slots.
    """

    name: str
    text: str
    edition: int
    base: Exact | None
    advantages: Exact | None
    active: Exact | None
    limitations: Exact | None
    real: int | None
    cost: int | None
    total_cost: int | None
    end: int | None
    framework: str | None = None
    slots: tuple["PowerResult", ...] = ()


@dataclass(frozen=True, kw_only=True)
class PowerTotals(Result):
    cost: int | None
