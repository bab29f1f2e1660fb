"""Multipowers, Elemental Controls and Variable Power Pools: how each changes the points paid."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from pointsmith.core.exact import show
from pointsmith.core.problems import Problem, breach, under, warning
from pointsmith.core.rounding import round_hero
from pointsmith.core.settings import Settings
from pointsmith.core.terms import Term, stated, total
from pointsmith.core.words import fold, listed
from pointsmith.core.working import Working, figure_of
from pointsmith.hero.model import Framework, FrameworkKind, Power, Printed
from pointsmith.hero.pricing import Payment, audit, limited, price_power
from pointsmith.hero.results import PowerResult


def price_framework(framework: Framework, edition: int, rules: Settings) -> PowerResult:
    holder = _price_holder(framework, edition, rules)
    slots = [
        price_power(_with_shared(slot, framework.holder), edition, rules, _payment(framework, slot, rules))
        for slot in framework.slots
    ]
    slots = [
        replace(slot, problems=(*slot.problems, *_check_size(slot, framework, holder))) for slot in slots
    ]
    work = Working(holder.working)
    if all(part.cost is not None for part in (holder, *slots)):
        paid = total(figure_of(part, "cost", f"{part.name}:") for part in (holder, *slots))
        work.step("total_cost", "With its slots", paid, "Frameworks")
    of_slots = (
        problem for index, slot in enumerate(slots) for problem in under(slot.problems, "slot", index)
    )
    return work.into(
        PowerResult,
        name=holder.name,
        text=holder.text,
        edition=edition,
        framework=framework.kind.value,
        slots=tuple(slots),
        problems=(*holder.problems, *_check_holder(framework, edition), *of_slots),
    )


def _price_holder(framework: Framework, edition: int, rules: Settings) -> PowerResult:
    holder = replace(framework.holder, base=framework.size, costs_end=False)
    if framework.kind is FrameworkKind.MULTIPOWER:
        return price_power(holder, edition, rules)
    if framework.kind is FrameworkKind.ELEMENTAL_CONTROL:
        return price_power(replace(holder, base=framework.size / 2), edition, rules)
    return _price_pool(framework, holder, edition, rules)


def _price_pool(framework: Framework, holder: Power, edition: int, rules: Settings) -> PowerResult:
    """Modifiers reach only the control cost. The pool is added at face value."""
    control = replace(holder, base=_largest_in_pool(framework, edition) / 2, printed=Printed())
    priced = price_power(control, edition, rules)
    work = Working(priced.working)
    for figure, label in (("base", "Base"), ("active", "Active"), ("real", "Real"), ("cost", "Paid")):
        if priced.steps(figure):
            both = Term.of(framework.size, "pool") + figure_of(priced, figure, "control")
            work.step(
                figure, f"{label}, with the pool", both, "Those were the control's; the pool is 1 a point"
            )
    pool = work.into(PowerResult, name=holder.name, text=holder.text, edition=edition, slots=())
    return replace(pool, problems=(*priced.problems, *audit(holder.printed, pool)))


def _largest_in_pool(framework: Framework, edition: int) -> Fraction:
    return framework.control if edition == 6 and framework.control else framework.size


def _with_shared(slot: Power, holder: Power) -> Power:
    own = {fold(modifier.name) for modifier in slot.modifiers}
    inherited = [
        modifier for modifier in holder.modifiers if modifier.shared and fold(modifier.name) not in own
    ]
    return replace(slot, modifiers=(*slot.modifiers, *inherited))


def _payment(framework: Framework, slot: Power, rules: Settings) -> Payment:
    def pay(active: Term, limitations: Term, real: Term) -> Term:
        if framework.kind is FrameworkKind.MULTIPOWER:
            kind = "variable" if slot.variable else "fixed"
            return (real / rules.figure(f"multipower.{kind}", f"{kind} slot")).rounded(round_hero).at_least(1)
        if framework.kind is FrameworkKind.ELEMENTAL_CONTROL:
            return limited(
                active.at_least(framework.size) - Term.of(framework.size / 2, "control"), limitations
            )
        return stated(0, "the pool pays for it")

    return pay


def _check_size(slot: PowerResult, framework: Framework, holder: PowerResult) -> Iterator[Problem]:
    if framework.kind is FrameworkKind.ELEMENTAL_CONTROL:
        return
    is_pool = framework.kind is FrameworkKind.POWER_POOL
    most = _largest_in_pool(framework, holder.edition) if is_pool else holder.active
    if slot.active and most is not None and slot.active > most:
        mend = "Shrink the slot, or enlarge the framework."
        message = f"{show(slot.active)} Active Points do not fit in {show(most)}. {mend}"
        yield breach("hero.slot-too-large", message)


def _check_holder(framework: Framework, edition: int) -> Iterator[Problem]:
    if framework.kind is FrameworkKind.ELEMENTAL_CONTROL and edition != 5:
        yield breach(
            "hero.wrong-edition", "Elemental Controls are 5th edition only. Use Unified Power (-1/4) instead."
        )
    private = [modifier.name for modifier in framework.holder.limitations if not modifier.shared]
    if (
        private
        and framework.kind is not FrameworkKind.POWER_POOL
        and len(private) == len(framework.holder.limitations)
    ):
        message = (
            f'{listed(private)} is not passed on to the slots. Write "all slots" before it if it should be.'
        )
        yield warning("hero.private-limitation", message)
