"""The one place that decides a race: by timestamp, and never by arrival."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from random import Random

from shtuka.checks import expect, moment, whole
from shtuka.table.debounce import Change, Debouncer
from shtuka.table.edges import Edge, Source
from shtuka.table.race_state import Press, RaceState

EARLY_WINDOW = 0.25
LOCK_OUT = 0.25
RUNNER_UP_WINDOW = 2.0
REMEMBERED = 4 * EARLY_WINDOW
"""Presses are kept this long for a race that opens later, which leaves room for slow sources."""


@dataclass(frozen=True)
class Pressed:
    seat: int
    at: float


@dataclass(frozen=True)
class Released:
    seat: int
    at: float


@dataclass(frozen=True)
class LockedOut:
    """The seat pressed just before the race opened, so it starts late."""

    seat: int
    until: float


@dataclass(frozen=True)
class Won:
    seat: int
    at: float
    tied_with: tuple[int, ...]
    """The seats that lost the lot, if the order could not be told."""


@dataclass(frozen=True)
class Followed:
    """Another seat pressed, `margin` seconds after the winner. These come in order."""

    seat: int
    margin: float


@dataclass(frozen=True)
class Expired:
    """The race reached its closing time, and every source has confirmed that nobody pressed."""


@dataclass(frozen=True)
class InOrder:
    """While the seats are lined up: a press that no other can now turn out to have preceded."""

    seat: int
    at: float


Ruling = Pressed | Released | LockedOut | Won | Followed | Expired | InOrder


class Arbiter:
    """Feed it every edge that has arrived, then call `advance` for its rulings.

    It reads no clock: call `advance` again by `next_deadline`.
    """

    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._debouncer = Debouncer[int]()
        self._heard_until: dict[Source, float] = {}
        self._seats_of: dict[Source, set[int]] = {}
        self._fresh: list[tuple[Edge, Change[int]]] = []
        self._recent: list[Press] = []
        self._rulings: list[Ruling] = []
        self._race: RaceState | None = None

    @property
    def held(self) -> frozenset[int]:
        return self._debouncer.held

    @property
    def deciding(self) -> bool:
        """Somebody has grabbed, and the ruling waits only for a slower source."""
        return self._race is not None and self._race.won_at is None and bool(self._race.waiting)

    def attach(self, source: Source, seats: Iterable[int]) -> None:
        """Wait for this source in any race for these seats. An edge attaches its own seat."""
        expect(source, "a Source", "settle")
        self._heard_until.setdefault(source, -math.inf)
        self._seats_of.setdefault(source, set()).update(seats)

    def detach(self, source: Source, at: float) -> None:
        expect(source, "a Source", "settle")
        moment(at, "at")
        self._heard_until.pop(source, None)
        self._seats_of.pop(source, None)
        for change in self._debouncer.forget(source, at):
            self._fresh.append((Edge(source, change.contact, False, at), change))
        if self._race is not None:
            self._race.anchors.pop(source, None)

    def open(
        self,
        at: float,
        seats: Iterable[int],
        closes_at: float | None = None,
        *,
        remote: Source | None = None,
    ) -> None:
        """Start a race afresh. `at` may lie ahead, or behind presses that have been fed already.

        `remote` stands for all the devices that `touch`, whose reports may overtake each other.
        Only this race waits for it, and its resolution then holds between any two presses.
        """
        moment(at, "at")
        if closes_at is not None and not closes_at >= at:
            raise ValueError(f"closes_at is a time from {at} on, not a length: {closes_at!r}")
        closes_at = math.inf if closes_at is None else closes_at
        self._race = RaceState(at, closes_at, frozenset(seats), remote=remote)
        for press in self._recent:
            if press.at > at - REMEMBERED:
                self._enter(self._race, press)

    def line_up(self, at: float, seats: Iterable[int]) -> None:
        """Instead of one race, put every press from `at` on in order, ties by lot."""
        moment(at, "at")
        self._race = RaceState(at, math.inf, frozenset(seats), endless=True)

    def close(self) -> None:
        self._race = None

    def feed(self, edge: Edge) -> None:
        self._check(edge)
        self.attach(edge.source, [edge.seat])
        self._heard_until[edge.source] = edge.at
        changes = self._debouncer.feed(edge.source, edge.seat, edge.pressed, edge.at)
        self._fresh += [(edge, change) for change in changes]

    def touch(self, remote: Source, seat: int, at: float, arrived_at: float) -> float:
        """A press with no release, stamped by a clock that is not trusted. Gives its counted time.

        That is at most the source's delay before its arrival, but an early press stays early.
        """
        moment(at, "at")
        moment(arrived_at, "arrived_at")
        at = min(at, arrived_at)
        if self._race is not None and at >= self._race.opens_at:
            at = max(at, arrived_at - remote.delay)
        self._fresh.append((Edge(remote, seat, True, at), Change(seat, True, at)))
        return at

    def advance(self, now: float) -> list[Ruling]:
        moment(now, "now")
        for edge, change in self._fresh:
            if change.pressed:
                self._notice(Press(edge.source, edge.seat, edge.at, edge.own_time, now))
            else:
                self._rulings.append(Released(change.contact, change.at))
        self._fresh.clear()
        self._rulings += [Released(c.contact, c.at) for c in self._debouncer.advance(now)]
        if self._race is not None:
            self._judge(self._race, now)
        rulings, self._rulings = self._rulings, []
        return rulings

    def next_deadline(self) -> float | None:
        if self._fresh or self._rulings:
            return -math.inf
        deadline = self._debouncer.next_deadline()
        race = math.inf if self._race is None else self._race_deadline(self._race)
        deadline = race if deadline is None else min(race, deadline)
        return None if deadline == math.inf else deadline

    def _check(self, edge: Edge) -> None:
        whole(edge.pressed, "pressed, unless it is a boolean,")
        moment(edge.at, "at")
        if edge.own_time is not None:
            moment(edge.own_time, "own_time")
        seats = self._race.seats if self._race else frozenset()
        if edge.seat not in seats and str(edge.seat) in map(str, seats):
            raise ValueError(f"seat {edge.seat!r} is not of the same type as the race's seats")

    def _notice(self, press: Press) -> None:
        self._rulings.append(Pressed(press.seat, press.at))
        self._recent = [old for old in self._recent if old.at > press.at - REMEMBERED]
        self._recent.append(press)
        if self._race is not None:
            self._enter(self._race, press)

    def _enter(self, race: RaceState, press: Press) -> None:
        if press.seat not in race.seats or press.seat in race.placed:
            return
        press = race.from_anchor(press)
        if press.at < race.opens_at:
            # A remote device sends only a few of a masher's touches, so any of them is early.
            window = math.inf if press.source == race.remote else EARLY_WINDOW
            early = press.at >= race.opens_at - window and not race.endless
            if early and press.seat not in race.locked:
                race.locked.add(press.seat)
                self._rulings.append(LockedOut(press.seat, race.opens_at + LOCK_OUT))
            return
        if press.seat in race.locked and press.at < race.opens_at + LOCK_OUT:
            return
        race.anchors.setdefault(press.source, press)
        if press.at <= race.closes_at:
            race.waiting.append(press)
            race.waiting.sort(key=lambda waiting: waiting.at)

    def _judge(self, race: RaceState, now: float) -> None:
        while now >= self._race_deadline(race):
            if not race.waiting:
                self._race = None
                self._rulings.append(Expired())
                return
            if race.endless:
                self._pass_on_first(race)
            elif race.won_at is None:
                self._award(race)
            else:
                follower = race.waiting[0]
                race.placed.add(follower.seat)
                self._rulings.append(Followed(follower.seat, max(0, follower.at - race.won_at)))
            race.waiting = [press for press in race.waiting if press.seat not in race.placed]

    def _pass_on_first(self, race: RaceState) -> None:
        level = race.level_with_first()
        self._rng.shuffle(level)
        race.waiting = [press for press in race.waiting if press not in level]
        race.anchors = {press.source: press for press in race.waiting}
        self._rulings += [InOrder(press.seat, press.at) for press in level]

    def _award(self, race: RaceState) -> None:
        first = race.waiting[0]
        level = {press.seat for press in race.level_with_first()}
        winner = self._rng.choice(sorted(level))
        race.placed |= level
        race.won_at = first.at
        race.closes_at = first.at + RUNNER_UP_WINDOW
        race.waiting = [press for press in race.waiting if press.at <= race.closes_at]
        self._rulings.append(Won(winner, first.at, tuple(sorted(level - {winner}))))

    def _race_deadline(self, race: RaceState) -> float:
        """When nothing that is still on its way can change the race's next ruling."""
        sources = [source for source, seats in self._seats_of.items() if seats & race.seats]
        sources += [race.remote] if race.remote else []
        if race.waiting:
            first = race.waiting[0]
            return max((self._cleared(race, each, first) for each in sources), default=-math.inf)
        if race.won_at is not None:
            return math.inf
        return race.closes_at + max((source.delay for source in sources), default=0)

    def _cleared(self, race: RaceState, source: Source, first: Press) -> float:
        if source == race.remote:
            return first.at + max(first.doubt(source), source.resolution) + source.delay
        horizon = first.at + first.doubt(source)
        if self._heard_until[source] > horizon:
            return -math.inf
        if source == first.source:
            # Its reports keep their order, so a press level with this one is right behind it.
            return first.noticed_at + source.resolution
        return horizon + source.delay
