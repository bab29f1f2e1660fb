"""The working behind a result: its steps, in order."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from typing import Any, TypeVar, cast

from pointsmith.core.exact import Exact, simplest
from pointsmith.core.problems import Level, Problem
from pointsmith.core.settings import Setting
from pointsmith.core.terms import Term


@dataclass(frozen=True)
class Step:
    """One line of the working. The last step towards a `figure` has that figure's value."""

    figure: str
    label: str
    formula: str
    value: Exact
    rule: str
    settings: tuple[Setting, ...]
    assumptions: tuple[str, ...]

    @property
    def assumed(self) -> bool:
        return bool(self.assumptions)


Recorder = Callable[[str, Term, str], Term]
R = TypeVar("R", bound="Result")


def _noted(*parts: Any) -> tuple[Step, Term]:
    step = Step(*parts)
    return step, Term(step.value, step.formula, assumptions=step.assumptions).named(step.label)


# Most steps recur, such as "Advantages: none". Those that cite a setting would be slow to look up.
_noted_before = lru_cache(maxsize=1024)(_noted)


class Working(list[Step]):
    """Steps as they are taken."""

    def step(self, figure: str, label: str, term: Term, rule: str) -> Term:
        """Write a step down, and return its value under its label for the steps that follow."""
        settings = term.settings and tuple({setting.key: setting for setting in term.settings}.values())
        parts = (figure, label, term.text, simplest(term.value), rule, settings, term.assumptions)
        step, named = _noted(*parts) if settings else _noted_before(*parts)
        self.append(step)
        return named

    def towards(self, figure: str) -> Recorder:
        return partial(self.step, figure)

    def into(self, result: type[R], **others: Any) -> R:
        """Make a result whose figures are read off the working. A figure with no steps is None."""
        figures: dict[str, Any] = _blank(cast(type, result)).copy()
        for step in self:
            if step.figure in figures:
                figures[step.figure] = step.value
        figures["working"] = tuple(self)
        figures.update(others)
        return result(**figures)


@cache
def _blank(result: Any) -> dict[str, Any]:
    return dict.fromkeys(result.__dataclass_fields__) | {"problems": ()}


@dataclass(frozen=True, kw_only=True)
class Result:
    """What every priced thing carries beside its figures."""

    working: tuple[Step, ...] = ()
    problems: tuple[Problem, ...] = ()

    @property
    def valid(self) -> bool:
        """True when all was priced and no rule is broken. Warnings are allowed."""
        return all(problem.level is Level.WARNING for problem in self.problems)

    @property
    def assumed(self) -> tuple[str, ...]:
        """The names of the figures that rest on an assumption."""
        final = {step.figure: step for step in self.working}
        return tuple(figure for figure, step in final.items() if step.assumed)

    @property
    def assumptions(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(text for step in self.working for text in step.assumptions))

    def steps(self, figure: str) -> tuple[Step, ...]:
        """The working towards one figure, such as `"nuyen"`."""
        return tuple(step for step in self.working if step.figure == figure)


@dataclass(frozen=True, kw_only=True)
class Unread(Result):
    """Holds the place of an entry that could not be read, so that its neighbours keep theirs."""

    name: str
    instead_of: type[Result]


def figure_of(result: Result, figure: str, label: str) -> Term:
    """A result's figure as a term for a total, still carrying its assumptions."""
    last = next(step for step in reversed(result.working) if step.figure == figure)
    return Term(last.value, last.formula, assumptions=last.assumptions).named(label)
