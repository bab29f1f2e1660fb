"""Pricing a player's entries: which edition applies, and the campaign's caps."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from pointsmith.core.exact import show
from pointsmith.core.problems import Problem, breach, read_at, refusal, under
from pointsmith.core.settings import Settings
from pointsmith.core.terms import total
from pointsmith.core.working import Working, figure_of
from pointsmith.hero.catalogue import catalogue
from pointsmith.hero.design import PowerEntry
from pointsmith.hero.frameworks import price_framework
from pointsmith.hero.model import Framework, FrameworkKind, Power
from pointsmith.hero.pricing import price_power
from pointsmith.hero.results import PowerResult, PowerTotals
from pointsmith.hero.statline.lines import parse_text

_LATEST_EDITION = 6
_DISTANCES = {5: re.compile(r'\d"|\bhex(?:es)?\b', re.I), 6: re.compile(r"\d ?m\b|\bmet(?:er|re)s?\b", re.I)}


def price_entry(entry: PowerEntry, rules: Settings) -> PowerResult:
    design = read_at(parse_text, entry.text, "text")
    edition = entry.edition or rules["edition"].value or _edition_shown(design)
    if isinstance(design, Power):
        result = price_power(replace(design, base=entry.base, costs_end=entry.costs_end), edition, rules)
    elif entry.base is None:
        result = price_framework(design, edition, rules)
    else:
        raise refusal(
            "hero.framework-base", "A framework's size is read from its first line. Remove base.", "base"
        )
    problems = under((*result.problems, *_check_cap(result, rules)), "text")
    return replace(result, name=entry.name or result.name, problems=problems)


def _edition_shown(design: Power | Framework) -> int:
    if isinstance(design, Framework) and design.kind is FrameworkKind.ELEMENTAL_CONTROL:
        return 5
    powers = [design] if isinstance(design, Power) else design.slots
    by_name = (catalogue().named(power.effect.name).edition for power in powers if power.effect)
    by_distance = (
        edition for power in powers for edition, unit in _DISTANCES.items() if unit.search(power.text)
    )
    return next(by_distance, None) or next(filter(None, by_name), _LATEST_EDITION)


def _check_cap(result: PowerResult, rules: Settings) -> Iterator[Problem]:
    if result.framework:
        for index, slot in enumerate(result.slots):
            yield from under(_check_cap(slot, rules), "slot", index)
    elif result.active and (cap := rules.cap_passed("max_active", result.active)) is not None:
        mend = f"Drop {show(result.active - cap)} by taking fewer dice or advantages."
        yield breach(
            "hero.max-active",
            f"{show(result.active)} Active Points is above the campaign's cap of {cap}. {mend}",
        )


def total_powers(powers: Sequence[PowerResult], rules: Settings) -> PowerTotals:
    work, problems = Working(), []
    if all(power.total_cost is not None for power in powers):
        costs = (
            figure_of(power, "total_cost" if power.framework else "cost", f"{power.name}:")
            for power in powers
        )
        spent = int(work.step("cost", "Points on powers", total(costs), "All powers"))
        if (cap := rules.cap_passed("max_points", spent)) is not None:
            problems.append(
                breach(
                    "hero.max-points",
                    f"The powers cost {spent}; the campaign allows {cap}. Save {spent - cap}.",
                )
            )
    return work.into(PowerTotals, problems=tuple(problems))
