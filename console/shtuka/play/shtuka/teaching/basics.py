"""The tips of a taught game. They follow from its history, so undo and a restart keep them true."""

from shtuka.engine.views import Notice
from shtuka.games.shtuka import Outcome, Phase
from shtuka.play.shtuka.match import Match
from shtuka.play.shtuka.results import player_face
from shtuka.play.shtuka.teaching.events import Basic
from shtuka.translations import _


def basic_due(match: Match) -> Basic | None:
    """The one that has just come up for the first time, if this game is taught."""
    game, now = match.game, match.game.position
    if game.lesson is None:
        return None
    earlier = [step.position for step in match.session.history]
    other_cards = [position for position in earlier if position.turn != now.turn]
    first_grab = not any(position.phase is Phase.HELD for position in earlier)
    match now.phase:
        case Phase.READY if not any(position.outcome for position in other_cards):
            return None if match.method.open_card else Basic.READ_THE_CARD
        case Phase.RACE if first_grab:
            return Basic.GRAB
        case Phase.RACE if now.mistakes == 1 and not any(p.mistakes for p in other_cards):
            return Basic.MISTAKE
        case Phase.HELD if first_grab:
            return Basic.VERDICT
        case Phase.RESULT if now.outcome is Outcome.FOUND and now.holder != game.explainer:
            return None if any(p.outcome is Outcome.FOUND for p in other_cards) else Basic.POINTS
    return None


def tip(match: Match, basic: Basic) -> Notice:
    match basic:
        case Basic.READ_THE_CARD:
            return Notice("🤫", _reading(match))
        case Basic.GRAB:
            return Notice("👉", _answering(match))
        case Basic.VERDICT:
            in_sight = match.method.open_card or match.card_is_on_a_phone
            return Notice("⚖", match.boards.verdict_tip(card_in_sight=in_sight))
        case Basic.MISTAKE:
            return Notice("❌", _("A mistake is 1 back, and the third ends the card."))
        case Basic.POINTS:
            return Notice("♟", _("Right: the guesser moves 2 forward, the explainer 1."))


def first_steps(match: Match) -> tuple[tuple[str, str], ...]:
    """Three seconds are too few to learn how to answer, so this comes before the first card."""
    return (
        ("🤫", _reading(match)),
        ("🔍", _("Found it on the board? {grab}").format(grab=match.grabs.instruction())),
        ("👉", _answering(match)),
    )


def _answering(match: Match) -> str:
    return match.boards.answer_tip(match.shown_cell("C2"))


def _reading(match: Match) -> str:
    explainer = match.game.explainer
    if match.method.open_card or explainer is None:
        return match.boards.open_card_instruction()
    name = player_face(match.session, explainer).name
    if match.card_is_on_a_phone:
        return _("{name} has the card on their phone, and keeps it secret.").format(name=name)
    return match.boards.reading_tip(name)
