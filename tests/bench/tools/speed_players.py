"""Simulated people who play Speed Stucky against the Expert, through the real engine."""

from itertools import cycle
from random import Random

from play.stucky.stucky_phones import PhoneTable
from shtuka.engine.input.banks import BankRole
from shtuka.engine.input.inputs import Tap
from shtuka.engine.seats import BANKS
from shtuka.games.stucky import Play
from shtuka.games.stucky.bots import choose
from shtuka.games.stucky.matches import human_delay
from shtuka.play.stucky.views import StuckyPage, TouchButton, TouchCard, TouchSite

PRESS = 1 / 8
MOST_WAYS = 8
DEVICES = ("buttons", "touch", "phone")
PREVIOUS, NEXT, PLAY, FOURTH = (TouchButton(0, role) for role in BankRole)
BUILD = "a + at either end, on a phone"


class Race:
    """One game, from the lobby. A player is a generator of presses, and of seconds to wait."""

    def __init__(self, device, pace, seed):
        self.device, self.rng = device, Random(f"player {seed}")
        self.presses = self.moves = 0
        self.chosen, self.build = None, (0, 0)
        self.evening = evening = PhoneTable(seed=seed)
        evening.choose("Speed Stucky", "Rival", "Rival", "Rival")
        while evening.items["Pace"].value.lower() != pace:
            evening.choose("Pace")
        if device == "phone":
            evening.choose("Phones")
            evening.hand_out("Fox")
        evening.choose("Start")
        while not isinstance(evening.page, StuckyPage) or evening.page.opening:
            evening.wait(PRESS)
        self.match = evening.engine._flow.top.match

    @property
    def table(self):
        return self.evening.on("Fox").table if self.device == "phone" else self.evening.page

    @property
    def hand(self):
        return self.table.hands[0]

    def run(self, player):
        """Returns the winner: 0 for the player, 1 for the Expert, or None."""
        evening, began = self.evening, self.evening.now
        for step in player(self):
            if not isinstance(step, float):
                self._press(step)
            evening.wait(step if isinstance(step, float) else PRESS)
            if self.match.game.ending:
                break
        self.seconds = evening.now - began
        return self.match.game.winner

    def _press(self, target):
        evening = self.evening
        self.presses += 1
        if self.device == "buttons":
            evening.press(BANKS[0][target.role], then=0)
        elif self.device == "touch":
            evening.send(Tap(target, evening.now))
        elif isinstance(target, TouchCard):
            self.chosen = target.rank
        elif target != BUILD:
            self._send_a_move(target)

    def _send_a_move(self, target):
        """As the page does, with no doubts about a move that loses."""
        phone = self.evening
        if isinstance(target, TouchSite):
            move = phone.play(0, self.chosen, target.site, build=self.build, sure=True)
        else:
            move = phone.draw(0, sure=True) if phone.phone(0).choices.may_draw else phone.dbads(0)
        self.build = (0, 0)
        phone.deliver(0, move, then=0)


class Blind:
    """All that a masher knows: everything but what the ranks are. It even counts its cards."""

    def __init__(self, race):
        self._race, self.rng = race, race.rng

    @property
    def cards(self):
        """The places in the hand, shuffled so that their order tells nothing."""
        places = [TouchCard(0, rank) for rank in sorted({c.rank for c in self._race.hand.cards})]
        return self.rng.sample(places, len(places))

    @property
    def sites(self):
        return [
            TouchSite(number)
            for number, site in enumerate(self._race.table.sites)
            if site.top and site.owner != 1 and 0 not in site.spent_by
        ]

    @property
    def played(self):
        return len(self._race.match.game.turns[0].used)

    @property
    def choosing(self):
        return (aim := self._race.hand.aim) is not None and aim.site is not None

    @property
    def frozen_for(self):
        frozen = self._race.hand.frozen
        return frozen.ends_at - self._race.evening.now + 1e-6 if frozen else 0.0

    def thaw(self):
        """A press while frozen is lost, so waiting is at least as good."""
        if self.frozen_for:
            yield self.frozen_for


