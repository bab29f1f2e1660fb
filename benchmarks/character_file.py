"""Pricing a HERO Designer file, against the bare parse of its XML."""

from collections.abc import Iterator

from benchmarks.measuring import Figure, against, cold

# A folder of characters is what takes time, so each side reads the file once before it is timed.
_TIMES = 200
_SETUP = """
from pathlib import Path
from xml.etree.ElementTree import fromstring
from pointsmith import check_hdc
data = Path("examples/lodestar.hdc").read_bytes()
"""


def measure() -> Iterator[Figure]:
    ours = cold(f"{_SETUP}check_hdc(data)", f"sum(check_hdc(data).valid for _ in range({_TIMES}))")
    bare = cold(f"{_SETUP}fromstring(data)", f"sum(len(fromstring(data)) for _ in range({_TIMES}))")
    assert ours.answer == _TIMES, "the character was not priced"
    detail = against(ours.seconds / _TIMES, bare.seconds / _TIMES)
    yield Figure("An .hdc against its bare parse", ours.seconds / bare.seconds, "times", detail, at_most=10)
