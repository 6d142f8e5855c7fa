"""The sound card, through pygame's mixer."""

import os
import re
from contextlib import suppress
from pathlib import Path

import pygame
from pygame._sdl2 import audio, sdl2

CARD_RATE = 48_000
BUFFER_FRAMES = 512
"""11 ms."""
ALSA_DEVICES = Path("/dev/snd")
ALSA_CARDS = Path("/proc/asound/cards")


def open_card(device: str | None) -> bool:
    """Open `device`, or else any card that works, and say whether it is the one wanted.

    Raises pygame.error if none does.
    """
    # The event queue, which reports a lost card, needs a video driver.
    pygame.display.init()
    names = _card_names()
    if device and (_opens_any(names, device) or _opens_by_alsa_name(device)):
        return True
    try:
        _open(None)
    except pygame.error:
        if not _opens_any(names, ""):
            raise
    return not device


def card_is_lost() -> bool:
    removals = [event for event in pygame.event.get() if event.type == pygame.AUDIODEVICEREMOVED]
    return any(not event.iscapture for event in removals)


def plugged_in() -> set[Path]:
    """Changes when a card comes or goes, on Linux."""
    with suppress(OSError):
        return set(ALSA_DEVICES.iterdir())
    return set()


def _card_names() -> list[str]:
    try:
        sdl2.init_subsystem(sdl2.INIT_AUDIO)
        return audio.get_audio_device_names(False)
    except sdl2.error:
        return []
    finally:
        # With the subsystem already up, `mixer.init` would succeed without opening anything.
        pygame.mixer.quit()


def _opens_any(names: list[str], part: str) -> bool:
    """SDL lists ALSA's cards as raw devices. A Pi's HDMI plays only through ALSA's converters."""
    part = part.casefold()
    listed = [name for name in names if part in name.casefold()]
    converted = [f"sysdefault:CARD={card}" for card, line in _alsa_cards() if part in line]
    return any(map(_opens, listed)) or any(map(_opens_by_alsa_name, converted))


def _alsa_cards() -> list[tuple[str, str]]:
    """Each card's id, and its names in small letters."""
    try:
        listing = ALSA_CARDS.read_text(errors="replace")
    except OSError:
        return []
    cards = re.finditer(r"^ ?\d+ \[((\S+) *\]: .*)", listing, re.MULTILINE)
    return [(card[2], card[1].casefold()) for card in cards]


def _open(name: str | None) -> None:
    pygame.mixer.init(CARD_RATE, -16, 2, BUFFER_FRAMES, name)


def _opens(name: str | None) -> bool:
    try:
        _open(name)
    except pygame.error:
        return False
    return True


def _opens_by_alsa_name(device: str) -> bool:
    """SDL takes a name from `aplay -L` only through AUDIODEV, which other drivers ignore."""
    os.environ["AUDIODEV"] = device
    opened = _opens(None) and pygame.mixer.get_driver() == "alsa"
    del os.environ["AUDIODEV"]
    if not opened:
        pygame.mixer.quit()
    return opened
