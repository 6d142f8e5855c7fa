import pytest

from runtime import monkey_openings as openings
from runtime.monkey import Monkey
from shtuka.engine.owner.restore import RestoredScene
from shtuka.engine.players.roster import Roster
from shtuka.sketch.sheet import WIPE, Sheet, Stroke

MOST_VISITS = 12


def let_loose(opening, data, is_enough=lambda _monkey: False):
    """Any change to a menu sends it another way, so no number of visits is sure to be enough."""
    monkey = Monkey(seed=1, data=data)
    for _visit in range(MOST_VISITS):
        monkey.visit(opening)
        if is_enough(monkey):
            break
    return monkey


@pytest.mark.parametrize("opening", openings.OPENINGS, ids=lambda opening: opening.__name__)
def test_a_monkey_breaks_nothing_and_every_screen_has_a_way_home(opening, tmp_path):
    def missed(monkey):
        reached = monkey.reached + monkey.pages
        return [goal for goal in openings.OPENINGS[opening] if not reached[goal]]

    assert missed(let_loose(opening, tmp_path, lambda monkey: not missed(monkey))) == []


@pytest.mark.parametrize(
    ("opening", "fault", "sign"),
    [
        (openings.coming_and_going, (Roster, "with_latecomer", lambda old, _new: old), ValueError),
        (openings.drawing, (Sheet, "visible", lambda _it: (Stroke(WIPE, bytes(8)),)), IndexError),
        (
            openings.a_restore,
            (RestoredScene, "on_enter", lambda it: it.flow.open(it)),
            RecursionError,
        ),
    ],
    ids=["a latecomer with no place", "a wipe that is painted", "a scene that opens itself"],
)
def test_the_monkey_finds_a_planted_fault(opening, fault, sign, tmp_path, monkeypatch):
    monkeypatch.setattr(*fault)
    with pytest.raises(sign):
        let_loose(opening, tmp_path)


def test_the_monkey_finds_a_screen_with_no_way_home(tmp_path, monkeypatch):
    monkeypatch.setattr(RestoredScene, "controls", lambda _scene: {})
    monkey = Monkey(seed=1, data=tmp_path)
    openings.a_restore(monkey)
    monkey.restart_if_asked()
    monkey.wait(1)
    with pytest.raises(AssertionError, match="no way home"):
        monkey.find_the_way_home()
