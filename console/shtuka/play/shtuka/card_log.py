"""The cards of this game, one to a page, to settle an argument."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from shtuka.engine.menus.help import HelpScene, HelpTopic
from shtuka.engine.menus.menu import Choice
from shtuka.games.shtuka import Game, Outcome, Phase
from shtuka.play.shtuka.match import Match
from shtuka.play.shtuka.results import (
    group_face,
    margin_text,
    player_face,
    scoreboard_of,
    time_text,
)
from shtuka.play.shtuka.session import GrabTime, Session, Step
from shtuka.translations import _

_Point = tuple[str, str]


def log_choice(match: Match) -> Choice:
    def open_log() -> None:
        match.flow.open(HelpScene(match.flow, lambda: _pages(match), first_page=-1))

    refusal = "" if _played_cards(match.session) else _("No card has been played yet.")
    caption = _("Who grabbed, when, and what it scored.")
    return Choice("📒", _("Cards so far"), open_log, caption=caption, refusal=refusal)


def _played_cards(session: Session) -> list[list[Step]]:
    """The steps of each. The card in play is still a secret."""
    steps = (*session.history, Step(session.game.position, session.timing))
    in_play = (step for step in steps if step.position.phase is not Phase.OVER)
    turns = (list(turn) for _turn, turn in groupby(in_play, lambda step: step.position.turn))
    return [turn for turn in turns if turn[-1].position.phase is Phase.RESULT]


def _pages(match: Match) -> list[HelpTopic]:
    cards = _played_cards(match.session)
    return [_page(match, number, steps) for number, steps in enumerate(cards, start=1)]


def _page(match: Match, number: int, steps: Sequence[Step]) -> HelpTopic:
    session, position = match.session, steps[-1].position
    game, method = Game(session.game.setup, position), position.variant or position.method
    spec = match.navigator.method(method)
    title = _("Play-off")
    if game.explainer is not None:
        name = player_face(session, game.explainer).name
        title = _("Card {number}: {name}, {method}")
        title = title.format(number=number, name=name, method=spec.name())
    points = [*_grabs(session, steps), _outcome(session, steps)]
    if description := game.task.description:
        cell = match.shown_cell(str(game.task.cell))
        task = f"{cell}: {match.library.translate(session.board, description)}"
        points.insert(0, ("🃏", task))
    return HelpTopic(spec.icon, title, tuple(points))


def _grabs(session: Session, steps: Sequence[Step]) -> Iterator[_Point]:
    for held, judged in pairwise(steps):
        before, after, grab = held.position, judged.position, judged.timing.grab
        if before.phase is Phase.HELD and grab and grab.players:
            if after.outcome is Outcome.FOUND:
                yield "✅", _grab_text(session, grab, _("Right"))
            elif after.mistakes > before.mistakes or after.contenders != before.contenders:
                yield "❌", _grab_text(session, grab, _("Wrong"))


def _grab_text(session: Session, grab: GrabTime, verdict: str) -> str:
    who = f"{group_face(session, grab.players).name}: {verdict}"
    parts = who, time_text(grab, grab.seconds), margin_text(session, grab)
    return " · ".join(filter(None, parts))


def _outcome(session: Session, steps: Sequence[Step]) -> _Point:
    first, last = steps[0].position, steps[-1].position
    endings = {Outcome.GAVE_UP: _("The table gives up"), Outcome.SKIPPED: _("Nobody found it")}
    parts = [endings[last.outcome]] if last.outcome in endings else []
    if last.warnings:
        parts.append(_("Warnings: {count}").format(count=last.warnings))
    scores = zip(scoreboard_of(session).pawns(), first.scores, last.scores, strict=False)
    moves = [f"{pawn.face.name} {new - old:+}" for pawn, old, new in scores if new != old]
    parts.append(", ".join(moves).replace(" -", " −") or _("No pawn moved"))
    return "♟", " · ".join(parts)
