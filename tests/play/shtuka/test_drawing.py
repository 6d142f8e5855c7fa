"""Who draws and who sees it, and drawing on the console."""

import pygame

from engine.phones.phone_evening import ShtukaWithPhones
from screen.screens import DARK, shown, text_faults, words
from screen.test_controls import click, finger, mouse
from shtuka.boards.place import BoardPlace
from shtuka.games.shtuka import Method
from shtuka.screen.kit.frame import Paper, PenTool, Tool
from shtuka.sketch.sheet import COLOURS
from support.evening import CARD, NO, RIGHT, YES, at_first_card, racing

TV = "tv:room"


def on_phones(method):
    evening = ShtukaWithPhones(methods=(method,)).gather_with_phones().start()
    evening.connect(TV)
    explainer = evening.turn.explainer.name
    return evening, explainer, [name for name in evening.names if name != explainer]


def sheets(evening, phone):
    return [(sheet.artist.name, sheet.editable) for sheet in evening.on(phone).sheets]


def area_of(screen, wanted):
    return next(pygame.Rect(area) for area, control in screen.frame.controls if wanted(control))


def test_in_drawing_the_explainer_draws_for_all_and_each_card_has_a_new_sheet():
    evening, explainer, (guesser, _other) = on_phones(Method.DRAWING)
    evening.press(YES, then=4)
    assert sheets(evening, explainer) == [(explainer, True)]
    assert sheets(evening, guesser) == sheets(evening, TV) == [(explainer, False)]
    (first,) = evening.on(TV).sheets
    assert evening.page.sheet == first
    evening.press(RIGHT)
    evening.choose("Replace the card")
    assert evening.on(TV).sheets[0].key != first.key


def test_in_photofit_a_guesser_sees_only_their_own_until_the_result():
    evening, explainer, guessers = on_phones(Method.EYEWITNESS)
    evening.tap_on(explainer, "Photofit")
    everybodys = [(name, False) for name in guessers]
    assert [sheets(evening, name) for name in guessers] == [[(name, True)] for name in guessers]
    assert (sorted(sheets(evening, explainer)), sheets(evening, TV)) == (sorted(everybodys), [])
    evening.tap_on(explainer, "Search!")
    evening.wait(4)
    assert [sheets(evening, name) for name in guessers] == [[each] for each in everybodys]
    assert evening.on(guessers[0]).board and not sheets(evening, TV)
    evening.press(evening.guessers[0], YES)
    for phone in (*evening.names, TV):
        assert sorted(sheets(evening, phone)) == sorted(everybodys)
        assert evening.on(phone).card.picture
    assert len(evening.page.sheets) == 2


def test_with_no_phone_the_mouse_draws_on_the_console_and_the_engine_hears_nothing():
    evening = racing(Method.DRAWING)
    view, key = evening.view, evening.page.sheet.key
    screen, surface = shown(view, now=evening.now)
    paper = area_of(screen, lambda control: isinstance(control, Paper))
    assert paper.width == paper.height > 380

    inputs = click(screen, area_of(screen, lambda control: control == PenTool(key, 1)).center)
    inputs += mouse(screen, (paper.x + 10, paper.centery))
    inputs += mouse(screen, (paper.right + 50, paper.centery), pygame.MOUSEMOTION)
    inputs += mouse(screen, paper.center, pygame.MOUSEBUTTONUP)
    inputs += mouse(screen, paper.topleft, pygame.MOUSEMOTION)
    (stroke,) = screen.sketches.visible(key)
    assert (inputs, stroke.length, stroke.points()[2]) == ([], 2, 999)
    assert screen.draw(surface, view, DARK, evening.now)
    assert surface.get_at(paper.center)[:3] == COLOURS[1]

    for tool, strokes in (Tool.CLEAR, 0), (Tool.UNDO, 1), (Tool.UNDO, 0):
        click(
            screen, area_of(screen, lambda control, tool=tool: control == PenTool(key, tool)).center
        )
        assert len(screen.sketches.visible(key)) == strokes


def test_a_finger_that_is_still_down_draws_nothing_once_somebody_has_grabbed():
    evening = racing(Method.DRAWING)
    key = evening.page.sheet.key
    screen, surface = shown(evening.view, now=evening.now)
    finger(screen, 1, (100, 100))
    finger(screen, 1, (150, 100), pygame.FINGERMOTION)
    evening.press(evening.guessers[0])
    screen.draw(surface, evening.view, DARK, evening.now)
    finger(screen, 1, (200, 100), pygame.FINGERMOTION)
    assert screen.sketches.visible(key)[0].length == 2


def test_on_a_shared_screen_the_drawing_is_made_first_and_then_stands_beside_the_board():
    evening = at_first_card(Method.DRAWING, place=BoardPlace.SCREEN)
    assert evening.page.sheet is None
    evening.press(YES, then=2)
    assert (evening.footer[YES], evening.footer[NO]) == ("Start", "Draw here")
    evening.press(NO)
    screen, surface = shown(evening.view, now=evening.now)
    assert CARD in evening.footer and not any("secret" in text for text in words(screen))
    screen.sketches.begin_stroke(evening.page.sheet.key, 3, (500, 500))
    for steps in ([YES], [evening.guessers[0], NO, RIGHT]):
        evening.press(*steps, then=4)
        if RIGHT in steps:
            evening.choose("Skip the card")
        screen.draw(surface, evening.view, DARK, evening.now + 1)
        assert pygame.mask.from_threshold(surface, COLOURS[3], (1, 1, 1)).count()
        assert not any(isinstance(control, Paper) for _area, control in screen.frame.controls)
        assert text_faults(screen.frame, surface.size) == []
