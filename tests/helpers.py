from pathlib import Path

import pytest
import tomlkit

import pointsmith

ROOT = Path(__file__).resolve().parent.parent
AVERAGE_HUMAN = pointsmith.Wearer(body=3, strength=3, quickness=3)
PLAIN_ARM = {"frame": "full-arm", "rating": 4, "quickness": 4, "strength": 4}


def codes(result):
    return [problem.code for problem in result.problems]


def refused(call, *args, **kwargs):
    """The one problem for which a call is refused."""
    with pytest.raises(pointsmith.InputError) as caught:
        call(*args, **kwargs)
    (problem,) = caught.value.problems
    return problem


def house(game, **settings):
    return pointsmith.HouseRules({game: settings})


def arm(wearer=None, rules=None, **keys):
    """A plain full arm, priced, with any of its keys changed."""
    return pointsmith.limb(pointsmith.Limb(**PLAIN_ARM | keys), wearer=wearer, rules=rules)


def limbs_toml(*limbs, **tables):
    return tomlkit.dumps({**tables, "limb": [PLAIN_ARM | limb for limb in limbs]})
