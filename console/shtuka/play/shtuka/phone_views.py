"""A card of Shtuka as one player's phone shows it."""

from collections.abc import Mapping
from typing import NamedTuple

from shtuka.engine.input.inputs import Key
from shtuka.engine.phones.pairings import owner_key
from shtuka.engine.phones.views import PhoneButton, Tone
from shtuka.engine.scene import Control
from shtuka.engine.views import Countdown, Page
from shtuka.games.shtuka import Phase
from shtuka.play.shtuka.cards.builders import card_for, explainers_card, explains_by_picture
from shtuka.play.shtuka.match import Match
from shtuka.play.shtuka.signs import signs_in_words
from shtuka.play.shtuka.view_builders import turn_of
from shtuka.play.shtuka.views import (
    BlitzPage,
    CardPage,
    ExplainPage,
    GrabPage,
    LookAwayPage,
    Mood,
    ReadyPage,
    ResultPage,
    ShtukaPhoneView,
    TurnRoundPage,
)
from shtuka.translations import _
from shtuka.value import replace

_TONES = {Key.YES: Tone.YES, Key.NO: Tone.NO}
_BEFORE_THE_RACE = (Phase.READY, Phase.STUDY, Phase.DESCRIBE)


def player_of(match: Match, owner: str) -> int:
    return [owner_key(player) for player in match.players].index(owner)


def judge_of(match: Match) -> int | None:
    """Whose phone has the buttons: the explainer's, unless they have grabbed in a Blitz."""
    game, grab = match.game, match.session.timing.grab
    holders = grab.players if grab and game.phase is Phase.HELD else ()
    return next((p for p in (game.explainer, *game.present) if p not in holders), game.explainer)


def phone_buttons(
    match: Match, controls: Mapping[Key, Control], since: float
) -> dict[PhoneButton, Control]:
    """Each target names its move and the state of play, so a late or repeated tap does nothing."""
    state = f"{since:.6f}/{len(match.session.history)}"
    return {
        PhoneButton(f"{control.label}@{state}", control.label, tone=_TONES[key]): control
        for key, control in controls.items()
        if key in _TONES
    }


class Status(NamedTuple):
    """What a phone takes from the console's public page."""

    headline: str
    countdown: Countdown | None = None
    searching: bool = False
    hides_the_card: bool = False


def play_view(
    match: Match, player: int, public: Page, buttons: tuple[PhoneButton, ...]
) -> ShtukaPhoneView:
    turn = turn_of(match)
    status = status_of(public, turn.method.name)
    explains = player == match.game.explainer and not match.method.open_card
    headline, detail = (
        _for_the_explainer(match, status) if explains else _for_a_searcher(match, player, status)
    )
    if explains and isinstance(public, TurnRoundPage):
        detail = _("The board is coming up on the big screen, and you may not see it.")
    if not explains and (reminder := match.method.guessers_reminder):
        turn = replace(turn, method=replace(turn.method, reminder=reminder()))
    phase = match.game.phase
    before_the_race = phase in _BEFORE_THE_RACE or isinstance(public, TurnRoundPage)
    boards_away = phase is Phase.RESULT or (match.method.boards_away and before_the_race)
    board = match.boards.on_phones(match.board)
    return ShtukaPhoneView(
        headline=headline,
        detail=detail,
        icon=turn.method.icon,
        buttons=buttons,
        turn=turn,
        board=None if explains or boards_away else board,
        coming=board if explains or boards_away else None,
        card=None if status.hides_the_card else card_for(match, player),
        countdown=status.countdown,
        sheets=match.method.sketching.sheets(match, player),
    )


def status_of(page: Page, method_name: str) -> Status:
    match page:
        case BlitzPage(opening=Countdown()):
            return Status(_("Get ready…"), page.opening, hides_the_card=True)
        case BlitzPage():
            return Status(method_name, page.countdown, page.mood is Mood.OPEN)
        case ExplainPage():
            return Status(page.headline, page.countdown, page.mood is Mood.OPEN)
        case GrabPage() | LookAwayPage() | TurnRoundPage():
            return Status(page.headline, page.countdown)
        case ReadyPage() | ResultPage():
            return Status(page.headline)
        case CardPage():
            return Status(method_name, page.countdown)
    return Status(method_name)


def _for_the_explainer(match: Match, status: Status) -> tuple[str, str]:
    """The console's headline mostly speaks to the guessers."""
    phase, method = match.game.phase, match.method
    reminder = (
        method.reminder() if phase is Phase.STUDY else (method.later_reminder or method.reminder)()
    )
    if method.signs and not explains_by_picture(match):
        reminder = f"{reminder} {signs_in_words()}"
    match phase:
        case Phase.READY if method.choice and explainers_card(match) is None:
            return _("Your turn to explain"), method.choice()
        case Phase.READY if method.choice:
            return _("Your turn to explain"), _("Look at the card, and choose how to explain it.")
        case Phase.READY:
            return _("Your turn to explain"), reminder
        case Phase.HELD if match.boards.on_console(match.board):
            return status.headline, _("They pick the cell on the console.")
        case Phase.HELD if match.game.task.cell is not None:
            return status.headline, _("Do they name this cell?")
        case Phase.HELD | Phase.RESULT:
            return status.headline, ""
    explaining = status.searching or phase is Phase.DESCRIBE
    return _("Explain it!") if explaining else status.headline, reminder


def _for_a_searcher(match: Match, player: int, status: Status) -> tuple[str, str]:
    game, grab, headline = match.game, match.session.timing.grab, status.headline
    if status.searching:
        headline = _("Find it and grab!") if match.method.open_card else headline
        return headline, match.grabs.phone_instruction(match.players[player].seat)
    if game.phase is Phase.HELD and grab is not None and player in grab.players:
        if match.boards.on_console(match.board):
            return headline, _("Pick its cell on the console.")
        return headline, _("Point at it, and name its cell.")
    if game.phase is Phase.HELD and grab is not None and grab.tie and player in grab.rivals:
        return headline, _("A dead heat, and the lot went against you.")
    if game.phase is Phase.HELD and player == judge_of(match):
        return headline, _("Are they right? The table decides.")
    if game.phase is Phase.STUDY and (explainer := turn_of(match).explainer):
        headline = _("{name} studies the card").format(name=explainer.name)
    if any(sheet.editable for sheet in match.method.sketching.sheets(match, player)):
        return _("Draw what you hear"), _("Here, or on paper.")
    # Without the variant, whose reminder speaks to the explainer.
    method = match.navigator.method(game.position.method)
    reminder = (method.guessers_reminder or method.reminder)()
    return headline, reminder if game.phase in _BEFORE_THE_RACE else ""
