"""`pointsmith solve`: a module for each thing to solve, shaped like a command's."""

from importlib import import_module

SUMMARIES = {
    "limb": "find the cheapest Shadowrun 3 cyberlimb that meets your demands, or the best for a budget",
    "humanity": "find the safest way to spend OP on Fuzion implants that are not yet rolled",
    "power": "find the largest HERO power for the points, or the limitations that a cost needs",
}


def __getattr__(name: str) -> list[str]:
    # Gathered on request, so that solving one thing does not load the solvers of the others.
    if name != "EXAMPLES":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return [
        f"{each} {example}" for each in SUMMARIES for example in import_module(f".{each}", __name__).EXAMPLES
    ]
