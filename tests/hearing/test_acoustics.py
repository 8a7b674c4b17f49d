import numpy as np

from assistant.hearing.acoustics import ADJUSTMENTS, adjusted, parameters


def test_every_adjustment_finds_its_layer_and_nothing_else_changes(model):
    stock = (model / "am/final.mdl").read_bytes()
    changed = adjusted(stock)
    before, after = parameters(bytearray(stock)), parameters(bytearray(changed))
    differing = {name for name in before if not np.array_equal(before[name], after[name])}
    with np.load(ADJUSTMENTS) as adjustments:
        assert differing == {name for name in adjustments if not name.endswith("/step")}
    assert len(changed) == len(stock)
    assert all(np.abs(after[name] - before[name]).std() < before[name].std() for name in differing)


def test_another_model_is_used_as_it_is(model):
    other = (model / "am/final.mdl").read_bytes()[:-1] + b"\1"
    assert adjusted(other) == other
