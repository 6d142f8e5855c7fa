"""The console's side of systemd, against a socket and a `systemctl` of the test's own."""

import os
import signal
import socket
import subprocess
import sys
from contextlib import closing

import pytest

from shtuka.engine.events import Exit
from shtuka.engine.saving.records import Changes, Result
from shtuka.errors import UserError
from shtuka.runtime import kiosk
from shtuka.store.sqlite_store import SqliteStore
from support.processes import HEADLESS


@pytest.fixture
def systemd(tmp_path_factory, monkeypatch):
    path = str(tmp_path_factory.mktemp("sd") / "notify")
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as listener:
        listener.bind(path)
        monkeypatch.setenv("NOTIFY_SOCKET", path)
        yield listener


def heard(listener):
    listener.setblocking(False)
    lines = []
    while True:
        try:
            lines += listener.recv(4096).decode().splitlines()
        except BlockingIOError:
            return lines


def test_the_watchdog_is_fed_only_while_frames_are_drawn_and_the_table_answers(systemd):
    watchdog = kiosk.Watchdog()
    watchdog.after_frame(0)
    assert "READY=1" in heard(systemd)
    watchdog.after_step()
    assert heard(systemd) == []
    watchdog.after_frame(1)
    assert heard(systemd) == ["WATCHDOG=1"]
    for second in range(2, 30):
        watchdog.after_frame(second)
    assert heard(systemd) == []


def test_a_restore_keeps_the_watchdog_fed_without_an_engine_but_not_for_ever(systemd):
    watchdog = kiosk.Watchdog()
    watchdog.after_frame(0)
    heard(systemd)
    watchdog.while_restoring(30, since=0)
    assert heard(systemd) == ["WATCHDOG=1"]
    watchdog.while_restoring(kiosk.LONGEST_RESTORE, since=0)
    assert heard(systemd) == []


def test_a_screen_that_is_plugged_in_late_is_picked_up(systemd, monkeypatch):
    monkeypatch.setattr(signal, "signal", lambda number, handler: None)
    tries = []

    def open_it():
        tries.append(None)
        if len(tries) < 4:
            raise UserError("no display")

    kiosk.wait_for_screen(open_it, sleep=lambda seconds: None)
    assert (len(tries), heard(systemd).count("WATCHDOG=1")) == (4, 3)


def test_broken_settings_give_their_message_and_defaults_that_drive_no_pin(tmp_path):
    config = tmp_path / "settings.toml"
    config.write_text("[sound]\nvolume = 900\n")
    settings, settings_error = kiosk.settings_or_safe_ones(config)
    assert "sound.volume" in settings_error
    assert {key.split(".")[0] for key, _pin in settings.pins_in_use()} == {"seats", "panel"}


def test_the_real_kiosk_comes_up_on_broken_settings_and_keeps_its_watchdog_fed(systemd, tmp_path):
    config = tmp_path / "settings.toml"
    config.write_text("nonsense")
    command = [sys.executable, "-m", "shtuka", "--kiosk", "--config", config, "--data", tmp_path]
    systemd.settimeout(120)
    with subprocess.Popen(command, env=os.environ | HEADLESS) as console:
        try:
            messages = [systemd.recv(4096).split()[0] for _message in range(3)]
        finally:
            console.terminate()
    assert (messages, console.returncode) == ([b"READY=1", b"WATCHDOG=1", b"WATCHDOG=1"], 0)


def test_a_kiosk_that_is_waiting_for_a_screen_stops_when_it_is_told_to(systemd, tmp_path):
    command = [sys.executable, "-m", "shtuka", "--kiosk", "--data", tmp_path]
    no_screen = HEADLESS | {"SDL_VIDEODRIVER": "absent"}
    systemd.settimeout(120)
    with subprocess.Popen(command, env=os.environ | no_screen) as console:
        try:
            assert b"STATUS=Waiting for a screen" in systemd.recv(4096)
            console.terminate()
            assert console.wait(60) == 0
        finally:
            console.kill()


def test_powering_off_asks_systemctl_and_a_refusal_is_named(tmp_path, monkeypatch):
    systemctl = tmp_path / "systemctl"
    systemctl.write_text(f'#!/bin/sh\necho "$2" >> {tmp_path}/asked\n[ "$2" = poweroff ]\n')
    systemctl.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    kiosk.power_off_or_restart(Exit.QUIT)
    kiosk.power_off_or_restart(Exit.SHUT_DOWN)
    with pytest.raises(UserError, match="reboot"):
        kiosk.power_off_or_restart(Exit.RESTART)
    assert (tmp_path / "asked").read_text().split() == ["poweroff", "reboot"]


def test_the_latest_games_are_there_after_a_restart(tmp_path):
    with closing(SqliteStore(tmp_path, lambda item: None)) as store:
        for number in range(25):
            store.save(number, Changes(results={str(number): Result(str(number), "shtuka", ())}))
        keys = [result.key for result in store.recent()]
    with closing(SqliteStore(tmp_path, lambda item: None)) as store:
        assert [result.key for result in store.recent()] == keys == [*map(str, range(24, 4, -1))]
