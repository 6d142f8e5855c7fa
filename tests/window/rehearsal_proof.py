"""`make window-test`: whole games in a real window, by real key and mouse events, in real time."""

import itertools
import shutil
import time
from contextlib import closing
from pathlib import Path
from queue import SimpleQueue

import pytest

from play.shtuka.edition_evening import CELLS, WORLDS
from shtuka.boards.editions.edition import COLUMNS, edition_of
from shtuka.boards.editions.folder import EditionFolder
from shtuka.engine.players.views import PodiumPage
from shtuka.engine.saving.records import Changes
from shtuka.play.shtuka.boards.usage import LIBRARY, Usage
from shtuka.play.shtuka.teaching.views import IntroductionPage
from shtuka.play.shtuka.views import BriefingPage, ReadyPage
from shtuka.play.stucky.views import EndPage
from shtuka.store.sqlite_store import SqliteStore
from web.browser import chromium
from window.window import Window
from window.window_guests import YES, ShtukaGuests, play_stucky

PICTURES = Path(__file__).parents[2] / "build" / "window"
PLACES = ("paper", "screen", "own-box", "phones")
METHODS = ("eyewitness", "blitz", "shtuka", "drawing", "eyewitness", "yes-no", "gestures")
TABLES = [
    pytest.param(*table, METHODS[number % 7], id="-".join(map(str, table)))
    for number, table in enumerate(itertools.product(PLACES, (4, 11), ("buttons", "stand")))
]


@pytest.fixture
def open_window(request, tmp_path):
    pictures, windows = PICTURES / request.node.name, []
    shutil.rmtree(pictures, ignore_errors=True)

    def start(language, *house_rules, panel_only=False):
        windows.append(Window(tmp_path, pictures, language, house_rules, panel_only))
        return windows[-1]

    yield start
    for window in windows:
        assert window.close() == ""


@pytest.fixture(scope="module")
def browser():
    with chromium() as browser:
        yield browser


@pytest.mark.parametrize(
    ("players", "place", "language"), [(1, "screen", "en"), (2, "paper", "ru")]
)
def test_five_minutes_against_the_clock(open_window, players, place, language):
    window = open_window(language, 'methods = ["gestures"]')
    guests = ShtukaGuests(window, by_stand=False)
    guests.gather(players, place, browser=None)
    assert window.presses <= 6
    for right in (True, True, False, True):
        guests.find_together(right)
    time.sleep(window.page.turn.clock.ends_at - time.monotonic())
    assert [place.score for place in window.see(PodiumPage).places] == [2] * players


def test_a_new_table_is_taught_and_goes_on_to_a_real_game(open_window):
    window = open_window("en")
    guests, methods = ShtukaGuests(window, by_stand=False), set()
    guests.gather(6, "paper", browser=None, taught=True)
    assert window.presses <= 6
    for _card in range(6):
        methods.add(window.see(IntroductionPage).method.name)
        window.press(YES)
        assert guests.play_card(mistakes=0) <= guests.presses_for_a_card("eyewitness")
    podium = window.see(PodiumPage)
    assert len(methods) == 6
    assert {place.face.name: place.score for place in podium.places} == guests.scores
    window.press(YES)
    window.see(BriefingPage)
    window.press(YES)
    assert len(window.see(ReadyPage).turn.pawns) == 6


@pytest.mark.parametrize("language", ["en", "ru"])
def test_a_table_plays_past_a_used_up_board(open_window, tmp_path, language):
    seen = dict.fromkeys(WORLDS, CELLS) | {WORLDS[0]: CELLS[1:]}
    with closing(SqliteStore(tmp_path, (saved := SimpleQueue()).put)) as store:
        store.save(1, Changes({LIBRARY: Usage((), WORLDS, seen)}))
        assert saved.get().ok
    window = open_window(language, 'methods = ["gestures"]', "cards = 1")
    guests = ShtukaGuests(window, by_stand=False)
    guests.gather(3, "screen", browser=None, first_time=False)
    assert window.page.coming.key == WORLDS[0]
    guests.play_card(mistakes=0)
    window.see(PodiumPage)
    window.press(YES)
    briefing = window.see(BriefingPage)
    assert (edition_of(briefing.board.key).world, briefing.banner.icon) == (WORLDS[1], "✨")
    assert briefing.board.grid.columns == COLUMNS[language]
    window.press(YES)
    guests.play_card(mistakes=0)
    window.see(PodiumPage)
    assert EditionFolder(tmp_path).kept() == [briefing.board.key]


def test_a_quick_game_with_a_latecomer_and_a_leaver(open_window):
    window = open_window("en", 'methods = ["drawing"]')
    guests = ShtukaGuests(window, by_stand=False)
    guests.gather(4, "paper", browser=None, quick=True)
    assert window.presses <= 6
    guests.play_card(mistakes=0, in_the_race=lambda: window.press(6))
    guests.deal_in("Tiger", seat=6)
    guests.play_card(mistakes=1)
    guests.see_off(window.see(ReadyPage).turn.explainer.name)
    for _card in range(6):
        assert guests.play_card(mistakes=0) <= 4
    podium = window.see(PodiumPage)
    assert {place.face.name: place.score for place in podium.places} == guests.scores


@pytest.mark.parametrize(("place", "players", "grabs", "method"), TABLES)
def test_shtuka(open_window, browser, place, players, grabs, method):
    language = "en" if (players == 4) == (grabs == "buttons") else "ru"
    window = open_window(language, "cards = 3", f'methods = ["{method}"]')
    guests = ShtukaGuests(window, by_stand=grabs == "stand")
    guests.gather(players, place, browser)
    assert window.presses <= 6
    assert guests.play_card(mistakes=0) <= guests.presses_for_a_card(method)
    guests.play_card(mistakes=1)
    guests.play_card(mistakes=3)
    podium = window.see(PodiumPage)
    assert {place.face.name: place.score for place in podium.places} == guests.scores


@pytest.mark.parametrize("place", ["paper", "screen"])
def test_shtuka_with_a_play_off_on_the_panel_and_the_seats_alone(open_window, place):
    window = open_window("en", "cards = 1", 'methods = ["drawing"]', panel_only=True)
    guests = ShtukaGuests(window, by_stand=False)
    guests.gather(4, place, browser=None)
    guests.skip_card()
    assert {place.rank for place in window.see(PodiumPage).places} == {1}
    winner = guests.play_off()
    assert [p.face.name for p in window.see(PodiumPage).places if p.rank == 1] == [winner]


@pytest.mark.parametrize(
    ("game", "rival", "language", "hands"),
    [
        ("🧸", "person", "en", "keys"),
        ("🧸", "bot", "ru", "mouse"),
        ("🧸", "bot", "en", "panel"),
        ("⚡", "person", "ru", "keys"),
        ("⚡", "bot", "en", "seats"),
        ("⚡", "bot", "en", "mouse"),
    ],
    ids=lambda value: {"🧸": "stucky", "⚡": "speed"}.get(value, value),
)
def test_stucky(open_window, game, rival, language, hands):
    window = open_window(language, panel_only=hands in ("panel", "seats"))
    play_stucky(window, game, hands, against_a_bot=rival == "bot")
    end = window.see(EndPage)
    best = {"disassembled": max, "reassembled": min}.get(end.ending)
    decided = best and len(set(end.counts)) == 2
    assert end.winner == (end.counts.index(best(end.counts)) if decided else None)
