"""The PIN, by the five keys, by touch and by keyboard."""

import pytest

from engine.owner.owners import OwnersEvening
from shtuka.engine.input.inputs import Typed
from shtuka.engine.owner.pin import FIRST_WAIT, FREE_TRIES, LONGEST_WAIT, OwnerLock, PinPage
from shtuka.errors import UserError
from shtuka.settings.load import load_settings
from support.evening import CARD, LEFT, NO, YES

PIN = "0451"


def at_the_pin():
    evening = OwnersEvening(OwnerLock(PIN))
    evening.choose("Settings", "Owner's page")
    return evening


def type_in(evening, digits):
    evening.send(Typed(digits, evening.now))
    evening.press(YES)


def by_keys(evening):
    evening.choose(*"049")
    evening.press(NO)
    evening.choose(*"51")
    evening.press(CARD)


def by_touch(evening):
    for label in (*PIN, "Open"):
        evening.touch(evening.items[label].target)


@pytest.mark.parametrize("enter", [by_keys, by_touch, lambda evening: type_in(evening, PIN)])
def test_there_is_no_code_and_no_server_before_the_pin(enter):
    evening = at_the_pin()
    assert evening.snapshot is None
    enter(evening)
    assert evening.enter(evening.announce())


@pytest.mark.parametrize("wrong", ["0452", "04510", "10451", "451"])
def test_a_wrong_pin_opens_nothing_and_is_not_shown(wrong):
    evening = at_the_pin()
    evening.send(Typed(wrong, evening.now))
    assert evening.page.typed == len(wrong) and wrong not in repr(evening.page)
    evening.press(YES)
    assert isinstance(evening.page, PinPage) and evening.notices and evening.snapshot is None


def test_a_new_code_needs_the_pin_again():
    evening = at_the_pin()
    type_in(evening, PIN)
    evening.enter(evening.announce())
    evening.go_home()
    evening.choose("Settings", "Owner's page")
    evening.press(LEFT)
    assert isinstance(evening.page, PinPage) and evening.snapshot.key is None
    type_in(evening, PIN)
    assert evening.snapshot.key


def test_wrong_tries_wait_longer_and_longer_until_the_right_one():
    evening, waits = at_the_pin(), []
    for _try in range(FREE_TRIES + 6):
        type_in(evening, "1111")
        waits.append(evening.page.wait.length if evening.page.wait else 0)
        if waits[-1]:
            type_in(evening, PIN)
            by_touch(evening)
            assert evening.snapshot is None and evening.footer == {NO: "Back"}
        evening.wait(waits[-1])
    assert waits == [0, 0, FIRST_WAIT, 60, 120, 240, 480, LONGEST_WAIT, LONGEST_WAIT]
    type_in(evening, PIN)
    evening.press(LEFT)
    type_in(evening, "1111")
    assert evening.page.wait is None


def test_pulling_the_plug_does_not_end_the_wait():
    evening = at_the_pin()
    for _try in range(FREE_TRIES):
        type_in(evening, "1111")
    evening.restart()
    evening.choose("Settings", "Owner's page")
    assert evening.page.wait.length == FIRST_WAIT


def test_a_broken_settings_file_does_not_remove_the_pin():
    evening = OwnersEvening(OwnerLock(unknown=True))
    evening.choose("Settings", "Owner's page")
    assert "settings file has a mistake" in evening.notices and evening.snapshot is None


def read_pin(folder, written):
    (file := folder / "settings.toml").write_text(f"[owner]\npin = {written}\n", "utf-8")
    return load_settings(file)


@pytest.mark.parametrize(
    ("written", "pin"),
    [('"0451"', "0451"), ("7391", "7391"), ('" 73 91-22"', "739122"), ('"None"', None)],
)
def test_the_pin_is_read_as_people_write_it(tmp_path, written, pin):
    settings = read_pin(tmp_path, written)
    assert settings.owner.pin == pin and str(pin) not in repr(settings.owner)


@pytest.mark.parametrize(
    "written", ['"739"', '"739173917"', '"7391a"', "-7391", "7391.0", "[7391]", "07391", '"7391']
)
def test_a_faulty_pin_is_refused_without_being_repeated(tmp_path, written):
    with pytest.raises(UserError) as refused:
        read_pin(tmp_path, written)
    assert "739" not in str(refused.value).replace(str(tmp_path), "")
