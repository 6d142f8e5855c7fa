"""Past games, the records, and the CSV."""

from datetime import date
from typing import Annotated

from msgspec import Meta

from shtuka.owner.history import HistoryPage, history_csv, history_page
from shtuka.translations import _, ngettext
from shtuka.value import Value
from shtuka.web.owner.section import Call, Download, Get, Post, Section, Tile, Words


class _Which(Value):
    before: Annotated[int, Meta(ge=1)] | None = None


async def _games(call: Call) -> HistoryPage:
    return await call.run(history_page, call.data, call.setup.titles(), call.query(_Which).before)


async def _csv(call: Call) -> Download:
    file = call.folder / "history.csv"
    text = await call.run(history_csv, call.data)
    # Without the mark, Excel reads Russian as nonsense.
    file.write_text(text, "utf-8-sig")
    name = _("Shtuka history {date}").format(date=date.today())
    return Download(file, f"{name}.csv", "text/csv; charset=utf-8")


def _tile() -> Tile:
    return Tile("🏆", _("History"), _("Every game, the records, and a spreadsheet."))


def _words() -> Words:
    return {
        "played": lambda count: ngettext("{count} game played.", "{count} games played.", count),
        "none": _("No games yet. Play one to the end, and it will be listed here."),
        "records": _("Records"),
        "games": _("Latest games"),
        "more": _("Earlier games"),
        "csv": _("Download as a spreadsheet"),
        "winner": _("winner"),
    }


SECTION = Section("history", _tile, _words, {"games": Get(_games), "csv": Post(_csv)})
