"""Input far past each limit, given to a process that has little memory and time."""

import json
import subprocess
import sys

import pytest

resource = pytest.importorskip("resource")

MEGABYTES, CPU_SECONDS = 500, 30
ARM = ["--frame", "hand", "--quickness", "1", "--strength", "1"]
FILES = {
    "huge.toml": "# " + "x" * 3_000_000,
    "huge.txt": "Blast 1d6\n" * 300_000,
    "long.txt": "Blast 1d6\n" * 20_000,
    "wide.txt": "Blast 1d6" + " " * 1_000_000 + "OAF",
    "entries.toml": "implant = [" + "{op=1}," * 20_000 + "]",
    "nested.toml": "name = " + "[" * 100_000,
    "digits.toml": "[[implant]]\nop = " + "9" * 100_000,
    "implants.toml": "[humanity]\nstart = 50\n" + "[[implant]]\nop = 100\n" * 150,
    "deep.hdc": "<CHARACTER>" + "<a>" * 100_000 + "</a>" * 100_000 + "</CHARACTER>",
    "many.hdc": "<CHARACTER>" + "<a/>" * 200_000 + "</CHARACTER>",
    "huge.hdc": "<CHARACTER>" + " " * 21_000_000,
}
COMMANDS = [
    *(["check", name] for name in FILES if name != "implants.toml"),
    ["power", "Blast 1d6, " + "OAF " * 10_000],
    ["power", "Blast 1d6 " + "(" * 1_000],
    ["power", "Multipower 60\n" + "Blast 1d6\n" * 5_000],
    ["power", "Blast " + "9" * 3_000 + "d6"],
    ["odds", "1000000000d6"],
    ["odds", "2d1000000000"],
    ["odds", "RKA 100000d6"],
    ["lift", "1000000000"],
    ["humanity", "1000000000"],
    ["limb", *ARM, "--rating", "1000000000"],
    ["solve", "limb", *ARM, "--free-spaces", "1" + "0" * 20],
    ["solve", "humanity", "implants.toml", "--op", "5000"],
    ["solve", "power", "Blast", "--points", "1000000000"],
]
RUN_ALL = f"""
import contextlib, io, json, resource, sys
resource.setrlimit(resource.RLIMIT_CPU, ({CPU_SECONDS},) * 2)
if sys.platform == "linux":
    resource.setrlimit(resource.RLIMIT_AS, ({MEGABYTES} * 2**20,) * 2)
from pointsmith.cli import main
for words in json.load(sys.stdin):
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        status = main([*words, "--json"])
    print(json.dumps([status, json.loads(printed.getvalue())["problems"][0]["message"]]))
"""


def test_input_past_a_limit_is_refused_by_name(write):
    for name, text in FILES.items():
        write(text, name)
    done = subprocess.run(
        [sys.executable, "-c", RUN_ALL], input=json.dumps(COMMANDS), capture_output=True, text=True
    )
    assert (done.returncode, done.stderr) == (0, "")
    answers = zip(COMMANDS, map(json.loads, done.stdout.splitlines()), strict=True)
    assert [
        (words[:2], said) for words, (status, said) in answers if status != 2 or "limit" not in said
    ] == []
