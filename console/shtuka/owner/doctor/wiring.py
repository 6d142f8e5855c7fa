"""Checks of what is wired or plugged in. No pin is claimed or driven."""

import os
from contextlib import closing

from shtuka.errors import UserError
from shtuka.hardware import chip
from shtuka.hardware.pads import Pads
from shtuka.hardware.strip import check_strip
from shtuka.hardware.timer import ports
from shtuka.hardware.timer.link import shake_hands
from shtuka.owner.doctor.findings import Finding, skipped
from shtuka.settings.model import PadSettings, Settings, StripKind, TimerSettings
from shtuka.translations import _, duration, ngettext

SPI_PINS = range(7, 12)
LGPIO_CONSUMER = "lg"


def check_gpio(settings: Settings) -> Finding:
    pins = list(settings.pins_in_use())
    if settings.gpio.enabled is False or not pins:
        return skipped(_("It is switched off in the settings."))
    header = chip.find_chip(settings.gpio)
    if header is None:
        return skipped(_("This computer is not a Raspberry Pi."))
    chip.import_lgpio()
    held = [(key, pin, holder) for key, pin in pins if (holder := header.holder_of(pin))]
    if any(holder == LGPIO_CONSUMER for _key, _pin, holder in held):
        raise UserError(
            _("Another program is using the pins. If it is the console, stop it and check again.")
        )
    if held:
        message = _(
            "These pins are taken: {pins}. Turn off what holds them in "
            "/boot/firmware/config.txt, or choose other pins in the settings."
        )
        taken = "; ".join(f"GPIO {pin} ({key}) – {holder}" for key, pin, holder in held)
        raise UserError(message.format(pins=taken))
    message = _("Every pin in the settings is free on {device} ({label}).")
    return Finding(message.format(device=header.path, label=header.label))


def check_spi(settings: Settings) -> Finding:
    if not chip.is_raspberry_pi():
        return skipped(_("This computer is not a Raspberry Pi."))
    device = chip.DEVICES / "spidev0.0"
    if settings.track.kind is not StripKind.NONE:
        check_strip(settings.track)
    elif not device.exists():
        return skipped(_("It is off, and nothing in the settings needs it."))
    clashes = [f"GPIO {pin} ({key})" for key, pin in settings.pins_in_use() if pin in SPI_PINS]
    if clashes and settings.gpio.enabled is not False:
        message = _(
            "SPI is on and takes GPIO 7 to 11, but the settings use {pins}. Choose other pins, "
            "or remove dtparam=spi=on from /boot/firmware/config.txt."
        )
        raise UserError(message.format(pins=", ".join(clashes)))
    if not os.access(device, os.R_OK | os.W_OK):
        message = _(
            "This user may not use {device}. Run “sudo usermod -aG spi $USER”, then log in again."
        )
        raise UserError(message.format(device=device))
    return Finding(_("{device} is ready.").format(device=device))


def check_timer(settings: TimerSettings) -> Finding:
    """The handshake restarts the board, and changes nothing on it."""
    if settings.enabled is False:
        return skipped(_("It is switched off in the settings."))
    if not (settings.enabled or settings.port or ports.shortlist()):
        return skipped(_("No Arduino is plugged in."))
    health = shake_hands(settings.port)
    message = _("It answers at {port} in {time}, with firmware {firmware}.")
    time = duration(health.round_trip or 0)
    return Finding(message.format(port=health.port, time=time, firmware=health.firmware))


def check_pads(settings: PadSettings) -> Finding:
    if not settings.enabled:
        return skipped(_("They are switched off in the settings."))
    # SDL passes over a device that it may not read, without a word.
    nodes = (chip.DEVICES / "input" / "by-id").glob("*-event-joystick")
    if forbidden := next((node for node in nodes if not os.access(node, os.R_OK)), None):
        message = _(
            "This user may not read {device}. "
            "Run “sudo usermod -aG input $USER”, then log in again."
        )
        raise UserError(message.format(device=forbidden))
    with closing(Pads(settings)) as pads:
        if pads.problem:
            raise unreadable_pads(pads.problem)
        found = [_describe(pad.joystick.get_name(), len(pad.contacts)) for pad in pads.connected]
        if not all(lamp.writable for pad in pads.connected for lamp in pad.lamps.values()):
            found.append(_("The Buzz! lamps will stay dark: docs/pads.md has the udev rule."))
    return Finding(" ".join(found)) if found else skipped(_("None is plugged in."))


def unreadable_pads(reason: str) -> UserError:
    message = _(
        "USB pads cannot be read ({reason}). "
        "To play without them, write enabled = false under [pads] in the settings."
    )
    return UserError(message.format(reason=reason))


def _describe(name: str, seats: int) -> str:
    message = ngettext("{name} offers {count} seat.", "{name} offers {count} seats.", seats)
    return message.format(name=" ".join(name.split()), count=seats)
