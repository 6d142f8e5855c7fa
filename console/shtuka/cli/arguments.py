"""Builds the argument parser from the commands."""

import argparse
from typing import NoReturn

from shtuka import __version__
from shtuka.cli import backup, boards, demo, doctor, flash, history, pack, play, simulate, watch
from shtuka.cli.common import Run
from shtuka.errors import UserError
from shtuka.translations import _

_IN_ORDER_OF_HELP = (play, demo, doctor, watch, flash, simulate, boards, pack, history, backup)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        hint = _("See: {command} --help").format(command=self.prog)
        raise UserError(f"{message}. {hint}")


def parse(arguments: list[str]) -> argparse.Namespace:
    """The options, whose `run` is the chosen command."""
    parser = _Parser(
        prog="shtuka",
        description=_("A party-table console. With no command, it plays."),
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"shtuka {__version__}")
    parser.set_defaults(config=None, data=None, lang=None, port=None)
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def add_command(name: str, summary: str, run: Run) -> argparse.ArgumentParser:
        command = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        command.set_defaults(run=run)
        return command

    for module in _IN_ORDER_OF_HELP:
        module.declare(add_command)
    return parser.parse_args(_with_command(arguments))


def _with_command(arguments: list[str]) -> list[str]:
    if arguments and (arguments[0] in ("-h", "--help", "--version") or arguments[0][:1] != "-"):
        return arguments
    return ["play", *arguments]
