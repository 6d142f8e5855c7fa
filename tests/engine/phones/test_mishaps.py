"""Phones that die, change hands or are tapped late."""

import pytest

from engine.phones.phone_evening import ShtukaWithPhones, StuckyWithPhones
from shtuka.engine.input.inputs import PhoneLink, PhoneTap
from shtuka.engine.input.targets import ButtonPress
from shtuka.engine.phones.pairing_scene import PhonesPage
from shtuka.games.shtuka import Method
from shtuka.play.stucky.views import CurtainPage
from support.evening import CARD, NO, RIGHT, YES

NAMES = ("Fox", "Penguin")


def in_the_lesson():
    evening = StuckyWithPhones()
    evening.choose("Stucky", "Phones")
    evening.hand_out("Fox")
    evening.choose("Teach me")
    evening.press(YES, then=5)
    for target in ("button:0:2", "button:0:2", "button:0:2", "button:0:3"):
        evening.send_from("Fox", target)
    evening.wait(7)
    return evening


def test_the_console_is_silent_about_what_a_private_hand_could_do():
    evening = in_the_lesson()
    evening.heard()
    for target in ("card:0:7", "button:0:3", "button:0:1"):
        evening.send_from("Fox", target)
    assert evening.on("Fox").table.hands[0].aim.new_sites
    assert evening.heard() == []


def test_the_console_and_the_phone_teach_the_same_step():
    evening = in_the_lesson()
    evening.send_from("Fox", "button:0:3")
    assert evening.page.coach == evening.on("Fox").table.coach


def test_a_player_whose_phone_dies_goes_on_at_the_console_and_the_rival_keeps_theirs():
    evening = StuckyWithPhones().start(*NAMES)
    side = next(side for side, hand in enumerate(evening.page.hands) if hand.active)
    evening.send(PhoneLink(NAMES[side], False))
    assert f"{NAMES[side]}'s phone is away" in evening.notices
    evening.press(NO)
    assert [item.value for item in evening.page.menu.items if item.label == "No phone"] == [
        NAMES[side]
    ]
    evening.choose("No phone")
    assert isinstance(evening.page, CurtainPage)
    evening.press(YES)
    assert (len(evening.ranks(side)), evening.hand(1 - side).cards) == (7, None)
    assert evening.on(NAMES[1 - side]).table.hands[1 - side].cards


def test_one_phone_never_holds_both_sides():
    evening = StuckyWithPhones()
    evening.choose("Stucky", "Phones")
    evening.hand_out("Penguin")
    evening.tap_on("Penguin", "That is not me")
    evening.tap_on("Penguin", "Fox")
    evening.press(YES)
    evening.choose("Phones")
    assert [has_phone for _face, has_phone in evening.page.players] == [True, False]


def test_a_press_meant_for_done_does_not_confirm_a_phone_that_has_just_asked():
    evening = StuckyWithPhones()
    evening.choose("Stucky", "Phones")
    evening.connect("stranger")
    evening.send(PhoneTap("stranger", ButtonPress(evening.on("stranger").buttons[0].target)))
    evening.press(YES)
    assert isinstance(evening.page, PhonesPage)
    assert evening.on("stranger").me is None


def test_a_late_second_tap_on_show_the_card_does_not_end_the_study():
    evening = ShtukaWithPhones(methods=(Method.EYEWITNESS,)).gather_with_phones().start()
    explainer = evening.turn.explainer.name
    evening.tap_on(explainer, "From Memory")
    evening.boot()
    evening.connect(explainer)
    evening.press(YES, YES)
    (show,) = evening.on(explainer).buttons
    evening.send_from(explainer, show.target)
    evening.send_from(explainer, show.target)
    assert evening.on(explainer).card is not None


def test_phones_switched_off_in_a_game_on_phones_can_be_switched_on_again():
    evening = ShtukaWithPhones(methods=(Method.GESTURES,)).gather_with_phones().start()
    guesser = evening.name_at(evening.guessers[0])
    evening.press(RIGHT)
    evening.choose("Phones")
    evening.press(CARD, YES)
    evening.choose("Phones")
    evening.hand_out(guesser)
    evening.choose("Resume")
    assert evening.on(guesser).board is not None


@pytest.mark.parametrize("away", ["asleep", "never joined"])
def test_from_memory_waits_for_the_card_key_when_the_explainers_phone_is_away(away):
    without = ("Fox", "Chick", "Frog") if away == "never joined" else ()
    evening = ShtukaWithPhones(methods=(Method.EYEWITNESS,)).gather_with_phones(without=without)
    evening.start().send(PhoneLink(evening.turn.explainer.name, False))
    evening.press(NO, YES, then=40)
    assert evening.page.headline == "The card is covered"
    evening.down(CARD)
    assert evening.page.card.picture and evening.page.countdown.ends_at == evening.now + 30
    evening.up(CARD)
    assert evening.page.headline == "Study your card"


def test_a_phone_that_wakes_starts_its_own_thirty_seconds():
    evening = ShtukaWithPhones(methods=(Method.EYEWITNESS,)).gather_with_phones().start()
    explainer = evening.turn.explainer.name
    evening.send(PhoneLink(explainer, False))
    evening.press(NO, then=40)
    evening.connect(explainer)
    evening.tap_on(explainer, "Show the card")
    assert evening.on(explainer).card.picture and evening.page.headline == "Study your card"


@pytest.mark.parametrize("language", ["cards:en", "cards:ru"])
def test_a_tap_that_is_repeated_on_a_slow_link_warns_once_and_judges_once(language):
    evening = ShtukaWithPhones(methods=(Method.SHTUKA,)).gather_with_phones()
    for name in evening.names:
        evening.send_from(name, language)
    explainer = evening.start().turn.explainer.name
    evening.press(YES)
    (warning,) = evening.on(explainer).buttons
    for _again in range(3):
        evening.send_from(explainer, warning.target)
    evening.press(evening.guessers[0])
    wrong = evening.on(explainer).buttons[1]
    evening.send_from(explainer, wrong.target)
    evening.wait(2)
    evening.press(evening.guessers[1])
    evening.send_from(explainer, wrong.target)
    assert (evening.turn.warnings, evening.turn.mistakes) == (1, 1)
