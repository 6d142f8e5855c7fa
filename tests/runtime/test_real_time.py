"""Which threads run in real time. Linux's call is recorded, since few users are allowed it."""

import math
import os
import subprocess
import sys
import threading
from contextlib import closing
from itertools import count
from pathlib import Path
from unittest.mock import Mock

import pytest

from hardware.chips import Computer
from hardware.pins import Rig
from hardware.timer.links import eventually
from kiosk.scratch_pi import ROOT
from shtuka.engine.output.cues import Sound
from shtuka.hardware import devices
from shtuka.hardware.timer.link import TimerLink
from shtuka.runtime import sound_process
from shtuka.runtime.engine_thread import EngineThread
from shtuka.runtime.play_clock import PlayClock
from shtuka.settings.model import Settings, TimerSettings
from shtuka.sound import player
from shtuka.sound.jingles import COMMON_JINGLES
from shtuka.sound.messages import CueRequest
from shtuka.sound.speaker import Speaker
from shtuka.worker import priority
from support.evening import at_first_card
from worker.processes import record_processes

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Only Linux is asked")


@pytest.fixture
def asked(monkeypatch):
    """The latest policy and priority, by the thread's name."""
    latest = {}

    def note(_pid, policy, parameter):
        latest[threading.current_thread().name] = policy, parameter.sched_priority

    monkeypatch.setattr(os, "sched_setscheduler", note)
    return latest


def step_once():
    evening, stepped = at_first_card(), threading.Event()
    clock = PlayClock(count(evening.now, 0.001).__next__)
    with EngineThread(evening.engine, evening.inbox, clock, stepped.set):
        evening.inbox.post()
        eventually(stepped.is_set)


def test_the_timers_link_outranks_the_engine_and_neither_hands_its_priority_down(asked, tmp_path):
    absent = TimerSettings(port=str(tmp_path / "nothing"))
    link = TimerLink(absent, lambda _input: None, sampling=False)
    step_once()
    link.close()
    for_itself = os.SCHED_FIFO | os.SCHED_RESET_ON_FORK
    assert asked == {"engine": (for_itself, 1), "timer": (for_itself, 2)}


def test_lgpio_starts_its_threads_in_real_time_and_the_screens_thread_goes_back(
    asked, tmp_path, monkeypatch
):
    Computer(tmp_path, monkeypatch).add_chip(0, "pinctrl-rp1")
    inherited = []

    def open_factory(_chip):
        inherited.extend(asked.values())
        return Rig().factory

    monkeypatch.setattr(devices, "open_factory", open_factory)
    devices.open_devices(Settings(), lambda _input: None).close()
    assert inherited == [(os.SCHED_FIFO, 2)]
    assert list(asked.values()) == [(os.sched_getscheduler(0), 0)]


@pytest.mark.skipif(os.geteuid() != 0, reason="Another process's call cannot be recorded")
def test_a_tone_is_sent_played_and_mixed_in_real_time(monkeypatch):
    def priorities(pid):
        threads = (int(task.name) for task in Path(f"/proc/{pid}/task").iterdir())
        return [os.sched_getparam(thread).sched_priority for thread in threads]

    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    processes = record_processes(monkeypatch)
    with closing(Speaker(sound_process.__name__, 80)) as speaker:
        speaker.wait_until_open()
        (feed,) = (each for each in threading.enumerate() if each.name == sound_process.__name__)
        assert os.sched_getparam(feed.native_id).sched_priority == 1
        eventually(lambda: priorities(processes[0].pid).count(1) == 2)


def test_jingles_are_synthesized_at_the_usual_priority(asked, monkeypatch):
    seen = []
    monkeypatch.setattr(player, "Clip", lambda _samples: seen.extend(asked.values()) or Mock())
    request = CueRequest(Sound.GRAB, 1, 1.0, math.inf)
    player.Player(COMMON_JINGLES, Mock(is_open=True)).handle(request)
    assert seen == [(os.SCHED_OTHER, 0)]


def test_a_user_who_may_not_run_in_real_time_goes_on_without():
    script = """
import os, resource
from shtuka.worker import priority
resource.setrlimit(resource.RLIMIT_RTPRIO, (0, 0))
if os.geteuid() == 0:
    os.setuid(65534)
with priority.starting_real_time_threads(priority.INPUT):
    priority.run_in_real_time(priority.ENGINE)
    print(os.sched_getparam(0).sched_priority)
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "0\n"


def test_the_kiosk_may_have_these_priorities():
    unit = (ROOT / "systemd/shtuka.service").read_text()
    assert f"\nLimitRTPRIO={max(priority.INPUT, priority.ENGINE, priority.SOUND)}\n" in unit
    assert "\nRestrictRealtime" not in unit
