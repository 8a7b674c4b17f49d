import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from assistant.devices.blocks import BLOCK, TAPE_BLOCKS, Clock, Tape


@given(st.lists(st.floats(0, 2.5), min_size=2, max_size=200))
def test_jitter_never_breaks_the_count(lateness):
    clock = Clock()
    ticks = [clock.tick(1000 + count + late) for count, late in enumerate(lateness)]
    assert set(np.diff(ticks)) == {1}


def test_a_stall_that_loses_nothing_keeps_the_count():
    clock = Clock()
    arrivals = [*range(1000, 1100), *[1130] * 30, *range(1130, 1200)]
    assert [clock.tick(arrived) for arrived in arrivals] == list(range(1000, 1200))


def test_after_lost_blocks_the_count_catches_up():
    clock = Clock()
    assert [clock.tick(arrived) for arrived in [*range(1000, 1100), *range(1130, 1200)]][-1] == 1199


def test_a_tape_forgets_what_is_old():
    tape = Tape()
    for tick in range(TAPE_BLOCKS + 1):
        tape[tick] = np.ones(BLOCK, np.float32)
    assert tape.between(0, 2).any(axis=1).tolist() == [False, True]
