"""`pointsmith solve humanity` as a whole process, with 20 implants and 100 OP."""

import random
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measuring import POINTSMITH, Figure, in_start_ups


def measure() -> Iterator[Figure]:
    pick = random.Random(1)
    costs = [pick.randint(8, 40) for _ in range(20)]
    # Humanity near the mean loss, so that the risk is neither 0 nor 1 and every OP matters.
    text = f"[humanity]\nstart = {sum(costs) - 130}\n" + "".join(f"[[implant]]\nop = {op}\n" for op in costs)
    with TemporaryDirectory() as folder:
        workbook = Path(folder, "implants.toml")
        workbook.write_text(text, encoding="utf-8")
        command = [POINTSMITH, "solve", "humanity", str(workbook), "--op", "100"]
        yield in_start_ups("solve humanity, 20 implants and 100 OP", command, at_most=30)