def drumming(*presses):
    def player(race):
        blind = Blind(race)
        for press in cycle(presses):
            yield press
            yield from blind.thaw()

    return player


def any_button(race):
    blind = Blind(race)
    while True:
        yield blind.rng.choice((PREVIOUS, NEXT, PLAY, PLAY, FOURTH))
        yield from blind.thaw()


def any_card_on_any_site(race):
    blind = Blind(race)
    while True:
        if blind.choosing and race.hand.buttons[BankRole.PLAY].enabled:
            yield PLAY
        elif blind.cards and blind.sites and blind.rng.random() < 0.8:
            site = blind.rng.choice(blind.sites)
            yield from (blind.cards[0], site)
        else:
            yield FOURTH
        yield from blind.thaw()


def each_card(*, patience, builds=True):
    """Tries the cards in turn, and draws after so many misses.

    It moves the cursor while it is frozen.
    """

    def player(race):
        blind, misses, untried = Blind(race), 0, []
        while True:
            if misses >= min(patience, len(blind.cards)) or not blind.sites:
                yield from blind.thaw()
                yield FOURTH
                misses = 0 if blind.sites else misses
            else:
                untried = [card for card in untried if card in blind.cards] or blind.cards
                yield NEXT if race.device == "buttons" else untried.pop()
                yield from blind.thaw()
                yield PLAY
                if blind.choosing:
                    yield FOURTH if race.hand.aim.new_sites and not builds else PLAY
                misses += bool(blind.frozen_for)

    return player


MASHERS = {
    "Play and Draw": drumming(PLAY, FOURTH),
    "Next, Play, Play, Draw": drumming(NEXT, PLAY, PLAY, FOURTH),
    "any button": any_button,
    "each card, Draw after 1 miss": each_card(patience=1),
    "each card, Draw after 3 misses": each_card(patience=3),
    "each card, Draw after all": each_card(patience=99),
    "each card, never building": each_card(patience=3, builds=False),
}
TOUCH_MASHERS = {"any card on any site": any_card_on_any_site}
"""A phone has no cursor, so there these are the only ways to mash."""


def careful(race, slips=0.0):
    """Looks, chooses as the Expert would, and takes a person's time before the first press.

    `slips` is the share of moves that it begins with a wrong try.
    """
    while True:
        action = choose("expert", race.match.seen_by(0), race.rng)
        yield human_delay(action, race.rng)
        turn = race.match.game.turns[0]
        if slips and race.rng.random() < slips:
            yield FOURTH if isinstance(action, Play) else PLAY
            yield from Blind(race).thaw()
        elif not isinstance(action, Play):
            yield FOURTH
        elif race.match.game.sites[action.site][-1] == action.on:
            yield from enter(race, action)
        race.moves += turn != race.match.game.turns[0]


def enter(race, play):
    """The fewest presses that make the play."""
    if race.device == "buttons":
        ranks = sorted({card.rank for card in race.hand.cards})
        ahead = (ranks.index(play.rank) - ranks.index(race.hand.aim.rank)) % len(ranks)
        yield from [NEXT] * ahead if 2 * ahead <= len(ranks) else [PREVIOUS] * (len(ranks) - ahead)
        yield PLAY
    elif race.device == "phone":
        yield from (TouchCard(0, play.rank), *[BUILD] * sum(play.build))
        race.build = play.build
        if race.table.sites[play.site].top == play.on:
            yield TouchSite(play.site)
        race.build = (0, 0)
        return
    else:
        if race.hand.aim.rank != play.rank:
            yield TouchCard(0, play.rank)
        yield TouchSite(play.site)
    wanted = tuple(race.match.seen_by(0).places_for(play.build))
    owner = race.table.sites[play.site].owner
    for _step in range(MOST_WAYS):
        if (aim := race.hand.aim) is None or aim.site is None:
            return
        site = race.table.sites[aim.site]
        if aim.spoiled or (site.top.rank, site.owner) != (play.on.rank, owner):
            yield NEXT
        elif aim.new_sites == wanted:
            yield PLAY
        else:
            yield NEXT if wanted else FOURTH
    # The rival has taken the way that was meant.
    yield PLAY
