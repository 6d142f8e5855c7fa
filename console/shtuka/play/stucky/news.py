"""What each phone is told of the moves, since its player is not looking at the console."""

from collections.abc import Sequence

from shtuka.engine.timers import Timers
from shtuka.engine.views import Notice
from shtuka.games.stucky import Action, Built, Dealt, Draw, Event, Passed, TookPieces
from shtuka.games.stucky.layout import END_SITES, PLAYERS
from shtuka.translations import _, ngettext

NEWS_SECONDS = 3.5


class News:
    def __init__(self) -> None:
        self._latest: dict[int, tuple[float, Notice]] = {}
        """By reader, each with the time when it goes."""

    def for_player(self, player: int, now: float) -> Notice | None:
        until, notice = self._latest.get(player, (now, None))
        return notice if now < until else None

    def expire_by(self, timers: Timers, now: float) -> None:
        """Has the views built again when the news goes."""
        for until, _notice in self._latest.values():
            if now < until:
                timers.redraw_at(until)

    def clear(self) -> None:
        self._latest = {}

    def note_move(self, mover: int, name: str, events: Sequence[Event], now: float) -> None:
        self._latest.pop(mover, None)
        self._tell(mover, _own_news(events), now)
        self._tell(1 - mover, _rivals_news(name, events, reader=1 - mover), now)

    def note_consoles_move(self, player: int, action: Action, now: float) -> None:
        drew = isinstance(action, Draw)
        text = _("The console drew for you") if drew else _("The console called DBADS for you")
        self._tell(player, Notice("⏰", text), now)

    def _tell(self, player: int, notice: Notice | None, now: float) -> None:
        if notice is not None:
            self._latest[player] = (now + NEWS_SECONDS, notice)


def _own_news(events: Sequence[Event]) -> Notice | None:
    for event in events:
        match event:
            case Dealt():
                return Notice("📣", _("No play, so three new cards."))
            case Passed():
                return Notice("🤷", _("You pass: no card that is left could give a play"))
            case TookPieces(count=count):
                text = ngettext("You take {count} piece", "You take {count} pieces", count)
                return Notice("🧸", text.format(count=count))
    return None


def _rivals_news(name: str, events: Sequence[Event], reader: int) -> Notice | None:
    for event in events:
        match event:
            case Dealt():
                return Notice("📣", _("{name} calls DBADS: three new cards").format(name=name))
            case Passed():
                return Notice("🤷", _("{name} cannot play, and passes").format(name=name))
            case TookPieces(count=count):
                text = ngettext("{name} takes {count} piece", "{name} takes {count} pieces", count)
                return Notice("🧸", text.format(name=name, count=count))
            case Built():
                built = [each.site for each in events if isinstance(each, Built)]
                counts = [sum(site in END_SITES[end] for site in built) for end in PLAYERS]
                text = _("{name} builds: {own} at your end, {far} at theirs")
                return Notice(
                    "🔨", text.format(name=name, own=counts[reader], far=counts[1 - reader])
                )
    return None
