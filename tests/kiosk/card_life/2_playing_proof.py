"""An evening by GPIO, with a phone, a TV, a power cut and the grab timer."""

import time
from urllib.parse import urljoin

import pytest

from firmware.chip import hex_records
from firmware.firmware_build import PACKAGED_IMAGE
from kiosk import arm_memory
from kiosk.arm_phone import (
    ON_THE_PHONE,
    TV,
    join_the_hotspot,
    open_page,
    shows,
)
from kiosk.arm_pi import OUTPUT
from kiosk.arm_table import (
    CARD,
    LEFT,
    NO,
    RIGHT,
    SEATS,
    YES,
    find_it,
    go_home,
    grab,
    leave_the_game,
    open_a_race,
    open_in_settings,
    play_a_turn_of_stucky,
    resume,
    wait_for_lamps,
)
from kiosk.arm_timer import timer_plugged_into
from kiosk.arm_traces import interrupts, lamps
from kiosk.kiosk_game import comes_back_with, saved_game
from kiosk.kiosk_machine import wait_for

# The trace gives whole microseconds.
ROUNDING = 2e-6


def test_seats_join_by_gpio_and_light_their_lamps(pi):
    go_home(pi)
    pi.choose("Shtuka")
    pi.see("lobby-empty", "Press your button")
    for count, seat in enumerate(SEATS, start=1):
        pi.press(seat)
        # The free seats blink, and those that are taken stay lit.
        wait_for("the lamps", lambda taken=set(SEATS[:count]): taken in lamps(pi)[-2:])
    pi.see("lobby", "4 players so far")
    pi.choose("Start")
    pi.choose("Paper", LEFT)
    pi.see("printed-boards", "printed")
    pi.press(CARD)
    pi.see("briefing", "cards long")
    pi.press(YES)
    assert [player["seat"] for player in saved_game(pi)["roster"]["players"]] == list(SEATS)


def test_only_the_threads_between_a_press_and_its_lamp_or_tone_run_in_real_time(pi):
    threads = [line.split() for line in pi.run("ps -L -o pid=,rtprio= --user shtuka").splitlines()]
    console, player = pi.service("MainPID"), pi.run("pgrep --full 'shtuka.runtime.[s]ound_process'")
    # The engine and the speaker's feed; the timer's link, and lgpio's threads for alerts, callbacks
    # and pulses. With no card open, the player has no mixing thread.
    expected = [[console, priority] for priority in "112222"] + [[player, "1"]]
    assert sorted(each for each in threads if each[1] not in ("-", "0")) == sorted(expected)


@pytest.mark.parametrize("order", ["rising", "falling"])
def test_close_presses_are_ordered_by_the_kernels_stamps(pi, kept, order):
    first, second = sorted(open_a_race(pi)[-2:], reverse=order == "falling")
    # Stopped, the console hears of both at once, so only the stamps can give it the margin.
    with interrupts(pi) as handled:
        pi.press_while_stopped(first, second)
    (began, ended), (next_began, next_ended) = handled[:2]
    winner, runner_up, margin = grab(pi)
    assert (winner, runner_up) == (first, second)
    assert next_began - ended - ROUNDING <= margin <= next_ended - began + ROUNDING
    kept.figures.append(
        f"Seat {first} beat seat {second} by {margin * 1e6:.0f} µs; by the kernel's trace, "
        f"{(next_began - ended) * 1e6:.0f} to {(next_ended - began) * 1e6:.0f} µs."
    )
    wait_for_lamps(pi, [first])
    pi.see(f"grab-{order}", "has the")
    find_it(pi, first)
    kept.memory["Shtuka on buttons"] = arm_memory.measure(pi)


def test_a_phone_joins_the_hotspot_by_its_code_and_then_the_game(pi, kept):
    pi.press(RIGHT)
    pi.choose("Phones")
    kept.password = join_the_hotspot(pi, "phones")
    assert "type AP" in pi.run("iw dev wlan0 info")
    assert pi.run("iw dev wlan0 get power_save") == "Power save: off"
    kept.url = pi.scan("phones", "http://")
    kept.phone = phone = open_page(kept.browser, kept.url)
    phone.locator("button.player", has_text="Fox").tap()
    pi.see("confirm-phone", "Fox", "Refuse")
    pi.press(SEATS[0])
    phone.locator(".me", has_text="Fox").wait_for()
    phone.screenshot(path=OUTPUT / "phone.png")


