"""A whole move from a phone: it is made exactly as it was sent, or refused with a reason."""

from shtuka.games.stucky import Dbads, Draw, Play
from shtuka.games.stucky.layout import COMMON_SITES
from shtuka.games.stucky.moves import ends_in_defeat, plain_plays
from shtuka.play.stucky.bank import Bank, Move
from shtuka.play.stucky.match import Match
from shtuka.play.stucky.views import Reply, SentDbads, SentDraw, SentMove, SentPlay
from shtuka.translations import _


def take_move(match: Match, player: int, bank: Bank | None, sent: SentMove) -> None:
    """`bank` is the player's, if it works now. A repeat finds its ticket spent, and is ignored."""
    if sent.ticket != match.tickets.current(player):
        return
    move, sure = _move_of(player, sent), not isinstance(sent, SentDbads) and sent.sure
    if bank is None:
        match.tickets.spend(player, Reply(_("You cannot move now")))
    elif why := _overtaken(bank, sent) or bank.refusal(move):
        match.tickets.spend(player, Reply(why))
    elif not (isinstance(move, Dbads) or sure) and ends_in_defeat(bank.seen, move):
        match.tickets.spend(player, Reply(_("This ends the game, and you lose!"), asks=True))
    else:
        bank.act(move)


def _move_of(player: int, sent: SentMove) -> Move:
    if isinstance(sent, SentPlay):
        return Play(player, sent.rank, sent.site, sent.on, sent.build)
    return Draw(player) if isinstance(sent, SentDraw) else Dbads(player)


def _overtaken(bank: Bank, sent: SentMove) -> str:
    """Why the table no longer allows what the player saw. That is never their fault, or a slip."""
    seen = bank.seen
    if isinstance(sent, SentPlay):
        still_on_top = sent.site in seen.open_sites and seen.sites[sent.site][-1] == sent.on
        return "" if still_on_top else _("Too late: choose again")
    covered = [seen.sites[site][-1] != top for site, top in zip(COMMON_SITES, sent.on, strict=True)]
    # Two players who are stuck both call DBADS, and want one deal between them.
    dealt_already = isinstance(sent, SentDbads) and all(covered)
    if dealt_already or (any(covered) and plain_plays(seen)):
        return _("A site has changed: look again")
    return ""
