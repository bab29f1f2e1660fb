import re

import pytest
from helpers import ROOT

import pointsmith

GAMES = {"fuzion", "hero", "sr3"}
MAY_IMPORT = {
    "core": set(),
    **{game: {"core"} for game in GAMES},
    "workbook": {"core", *GAMES},
    "render": {"core", *GAMES, "workbook"},
    "api": {"core", *GAMES, "workbook"},
    "web": {"core", *GAMES, "workbook", "render", "api"},
}


@pytest.mark.parametrize("package", MAY_IMPORT)
def test_imports_point_one_way(package):
    source = "".join(
        path.read_text(encoding="utf-8") for path in (ROOT / "src/pointsmith" / package).rglob("*.py")
    )
    assert set(re.findall(r"from pointsmith\.(\w+)", source)) <= MAY_IMPORT[package] | {package}


def test_every_public_name_loads_and_is_documented():
    manual = (ROOT / "docs/python.md").read_text(encoding="utf-8")
    for name in pointsmith.__all__:
        assert getattr(pointsmith, name).__name__ == name
        assert re.search(rf"`{name}\b", manual), name
    assert not hasattr(pointsmith, "parse_dice")
