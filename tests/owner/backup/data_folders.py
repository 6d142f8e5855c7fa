"""Data folders with something of every kind in them, and what a person would find in one."""

import shutil
import sqlite3
import tempfile
import zipfile
from contextlib import closing
from pathlib import Path

from boards.packs.pack_files import chequered, spreadsheet
from shtuka.boards.editions.edition import Edition
from shtuka.cli.main import main
from shtuka.engine.phones.pairings import PHONES, Pairings
from shtuka.engine.saving.preferences import PREFERENCES, Override, Preferences
from shtuka.engine.saving.records import Changes
from shtuka.owner.backup.making import make_backup
from shtuka.owner.drafts import draft_of_a_pack, draft_of_a_photo
from shtuka.runtime.games import all_documents
from shtuka.value import replace
from store.stores import OpenStore, game_keys, result
from support.editions import keep

TESTS = Path(__file__).parents[2]
DOCUMENTS = all_documents()


def add_pack(data, name, columns=3):
    with tempfile.TemporaryDirectory() as scratch:
        picture = Path(scratch, "picture.png")
        chequered(columns, 2, (16, 16)).save(picture)
        tasks = spreadsheet(Path(scratch), f"1,A1,a lamp of {name}", "1,B2,a cat")
        options = [
            "--picture",
            picture,
            "--grid",
            f"{columns}x2",
            "--name",
            name,
            "--replace",
            "--data",
            data,
        ]
        assert main(["pack", "add", *map(str, (tasks, *options))]) == 0


def furnish(data, name, *, games, edition, saved="shtuka-game-1.db"):
    """A game in progress, more history, a preference, a paired phone, a pack, and so on."""
    data.mkdir()
    shutil.copy(TESTS / "runtime/fixtures" / saved, data / "shtuka.db")
    volume = Override(replace(Preferences(), volume=10 * games), Preferences())
    phones = Pairings(f"code-of-{name}", {"player:0": f"phone-of-{name}"})
    with OpenStore(data) as store:
        store.save(Changes({PREFERENCES: volume, PHONES: phones}))
        store.finish(*(result(f"{name}-{number}") for number in range(games)))
    add_pack(data, name)
    draft_of_a_pack(data, name)
    chequered(2, 2, (100, 100)).save(photo := data.with_suffix(".png"))
    draft_of_a_photo(data, photo)
    keep(data, Edition("farm", edition), printed=True)
    return data


def back_up(data, out=None):
    out = out or data.with_suffix(".shtuka-backup")
    assert make_backup(data, out, DOCUMENTS).remarks == []
    return out


def found_in(data):
    """Once a console has started on it, which would also merge in its automatic copy."""
    with OpenStore(data) as console:
        found = {document.name: console.store.load(document) for document in DOCUMENTS}
        found["records"] = console.store.records("shtuka")
    assert console.faults == []
    files = {name: content for name, content in every_file(data).items() if is_carried(name)}
    return found | files | {"games": game_keys(data)}


def is_carried(name):
    return name.startswith(("packs/", "drafts/", "editions/"))


def every_file(folder):
    """With the folders too, as None."""
    paths = {str(path.relative_to(folder)): path for path in folder.rglob("*")}
    return {name: path.read_bytes() if path.is_file() else None for name, path in paths.items()}


def entries(backup):
    with zipfile.ZipFile(backup) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def alter(backup, changes):
    content = entries(backup) | changes
    with zipfile.ZipFile(backup, "w") as archive:
        for name, entry in content.items():
            archive.writestr(name, entry)


def run_sql(database, script):
    with closing(sqlite3.connect(database, isolation_level=None)) as connection:
        connection.executescript(script)
