import io
import json
import os
import shutil
from pathlib import Path
from random import Random

import pytest
from PIL import Image

from owner.backup.data_folders import (
    DOCUMENTS,
    alter,
    back_up,
    entries,
    every_file,
    found_in,
    run_sql,
)
from shtuka.boards.editions.edition import Edition
from shtuka.boards.editions.folder import EditionFolder
from shtuka.cli.main import main
from shtuka.engine.phones.pairings import Pairings
from shtuka.errors import UserError
from shtuka.owner.backup.replaced import MOST_KEPT
from shtuka.owner.backup.restoring import put_in_place, restore
from shtuka.owner.backup.staging import discard_staged, stage
from shtuka.store.health import check_data
from shtuka.store.swap import replaced_folders
from store.stores import OpenStore, game_keys
from support.editions import keep


def refusal(data, backup):
    before = every_file(data)
    with pytest.raises(UserError) as caught:
        restore(data, backup, DOCUMENTS)
    assert every_file(data) == before
    return str(caught.value)


def editions(found):
    return {name: content for name, content in found.items() if name.startswith("editions/")}


def test_it_replaces_all_but_the_consoles_own_code_and_its_editions(ours, theirs, backup):
    before = found_in(ours)
    (ours / "crashes.log").write_text("\n== resuming: shtuka\nTraceback" * 2)
    restore(ours, backup, DOCUMENTS)
    expected = editions(before) | found_in(theirs) | {"phones": Pairings("code-of-Shelf")}
    assert found_in(ours) == expected
    assert not (ours / "crashes.log").exists()
    # Nor does the automatic copy bring the old games back when it is needed.
    (ours / "shtuka.db").write_text("damaged")
    with OpenStore(ours):
        assert game_keys(ours) == expected["games"]


def test_what_it_replaced_can_be_restored_again(ours, backup):
    before = found_in(ours)
    restore(ours, backup, DOCUMENTS)
    with_theirs = editions(found_in(ours))
    restore(ours, back_up(ours / "replaced/1", ours.with_suffix(".undo")), DOCUMENTS)
    assert found_in(ours) == with_theirs | before | {"phones": Pairings("code-of-Shelf")}


def test_only_the_last_few_are_kept(ours, backup):
    for _restore in range(MOST_KEPT + 2):
        restore(ours, backup, DOCUMENTS)
    assert list(replaced_folders(ours)) == [7, 6, 5, 4, 3]
    assert len(list((ours / "replaced").iterdir())) == MOST_KEPT


@pytest.mark.parametrize("script", [None, "PRAGMA user_version = 99"])
def test_data_that_cannot_be_read_is_replaced_and_kept_as_it_was(ours, theirs, backup, script):
    run_sql(ours / "shtuka.db", script) if script else os.truncate(ours / "shtuka.db", 100)
    unreadable = (ours / "shtuka.db").read_bytes()
    restore(ours, backup, DOCUMENTS)
    assert game_keys(ours) == game_keys(theirs)
    assert (ours / "replaced/1/shtuka.db").read_bytes() == unreadable


def test_printed_editions_keep_their_order(theirs, tmp_path):
    for age, number in enumerate((3, 9, 1), 1):
        keep(theirs, Edition("castle", number), printed=True)
        os.utime(theirs / f"editions/castle-{number}-normal.printed", (0, 1000 - age))
    restore(tmp_path / "new", back_up(theirs), DOCUMENTS)
    assert EditionFolder(tmp_path / "new").printed() == EditionFolder(theirs).printed()


@pytest.mark.parametrize(
    ("script", "words"),
    [
        ("PRAGMA user_version = 99", "from a newer version of Shtuka. Update"),
        ("UPDATE documents SET version = 99 WHERE name = 'shtuka.game'", "Update this console"),
        ("INSERT INTO documents VALUES ('chess.game', 1, '{}')", "Update this console"),
        ("UPDATE documents SET json = '[99]' WHERE name = 'pad-seats'", "“pad-seats” is damaged"),
        ("PRAGMA application_id = 1", "“shtuka.db” is damaged"),
        ("UPDATE results SET json = '{}'", "“shtuka.db” is damaged"),
        ("UPDATE results SET finished = 'noon'", "“shtuka.db” is damaged"),
        (
            "UPDATE results SET json = json || printf('%.*c', 5000000, ' ')",
            "“shtuka.db” is damaged",
        ),
        (
            "DROP TABLE documents; CREATE VIEW documents (name, version, json) AS"
            " WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i FROM n) SELECT i, i, i FROM n",
            "“shtuka.db” is damaged",
        ),
    ],
)
def test_a_wrong_database_changes_nothing(ours, backup, tmp_path, script, words):
    (database := tmp_path / "altered.db").write_bytes(entries(backup)["shtuka.db"])
    run_sql(database, script)
    alter(backup, {"shtuka.db": database.read_bytes()})
    assert words in refusal(ours, backup)


