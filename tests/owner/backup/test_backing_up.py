import errno
import os
import shutil
import threading

import pytest

from owner.backup.data_folders import (
    DOCUMENTS,
    TESTS,
    add_pack,
    back_up,
    entries,
    every_file,
    found_in,
    run_sql,
)
from shtuka.boards.packs.folder import PackFolder
from shtuka.cli.main import main
from shtuka.engine.menus.resuming import LAST_GAME
from shtuka.engine.owner.access import OWNER_SESSION, OwnerSession
from shtuka.engine.phones.pairings import PHONES, Pairings
from shtuka.engine.saving.records import Changes
from shtuka.errors import UserError
from shtuka.owner.backup import making
from shtuka.owner.backup.making import make_backup
from shtuka.owner.backup.restoring import restore
from shtuka.play.stucky.session import SaveKeys
from shtuka.store.health import read_history
from shtuka.value import replace
from store.stores import OpenStore, game_keys, result


def test_everything_but_the_phones_arrives_in_an_empty_folder(theirs, tmp_path):
    before = every_file(theirs)
    restore(tmp_path / "new/card", back_up(theirs), DOCUMENTS)
    assert every_file(theirs) == before
    assert read_history(tmp_path / "new/card") == read_history(theirs)
    assert found_in(tmp_path / "new/card") == found_in(theirs) | {"phones": None}


def test_no_byte_of_a_code_or_a_pairing_is_in_the_file(ours):
    game = SaveKeys("stucky").session
    with OpenStore(ours) as console:
        session = replace(console.store.load(game), phones_given_up=("SECRET-given-up",))
        phones = Pairings("SECRET-code", {"player:1": "SECRET-phone"})
        console.save(
            Changes({OWNER_SESSION: OwnerSession("5ec2e7" * 10 + "0000", "SECRET-owner", 1)})
        )
        console.save(Changes({PHONES: phones, game: session}, kept={game: session, PHONES: phones}))
    run_sql(
        ours / "shtuka.db",
        f"""PRAGMA secure_delete = OFF;
        INSERT INTO documents VALUES ('phones/phones/0', 1, '"SECRET-row"');
        INSERT INTO documents VALUES ('tokens', 1, '"SECRET-of-a-later-release"');
        UPDATE documents SET json = json_set(json, '$.tv', 'SECRET-field')
            WHERE name = 'preferences';
        INSERT INTO kept_documents VALUES ('old', 1, '{"SECRET-deleted" * 2000}');
        DELETE FROM kept_documents WHERE name = 'old';""",
    )
    stored = (ours / "shtuka.db").read_bytes()
    for place in ("given-up", "owner", "code", "phone", "row", "of-a-later", "field", "deleted"):
        assert f"SECRET-{place}".encode() in stored
    out = ours.with_suffix(".out")
    make_backup(ours, out, DOCUMENTS)
    unpacked = b"".join(entries(out).values())
    assert b"stucky.game" in unpacked
    assert [each for each in (b"SECRET", b"5ec2e7", b"-of-Shelf") if each in unpacked] == []


def test_it_is_of_one_moment_while_a_game_is_played_and_packs_change(theirs, tmp_path):
    stop, commits = threading.Event(), threading.Semaphore(0)

    def play(console):
        while not stop.is_set():
            key = f"game-{console.ticket}"
            console.save(Changes({LAST_GAME: key}, {key: result(key)}))
            commits.release()

    def change_packs():
        while not stop.is_set():
            for columns in (4, 5):
                add_pack(theirs, "Wedding", columns)

    with OpenStore(theirs) as console:
        console.store.load(LAST_GAME)
        threads = (
            threading.Thread(target=play, args=(console,)),
            threading.Thread(target=change_packs),
        )
        for thread in threads:
            thread.start()
        try:
            backups = [back_up(theirs, tmp_path / f"{n}") for n in range(4) if commits.acquire()]
        finally:
            stop.set()
            for thread in threads:
                thread.join()
    for file in backups:
        restore(data := file.with_suffix(".data"), file, DOCUMENTS)
        found = found_in(data)
        assert found["last-game"] == found["games"][-1]
        ((_file, pack),) = PackFolder(data).read()
        assert PackFolder(data).sound_picture_of(pack.boards[0])


