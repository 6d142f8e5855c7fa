"""`shtuka doctor`."""

from argparse import Namespace
from contextlib import suppress

from shtuka.cli.common import AddCommand, add_shared, take_settings
from shtuka.errors import UserError
from shtuka.runtime.environment import data_folder
from shtuka.translations import _


def declare(add_command: AddCommand) -> None:
    doctor = add_command("doctor", _("check this computer and its wiring"), _doctor)
    add_shared(doctor, "--config", "--data", "--port")


def _doctor(options: Namespace) -> int:
    """Prints a line for each check, and returns 1 if any failed."""
    from shtuka.owner.doctor import checks
    from shtuka.owner.doctor.findings import Outcome, report_line
    from shtuka.runtime import sound_process
    from shtuka.runtime.games import all_documents

    # Only for the language: a broken file is one of the findings.
    with suppress(UserError):
        take_settings(options)
    data = data_folder(options.data)
    named = checks(options.config, data, options.port, sound_process.__name__, all_documents())
    failed = False
    for name, check in named.items():
        finding = check()
        failed |= finding.outcome is Outcome.FAILED
        print(report_line(name, finding, named), flush=True)
    return int(failed)
