"""The exact distribution of 100d6, as the number of ways to roll each total, against two other libraries."""

from collections.abc import Iterator

from benchmarks.measuring import Figure, against, cold

_PEERS = {
    "icepool": ("from icepool import d6", "dict((100 @ d6).items())", 100),
    "dyce": ("from dyce import H", "dict((100 @ H(6)).items())", 25),
}


def measure() -> Iterator[Figure]:
    ours = cold("from pointsmith import odds", "odds('100d6').ways()")
    for name, (setup, expression, target) in _PEERS.items():
        peer = cold(setup, expression)
        assert peer.answer == ours.answer, f"{name} gives another distribution"
        detail = against(ours.seconds, peer.seconds)
        yield Figure(f"100d6 against {name}", peer.seconds / ours.seconds, "times faster", detail, target)
