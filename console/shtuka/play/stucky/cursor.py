"""The plays that a cursor goes through, and the cursor of the game of turns."""

from shtuka.games.stucky import Play, PlayerView
from shtuka.games.stucky.layout import COMMON_SITES
from shtuka.games.stucky.moves import building_plays, ends_in_defeat, plain_plays
from shtuka.value import replace


def distinct_plays(seen: PlayerView) -> list[Play]:
    """Of one's own sites with the same rank on top, one is as good as another."""
    plays: dict[tuple[int, int, int], Play] = {}
    for play in plain_plays(seen):
        alike = COMMON_SITES[0] if play.site in COMMON_SITES else -1
        plays.setdefault((play.rank, play.on.rank, alike), play)
    return list(plays.values())


def ways_to_play(seen: PlayerView, rank: int, site: int | None = None) -> list[Play]:
    """Each site's usual way first: building all that it can at the player's own end."""
    plays = distinct_plays(seen) if site is None else plain_plays(seen)
    plays = [play for play in plays if play.rank == rank and site in (None, play.site)]
    builds = [building_plays(seen, play) for play in plays]
    usual = [each[0] if each else play for play, each in zip(plays, builds, strict=True)]
    ways = dict.fromkeys((*usual, *plays, *(way for each in builds for way in each)))
    return sorted(ways, key=lambda way: ends_in_defeat(seen, way))


class Cursor:
    """Every move makes a new one."""

    def __init__(self, seen: PlayerView) -> None:
        self.seen = seen
        self.legal = plain_plays(seen)
        self._distinct = distinct_plays(seen)
        self.play = next(iter(self._distinct), None)
        self._forget_touch()

    @property
    def building(self) -> bool:
        return self.play is not None and any(self.play.build)

    @property
    def builds(self) -> list[Play]:
        return [] if self.play is None else building_plays(self.seen, self.play)

    @property
    def stops(self) -> list[Play]:
        """What previous and next go through: the plays, or the ways to build with this one."""
        return self.builds if self.building else self._distinct

    def _forget_touch(self) -> None:
        self._touched_rank: int | None = None
        self.misfit = False
        """The card that was touched has no play, or none on the site that was touched next."""

    def move(self, step: int) -> None:
        self._forget_touch()
        stops, old = self.stops, self.play
        if old in stops:
            self.play = stops[(stops.index(old) + step) % len(stops)]
        elif old is not None:
            # A touch chose a site that the stops leave out, as it is like another.
            self.play = next(play for play in stops if play.rank == old.rank)

    def toggle_building(self) -> None:
        self._forget_touch()
        if self.play is not None and self.builds:
            self.play = replace(self.play, build=(0, 0)) if self.building else self.builds[0]

    def point_at_rank(self, rank: int) -> None:
        """A second touch of the same cards goes on to the next site that takes them."""
        plays = [play for play in self._distinct if play.rank == rank]
        self._touched_rank, self.misfit = rank, not plays
        if plays:
            index = plays.index(self.play) + 1 if self.play in plays else 0
            self.play = plays[index % len(plays)]

    def point_at_site(self, site: int) -> bool:
        """Returns whether that leaves no doubt about the play."""
        chosen, plays = self.play, [play for play in self.legal if play.site == site]
        if chosen is None:
            return False
        rank = self._touched_rank or chosen.rank
        plain = next((play for play in plays if play.rank == rank), None)
        # A card that was touched is never exchanged for another.
        self.misfit = plain is None and self._touched_rank is not None
        if self.misfit or not plays:
            return False
        if plain is None:
            meant_another = self.building
            self.play = plays[0]
            return len(plays) == 1 and not meant_another
        moved = replace(plain, build=chosen.build)
        self.play = moved if moved in building_plays(self.seen, plain) else plain
        return self.play == moved
