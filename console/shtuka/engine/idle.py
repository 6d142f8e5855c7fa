"""Idle mode: an untouched kiosk shows its attract screen, and then goes dark."""

import math
from collections.abc import Sequence
from enum import Enum, auto

from shtuka.engine.input.inputs import (
    BankEdge,
    Escape,
    Input,
    OwnerAsks,
    PadEdge,
    PanelEdge,
    PhoneTap,
    Tap,
    Typed,
    Visit,
)
from shtuka.engine.output.lamps import LampPattern
from shtuka.engine.seats import SEATS
from shtuka.table import Edge

IDLE_AT_HOME = 120.0
IDLE_ELSEWHERE = 900.0
"""Long enough for the slowest drawing."""
ATTRACT_SECONDS = 600.0
SLIDE = 8.0
WAKING = 0.3
"""The press that wakes the console does nothing else, and neither does its bounce."""

CHASE = {seat: LampPattern(0.5, SLIDE / 4, starts=(seat - 1) * SLIDE / 32) for seat in SEATS}


class IdleState(Enum):
    AWAKE = auto()
    ATTRACTING = auto()
    ASLEEP = auto()


def _is_press(item: Input) -> bool:
    if isinstance(item, Edge | PanelEdge | PadEdge | BankEdge):
        return item.pressed
    return isinstance(item, Tap | Typed | Escape)


class IdleMode:
    """The scenes stay as they are underneath."""

    def __init__(self, now: float, *, enabled: bool) -> None:
        self._enabled = enabled
        self._touched_at = now
        self._ignore_until = -math.inf
        self._timeout = IDLE_AT_HOME

    @property
    def since(self) -> float:
        """When the attract screen comes up, or came up."""
        return self._touched_at + self._timeout if self._enabled else math.inf

    def state(self, now: float) -> IdleState:
        if now < self.since:
            return IdleState.AWAKE
        return IdleState.ATTRACTING if now < self.since + ATTRACT_SECONDS else IdleState.ASLEEP

    def slide(self, now: float) -> tuple[int, float]:
        """The number of the attract screen's slide, and when it came up."""
        number = int((now - self.since + 1e-6) // SLIDE)
        return number, self.since + number * SLIDE

    def filter(self, inputs: Sequence[Input], now: float) -> Sequence[Input]:
        """Drops the presses that only wake the console."""
        if any(isinstance(item, PhoneTap | Visit | OwnerAsks) for item in inputs):
            self.touch(now)
        if not any(map(_is_press, inputs)):
            return inputs
        self.touch(now)
        return inputs if now >= self._ignore_until else [i for i in inputs if not _is_press(i)]

    def touch(self, now: float) -> None:
        if self.state(now) is not IdleState.AWAKE:
            self._ignore_until = now + WAKING
        self._touched_at = now

    def note_place(self, *, at_home: bool) -> None:
        self._timeout = IDLE_AT_HOME if at_home else IDLE_ELSEWHERE

    def next_deadline(self, now: float) -> float:
        state = self.state(now)
        if state is IdleState.ATTRACTING:
            return self.slide(now)[1] + SLIDE
        return self.since if state is IdleState.AWAKE else math.inf
