"""The table as a page. A hidden hand is only ever counted here."""

from collections.abc import Collection, Mapping

from shtuka.engine.phones.views import Room
from shtuka.engine.views import Countdown
from shtuka.games.stucky.layout import END_SITES, PLAYERS
from shtuka.play.stucky import guide
from shtuka.play.stucky.bank import Bank
from shtuka.play.stucky.match import Match
from shtuka.play.stucky.names import part_names
from shtuka.play.stucky.views import (
    Choices,
    Hand,
    Site,
    StuckyPage,
    StuckyPhoneView,
    StuckyTrack,
    StuckyTvView,
)
from shtuka.translations import _
from shtuka.value import replace


def table_page(
    match: Match, banks: Mapping[int, Bank], shown: Collection[int], opening: Countdown | None
) -> StuckyPage:
    """`banks` are those that work now, and `shown` the players whose cards are face up."""
    game = match.game
    return StuckyPage(
        hands=tuple(_hand(match, p, banks.get(p), face_up=p in shown) for p in PLAYERS),
        sites=tuple(_site(match, site, name, banks) for site, name in enumerate(part_names())),
        body=len(game.body),
        deck=len(game.deck),
        face_to_face=match.options.face_to_face and match.options.bot is None,
        flights=match.effects.flights,
        shout=match.effects.shout,
        coach=_coaching(match, building=match.cursors[0].building),
        opening=opening,
    )


def phone_view_of(
    match: Match, player: int, bank: Bank | None, opening: Countdown | None = None
) -> StuckyPhoneView:
    """`bank` is the player's, if it works now."""
    game, rival = match.game, match.options.face(1 - player)
    waiting = game.active == 1 - player
    headline = _("{name}'s turn").format(name=rival.name) if waiting else _("Your turn")
    if game.speed or game.ending is not None:
        headline = _("Get ready…") if opening else ""
    return StuckyPhoneView(
        headline,
        table=table_page(match, {player: bank} if bank else {}, [player], opening),
        side=player,
        ticket=match.tickets.current(player),
        speed=game.speed,
        choices=_choices(match, bank) if bank else None,
        reply=match.tickets.replies[player],
        news=match.news.for_player(player, match.flow.now),
    )


def tv_view_of(match: Match, opening: Countdown | None = None) -> StuckyTvView:
    active, headline = match.game.active, _("Get ready…") if opening else _("Speed Stucky")
    faces = () if active is None else (match.options.face(active),)
    if faces:
        headline = _("{name}'s turn").format(name=faces[0].name)
    # The coach names the learner's cards.
    table = replace(table_page(match, {}, (), opening), coach="")
    return StuckyTvView(headline, table=table, room=Room(faces=faces))


def track_of(match: Match, since: float) -> StuckyTrack:
    game = match.game
    colours = tuple(match.options.face(player).colour for player in PLAYERS)
    return StuckyTrack(since, len(game.body), tuple(map(len, game.hands)), colours, game.active)


def _choices(match: Match, bank: Bank) -> Choices:
    hints, has_played = bank.hints, bool(bank.seen.turn.used)
    return Choices(
        prompt=bank.prompt(),
        doomed=bank.doomed,
        plays=None if hints is None else tuple((play.rank, play.site) for play in hints),
        may_draw=has_played and not hints,
        may_call_dbads=not has_played and not hints,
        coach_when_building=_coaching(match, building=True),
    )


def _hand(match: Match, player: int, bank: Bank | None, *, face_up: bool) -> Hand:
    seen, face = match.seen_by(player), match.options.face(player)
    cards = seen.hand if face_up else None
    if bank is None:
        status = ""
        if seen.may_act and match.options.is_bot(seen.active):
            status = _("Thinking…")
        elif seen.may_act and match.is_private(player):
            status = _("On the phone")
        due = seen.pieces_due if seen.ending is None else 0
        return Hand(
            face, len(seen.hand), cards, seen.may_act, pieces_due=due, status=status, hinted=False
        )
    return Hand(
        face=face,
        count=len(seen.hand),
        cards=cards,
        active=True,
        playable=frozenset(play.rank for play in bank.hints or ()),
        aim=bank.aim,
        pieces_due=seen.pieces_due,
        status=bank.status(),
        warning=bank.warning,
        buttons=bank.buttons(),
        hinted=bank.hints is not None,
        frozen=bank.frozen,
    )


def _site(match: Match, site: int, name: str, banks: Mapping[int, Bank]) -> Site:
    game = match.game
    return Site(
        top=game.sites[site][-1] if game.sites[site] else None,
        owner=next((end for end in PLAYERS if site in END_SITES[end]), None),
        spent_by=tuple(p for p in PLAYERS if site in game.turns[p].used | game.turns[p].built),
        playable_by=tuple(
            player
            for player, bank in banks.items()
            if any(play.site == site for play in bank.hints or ())
        ),
        name=name,
    )


def _coaching(match: Match, *, building: bool) -> str:
    if not match.session.guided:
        return ""
    learner = match.cursors[0]
    stuck = learner.play is None and not learner.seen.turn.used
    return guide.coaching(match.game, building=building, stuck=stuck)
