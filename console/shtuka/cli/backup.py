"""`shtuka backup` and `shtuka restore`."""

from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from shtuka.cli.common import AddCommand, add_shared, progress, take_settings
from shtuka.errors import UserError
from shtuka.runtime.environment import data_folder
from shtuka.translations import _
from shtuka.user_text import plain

_STEPS = 100


def declare(add_command: AddCommand) -> None:
    backup = add_command("backup", _("save the history, games and packs in one file"), _backup)
    backup.add_argument(
        "--out", type=Path, required=True, metavar="FILE", help=_("the file to write")
    )
    restore = add_command("restore", _("replace the data with a backup"), _restore)
    restore.add_argument("file", type=Path, metavar="FILE", help=_("the backup"))
    for command in (backup, restore):
        add_shared(command, "--config", "--data", "--lang")


def _backup(options: Namespace) -> None:
    from shtuka.owner.backup.making import make_backup
    from shtuka.runtime.games import all_documents

    take_settings(options)
    data = data_folder(options.data)
    _check_places(data, options.out)
    with _progress_bar() as show:
        made = make_backup(data, options.out, all_documents(), show)
    summary = _("Saved in {file}: {contents}.")
    print(plain(summary.format(file=options.out, contents=made.contents.words())))
    for remark in made.remarks:
        print(remark)


def _check_places(data: Path, out: Path) -> None:
    from shtuka.owner.backup.contents import has_data
    from shtuka.owner.backup.folders import BACKUP_FILE

    if not has_data(data):
        message = _("There is nothing to back up in {folder}. Name the data folder with --data.")
    elif out.resolve().is_relative_to(data.resolve()):
        message = _("A backup belongs outside {folder}. Choose another place with --out.")
    elif not out.parent.is_dir() or (out.exists() and not out.is_file()):
        message = _("--out needs a file in a folder that exists, such as {example}.")
    else:
        return
    raise UserError(plain(message.format(folder=data, example=f"party{BACKUP_FILE.suffix}")))


def _restore(options: Namespace) -> None:
    from shtuka.owner.backup.restoring import ConsoleIsOpenError, restore
    from shtuka.runtime.games import all_documents
    from shtuka.store.swap import replaced_folders

    take_settings(options)
    data = data_folder(options.data)
    before = replaced_folders(data)
    try:
        with _progress_bar() as show:
            restored = restore(data, options.file, all_documents(), show)
    except ConsoleIsOpenError as error:
        remedy = _(
            "Restore from the owner's page, or close the console first "
            "(on a kiosk: sudo systemctl stop shtuka)."
        )
        raise UserError(f"{error} {remedy}") from error
    print(_("Restored: {contents}.").format(contents=restored.contents.words()))
    for number, folder in replaced_folders(data).items():
        if number not in before:
            message = _("What it replaced is kept in {folder}. The owner's page can bring it back.")
            print(plain(message.format(folder=folder)))


@contextmanager
def _progress_bar() -> Iterator[Callable[[float], None]]:
    with progress(range(_STEPS), _STEPS) as bar:

        def show(done: float) -> None:
            bar.update(int(done * _STEPS) - bar.n)

        yield show
