from random import Random

from hypothesis import given
from hypothesis import strategies as st

from shtuka.sketch import book, sheet
from shtuka.sketch.book import Reader, Sketchbook
from shtuka.sketch.sheet import Ink


def lines(sketches, key="a"):
    return [(stroke.colour, stroke.points()) for stroke in sketches.visible(key)]


def test_a_stroke_grows_and_a_repeat_or_a_gap_changes_nothing():
    sketches = Sketchbook()
    assert sketches.apply([Ink("a", 0, 2, 0, (1, 2, 3, 4))])
    for useless in (Ink("a", 0, 2, 0, (1, 2)), Ink("a", 0, 2, 3, (9, 9)), Ink("a", 0, 2, 2, (9,))):
        assert not sketches.apply([useless])
    assert sketches.apply([Ink("a", 0, 2, 1, (3, 4, 5, 6))])
    assert lines(sketches) == [(2, (1, 2, 3, 4, 5, 6))]


def test_undo_takes_back_a_stroke_or_a_clearing_and_an_echo_does_not_bring_it_back():
    sketches = Sketchbook()
    _first, second = (sketches.begin_stroke("a", colour, (5, 5)) for colour in (0, 1))
    sketches.clear("a")
    sketches.clear("a")
    assert lines(sketches) == []
    sketches.undo("a")
    assert len(lines(sketches)) == 2
    sketches.undo("a")
    sketches.apply([second])
    assert lines(sketches) == [(0, (5, 5))]


def test_a_full_sheet_takes_no_more_and_the_oldest_sheet_goes():
    sketches = Sketchbook()
    sketches.apply([Ink("a", 0, points=(7, 7) * sheet.MAX_POINTS)])
    assert not sketches.apply([Ink("a", 1, points=(1, 1))])
    for number in range(book.MAX_SHEETS):
        assert sketches.visible("a")
        sketches.begin_stroke(str(number), 0, (1, 1))
    assert not sketches.visible("a")


@given(st.lists(st.sampled_from(["begin", "more", "more", "undo", "clear", "tell"])), st.integers())
def test_a_copy_that_is_told_now_and_then_and_echoes_back_ends_up_the_same(steps, seed):
    rng, artist, copy, latecomer = Random(seed), Sketchbook(), Sketchbook(), Sketchbook()
    there, back, last = Reader(), Reader(), None
    for step in [*steps, "tell"]:
        point = rng.randrange(1000), rng.randrange(1000)
        if step == "begin":
            last = artist.begin_stroke("a", rng.randrange(5), point)
        elif step == "more" and last:
            last = artist.draw(Ink("a", last.stroke, last.colour, last.start + 1, point))
        elif step in ("undo", "clear"):
            getattr(artist, step)("a")
        elif step == "tell":
            assert not artist.apply(copy.news(back))
            copy.apply(artist.news(there) * 2)
    latecomer.apply(copy.news(Reader()))
    assert lines(copy) == lines(latecomer) == lines(artist)
    assert artist.news(there) == []
