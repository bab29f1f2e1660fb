"""The power builder. In a framework, `slot` in the question says which line is open."""

from collections.abc import Iterator
from dataclasses import replace

from pointsmith.api.hero import catalogue
from pointsmith.core.exact import Exact, show
from pointsmith.core.problems import read_at, under
from pointsmith.core.working import Unread
from pointsmith.hero.catalogue.entry import MODIFIER_KINDS
from pointsmith.hero.catalogue.search import HeroEntry
from pointsmith.hero.design import PowerEntry
from pointsmith.hero.model import Design, Framework
from pointsmith.hero.odds.attack import Target
from pointsmith.hero.odds.from_power import power_odds
from pointsmith.hero.powers import price_entry, read_entry
from pointsmith.hero.results import PowerResult
from pointsmith.hero.solve.answer import PowerAim, solve
from pointsmith.hero.solve.breakpoints import study
from pointsmith.render.attack_sheet import attack_sheet
from pointsmith.render.common import UNKNOWN, footnotes, joined, working
from pointsmith.render.hero_sheet import explained
from pointsmith.render.power_solution_sheet import power_solution_sheet
from pointsmith.web.views.bench import Bench
from pointsmith.web.views.common import (
    View,
    figures,
    html,
    problem_view,
    result_view,
    summary,
    without_entries,
)
from pointsmith.web.views.pieces import pieces_view


def _entry(bench: Bench) -> PowerEntry:
    return read_at(PowerEntry.read, bench.entry("power"), "power", bench.index)


def _slot(bench: Bench, design: Design) -> int | None:
    slot = bench.asked.get("slot")
    return slot if isinstance(design, Framework) and slot in range(len(design.slots)) else None


def power(bench: Bench) -> View:
    entry, rules = _entry(bench), bench.settings("hero")
    result, (design, _) = price_entry(entry, rules), read_entry(entry, rules)
    slot = _slot(bench, design)
    opened = result if slot is None else result.slots[slot]
    return {
        "source": entry.text,
        "name": result.name,
        "edition": result.edition,
        "framework": result.framework,
        "whole": figures(result),
        "slot": slot,
        "slots": [summary(each, "cost", each.text) for each in result.slots],
        "figures": figures(opened),
        "shares": _shares(opened),
        "pieces": pieces_view(entry, design, slot),
        "problems": list(map(problem_view, under(result.problems, "power", bench.index))),
    }


def _shares(result: PowerResult) -> View:
    costs = {name: getattr(result, name) or 0 for name in ("base", "active", "real", "cost")}
    longest = max(*costs.values(), 1)
    return {name: float(max(cost, 0) / longest) for name, cost in costs.items()}


def power_list(bench: Bench) -> View:
    report = bench.report("power")
    return {"entries": list(map(_summary, report.powers)), "totals": result_view(report.power_totals)}


def _summary(result: PowerResult | Unread) -> View:
    if isinstance(result, Unread) or result.total_cost is None:
        return summary(result, "cost", "not priced")
    if result.framework:
        return summary(result, "total_cost", result.framework.replace("-", " "))
    return summary(result, "cost", f"{_shown(result.active)} Active Points")


def _shown(value: Exact | None) -> str:
    return UNKNOWN if value is None else show(value)


def power_study(bench: Bench) -> View:
    entry, rules = _entry(bench), bench.settings("hero")
    design, game = read_entry(entry, rules)
    result, slot = study(price_entry(entry, rules), design, game), _slot(bench, design)
    breakpoints = [
        {
            "change": each.change,
            "cells": [
                *map(_shown, (each.active, each.cost, each.end)),
                "+" * (each.difference > 0) + show(each.difference),
            ],
            "text": each.text,
        }
        for each in result.breakpoints
    ]
    opened = result if slot is None else result.slots[slot]
    steps = html([*explained(opened.parts), *working(opened), *footnotes(replace(opened, problems=()))])
    return {"source": entry.text, "line": result.line, "breakpoints": breakpoints, "steps": steps}


def damage(bench: Bench) -> View:
    design, game = read_entry(_entry(bench), bench.settings("hero"))
    if isinstance(design, Framework) and (slot := _slot(bench, design)) is not None:
        design = design.slots[slot]
    if isinstance(design, Framework) or not (design.effect and design.effect.entry["damage"]):
        return {"is_attack": False}
    target = Target.read(bench.asked["target"]) if bench.asked.get("target") else None
    odds = power_odds(design, game.catalogue.edition, target)
    return result_view(odds) | {"is_attack": True, "html": html(attack_sheet(odds, explain=True, level=3))}


def hero_catalogue(bench: Bench) -> View:
    entries = catalogue(edition=bench.asked.get("edition"), rules=bench.rules)
    first_edition = [entry for entry in entries if entry.edition == entries[0].edition]
    return {"offers": [offer for entry in first_edition for offer in _offers(entry)]}


def _offers(entry: HeroEntry) -> Iterator[View]:
    """An entry, and then each of a modifier's options that needs no number."""
    is_modifier = entry.kind in MODIFIER_KINDS
    shelf = f"{entry.kind}s" if is_modifier else "powers"
    choices = joined(*(f"{each.name} {each.price}" for each in (*entry.options, *entry.adders)))
    about = ". ".join(filter(None, (joined(entry.kind.capitalize(), *entry.also), choices)))
    yield {"shelf": shelf, "name": entry.name, "about": about, "price": entry.price, "words": entry.example}
    for option in entry.options if is_modifier and not entry.unit else ():
        if "N" not in option.name.split():
            words = f"{entry.name} ({option.name})"
            yield {
                "shelf": shelf,
                "name": words,
                "about": entry.kind.capitalize(),
                "price": option.price,
                "words": words,
            }


def solved_power(bench: Bench) -> View:
    solution = solve(_entry(bench), PowerAim.read(bench.asked), bench.settings("hero"))
    sheet = without_entries(power_solution_sheet(solution, explain=False))
    return result_view(solution) | {"text": solution.entry and solution.text, "html": html(sheet)}
