"""Base, Active and Real Cost: the one route by which any power is priced."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from pointsmith.core.exact import show, show_fraction
from pointsmith.core.problems import Faults, Level, Problem, breach, error, refusal, warning
from pointsmith.core.rounding import round_hero
from pointsmith.core.settings import Settings
from pointsmith.core.terms import Term, stated, total, written
from pointsmith.core.words import fold, listed, quoted
from pointsmith.core.working import Working
from pointsmith.hero.base_cost import base_cost, catalogue_price
from pointsmith.hero.catalogue import catalogue
from pointsmith.hero.endurance import end_cost
from pointsmith.hero.model import Modifier, Power, Printed
from pointsmith.hero.results import PowerResult

_BASE = "Base Cost is the power before any modifier"
_ACTIVE = "Advantages add up, and each is a share of the Base Cost"
_REAL = "Limitations add up, and divide the Active Cost; .5 rounds down, .6 up"
_PAID = "What it costs to buy and to use"

Payment = Callable[[Term, Term, Term], Term]
"""The points paid, from Active Cost, the limitations and Real Cost. Each framework has its own."""


def _in_full(active: Term, limitations: Term, real: Term) -> Term:
    return real


def price_power(power: Power, edition: int, rules: Settings, pay: Payment = _in_full) -> PowerResult:
    work, problems = Working(), Faults()
    active = None if power.own_formula else _active_cost(power, edition, work, problems)
    unvalued = [_unvalued(each.words) for each in power.unread if not each.within_active]
    if power.own_formula:
        problems.append(_own_formula(power.own_formula))
    elif active and not unvalued:
        _real_cost(power, active, pay, work)
        with _as_warnings(problems):
            work.step("end", "END", end_cost(power, active, edition, rules), _PAID)
    result = work.into(PowerResult, name=power.name, text=power.text, edition=edition, slots=())
    problems += (*unvalued, *audit(power.printed, result), *_check_required(power, edition))
    return replace(result, total_cost=result.cost, problems=tuple(problems))


def _active_cost(power: Power, edition: int, work: Working, problems: Faults) -> Term | None:
    printed, derived = power.printed.active, None
    # With its Active Points printed, a power is priced even though its Base Cost is not known.
    with problems.at() if printed is None else _as_warnings(problems):
        cost = base_cost(power, edition)
        if hidden := [quoted(each.words) for each in power.unread if each.within_active]:
            raise refusal(
                "hero.unread-words", f"The Base Cost is not known, as {listed(hidden)} has no value."
            )
        if not power.unread or printed is not None:
            derived = _apply_advantages(power, work.step("base", "Base Cost", cost, _BASE), work)
    if printed is None:
        return derived
    if derived and derived.value != printed:
        message = (
            f"The line prints {show(printed)} Active Points, but its parts come to {show(derived.value)}."
        )
        problems.append(warning("hero.active-differs", f"{message} The printed figure is used."))
    if derived and derived.value == printed:
        return derived
    return work.step(
        "active", "Active Cost", stated(printed, "as printed"), "Printed Active Points price the power"
    )


def _apply_advantages(power: Power, base: Term, work: Working) -> Term:
    advantages = work.step("advantages", "Advantages", _sum(power.advantages, 1), _ACTIVE)
    if base.value < 0 or advantages.value <= -1:
        raise refusal("hero.negative-cost", "The cost comes out below 0. Check the signs of its parts.")
    if advantages.value:
        work.step("active", "Advantages add", base * advantages, _ACTIVE)
    return work.step("active", "Active Cost", (base * (1 + advantages)).rounded(round_hero), _ACTIVE)


def _real_cost(power: Power, active: Term, pay: Payment, work: Working) -> None:
    limitations = work.step("limitations", "Limitations", _sum(power.limitations, -1), _REAL)
    real = work.step("real", "Real Cost", limited(active, limitations), _REAL)
    if limitations.value:
        back = real * (1 + limitations)
        work.step(
            "reverse_check",
            "Reverse check",
            back,
            f"In reverse, they should bring it back to about {show(active.value)}",
        )
    work.step("cost", "Points paid", pay(active, limitations, real), _PAID)


def limited(points: Term, limitations: Term) -> Term:
    return (points / (1 + limitations)).rounded(round_hero).at_least(1)


def _sum(modifiers: Iterable[Modifier], sign: int) -> Term:
    terms = [
        written(size, f"{modifier.name} ({show_fraction(size)})")
        for modifier in modifiers
        if (size := sign * modifier.value)
    ]
    return total(terms) if terms else stated(0, "none")


@contextmanager
def _as_warnings(problems: Faults) -> Iterator[None]:
    faults = Faults()
    with faults.at():
        yield
    problems += (replace(fault, level=Level.WARNING) for fault in faults)


def _unvalued(words: str) -> Problem:
    mend = "Add one such as (+1/2), (-1), (+5 points) or (+0). A power's own name goes before a colon."
    return error("hero.unread-words", f"{quoted(words)} could carry a cost, but has no value. {mend}")


def _own_formula(words: str) -> Problem:
    kinds = "a compound power, a Naked Advantage or an Endurance Reserve"
    return error(
        "hero.unsupported", f"{quoted(words)} marks {kinds}. Enter each part by itself, with a base cost."
    )


def audit(printed: Printed, result: PowerResult) -> Iterator[Problem]:
    for label, theirs, ours, level, code in (
        ("Real Cost", printed.real, result.real, breach, "hero.cost-differs"),
        ("cost", printed.cost, result.cost, breach, "hero.cost-differs"),
        ("END", printed.end, result.end, warning, "hero.end-differs"),
    ):
        if theirs is not None and ours is not None and theirs != ours:
            yield level(code, f"The printed {label} is {show(theirs)}. Correct it to {ours}.")


def _check_required(power: Power, edition: int) -> Iterator[Problem]:
    price = catalogue_price(power, edition)
    if not (power.effect and price and price.requires):
        return
    names = [fold(name.spelling) for name in catalogue().names.values() if name.entry.key == power.effect.key]
    if not any(fold(modifier.name) in names for modifier in power.limitations):
        yield warning(
            "hero.limitation-missing", f"This power normally takes {price.requires}. Add it to the line."
        )
