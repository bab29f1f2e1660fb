"""The peak memory of a process that works out the chance of every total of 1000d6."""

from collections.abc import Iterator

from benchmarks.measuring import Figure, cold


def measure() -> Iterator[Figure]:
    run = cold("from pointsmith import odds", "len(dict(odds('1000d6').chances()))", runs=1)
    yield Figure("1000d6", run.megabytes, "MB", f"{run.answer:,} totals in {run.seconds:.2f} s", at_most=200)
