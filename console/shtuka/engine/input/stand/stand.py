"""The stand as the arbiter sees it: one clean button, pressed while the Shtuka is lifted."""

import math

from shtuka.engine.input.inputs import StandEdge, StandSamples
from shtuka.engine.input.stand.guessing import Guesser
from shtuka.engine.input.stand.history import History
from shtuka.engine.input.stand.levels import Calibration
from shtuka.engine.input.stand.moves import LIFT_CONFIRMATION, Move
from shtuka.engine.input.stand.sensor import ForceSensor
from shtuka.engine.input.stand.switch import Switch, switch_delay
from shtuka.engine.seats import STAND
from shtuka.table import Edge, Source

BATCHING = 0.03
"""The longest that a reading waits to be taken, and then for the rest of its batch."""
SILENCE = 1.0
"""A sensor that has sent nothing for this long is taken to be gone."""


class Stand:
    """Feed it all that has arrived, then call `advance`, and again by `next_deadline`.

    Beside a real stand there may be a drawn one; whichever moved last is believed.
    """

    def __init__(self, calibration: Calibration | None = None) -> None:
        self.lifted = False
        self.lifts = 0
        self.rested_since: float | None = None
        self.lost_at = -math.inf
        """When it last stopped being `ready`."""
        self.source: Source | None = None
        """What the next lift will come from. Its delay is a lift's: a return takes longer."""
        self.history = History()
        self._switches: dict[Source, Switch] = {}
        self._guesser = Guesser()
        self._grab: Edge | None = None
        self._moved_at = -math.inf
        self.calibrate(calibration)

    def calibrate(self, calibration: Calibration | None) -> None:
        """Use these levels from the next readings on."""
        usable = calibration if calibration is not None and calibration.span > 0 else None
        self.calibration = usable
        self._sensor = None if usable is None else ForceSensor(usable)

    @property
    def sensing(self) -> bool:
        return bool(self.history.batches)

    @property
    def ready(self) -> bool:
        return bool(self._switches) or (self.sensing and self.calibration is not None)

    @property
    def levels(self) -> Calibration | None:
        """The sensor's levels as they are now, drift included."""
        return None if self._sensor is None else self._sensor.levels

    def feed(self, item: StandSamples | StandEdge) -> list[Edge]:
        moves = self._sense(item) if isinstance(item, StandSamples) else self._flip(item)
        self.source = self._slowest_source()
        return self._apply(moves)

    def advance(self, now: float) -> list[Edge]:
        edges = self._apply([m for switch in self._switches.values() for m in switch.advance(now)])
        if now >= self._silent_at():
            edges += self.forget(self.history.batches[-1].source, now)
        return edges

    def next_deadline(self) -> float | None:
        deadline = min([self._silent_at(), *(s.next_deadline() for s in self._switches.values())])
        return None if deadline == math.inf else deadline

    def forget(self, source: Source, at: float) -> list[Edge]:
        """The source is gone. If it was what held the Shtuka lifted, that is released."""
        before = self.source
        was_switch = self._switches.pop(source, None) is not None
        if self.sensing and self.history.batches[-1].source == source:
            self.history = History()
            if self._sensor is not None:
                self._sensor.interrupt()
        elif not was_switch:
            return []
        if not self.ready:
            self.lost_at = at
        self.source = self._slowest_source()
        edges = self._change(self._found(at), before)
        if self.source is None:
            self.rested_since = None
        return edges

    def _slowest_source(self) -> Source | None:
        delays = {source: switch_delay(source) for source in self._switches}
        if self.sensing:
            sampler = self.history.batches[-1].source
            delays[sampler] = sampler.delay + BATCHING + LIFT_CONFIRMATION
        if not delays:
            return None
        return Source("stand", max(delays.values()), max(s.uncertainty for s in delays))

    def _silent_at(self) -> float:
        if not self.sensing:
            return math.inf
        return self.history.swings[-1].at + self.history.batches[-1].source.delay + SILENCE

    def _flip(self, edge: StandEdge) -> list[Move]:
        if edge.source in self._switches:
            return self._switches[edge.source].feed(edge)
        self._switches[edge.source] = Switch(edge)
        return [self._found(edge.at)]

    def _sense(self, batch: StandSamples) -> list[Move]:
        if not batch.levels:
            return []
        self.history.add(batch)
        if self.calibration is None and self._switches:
            # A guess may come from a pin with nothing on it, and must not overrule a sure stand.
            self._sensor = None
            return []
        if self._sensor is not None:
            moves = self._sensor.feed(batch)
        elif guess := self._guesser.guess(self.history):
            self._sensor = sensor = ForceSensor(guess)
            moves = [move for past in self.history.batches for move in sensor.feed(past)]
        else:
            return []
        held_elsewhere = any(switch.lifted for switch in self._switches.values())
        return [move for move in moves if not (move.opening and held_elsewhere)]

    def _found(self, at: float) -> Move:
        """The state when a source has come or gone: lifted, if any that is here says so."""
        sensed = self._sensor is not None and bool(self._sensor.lifted)
        return Move(sensed or any(s.lifted for s in self._switches.values()), at, opening=True)

    def _apply(self, moves: list[Move]) -> list[Edge]:
        return [edge for move in moves for edge in self._change(move, self.source)]

    def _change(self, move: Move, source: Source | None) -> list[Edge]:
        at = max(move.at, self._moved_at)
        if not move.lifted and self.rested_since is None:
            self.rested_since = at
        if move.lifted == self.lifted or source is None:
            return []
        self.lifted, self._moved_at = move.lifted, at
        if not move.lifted:
            # The arbiter lets go of a seat only for the source that pressed it.
            grab, self._grab = self._grab, None
            return [Edge(grab.source if grab else source, STAND, False, at)]
        self.rested_since = None
        if move.opening:
            return []
        self.lifts += 1
        self._grab = Edge(source, STAND, True, at)
        return [self._grab]
