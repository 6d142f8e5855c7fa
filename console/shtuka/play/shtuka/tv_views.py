"""A card of Shtuka as the TV shows it, from what the rules let everybody see."""

from shtuka.engine.phones.views import Backdrop, PhoneView, Room
from shtuka.engine.views import Face, Page
from shtuka.games.shtuka import Phase
from shtuka.play.shtuka.cards.builders import card_for
from shtuka.play.shtuka.match import Match
from shtuka.play.shtuka.phone_views import status_of
from shtuka.play.shtuka.view_builders import pawns_of, progress_of, turn_of
from shtuka.play.shtuka.views import (
    BlitzPage,
    ExplainPage,
    GrabPage,
    Mood,
    ResultPage,
    ShtukaPhoneView,
)
from shtuka.translations import _
from shtuka.value import replace

_BACKDROPS = {Mood.WAIT: Backdrop.PLAIN, Mood.OPEN: Backdrop.GO, Mood.WRONG: Backdrop.STOP}


def with_scores(match: Match, view: PhoneView, faces: tuple[Face, ...] = ()) -> PhoneView:
    return replace(view, room=replace(_room(match), faces=faces))


def tv_play_view(match: Match, page: Page) -> ShtukaPhoneView:
    """`page` may be the explainer's card, so only its public parts are taken."""
    turn, board = turn_of(match), None
    room = replace(_room(match), faces=(turn.explainer,) if turn.explainer else ())
    status = status_of(page, turn.method.name)
    headline, detail, card = status.headline, "", card_for(match, None)
    match page:
        case ExplainPage(mood=mood) | BlitzPage(mood=mood):
            room = replace(room, backdrop=_BACKDROPS[mood])
            # In any other mood the explainer may be facing the TV, or the race is not on.
            if mood is Mood.OPEN:
                board = match.board_on_tv
                room = replace(room, faces=()) if board else room
                headline = _("Find it and grab!") if match.method.open_card else headline
            elif match.method.open_card:
                card = None
                headline = _("A mistake!") if mood is Mood.WRONG else _("Get ready…")
        case GrabPage():
            room = replace(room, backdrop=Backdrop.GRABBED, faces=(page.holder,))
            # A card that is open to all needs the room, and its instruction is old news.
            detail = page.time if card and not page.runner_up else f"{page.time}\n{page.margin}"
            late = match.flow.now >= page.countdown.ends_at
            board = match.board_on_tv and replace(match.board_on_tv, veiled=late)
        case ResultPage():
            room = replace(room, backdrop=Backdrop.GO if page.found else Backdrop.PLAIN, faces=())
            detail = page.next_up.words if page.next_up else ""
    if match.game.phase is Phase.STUDY and turn.explainer:
        headline = _("{name} studies the card").format(name=turn.explainer.name)
    if not (board or card or isinstance(page, GrabPage | ResultPage)):
        detail = f"{turn.method.name}\n{turn.method.reminder}"
    return ShtukaPhoneView(
        headline,
        detail,
        page.icon if isinstance(page, ResultPage) else "",
        countdown=status.countdown,
        sheets=match.method.sketching.sheets(match, None),
        room=room,
        turn=turn,
        board=board,
        card=card,
        coming=None if board else match.board_on_tv,
    )


def _room(match: Match) -> Room:
    return Room(scores=pawns_of(match), progress=progress_of(match))
