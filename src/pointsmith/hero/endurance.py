"""The END that a power costs to use."""

import re

from pointsmith.core.problems import refusal
from pointsmith.core.readers import whole
from pointsmith.core.rounding import round_hero
from pointsmith.core.settings import Settings
from pointsmith.core.terms import Term, stated
from pointsmith.hero.base_cost import catalogue_price
from pointsmith.hero.model import Modifier, Power

_END = r"end(?:urance)?\b"
_REDUCED = re.compile(rf"\breduced {_END}|(?<![\d/])\b(?:0|zero|no|half|1/2) {_END}", re.I)
_TO_ZERO = re.compile(rf"\b(?:0|zero|no) {_END}", re.I)
_TO_HALF = re.compile(rf"\b(?:half|1/2) {_END}", re.I)
_COSTS_END = re.compile(rf"\bcosts (?:half |1/2 )?{_END}", re.I)
_INCREASED = re.compile(rf"\bincreased {_END}|\b(?:x ?\d+|\d+ ?x) {_END}", re.I)
_TIMES = re.compile(r"\bx ?(\d+)\b|\b(\d+) ?x\b", re.I)
_CHARGES = re.compile(r"^(?:\d+ (?:[a-z]+ ){0,3})?charges?\b", re.I)
_AUTOFIRE = re.compile(r"\bauto-?fire\b", re.I)


def end_cost(power: Power, active: Term, edition: int, rules: Settings) -> Term:
    """Raises InputError with the reason where the cost cannot be known."""
    bought = _find(_COSTS_END, power.limitations)
    reduced = _find(_REDUCED, power.advantages)
    if reduced and _is_to_zero(reduced, power):
        return stated(0, "reduced to 0 END")
    if not bought and _find(_CHARGES, power.modifiers):
        return stated(0, "Charges replace END")
    usual = Term.of(1) if bought else _costs_end(power, edition, rules)
    if not usual.value:
        return stated(0, "the power costs no END").given(usual)

    if reduced:
        # Half END is worked out from the Active Points that the power would have without it.
        whole_factor = 1 + sum(modifier.value for modifier in power.advantages)
        active = (active * (whole_factor - reduced.value) / whole_factor).rounded(round_hero)
    end = (active / rules.figure("active_per_end")).rounded(round_hero)
    if reduced or (bought and _TO_HALF.search(_words(bought))):
        end = (end / 2).rounded(round_hero)
    return (end.at_least(1) * _multiple(power)).given(usual)


def _words(modifier: Modifier) -> str:
    return f"{modifier.name} {modifier.detail}"


def _find(pattern: re.Pattern[str], modifiers: tuple[Modifier, ...]) -> Modifier | None:
    return next((modifier for modifier in modifiers if pattern.search(_words(modifier))), None)


def _is_to_zero(reduced: Modifier, power: Power) -> bool:
    if _TO_ZERO.search(_words(reduced)) or _TO_HALF.search(_words(reduced)):
        return bool(_TO_ZERO.search(_words(reduced)))
    # Only the value tells: 0 END is +1/2, or +1 with Autofire, and half END is half of that.
    return 2 * reduced.value >= (2 if _find(_AUTOFIRE, power.advantages) else 1)


def _costs_end(power: Power, edition: int, rules: Settings) -> Term:
    if power.costs_end is not None:
        return Term.of(int(power.costs_end))
    if price := catalogue_price(power, edition):
        return Term.of(int(price.costs_end))
    if power.base is not None:
        return rules.figure("homebrew_costs_end")
    raise refusal("hero.end-unknown", "It is not known whether this power costs END. Set costs_end to say.")


def _multiple(power: Power) -> int:
    if not (increased := _find(_INCREASED, power.limitations)):
        return 1
    if not (times := _TIMES.search(_words(increased))):
        raise refusal(
            "hero.end-unknown", 'Increased Endurance does not say how much. Add it, as in "(x2 END; -1/2)".'
        )
    return whole(1)(times[1] or times[2])
