"""Pricing a pasted power list, and auditing the costs that it prints."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from pointsmith.core.exact import show
from pointsmith.core.problems import InputError, Level, Place, Problem
from pointsmith.core.settings import Settings
from pointsmith.core.words import quoted
from pointsmith.core.working import Unread
from pointsmith.hero.catalogue.index import catalogue_of
from pointsmith.hero.design import LATEST_EDITION, PowerEntry
from pointsmith.hero.powers import price_entry, total_powers
from pointsmith.hero.results import PowerResult, PowerTotals
from pointsmith.hero.statline.editions import edition_shown
from pointsmith.hero.statline.lists import ListEntry, PowerList, cut_list


@dataclass(frozen=True)
class PricedList:
    title: str | None
    powers: tuple[PowerResult | Unread, ...]
    totals: PowerTotals | None


def price_list(text: str, rules: Settings, file: str) -> PricedList:
    """A line that shows no edition takes the one that most of the others show."""
    catalogue = catalogue_of(LATEST_EDITION, rules)
    sheet = cut_list(text, catalogue)
    shown = [rules["edition"].value or edition_shown(entry.lines, catalogue) for entry in sheet.entries]
    counts = Counter(shown)
    usual = 5 if counts[5] > counts[6] else LATEST_EDITION
    powers = tuple(
        _price(entry, edition or usual, rules, file)
        for entry, edition in zip(sheet.entries, shown, strict=True)
    )
    priced = [power for power in powers if isinstance(power, PowerResult)]
    if not priced or len(priced) < len(powers):
        return PricedList(sheet.title, powers, None)
    totals = total_powers(priced, rules)
    caps = (replace(problem, place=Place(file=file)) for problem in totals.problems)
    return PricedList(
        sheet.title, powers, replace(totals, problems=(*caps, *_audit_total(sheet, totals, file)))
    )


def _price(entry: ListEntry, edition: int, rules: Settings, file: str) -> PowerResult | Unread:
    try:
        result = price_entry(PowerEntry(text="\n".join(entry.lines), edition=edition), rules)
    except InputError as failure:
        name = quoted(entry.lines[0].strip())
        return Unread(name=name, instead_of=PowerResult, problems=_placed(failure.problems, entry, file))
    if not result.problems:
        return result
    return replace(result, problems=_placed(result.problems, entry, file, result))


def _placed(
    problems: tuple[Problem, ...], entry: ListEntry, file: str, result: PowerResult | None = None
) -> tuple[Problem, ...]:
    """Give each its own line, and the name of its power."""

    def place(problem: Problem) -> Place:
        keys, line, power = problem.place.keys[1:], entry.numbers[0], result
        if keys[:1] == ("slot",) and isinstance(slot := keys[1], int):
            keys, line, power = keys[2:], entry.numbers[slot + 1], result and result.slots[slot]
        return Place((power.name, *keys) if power else keys, file, line)

    return tuple(replace(problem, place=place(problem)) for problem in problems)


def _audit_total(sheet: PowerList, totals: PowerTotals, file: str) -> Iterator[Problem]:
    if sheet.total and totals.cost is not None and not 0 <= sheet.total[1] - totals.cost < 1:
        line, printed = sheet.total
        message = f"The printed total is {show(printed)}; correct it to {show(totals.cost)}."
        yield Problem(Level.BREACH, "hero.cost-differs", message, Place(file=file, line=line))
