"""The doctor's report, as far as it can be made while the console runs."""

from datetime import date
from pathlib import Path

import msgspec

from shtuka import __version__
from shtuka.engine.owner.health import Examine, Health
from shtuka.translations import _, ngettext
from shtuka.value import Value
from shtuka.web.owner.section import Call, Download, Get, Post, Section, Tile, Words
from shtuka.web.owner.setup import OwnerSetup
from shtuka.web.owner.wording import without_commands, without_folders


class Check(Value):
    name: str
    outcome: str
    label: str
    text: str
    has_more: bool
    """The downloaded report has a path, or a remedy that needs a shell."""


class Report(Value):
    release: str
    checks: list[Check]
    not_checked: str


# These two run in the worker, which alone loads the doctor and its libraries.
def report(health: Health, setup: OwnerSetup) -> Report:
    from shtuka.owner.doctor.running import not_checked, running_findings

    names = {"GPIO": _("Buttons and lamps"), "SPI": _("LED track")}
    checks = []
    for name, finding in running_findings(health, setup.data, setup.documents()).items():
        outcome = finding.outcome
        text = finding.for_the_owner or without_folders(without_commands(finding.text))
        has_more = outcome.name == "FAILED" and text != finding.text.replace(" | ", " ")
        # A path may hold bytes that are no text.
        text = text.encode(errors="replace").decode()
        checks.append(
            Check(names.get(name, name), outcome.name.lower(), outcome.label, text, has_more)
        )
    return Report(__version__, checks, not_checked())


def write_report(health: Health, setup: OwnerSetup, file: Path) -> None:
    from shtuka.owner.doctor.running import report_text, running_findings

    text = report_text(running_findings(health, setup.data, setup.documents()))
    file.write_text(text, "utf-8-sig", "replace")


async def _health(call: Call) -> Health:
    return msgspec.convert(await call.ask(Examine()), Health)


async def _report(call: Call) -> Report:
    return await call.run(report, await _health(call), call.setup)


async def _file(call: Call) -> Download:
    file = call.folder / "report.txt"
    await call.run(write_report, await _health(call), call.setup, file)
    name = _("Shtuka check-up {date}").format(date=date.today())
    return Download(file, f"{name}.txt", "text/plain; charset=utf-8")


def _tile() -> Tile:
    return Tile("🩺", _("Check-up"), _("The doctor's report: what works, and what to mend."))


def _words() -> Words:
    return {
        "well": _("No fault was found."),
        "faults": lambda count: ngettext(
            "{count} check has failed.", "{count} checks have failed.", count
        ),
        "hasMore": _("The downloaded report has the details, for whoever installed the console."),
        "notChecked": _("What is not checked"),
        "download": _("Download the report"),
        "release": _("Release {release}. Send it with any question."),
        "again": _("Check again"),
    }


SECTION = Section("doctor", _tile, _words, {"report": Get(_report), "file": Post(_file)})
