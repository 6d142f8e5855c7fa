"""The entry point: runs a command, and turns errors into messages and exit statuses."""

import io
import os
import sys
from collections.abc import Sequence
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path

from shtuka.cli.arguments import parse
from shtuka.errors import UserError
from shtuka.runtime.environment import data_folder, system_language
from shtuka.store.swap import is_unsettled
from shtuka.terminal import Output
from shtuka.translations import _, use_language

MISTAKE = 2
INTERRUPTED = 130
# Besides `play` and `restore`, which settle an interrupted restore as they lock the folder.
_USE_THE_DATA = ("backup", "boards", "doctor", "history", "pack")


def main(arguments: Sequence[str] | None = None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    use_language(system_language())
    with (
        Output(sys.stdout) as output,
        Output(sys.stderr) as errors,
        redirect_stdout(output),
        redirect_stderr(errors),
    ):
        try:
            return _run(list(sys.argv[1:] if arguments is None else arguments), output)
        except UserError as error:
            print(f"shtuka: {error}", file=sys.stderr)
            return MISTAKE
        except KeyboardInterrupt:
            return INTERRUPTED


def _run(arguments: list[str], output: Output) -> int:
    try:
        options = parse(arguments)
    except SystemExit:  # After --help or --version.
        _require_written(output)
        raise
    if options.lang:
        use_language(options.lang)
    if options.command in _USE_THE_DATA:
        _settle_a_restore(data_folder(options.data))
    status = options.run(options) or 0
    _require_written(output)
    return status


def _settle_a_restore(data: Path) -> None:
    if is_unsettled(data):
        from shtuka.owner.backup.restoring import settle_first

        settle_first(data)


def _require_written(output: Output) -> None:
    output.flush()
    # A closed pipe means that the reader, such as `head`, has had enough.
    if output.fault and not isinstance(output.fault, BrokenPipeError):
        message = _("The output is incomplete ({reason}). Free some space, or send it elsewhere.")
        raise UserError(message.format(reason=output.fault.strerror))