def test_the_tv_follows_a_card(pi, kept):
    tv = open_page(kept.browser, urljoin(kept.url, "/pair"), TV)
    pi.see("confirm-tv", "Refuse")
    pi.press(YES)
    tv.wait_for_url("**/tv")
    pi.press(YES)
    pi.choose("Resume", LEFT)
    seat = open_a_race(pi)[0]
    tv.locator(".cells").wait_for()
    tv.locator("img[src*='.jpg']").first.evaluate("(board) => board.decode()")
    tv.screenshot(path=OUTPUT / "tv.png")
    kept.memory["Shtuka with a phone and a TV"] = arm_memory.measure(pi)
    pi.press(seat)
    shows(tv, "has the Shtuka")
    find_it(pi, seat)
    tv.context.close()


def test_the_ssh_key_logs_in(pi, kept):
    pi.run(f"umask 077; base64 -d <<<{kept.private_key} >/run/rig/key")
    options = "-o BatchMode=yes -o StrictHostKeyChecking=no -o UserKnownHostsFile=/dev/null"
    ssh = f"{ON_THE_PHONE} ssh {options} -o LogLevel=error owner@10.42.0.1"
    assert pi.run(f"{ssh} -i /run/rig/key 'whoami; sudo whoami'").split() == ["owner", "root"]
    assert "Permission denied (publickey)" in pi.run(f"{ssh} true", status=255)


def test_a_power_cut_loses_nothing_and_a_mistake_in_the_file_is_explained(pi, kept):
    pi.press(open_a_race(pi)[0])
    pi.see("before-the-power-cut", "has the")
    game = saved_game(pi)
    pi.cut_power()
    pi.card.fill_in({"wifi.country": "Narnia"})
    assert pi.boot() == 0
    pi.see("mistake", "was not applied", "country")
    pi.press(YES)
    comes_back_with(pi, game, "after-power-cut")
    pi.press(YES)
    pi.see("resumed", "Paused")
    # The last good file is still in force, so the hotspot is as it was.
    pi.choose("Phones")
    assert join_the_hotspot(pi, "phones-again") == kept.password
    kept.phone.reload()
    kept.phone.locator(".me", has_text="Fox").wait_for()
    kept.phone.context.close()
    pi.press(CARD, YES)
    pi.choose("Resume", LEFT)
    find_it(pi, SEATS[game["game"]["position"]["holder"]])
    leave_the_game(pi)


def test_a_blank_timer_is_flashed_from_the_screen_and_decides_a_race(pi, kept):
    open_in_settings(pi, "Service")
    pi.choose("Grab timer", LEFT)
    with timer_plugged_into(pi, loader="new", image=None) as timer:
        pi.see("timer-blank", "Not flashed")
        pi.press(YES)
        pi.choose("flash it")
        pi.see("timer-flashed", "Flashed", "Done")
        flash = timer.flash()
        assert all(flash[at:].startswith(data) for at, data in hex_records(PACKAGED_IMAGE))
        pi.press(YES)
        pi.see("timer-connected", "Connected")
        pi.press(NO, NO, NO)
        resume(pi)
        second, first = open_a_race(pi)[-2:]
        now, gap = time.monotonic(), 50e-6
        presses = [(first, now), (second, now + gap)]
        timer.edges(
            (seat, down, at if down else at + 0.1) for seat, at in presses for down in (True, False)
        )
        winner, runner_up, margin = grab(pi)
    assert (winner, runner_up) == (first, second)
    assert margin == pytest.approx(gap, abs=10e-6)
    kept.figures.append(f"On the grab timer, presses 50 µs apart were {margin * 1e6:.1f} µs apart.")
    find_it(pi, first)
    leave_the_game(pi)


def test_a_turn_of_stucky_is_played_on_the_seats(pi, kept):
    pi.choose("Stucky")
    pi.choose("Start", LEFT)
    before, after = play_a_turn_of_stucky(pi)
    pi.photograph("stucky")
    player = before["active"]
    assert after["active"] == 1 - player
    played = [card for card in before["hands"][player] if card not in after["hands"][player]]
    assert played
    assert all(card in [site[-1] for site in after["sites"] if site] for card in played)
    kept.memory["Stucky"] = arm_memory.measure(pi)
    leave_the_game(pi, NO)