def test_a_code_that_was_put_into_a_backup_is_not_taken(backup, tmp_path):
    (database := tmp_path / "altered.db").write_bytes(entries(backup)["shtuka.db"])
    run_sql(database, """INSERT INTO documents VALUES ('phones', 1, '{"code": "known"}')""")
    alter(backup, {"shtuka.db": database.read_bytes()})
    restore(tmp_path / "new", backup, DOCUMENTS)
    assert found_in(tmp_path / "new")["phones"] is None


@pytest.mark.parametrize(
    "pattern", ["*.db", "packs/*.json", "packs/*.jpg", "drafts/*.json", "drafts/*.jpg", "*.gz"]
)
def test_half_of_any_file_in_it_changes_nothing(ours, backup, pattern):
    name, content = next(item for item in entries(backup).items() if Path(item[0]).match(pattern))
    alter(backup, {name: content[: len(content) // 2]})
    assert f"“{name}” is damaged" in refusal(ours, backup)


def test_a_picture_larger_than_any_that_is_stored_is_refused(ours, backup):
    Image.new("L", (3601, 8)).save(jpeg := io.BytesIO(), "JPEG", comment="A 1")
    alter(backup, {"packs/wide.jpg": jpeg.getvalue()})
    assert "wide.jpg" in refusal(ours, backup)


@pytest.mark.parametrize("name", ["../outside.json", "packs/../../outside.json", "shtuka.db-wal"])
def test_a_name_that_is_not_ours_is_written_nowhere(ours, backup, name):
    alter(backup, {name: b"{}"})
    before = every_file(ours.parent)
    assert "does not belong" in refusal(ours, backup)
    assert every_file(ours.parent) == before


def test_a_mangled_database_is_refused_or_opens_whole(backup, tmp_path):
    rng, whole, refused = Random(16), entries(backup)["shtuka.db"], 0
    used = [at for at, byte in enumerate(whole) if byte]
    lean = {"shtuka.json": json.dumps(json.loads(entries(backup)["shtuka.json"]) | {"files": []})}
    for attempt in range(60):
        database = bytearray(whole)
        database[rng.choice(used[:300] if attempt % 3 else used)] = rng.randrange(256)
        backup.write_bytes(b"PK\5\6" + bytes(18))
        alter(backup, lean | {"shtuka.db": bytes(database)})
        try:
            restore(data := tmp_path / str(attempt), backup, DOCUMENTS)
        except UserError:
            refused += 1
            assert not data.exists()
        else:
            assert check_data(data, DOCUMENTS) is None
    assert 20 < refused < 60


def test_a_backup_that_is_being_checked_is_not_discarded_from_under_it(ours, theirs, backup):
    put_in_place(ours, stage(ours, backup, DOCUMENTS, lambda _done: discard_staged(ours)).key)
    assert found_in(theirs).keys() <= found_in(ours).keys()


def test_too_little_space_is_found_before_anything_is_unpacked(ours, backup, monkeypatch):
    usage = shutil.disk_usage(ours)._replace(free=20_000_000)
    monkeypatch.setattr(shutil, "disk_usage", lambda _path: usage)
    assert "21 MB are needed, and 20 MB are free" in refusal(ours, backup)


def test_the_commands_say_what_they_did(ours, theirs, tmp_path, capsys):
    contents = "3 games played, 1 saved game, 1 pack, 1 draft, 1 edition."
    assert main(["backup", f"--out={tmp_path}/party", f"--data={theirs}"]) == 0
    assert capsys.readouterr().out.endswith(f"Saved in {tmp_path}/party: {contents}\n")
    assert main(["restore", f"{tmp_path}/party", f"--data={ours}"]) == 0
    restored, kept = capsys.readouterr().out.splitlines()
    assert restored == f"Restored: {contents}" and f"{ours}/replaced/1" in kept
    assert main(["restore", f"{tmp_path}/party", f"--data={ours}", "--lang=ru"]) == 0
    assert "3 сыгранные партии" in capsys.readouterr().out


def test_the_command_is_refused_beside_a_console(ours, backup, capsys):
    with OpenStore(ours):
        before = every_file(ours)
        assert main(["restore", str(backup), f"--data={ours}"]) == 2
        assert every_file(ours) == before
    assert "a console is running" in capsys.readouterr().err


def test_a_file_that_is_cut_short_does_not_even_make_the_folder(backup, tmp_path, capsys):
    os.truncate(backup, Path(backup).stat().st_size - 1)
    assert main(["restore", str(backup), f"--data={tmp_path}/new"]) == 2
    assert "cut short" in capsys.readouterr().err and not (tmp_path / "new").exists()
