"""Races that phones take part in, whose reports may overtake each other."""

from itertools import permutations
from random import Random

import pytest

from shtuka.table import Arbiter, Edge, Expired, Followed, Source, Won

REMOTE = Source("remote", delay=0.4, resolution=0.1)
WIRED = Source("wired")


def opened(seed=0, **race):
    arbiter = Arbiter(Random(seed))
    arbiter.open(10, (1, 2, 3), remote=REMOTE, **race)
    return arbiter


def of(rulings, *kinds):
    return [ruling for ruling in rulings if isinstance(ruling, kinds)]


@pytest.mark.parametrize("order", [*permutations([(1, 11.0), (2, 11.125), (3, 11.25)])])
def test_a_later_report_does_not_vouch_for_the_earlier_ones(order):
    arbiter, rulings = opened(), []
    for arrived_at, (seat, at) in zip((11.25, 11.3, 11.39), order, strict=True):
        arbiter.touch(REMOTE, seat, at, arrived_at)
        rulings += arbiter.advance(arrived_at)
    assert arbiter.next_deadline() == pytest.approx(11.5)
    assert of(rulings + arbiter.advance(12), Won, Followed) == [
        Won(1, 11.0, ()),
        Followed(2, 0.125),
        Followed(3, 0.25),
    ]


def test_a_button_and_a_touch_within_the_resolution_share_the_wins():
    winners = []
    for seed in range(200):
        arbiter = opened(seed)
        arbiter.feed(Edge(WIRED, 1, True, 11.0))
        assert not of(arbiter.advance(11.48), Won)
        arbiter.touch(REMOTE, 2, 11.09, 11.48)
        winners += [won.seat for won in of(arbiter.advance(12), Won)]
    assert len(winners) == 200 and 70 < winners.count(1) < 130


def test_the_closing_time_waits_for_touches():
    arbiter = opened(closes_at=12)
    assert arbiter.advance(12.3) == []
    arbiter.touch(REMOTE, 1, 11.95, 12.3)
    assert of(arbiter.advance(13), Won, Expired) == [Won(1, 11.95, ())]


def test_the_next_race_does_not_wait_for_them():
    arbiter = opened()
    arbiter.touch(REMOTE, 2, 11, 11)
    arbiter.advance(12)
    arbiter.open(20, (1, 2))
    arbiter.feed(Edge(WIRED, 1, True, 21))
    assert of(arbiter.advance(21), Won) == [Won(1, 21, ())]
