"""Separate processes that write to one folder."""

import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

from helpers import refused

import pointsmith
from pointsmith.workbook import files

IMPLANTS = 12
INSTALL_ALL = f"""
import pointsmith, filelock
print(flush=True)
input()
for number in range(1, {IMPLANTS} + 1):
    done = pointsmith.install("w.toml", number)
    print(number, done.recorded, done.implant.loss)
"""
HOLD_THE_LOCK = """
from pointsmith.workbook.files import locked
with locked("w.toml"):
    print(flush=True)
    input()
"""


def started(script):
    """A process that has printed its first line, and waits for one."""
    pipe = subprocess.PIPE
    process = subprocess.Popen([sys.executable, "-c", script], stdin=pipe, stdout=pipe, text=True)
    process.stdout.readline()
    return process


def test_no_roll_is_lost_or_made_twice(write):
    write("[[implant]]\nop = 40\n" * IMPLANTS)
    with ExitStack() as stack:
        writers = [stack.enter_context(started(INSTALL_ALL)) for _ in range(3)]
        for writer in writers:
            print(file=writer.stdin, flush=True)
        told = [line.split() for writer in writers for line in writer.stdout]
    for number, implant in enumerate(pointsmith.check("w.toml").files[0].implants, 1):
        outcomes = sorted(line[1:] for line in told if line[0] == str(number))
        assert outcomes == [[recorded, str(implant.loss)] for recorded in ("False", "False", "True")]
    assert list(Path().iterdir()) == [Path("w.toml")]


def test_a_lock_holds_until_its_process_dies(write, monkeypatch):
    write("[[implant]]\nop = 4\n")
    with started(HOLD_THE_LOCK) as holder, monkeypatch.context() as impatient:
        impatient.setattr(files, "_PATIENCE", 0)
        assert refused(pointsmith.install, "w.toml", 1).code == "file-locked"
        holder.kill()
    assert pointsmith.install("w.toml", 1).recorded
    assert list(Path().iterdir()) == [Path("w.toml")]


def test_text_that_outgrows_the_files_encoding_is_saved_as_utf8(write):
    files.replace_file(files.read_file(write("# Bøb's café", encoding="cp1252")), "# 腕")
    assert Path("w.toml").read_text("utf-8") == "# 腕"
