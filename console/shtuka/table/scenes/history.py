"""The records and the latest games, as pages to turn."""

from collections.abc import Mapping, Sequence

from shtuka.table.keeper import Keeper
from shtuka.table.records import Feat, FeatKind, Result
from shtuka.table.scenes.help import Lesson
from shtuka.translations import _, duration

GAMES_ON_A_PAGE = 4


def feat_title(kind: FeatKind) -> str:
    return {
        FeatKind.FASTEST_GRAB: _("Fastest grab"),
        FeatKind.CLOSEST_RACE: _("Closest race"),
        FeatKind.HIGHEST_SCORE: _("Highest score"),
    }[kind]


def feat_value(feat: Feat) -> str:
    return f"{feat.value:g}" if feat.kind is FeatKind.HIGHEST_SCORE else duration(feat.value)


def feat_line(feat: Feat) -> str:
    return f"{feat_title(feat.kind)}: {feat_value(feat)} · {feat.holder}"


def history_pages(keeper: Keeper, names: Mapping[str, str]) -> list[Lesson]:
    """`names` are the games' names, by key."""
    pages = [
        Lesson(
            "🏆",
            _("Records: {game}").format(game=name),
            tuple((f.icon, feat_line(f)) for f in feats),
        )
        for game, name in names.items()
        if (feats := keeper.records(game))
    ]
    lines = [_game_line(result, names) for result in keeper.recent()]
    pages += [
        Lesson("📒", _("Latest games"), tuple(lines[first : first + GAMES_ON_A_PAGE]))
        for first in range(0, len(lines), GAMES_ON_A_PAGE)
    ]
    nothing = _("No games yet. Play one to the end, and it will be listed here.")
    return pages or [Lesson("📒", _("History"), (("🎲", nothing),))]


def _game_line(result: Result, names: Mapping[str, str]) -> tuple[str, str]:
    winners = [standing for standing in result.standings if standing.won]
    scores = " : ".join(str(standing.score) for standing in result.standings)
    if [len(standing.names) for standing in result.standings] == [1, 1]:
        first, second = (standing.names[0] for standing in result.standings)
        scores = f"{first} {scores} {second}"
    who = _few([name for standing in winners for name in standing.names])
    who = _("Won by {names}").format(names=who) if who else _("A draw!")
    icon = winners[0].icon if len(winners) == 1 else "🤝"
    return icon, f"{who}\n{names.get(result.game, result.game)} · {scores}"


def _few(names: Sequence[str]) -> str:
    return ", ".join(names[:3]) + (f" +{len(names) - 3}" if len(names) > 3 else "")