def test_a_commit_and_a_change_of_packs_in_the_middle_stay_out(theirs, tmp_path, monkeypatch):
    copy, before = making.copy_database, found_in(theirs)
    remover = threading.Thread(
        target=main, args=(["pack", "remove", "Wedding", f"--data={theirs}"],)
    )

    def interfere(*arguments):
        console.finish(result("late"))
        remover.start()
        remover.join(0.2)
        copy(*arguments)

    monkeypatch.setattr(making, "copy_database", interfere)
    with OpenStore(theirs) as console:
        file = back_up(theirs)
    remover.join()
    assert "late" in game_keys(theirs) and not PackFolder(theirs).files()
    restore(tmp_path / "new", file, DOCUMENTS)
    assert found_in(tmp_path / "new") == before | {"phones": None}


def test_a_console_that_starts_in_the_middle_has_it_begun_again(theirs, tmp_path, monkeypatch):
    copy = making.copy_database

    def interfere(*arguments):
        monkeypatch.undo()
        copy(*arguments)
        with OpenStore(theirs) as console:
            console.finish(result("late"))

    os.utime(theirs / "shtuka.db", (0, 0))
    monkeypatch.setattr(making, "copy_database", interfere)
    restore(tmp_path / "new", back_up(theirs), DOCUMENTS)
    assert game_keys(tmp_path / "new")[-1] == "late"


def test_what_no_restore_would_take_is_left_out_and_named(theirs, tmp_path):
    (picture,) = theirs.glob("packs/*.jpg")
    os.truncate(picture, 400)
    (theirs / "packs/broken.json").write_text("{")
    (theirs / "editions/farm-9-normal.json.gz").write_text("?")
    run_sql(theirs / "shtuka.db", "UPDATE documents SET json = '[99]' WHERE name = 'pad-seats'")
    made = make_backup(theirs, tmp_path / "out", DOCUMENTS)
    named = sorted(remark.split("”")[0][1:] for remark in made.remarks)
    assert named == [
        *("editions/farm-9-normal.json.gz", "packs/broken.json"),
        *(f"packs/{picture.name}", "pad-seats"),
    ]
    assert restore(tmp_path / "new", tmp_path / "out", DOCUMENTS).contents == made.contents


def test_a_pack_whose_file_was_renamed_is_carried(theirs, tmp_path):
    PackFolder(theirs).files()[0].rename(theirs / "packs/Свадьба (1).json")
    restore(tmp_path / "new", back_up(theirs), DOCUMENTS)
    assert [pack.name for _file, pack in PackFolder(tmp_path / "new").read()] == ["Wedding"]


def test_a_damaged_database_gives_way_to_its_automatic_copy(theirs, tmp_path):
    games = game_keys(theirs)
    os.truncate(theirs / "shtuka.db", 5000)
    assert "last good copy" in make_backup(theirs, tmp_path / "out", DOCUMENTS).remarks[0]
    restore(tmp_path / "new", tmp_path / "out", DOCUMENTS)
    assert game_keys(tmp_path / "new") == games
    (theirs / "shtuka.backup.db").unlink()
    with pytest.raises(UserError, match="is damaged"):
        back_up(theirs)


def test_a_full_disk_leaves_the_earlier_backup(theirs, backup, monkeypatch):
    def full(_handle):
        raise OSError(errno.ENOSPC, "No space left on device")

    before = every_file(backup.parent)
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(UserError, match="No space left"):
        back_up(theirs, backup)
    assert every_file(backup.parent) == before


@pytest.mark.parametrize(
    "fixture",
    [
        "store/fixtures/version-1.db",
        *(f"runtime/fixtures/{name}-1.db" for name in ("shtuka-game", "stucky-games")),
    ],
)
def test_the_data_of_earlier_releases_goes_there_and_back(fixture, tmp_path):
    (old := tmp_path / "old").mkdir()
    shutil.copy(TESTS / fixture, old / "shtuka.db")
    assert main(["backup", f"--data={old}", f"--out={tmp_path}/out"]) == 0
    assert main(["restore", f"{tmp_path}/out", f"--data={tmp_path}/new"]) == 0
    assert read_history(tmp_path / "new") == read_history(old)
    assert found_in(tmp_path / "new") == found_in(old)


@pytest.mark.parametrize(
    ("data", "out", "words"),
    [
        ("typo", "out", "nothing to back up"),
        ("theirs", "theirs/shtuka.db", "belongs outside"),
        ("theirs", ".", "needs a file"),
        ("theirs", "missing/out", "needs a file"),
    ],
)
def test_the_command_names_a_wrong_place(theirs, tmp_path, capsys, data, out, words):
    before = every_file(tmp_path)
    assert main(["backup", f"--data={tmp_path / data}", f"--out={tmp_path / out}"]) == 2
    assert words in capsys.readouterr().err
    assert every_file(tmp_path) == before
