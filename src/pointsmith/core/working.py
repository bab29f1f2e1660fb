"""The working behind a result: its steps, in order."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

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


class Working(list[Step]):
    """Steps as they are taken."""

    def step(self, figure: str, label: str, term: Term, rule: str) -> Term:
        """Write a step down, and return its value under its label for the steps that follow."""
        settings = term.settings and tuple({setting.key: setting for setting in term.settings}.values())
        self.append(Step(figure, label, term.text, simplest(term.value), rule, settings, term.assumptions))
        return term.named(label)

    def towards(self, figure: str) -> Recorder:
        return partial(self.step, figure)

    def into(self, result: type[R], **others: Any) -> R:
        """Make a result whose figures are read off the working. A figure with no steps is None."""
        final = {step.figure: step.value for step in self}
        figures: dict[str, Any] = {name: final.get(name) for name in result.__dataclass_fields__}
        figures.update(working=tuple(self), problems=())
        return result(**figures | others)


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
    last = result.steps(figure)[-1]
    return Term(last.value, last.formula, assumptions=last.assumptions).named(label)
