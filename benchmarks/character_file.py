"""Pricing a GM's folder of HERO Designer files, against the bare parse of their XML."""

import random
import re
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measuring import Figure, against, cold, example_character

_FILES = 500
_SETUP = """
from pathlib import Path
from xml.etree.ElementTree import fromstring
from pointsmith import check_hdc
files = [path.read_bytes() for path in Path({!r}).iterdir()]
"""


def _character(pick: random.Random) -> str:
    """The example, with every size changed."""
    text = example_character()
    return re.sub(r'(?<= LEVELS=")[1-9]\d*', lambda size: str(pick.randint(1, 2 * int(size[0]))), text)


def measure() -> Iterator[Figure]:
    pick = random.Random(1)
    with TemporaryDirectory() as folder:
        for number in range(_FILES):
            Path(folder, f"{number}.hdc").write_text(_character(pick), encoding="utf-16")
        setup = _SETUP.format(folder)
        ours = cold(setup, "sum(check_hdc(data).total is not None for data in files)")
        bare = cold(setup, "sum(len(fromstring(data)) for data in files)")
    assert ours.answer == _FILES, f"only {ours.answer} of {_FILES} characters were priced"
    detail = against(ours.seconds / _FILES, bare.seconds / _FILES)
    yield Figure("An .hdc against its bare parse", ours.seconds / bare.seconds, "times", detail, at_most=10)
