import pytest
from fuzzing import PARSERS, crashes


@pytest.mark.parametrize("parser", PARSERS)
def test_a_damaged_input_gives_a_result_or_our_own_error(parser):
    assert crashes(parser, 250)[0] == {}
