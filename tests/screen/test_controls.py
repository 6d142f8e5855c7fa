import pygame
import pytest

from screen.gallery import GALLERY
from screen.samples import SETTLED
from screen.screens import DARK, shown, words
from shtuka.engine.input.inputs import Escape, Key, PanelEdge, Tap, Typed
from shtuka.engine.input.targets import MenuCursor, MenuItem
from shtuka.play.shtuka.views import Cell
from shtuka.table import Edge, Source
from shtuka.value import replace

SOURCE = Source("window")
AT = 7.0
SIZE = (800, 480)


def send(screen, kind, **details):
    return screen.inputs(pygame.Event(kind, details), SOURCE, AT)


def key(screen, name, kind=pygame.KEYDOWN, **details):
    code = getattr(pygame, f"K_{name}")
    details = {"key": code, "scancode": getattr(pygame, f"KSCAN_{name}"), "mod": 0} | details
    return send(screen, kind, **details)


def mouse(screen, point, kind=pygame.MOUSEBUTTONDOWN, **details):
    return send(screen, kind, **({"pos": point, "button": 1, "touch": False} | details))


def click(screen, point):
    return mouse(screen, point) + mouse(screen, point, pygame.MOUSEBUTTONUP)


def finger(screen, number, point, kind=pygame.FINGERDOWN, device=1):
    x, y = point[0] / SIZE[0], point[1] / SIZE[1]
    return send(screen, kind, touch_id=device, finger_id=number, x=x, y=y)


def seat(number, *states):
    return [Edge(SOURCE, number, pressed, AT) for pressed in states]


def panel(which, *states):
    return [PanelEdge(SOURCE, which, pressed, AT) for pressed in states]


def places(screen, text):
    """Where the text is on the surface, worked out apart from the screen's own arithmetic."""
    centres = [pygame.Rect(one.area).center for one in screen.frame.texts if one.text == text]
    offset = pygame.Vector2(SIZE[::-1] if screen.rotation % 180 else SIZE) / 2
    return [(c - offset).rotate(screen.rotation) + pygame.Vector2(SIZE) / 2 for c in centres]


def place(screen, text):
    return places(screen, text)[-1]


@pytest.mark.parametrize("console", [False, True])
@pytest.mark.parametrize("rotation", [0, 90, 180, 270])
def test_every_item_and_hint_is_hit_by_touching_its_words(rotation, console):
    screen, surface = shown(GALLERY["home"], rotation=rotation, console=console)
    for name, view in GALLERY.items():
        if not hasattr(view.page, "menu") or name == "menu-worst":
            continue
        screen.draw(surface, view, DARK, SETTLED)
        for item in view.page.menu.items:
            clicks = [click(screen, point) for point in places(screen, item.label)]
            assert [Tap(item.target, AT)] in clicks, (name, item.label)
        for hint in view.footer:
            label = f"Hold: {hint.label}" if hint.held else hint.label
            assert click(screen, place(screen, label)) == panel(hint.key, True, False)


@pytest.mark.parametrize("rotation", [0, 90, 180, 270])
def test_a_long_menu_is_leafed_through_by_touch(rotation):
    view = GALLERY["menu-worst"]
    screen, surface = shown(view, rotation=rotation)
    tabs = [control for _, control in screen.frame.controls if isinstance(control, MenuCursor)]
    taps = set()
    for number, tab in enumerate(tabs):
        assert click(screen, place(screen, str(number + 1))) == [Tap(tab, AT)]
        turned = replace(view.page, menu=replace(view.page.menu, cursor=tab.index))
        screen.draw(surface, replace(view, page=turned), DARK, SETTLED)
        for label in {item.label for item in view.page.menu.items}:
            taps.update(tap for point in places(screen, label) for tap in click(screen, point))
    assert taps == {Tap(item.target, AT) for item in view.page.menu.items}


@pytest.mark.parametrize("rotation", [0, 90, 180, 270])
def test_a_cell_is_where_its_rulers_cross(rotation):
    view = GALLERY["grab-board"]
    screen, _ = shown(view, now=SETTLED + 9, rotation=rotation)
    for column in view.page.board.grid.columns:
        for row in range(1, 9):
            letter, number = place(screen, column), place(screen, str(row))
            point = (number.x, letter.y) if rotation % 180 else (letter.x, number.y)
            assert click(screen, point) == [Tap(Cell(f"{column}{row}"), AT)]


@pytest.mark.parametrize("rotation", [0, 90, 180, 270])
@pytest.mark.parametrize(("name", "console"), [("lobby", False), ("home", True)])
def test_drawn_seats_can_be_pressed(name, console, rotation):
    screen, _ = shown(GALLERY[name], rotation=rotation, console=console)
    for number in range(1, 9):
        assert click(screen, place(screen, str(number))) == seat(number, True, False)


def test_the_drawn_panel_works_even_without_a_hint():
    screen, _ = shown(GALLERY["home"], console=True)
    assert click(screen, place(screen, "Backspace")) == panel(Key.NO, True, False)


def test_nothing_on_the_handset_grabs():
    screen, _ = shown(replace(GALLERY["lobby"], racing=True))
    assert click(screen, place(screen, "Fox")) == []


