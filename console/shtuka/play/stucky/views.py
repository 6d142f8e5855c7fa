"""The pages of Stucky. Player 0 has the head end and the left bank; player 1 the foot end."""

from enum import StrEnum, auto
from typing import ClassVar

from shtuka.engine.input.banks import BankRole
from shtuka.engine.input.targets import Target
from shtuka.engine.output.tracks import Track
from shtuka.engine.phones.views import PhoneView
from shtuka.engine.players.views import Pawn
from shtuka.engine.seats import Colour
from shtuka.engine.views import Countdown, Face, Figure, Notice, Page
from shtuka.games.stucky import Card, Ending
from shtuka.value import Value


class TouchSite(Target, tag="site"):
    site: int


class TouchCard(Target, tag="card"):
    player: int
    rank: int


class TouchButton(Target, tag="button"):
    player: int
    role: BankRole


def read_tap(text: str) -> Target | None:
    """A touch as pages of version 0.1 send it, such as "card:0:7"."""
    kind, *numbers = text.split(":")
    if not all(number.isdecimal() and len(number) < 3 for number in numbers):
        return None
    match kind, [int(number) for number in numbers]:
        case "button", [player, role] if role < len(BankRole):
            return TouchButton(player, BankRole(role))
        case "card", [player, rank]:
            return TouchCard(player, rank)
        case "site", [site]:
            return TouchSite(site)
    return None


class SentPlay(Target, tag="play"):
    """A whole move from a phone, as are the next two."""

    ticket: str
    """From the view that the player was looking at."""
    rank: int
    site: int
    on: Card
    """The top card that was on show."""
    build: tuple[int, int] = (0, 0)
    """Sites to create at the head end, and at the foot end."""
    sure: bool = False
    """The player has been warned that it loses the game."""


class SentDraw(Target, tag="draw"):
    ticket: str
    on: tuple[Card, Card, Card]
    """What was on show on the Common Sites."""
    sure: bool = False


class SentDbads(Target, tag="dbads"):
    ticket: str
    on: tuple[Card, Card, Card]


SentMove = SentPlay | SentDraw | SentDbads


class Site(Value):
    """One of the fifteen places of the face-up Stucky."""

    top: Card | None
    """None until it is built."""
    owner: int | None
    """None for a Common Site."""
    spent_by: tuple[int, ...] = ()
    """The players who have played on it this turn, or have just built it."""
    playable_by: tuple[int, ...] = ()
    name: str = ""
    """Of the part of his body."""


class Aim(Value):
    """The play under a player's cursor."""

    rank: int
    site: int | None
    """None in Speed, until the card has been tried."""
    new_sites: tuple[int, ...] = ()
    """The places that it would build, with as many more cards of the rank."""
    spoiled: bool = False
    """The rival has changed the site, so this is no longer a play."""


class BankButton(Value):
    """Previous, next, play, or the one that builds, draws or calls DBADS."""

    icon: str
    label: str
    enabled: bool


class Hand(Value):
    face: Face
    count: int
    cards: tuple[Card, ...] | None
    """By rank; None while they are hidden."""
    active: bool
    playable: frozenset[int] = frozenset()
    """The ranks that can be played."""
    aim: Aim | None = None
    pieces_due: int = 0
    """What this turn has earned so far."""
    status: str = ""
    """A few words on what to do now."""
    warning: bool = False
    """The status warns that the move would end the game with this player losing."""
    buttons: tuple[BankButton, ...] = ()
    """Four, or none for a bot or a player who is waiting."""
    hinted: bool = True
    """`playable` is given, so the other ranks are known to be of no use."""
    frozen: Countdown | None = None
    """In Speed, the wait after a wrong try."""


class Pile(StrEnum):
    HAND = auto()
    SITE = auto()
    DECK = auto()
    BODY = auto()


class Spot(Value):
    pile: Pile
    index: int = 0
    """The player or the site; for the Body, the piece, from 14 for the first to go down to 0."""


class Flight(Value):
    """A card on its way. The rest of the page is already as it will be when it has landed."""

    card: Card | None
    """None flies face down."""
    origin: Spot
    target: Spot
    starts_at: float
    covers: Card | None = None
    """What the site shows until then."""


class Shout(Value):
    """An event, such as DBADS, that is splashed for a second or so without hiding the sites."""

    icon: str
    title: str
    text: str
    at: float


class StuckyPage(Page):
    hands: tuple[Hand, ...]
    sites: tuple[Site, ...]
    """Numbered as in `shtuka.games.stucky.layout`."""
    body: int
    deck: int
    face_to_face: bool
    """The screen lies between the players, so the far hand (player 0's) is turned round."""
    flights: tuple[Flight, ...] = ()
    shout: Shout | None = None
    coach: str = ""
    """The guided game's sentence or two."""
    opening: Countdown | None = None
    """In Speed, until play begins."""


class IncantationPage(Page):
    """Stucky is laid out, card by card, while the four lines are chimed one `beat` apart."""

    lines: tuple[str, ...]
    beat: float
    sites: tuple[Card, ...]


class CurtainPage(Page):
    """Hides the hands while the screen changes hands."""

    next_up: Face
    headline: str
    text: str


class EndPage(Page):
    ending: Ending
    headline: str
    why: str
    faces: tuple[Face, ...]
    counts: tuple[int, ...]
    sums: tuple[str, ...]
    """How each hand came to its size, such as "7 + 9 pieces − 2 sites"."""
    winner: int | None
    tally: tuple[Pawn, ...] = ()
    """The evening's wins, most first."""


class StuckyTrack(Track):
    """Each hand grows from its own end of the strip, with what is left of the Body between."""

    has_road: ClassVar[bool] = False

    body: int = 15
    hands: tuple[int, ...] = (7, 7)
    colours: tuple[Colour, ...] = ()
    active: int | None = None


class Reply(Value):
    """Why a phone's move was not made."""

    text: str
    asks: bool = False
    """It loses the game, and will be made if it is sent again as `sure`."""


class Choices(Value):
    """What a phone needs for choosing a move by itself."""

    prompt: str
    doomed: bool
    """The only move loses the game, as the prompt says."""
    plays: tuple[tuple[int, int], ...] | None
    """Each rank with a site that takes it. None in Speed, where the player has to find them."""
    may_draw: bool
    may_call_dbads: bool
    coach_when_building: str


class StuckyPhoneView(PhoneView, kw_only=True):
    drawn_by: ClassVar[str] = "stucky"

    table: StuckyPage
    side: int
    """Which of the table's hands is this player's."""
    ticket: str
    """For the next move. It changes once that has been made or refused."""
    speed: bool
    choices: Choices | None
    """None while the player cannot move."""
    reply: Reply | None
    news: Notice | None


class StuckyTvView(PhoneView, kw_only=True):
    drawn_by: ClassVar[str] = "stucky"

    table: StuckyPage
    """With neither hand face up."""


class StuckyFigure(Figure):
    TWO_STUCKYS = auto()
    """The face-down Body, and the face-up Stucky with its Common Sites and two ends."""
    ONE_UP_OR_DOWN = auto()
    """What goes on a site, with the king, ace and two as the example."""
    CREATING_SITES = auto()
    """Three of a kind: one on a Common Site, and two as new sites."""
