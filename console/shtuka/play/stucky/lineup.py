"""Which two of the evening's players sit down to Stucky."""

from shtuka.engine.game import Services
from shtuka.engine.saving.preferences import Preferred
from shtuka.engine.seats import Player
from shtuka.games.stucky.layout import PLAYERS
from shtuka.play.stucky.session import LINEUP, REGULARS, Options, SaveKeys
from shtuka.value import replace


class Lineup:
    """The Fox and the Penguin stand in until the evening has players of its own."""

    def __init__(self, services: Services, options: Preferred[Options]) -> None:
        self._evening = services.evening
        self._saves = services.saves
        self._options = options

    @property
    def options(self) -> Options:
        """For the next game."""
        return replace(self._options.value, people=self._people())

    @property
    def guests(self) -> tuple[Player, ...]:
        return self._evening.players

    @property
    def earlier_guests(self) -> tuple[Player, ...]:
        return self._evening.earlier_players

    def carry_on(self) -> None:
        self._evening.carry_on()
        self.settle()

    def choose(self, end: int, animal: int) -> None:
        """Choosing the player at the other end swaps the two."""
        animals = [person.animal for person in self._people()]
        if animals[1 - end] == animal:
            animals[1 - end] = animals[end]
        animals[end] = animal
        self._seat(animals[0], animals[1])

    def set_rival(self, bot: str | None) -> None:
        self._options.change(bot=bot)
        self.settle()

    def rename(self, end: int, name: str) -> None:
        renamed, guests = replace(self._people()[end], name=name), self.guests
        if renamed.animal == REGULARS[end].animal:
            first, second = self._options.value.names
            self._options.change(names=(first, name) if end else (name, second))
        by_animal = {player.animal: player for player in (*guests, renamed)}
        self.settle()
        self._evening.change(guests, list(by_animal.values()))

    def settle(self) -> None:
        """People may have come or gone in another game's lobby."""
        first, second = self._people()
        self._seat(first.animal, second.animal)

    @property
    def _seated(self) -> tuple[int, ...]:
        return self._saves.load(LINEUP) or tuple(regular.animal for regular in REGULARS)

    def _people(self) -> tuple[Player, ...]:
        free = {guest.animal: guest for guest in self.guests}
        kept = [free.pop(animal, None) for animal in self._seated]
        if self._options.value.bot and kept[0] is None:
            # The one place goes to a guest rather than to a stand-in.
            kept.reverse()
        people = [person or (free.pop(next(iter(free))) if free else None) for person in kept]
        for end in PLAYERS:
            taken = {person.animal for person in people if person}
            stand_in = end if REGULARS[end].animal not in taken else 1 - end
            name = self._options.value.names[stand_in]
            people[end] = people[end] or replace(REGULARS[stand_in], name=name)
        return tuple(person for person in people if person)

    def _seat(self, first: int, second: int) -> None:
        """A newcomer to an end does not inherit its last win."""
        if self._seated != (first, second):
            self._saves.save(LINEUP, (first, second))
            self._saves.save(SaveKeys("stucky").last_winner, None)
