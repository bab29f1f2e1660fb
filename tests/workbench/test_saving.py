"""The server beside other writers."""

from concurrent.futures import ThreadPoolExecutor

import pytest

import pointsmith


@pytest.fixture
def save(server, folder):
    """Saves a payment, as a page would that opened the file before the test began."""
    (folder / "bob.toml").write_text("[[implant]]\nop = 20\n")
    opened = server.send("GET", "/page/files/bob.toml").json

    def save(paid):
        draft = opened | {"tables": {"implant": [{"op": 20, "paid": paid}]}, "origins": {"implant": [0]}}
        return server.send("PUT", "/page/files/bob.toml", draft).json

    return save


def test_a_save_never_wipes_out_a_roll_made_beside_it(save, folder):
    installed = pointsmith.install(folder / "bob.toml", 1)
    assert save(4)["refused"][0]["code"] == "file-changed"
    assert pointsmith.check(folder).files[0].implants[0].loss == installed.implant.loss


def test_of_saves_that_race_one_wins_and_the_rest_are_told(save, folder):
    with ThreadPoolExecutor(8) as pool:
        replies = dict(enumerate(pool.map(save, range(1, 9)), 1))
    (winner,) = (paid for paid, reply in replies.items() if "refused" not in reply)
    assert [path.read_text() for path in folder.iterdir()] == [f"[[implant]]\nop = 20\npaid = {winner}\n"]
