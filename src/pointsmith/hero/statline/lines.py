"""A stat line as a power, and several lines as a framework."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction

from pointsmith.core.exact import parse_number, plain
from pointsmith.core.problems import Faults, refusal
from pointsmith.hero.model import Adder, Effect, Framework, FrameworkKind, Modifier, Power, Printed, Unread
from pointsmith.hero.statline.effects import DICE, find_effect, is_free
from pointsmith.hero.statline.phrases import NUMBER, Kind, Phrase, phrases

_COST_COLUMN = re.compile(r"^(?P<cost>\d+)(?:(?P<slot>[umfv])\s+|\t\s*| {2,})", re.I)
_END_COLUMN = re.compile(r"(?:\t|  )(?P<end>\d+|\[[^\[\]]*\])$")
_SLOT_START = re.compile(r"^(?:\d+\) ?|[-*•] )?(?:(?P<kind>variable|fixed): ?)?(?:\d+\) ?)?", re.I)
_TRAILING_REAL = re.compile(rf"(?<!\()\b(real cost:? {NUMBER})\.?$", re.I)
_NAME = re.compile(r"^(?P<name>[^:;(),]+|[^:;()]+(?=:[^,;(]*\dd6)):(?P<rest>.+)", re.I)
_ALL_SLOTS = re.compile(r"\ball slots\b:?", re.I)
# Each of these has a formula of its own, which the common one would get wrong.
_OWN_FORMULA = re.compile(
    r"(?<=[)6]) plus |\bendurance reserve\b|\bnaked\b|\bfor (?:up to )?\d+ (?:active|str)", re.I
)

_FRAMEWORKS = {
    FrameworkKind.MULTIPOWER: r"multi-?power|MP",
    FrameworkKind.ELEMENTAL_CONTROL: r"elemental control|EC",
    FrameworkKind.POWER_POOL: r"(?:variable )?power pool|VPP",
}
_SIZE = r"(?:\((?=\d))?(?P<size>\d+)(?:[ -]?(?:points?|pts?)\b)?(?: (?:reserve|powers|base|pool)\b)?"
_CONTROL = r"(?: ?\+ ?(?P<control>\d+) control(?: cost)?)?(?:\))?"


def parse_text(text: str) -> Power | Framework:
    """One power, which may be wrapped over lines, or a framework with a slot on each further line."""
    lines = [line.strip() for line in plain(text).splitlines() if line.strip()]
    if not lines:
        raise refusal("hero.empty", 'The stat line is empty. Write one such as "Blast 8d6; OAF (-1)".')
    if framework := _parse_framework(lines):
        return framework
    if sum(bool(find_effect(line)) for line in lines) > 1:
        message = "This holds several powers. Give each its own entry, or start with a line such as"
        raise refusal("hero.several-powers", f'{message} "Multipower, 60-point reserve".')
    return _parse_line(" ".join(lines))


def _parse_line(line: str, *, in_framework: bool = False) -> Power:
    body, columns, variable = _take_columns(line)
    if in_framework and (start := _SLOT_START.match(body)):
        body, variable = body[start.end() :], variable or (start["kind"] or "").lower() == "variable"
    name, body = _take_name(body)
    power = _assemble(list(phrases(_TRAILING_REAL.sub(r"(\1)", body))), body, columns)
    if found := _OWN_FORMULA.search(body):
        power = replace(power, own_formula=found[0].strip())
    return replace(power, name=name or power.name, variable=variable)


def _take_columns(line: str) -> tuple[str, Printed, bool]:
    cost, end = _COST_COLUMN.match(line), _END_COLUMN.search(line)
    body = line[cost.end() if cost else 0 : end.start() if end else len(line)]
    printed = Printed(
        cost=parse_number(cost["cost"]) if cost else None,
        end=parse_number(end["end"]) if end and end["end"].isdigit() else None,
    )
    return " ".join(body.split()), printed, bool(cost and (cost["slot"] or "").lower() in ("m", "v"))


def _take_name(body: str) -> tuple[str | None, str]:
    found = _NAME.match(body)
    if not found or re.search(DICE, found["name"], re.I):
        return None, body
    if found["rest"].lstrip()[:1].isdigit() and _says_what(body) and not _says_what(found["rest"].strip()):
        return None, body  # As in "Blast: 10d6".
    return found["name"].strip(), found["rest"].strip()


def _says_what(body: str) -> bool:
    return bool(find_effect(body) or _find_framework(body))


def _assemble(parts: list[Phrase], text: str, columns: Printed) -> Power:
    head = parts[0] if parts else Phrase(Kind.WORDS)
    effect, subject = None, head.words
    if found := find_effect(head.words):
        effect, subject = found.effect, _describe(found.effect)
        parts = [Phrase(Kind.WORDS, found.before), replace(head, words=found.after), *parts[1:]]
    elif head.kind is Kind.WORDS:
        parts = parts[1:]

    def printed(kind: Kind) -> Fraction | None:
        values = {part.value for part in parts if part.kind is kind}
        if len(values) > 1 and not _OWN_FORMULA.search(text):
            raise refusal(
                "hero.several-powers", "The line prints two different costs. Give each power its own line."
            )
        return min(values, default=None)

    marker = next((index for index, part in enumerate(parts) if part.kind is Kind.ACTIVE_POINTS), -1)
    return Power(
        name=subject,
        text=text,
        subject=subject,
        effect=effect,
        adders=tuple(Adder(part.words, part.value) for part in parts if part.kind is Kind.ADDER),
        modifiers=tuple(_modifiers(parts, marker)),
        unread=tuple(
            Unread(part.words, within_active=index < marker)
            for index, part in enumerate(parts)
            if part.kind is Kind.WORDS and not is_free(_ALL_SLOTS.sub("", part.words), effect)
        ),
        printed=replace(columns, active=printed(Kind.ACTIVE_POINTS), real=printed(Kind.REAL_COST)),
    )


def _describe(effect: Effect) -> str:
    count = f"{effect.dice or ''}½" if effect.half else effect.dice
    return f"{effect.name} {count}d6{f'{effect.pips:+}' if effect.pips else ''}"


def _modifiers(parts: Sequence[Phrase], marker: int) -> Iterator[Modifier]:
    # Where the Active Points divide the line in two, a negative value among the advantages offsets them.
    divided = any(part.signed_minus for part in parts[marker + 1 :])
    shared = False
    for index, part in enumerate(parts):
        shared = shared or bool(_ALL_SLOTS.search(part.words))
        if part.kind is Kind.MODIFIER:
            is_advantage = not part.signed_minus or (divided and index < marker)
            name = _ALL_SLOTS.sub("", part.words).strip()
            yield Modifier(name or "Unnamed", part.detail, part.value, is_advantage, shared)


def _find_framework(body: str) -> tuple[FrameworkKind, re.Match[str]] | None:
    for kind, names in _FRAMEWORKS.items():
        named_first = rf"(?:{names})\b(?: ?\([^()\d]*\))?[ ,:]*{_SIZE}{_CONTROL}"
        sized_first = rf"{_SIZE} (?:{names})\b{_CONTROL}"
        if head := re.match(named_first, body, re.I) or re.match(sized_first, body, re.I):
            return kind, head
    return None


def _parse_framework(lines: Sequence[str]) -> Framework | None:
    body, columns, _ = _take_columns(lines[0])
    name, body = _take_name(body)
    if not (found := _find_framework(body)):
        return None
    kind, head = found
    title = kind.replace("-", " ").title()
    holder = _assemble([Phrase(Kind.WORDS, title), *phrases(body[head.end() :])], body, columns)
    return Framework(
        kind=kind,
        size=parse_number(head["size"]),
        control=parse_number(head["control"]) if head["control"] else None,
        holder=replace(holder, name=name or title),
        slots=_parse_slots(lines[1:]),
    )


def _parse_slots(lines: Sequence[str]) -> tuple[Power, ...]:
    slots, faults = [], Faults()
    for index, line in enumerate(lines):
        with faults.at("slot", index):
            slots.append(_parse_line(line, in_framework=True))
    faults.raise_any()
    return tuple(slots)