def test_seat_keys_go_by_their_place_in_any_layout():
    screen, _ = shown(GALLERY["explain"])
    for number in range(1, 9):
        for name in (str(number), f"KP_{number}"):
            assert key(screen, name, key=ord("é")) == seat(number, True)
            assert key(screen, name, pygame.KEYUP, key=ord("é")) == seat(number, False)
    assert key(screen, "9") == []


@pytest.mark.parametrize(
    ("name", "meant"),
    [
        *[("LEFT", Key.LEFT), ("RIGHT", Key.RIGHT), ("RETURN", Key.YES)],
        *[("KP_ENTER", Key.YES), ("BACKSPACE", Key.NO), ("TAB", Key.CARD)],
    ],
)
def test_panel_keys_do_not_repeat_in_play(name, meant):
    screen, _ = shown(GALLERY["explain"])
    edges = key(screen, name) + key(screen, name) + key(screen, name, pygame.KEYUP)
    assert edges == panel(meant, True, False)


def test_only_the_arrows_repeat_in_a_menu():
    screen, _ = shown(GALLERY["menu"])
    assert key(screen, "RIGHT") + key(screen, "RIGHT") == panel(Key.RIGHT, True, False, True)
    assert key(screen, "RETURN") + key(screen, "RETURN") == panel(Key.YES, True)
    assert key(screen, "1") + key(screen, "1") == seat(1, True)
    assert key(screen, "ESCAPE") + key(screen, "ESCAPE") == [Escape(AT)]


@pytest.mark.parametrize(("number", "letter"), list(enumerate("ADSWJLKI", start=1)))
def test_two_key_groups_work_the_banks_by_their_place(number, letter):
    view = GALLERY["home"]
    screen, surface = shown(view, console=True)
    russian_key = {"key": ord("ф"), "scancode": getattr(pygame, f"KSCAN_{letter}"), "mod": 0}

    def move(*kinds):
        return [edge for kind in kinds for edge in send(screen, kind, **russian_key)]

    assert (move(pygame.KEYDOWN, pygame.KEYUP), places(screen, letter)) == ([], [])
    screen.draw(surface, replace(view, banks=True), DARK, SETTLED)
    assert click(screen, place(screen, letter)) == seat(number, True, False)
    assert key(screen, str(number)) + key(screen, str(number), pygame.KEYUP) == seat(
        number, True, False
    )
    assert move(pygame.KEYDOWN, pygame.KEYDOWN) == seat(number, True)
    screen.draw(surface, view, DARK, SETTLED)
    assert move(pygame.KEYUP) == seat(number, False)


def test_switching_windows_does_not_show_the_card():
    assert key(shown(GALLERY["explain"])[0], "TAB", mod=pygame.KMOD_LALT) == []


def test_digits_are_text_only_while_typing():
    screen, surface = shown(GALLERY["name"])
    assert send(screen, pygame.TEXTINPUT, text="я") == []
    screen.draw(surface, replace(GALLERY["name"], typing=True), DARK, SETTLED)
    assert key(screen, "3") + send(screen, pygame.TEXTINPUT, text="3") == [Typed("3", AT)]


def test_the_key_that_grabbed_types_nothing_and_is_still_released():
    screen, surface = shown(GALLERY["explain-board"])
    key(screen, "3")
    screen.draw(surface, replace(GALLERY["grab-board"], typing=True), DARK, SETTLED)
    assert key(screen, "3") + send(screen, pygame.TEXTINPUT, text="3") == []
    assert key(screen, "3", pygame.KEYUP) == seat(3, False)
    assert send(screen, pygame.TEXTINPUT, text="3") == [Typed("3", AT)]


def test_losing_focus_releases_everything_once():
    screen, _ = shown(GALLERY["explain"])
    key(screen, "2")
    mouse(screen, place(screen, "Hold: Card"))
    assert send(screen, pygame.WINDOWFOCUSLOST) == seat(2, False) + panel(Key.CARD, False)
    assert key(screen, "2", pygame.KEYUP) == []


def test_a_held_hint_is_released_after_the_page_has_changed():
    screen, surface = shown(GALLERY["explain"])
    assert finger(screen, 0, place(screen, "Hold: Card")) == panel(Key.CARD, True)
    screen.draw(surface, replace(GALLERY["card"], footer=()), DARK, SETTLED)
    assert "Hold: Card" not in words(screen)
    assert finger(screen, 0, (5, 5), pygame.FINGERUP) == panel(Key.CARD, False)


def test_several_fingers_work_at_once():
    screen, _ = shown(GALLERY["lobby"], rotation=90)
    fox, whale = place(screen, "Fox"), place(screen, "Whale")
    assert finger(screen, 0, fox) + finger(screen, 1, whale) == seat(1, True) + seat(4, True)
    assert finger(screen, 2, fox) + finger(screen, 0, fox, pygame.FINGERUP) == []
    assert finger(screen, 2, fox, pygame.FINGERUP) == seat(1, False)


def test_echoes_and_other_mouse_buttons_are_ignored():
    screen, _ = shown(GALLERY["menu"])
    point = place(screen, "Resume")
    assert mouse(screen, point, touch=True) == []
    assert finger(screen, 0, point, device=-1) == []
    assert mouse(screen, point, button=pygame.BUTTON_WHEELUP) == []
    assert finger(screen, 0, point) == [Tap(MenuItem(0), AT)]
