"""Who is who in a game, and what the history keeps of it."""

from collections.abc import Iterator, Mapping, Sequence

from shtuka.engine.players.scoreboard import Best, Scoreboard, Side, sides_of
from shtuka.engine.race.buzzers import rough_duration
from shtuka.engine.race.race import tie_text
from shtuka.engine.saving.records import RecordKind, Result
from shtuka.engine.views import Face, face_of, shared_face
from shtuka.games.shtuka import Game
from shtuka.play.shtuka.session import GAME_KEY, GrabTime, Session
from shtuka.translations import _, duration


def history_titles() -> dict[str, str]:
    return {GAME_KEY: _("Shtuka"), "solo": _("Shtuka for one"), "pair": _("Shtuka for two")}


def history_key(game: Game) -> str:
    """Each has its own records."""
    if not game.against_the_clock:
        return GAME_KEY
    return "solo" if len(game.players) == 1 else "pair"


def player_face(session: Session, player: int) -> Face:
    return face_of(session.roster.in_playing_order()[player])


def group_face(session: Session, players: Sequence[int]) -> Face:
    return shared_face([session.roster.in_playing_order()[player] for player in players])


def time_text(grab: GrabTime, seconds: float) -> str:
    return rough_duration(seconds) if grab.rough else duration(seconds)


def margin_text(session: Session, grab: GrabTime) -> str:
    """Empty if there was no runner-up."""
    margin = grab.rough_margin if grab.rough else grab.margin
    if not grab.rivals or margin is None:
        return ""
    runner_up, time = group_face(session, grab.rivals), time_text(grab, margin)
    if grab.tie:
        return tie_text(runner_up)
    return _("{time} ahead of {name}").format(time=time, name=runner_up.name)


def scoreboard_of(session: Session, moved: Mapping[int, int] | None = None) -> Scoreboard:
    game, sides = session.game, sides_of(session.roster)
    if game.against_the_clock:
        sides = [Side(shared_face(session.present), tuple(session.present), is_team=False)]
    return Scoreboard(sides, game.scores, moved, game.leaders, game.position.mistakes)


def best_times(session: Session) -> Iterator[Best]:
    if fastest := session.timing.fastest:
        yield Best(RecordKind.FASTEST_GRAB, fastest.seconds, group_face(session, fastest.players))
    if closest := session.timing.closest:
        face = group_face(session, closest.players)
        tied = (
            () if closest.margin or not closest.rivals else (group_face(session, closest.rivals),)
        )
        yield Best(RecordKind.CLOSEST_RACE, closest.margin or 0, face, tied)


def result_of(session: Session, board_title: str) -> Result:
    top = session.game.leaders[0]
    face = sides_of(session.roster)[top].face
    score = Best(RecordKind.HIGHEST_SCORE, float(session.game.scores[top]), face)
    # A score of nothing is no record, and a dead heat would stand as one for ever.
    records = tuple(best.record() for best in (score, *best_times(session)) if best.value > 0)
    standings = scoreboard_of(session).standings()
    return Result(session.key, history_key(session.game), standings, records, board_title)
