"""What the arbiter keeps of one race."""

from dataclasses import dataclass, field, replace

from shtuka.table.edges import Source


@dataclass(frozen=True)
class Press:
    source: Source
    seat: int
    at: float
    own_time: float | None
    noticed_at: float

    def doubt(self, other: Source) -> float:
        """How much later a press from `other` can be stamped and still have been first."""
        if other == self.source:
            return other.resolution
        return self.source.uncertainty + other.uncertainty


@dataclass
class RaceState:
    opens_at: float
    closes_at: float
    seats: frozenset[int]
    locked: set[int] = field(default_factory=set)
    waiting: list[Press] = field(default_factory=list)
    placed: set[int] = field(default_factory=set)
    anchors: dict[Source, Press] = field(default_factory=dict)
    """Each source's first press, from which its later ones are measured."""
    won_at: float | None = None
    endless: bool = False
    remote: Source | None = None

    def from_anchor(self, press: Press) -> Press:
        """The press at its distance from the anchor, whatever the host's clock says of it."""
        anchor = self.anchors.get(press.source)
        if anchor is None or anchor.own_time is None or press.own_time is None:
            return press
        gap = press.own_time - anchor.own_time
        # Only a source that has restarted can go back in time.
        return replace(press, at=anchor.at + gap) if gap >= 0 else press

    def level_with_first(self) -> list[Press]:
        first, least = self.waiting[0], self.remote.resolution if self.remote else 0.0
        return [p for p in self.waiting if p.at - first.at <= max(first.doubt(p.source), least)]
