"""Past games and records, as lines to read or as CSV."""

import csv
import io
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from pathlib import Path

from shtuka.engine.menus.history import record_title, record_value
from shtuka.engine.saving.records import Record, RecordKind, Standing
from shtuka.store.health import read_history
from shtuka.store.rows import PastGame
from shtuka.translations import _, ngettext
from shtuka.user_text import aligned, guard_formula, plain
from shtuka.value import Value

_RECORD_COLUMNS = {
    RecordKind.FASTEST_GRAB: "fastest_grab_s",
    RecordKind.CLOSEST_RACE: "closest_race_s",
    RecordKind.HIGHEST_SCORE: "highest_score",
}
_COLUMNS = (
    *("number", "finished", "game", "board", "place", "names", "score", "won"),
    *("fastest_grab_s", "fastest_grab_by", "closest_race_s", "closest_race_by"),
    *("highest_score", "highest_score_by"),
)
GAMES_ON_A_PAGE = 25


class RecordRow(Value):
    title: str
    value: str
    holder: str
    icon: str


class Place(Value):
    place: int
    icon: str
    names: str
    score: int
    won: bool


class ListedGame(Value):
    number: int
    finished: str
    """In the console's time zone; empty if its clock was absurd."""
    game: str
    board: str
    places: list[Place]
    feats: list[RecordRow]


class HistoryPage(Value):
    total: int
    games: list[ListedGame]
    records: list[tuple[str, list[RecordRow]]]
    """After each game's title."""


def history_lines(data: Path, titles: Mapping[str, str]) -> Iterator[str]:
    """Oldest first, so that the latest game and the records stay on the terminal."""
    games, records = read_history(data)
    if not games:
        yield _("No games yet. Play one to the end, and it will be listed here.")
        return
    for number, game in enumerate(games, 1):
        listed = _listed(number, game, titles)
        yield f"#{number}  " + "  ".join(filter(None, (listed.finished, listed.game, listed.board)))
        rows = [
            (f"{each.place}.", each.names, str(each.score), _("winner") * each.won)
            for each in listed.places
        ]
        yield from _indented(rows, "right", "left", "right", "left")
        yield from _record_lines(game.result.feats)
        yield ""
    for game_key, best in records.items():
        yield _("Records: {game}").format(game=plain(titles.get(game_key, game_key)))
        yield from _record_lines(best)
        yield ""
    yield ngettext("{count} game played.", "{count} games played.", len(games)).format(
        count=len(games)
    )


def history_page(data: Path, titles: Mapping[str, str], before: int | None) -> HistoryPage:
    """The latest games whose numbers are below `before`, newest first."""
    games, records = read_history(data)
    last = len(games) if before is None else min(len(games), before - 1)
    numbers = range(last, max(0, last - GAMES_ON_A_PAGE), -1)
    return HistoryPage(
        len(games),
        [_listed(number, games[number - 1], titles) for number in numbers],
        [(plain(titles.get(key, key)), _record_rows(best)) for key, best in records.items()],
    )


def _listed(number: int, game: PastGame, titles: Mapping[str, str]) -> ListedGame:
    result, date = game.result, _local_time(game.finished)
    return ListedGame(
        number,
        date.strftime("%Y-%m-%d %H:%M") if date else "",
        plain(titles.get(result.game, result.game)),
        plain(result.board or ""),
        [
            Place(place, each.icon, _names(each), each.score, each.won)
            for place, each in _placed(result.standings)
        ],
        _record_rows(result.feats),
    )


def _record_rows(records: Sequence[Record]) -> list[RecordRow]:
    return [
        RecordRow(record_title(each.kind), record_value(each), plain(each.holder), each.icon)
        for each in records
    ]


def _record_lines(records: Sequence[Record]) -> list[str]:
    rows = [(each.title, each.value, each.holder) for each in _record_rows(records)]
    return _indented(rows, "left", "right", "left")


def _indented(rows: Sequence[Sequence[str]], *alignment: str) -> list[str]:
    return ["    " + line for line in aligned(rows, *alignment)]


def _placed(standings: Sequence[Standing]) -> list[tuple[int, Standing]]:
    """Winners first, then by score. Equals share a place."""
    ordered = sorted(standings, key=_merit, reverse=True)
    merits = [_merit(standing) for standing in ordered]
    return [(merits.index(_merit(standing)) + 1, standing) for standing in ordered]


def _merit(standing: Standing) -> tuple[bool, int]:
    return standing.won, standing.score


def _names(standing: Standing) -> str:
    return plain(", ".join(standing.names))


def _local_time(unix_time: float) -> datetime | None:
    try:
        return datetime.fromtimestamp(unix_time).astimezone()
    except (OverflowError, OSError, ValueError):
        return None


def history_csv(data: Path) -> str:
    """A row for each standing. A game's own columns repeat on each of its rows."""
    games, _records = read_history(data)
    text = io.StringIO()
    text.write(",".join(_COLUMNS) + "\n")
    # Quoted text stays in one cell even where a spreadsheet also splits at semicolons.
    writer = csv.DictWriter(text, _COLUMNS, lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC)
    for number, game in enumerate(games, 1):
        date = _local_time(game.finished)
        shared: dict[str, object] = {
            "number": number,
            "finished": date.isoformat(timespec="seconds") if date else "",
            "game": _cell(game.result.game),
            "board": _cell(game.result.board or ""),
        }
        for record in game.result.feats:
            column = _RECORD_COLUMNS[record.kind]
            shared[column] = round(record.value, 7)
            shared[column.removesuffix("_s") + "_by"] = _cell(record.holder)
        for place, standing in _placed(game.result.standings):
            own = {
                "place": place,
                "names": _cell(_names(standing)),
                "score": standing.score,
                "won": int(standing.won),
            }
            writer.writerow(shared | own)
    return text.getvalue()


def _cell(text: str) -> str:
    return guard_formula(plain(text))
