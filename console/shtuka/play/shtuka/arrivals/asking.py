"""Asking to join, which never interrupts a card."""

from shtuka.engine.events import Declined
from shtuka.engine.phones.pairings import owner_key
from shtuka.engine.seats import ANIMALS, Player
from shtuka.games.shtuka import Join, Phase, apply
from shtuka.games.shtuka.rules import allows
from shtuka.play.shtuka.events import AskedToJoin
from shtuka.play.shtuka.match import Match
from shtuka.play.shtuka.notices import waiting_text
from shtuka.translations import _
from shtuka.value import replace


def away(match: Match) -> list[Player]:
    return [player for n, player in enumerate(match.players) if n not in match.game.present]


def on_seat_pressed(match: Match, seat: int) -> None:
    """A free seat brings a newcomer, and a leaver's seat brings them back."""
    session = match.session
    if any(player.seat == seat for player in (*session.present, *session.asking)):
        return
    if applicant := next((p for p in away(match) if p.seat == seat), None) or newcomer(match, seat):
        ask(match, applicant)
    else:
        match.flow.emit(Declined(_("Sixteen is a full table.")))


def newcomer(match: Match, seat: int | None = None) -> Player | None:
    """With no seat given, on a free one, or else beside a team-mate. None if there is no room."""
    roster, asking = match.session.roster, match.session.asking
    everybody = replace(roster, players=tuple(dict.fromkeys((*roster.players, *asking))))
    if seat is None:
        seat = everybody.best_seat(match.grabs.seats_on_offer())
        if everybody.seats[seat]:
            if not roster.in_teams:
                return None
            smaller = min(map(match.game.lineup.present, (0, 1)), key=len)
            seat = everybody.best_seat(match.players[player].seat for player in smaller)
    return everybody.newcomer(seat) if len(everybody.players) < len(ANIMALS) else None


def ask(match: Match, applicant: Player) -> None:
    if applicant not in match.session.asking:
        match.update(asking=(*match.session.asking, applicant))
        match.ending.follow_the_table(match.session)
        match.flow.emit(AskedToJoin(applicant, next_game=not may_join(match, applicant)))


def news(match: Match, player: Player) -> str:
    """Empty unless they have asked."""
    asked = (each for each in match.session.asking if each.animal == player.animal)
    return "".join(waiting_text(each, not may_join(match, each)) for each in asked)


def rename(match: Match, player: Player) -> None:
    asking = (
        replace(each, name=player.name) if each.animal == player.animal else each
        for each in match.session.asking
    )
    match.update(asking=tuple(asking))


def may_join(match: Match, applicant: Player) -> bool:
    """Whether there is a place, and a card still to come."""
    game = match.game
    cards_to_come = game.cards_left > (game.phase is not Phase.RESULT)
    return cards_to_come and allows(game, _action(match, applicant))


def admit(match: Match, applicant: Player) -> None:
    action, roster = _action(match, applicant), match.session.roster
    if action.player is None:
        game = apply(match.game, action)[0]
        team = game.side_of(game.players[-1]) if roster.in_teams else applicant.team
        roster = roster.with_latecomer(replace(applicant, team=team))
    match.act(action, roster=roster)


def turn_away(match: Match, applicant: Player) -> None:
    match.update(asking=tuple(each for each in match.session.asking if each != applicant))
    match.ending.follow_the_table(match.session)
    if applicant not in away(match):
        match.phones.release(lambda owner: owner == owner_key(applicant))


def _action(match: Match, applicant: Player) -> Join:
    animals = [player.animal for player in match.players]
    if applicant.animal in animals:
        return Join(animals.index(applicant.animal))
    # Only team-mates share a seat.
    return Join(side=next((p.team for p in match.players if p.seat == applicant.seat), None))
