"""The stretches of text that keep their own order amid text that runs the other way."""

from fightbook.views.direction import LEFT_RUN, RIGHT_RUN


def test_a_run_ends_at_its_last_word():
    assert LEFT_RUN.findall("ضربة 2d6+1, قوية 3D. ثم 4 - ") == ["2d6+1", "3D", "4"]
    assert RIGHT_RUN.findall("Say שלום עולם - 2 times") == ["שלום עולם"]
