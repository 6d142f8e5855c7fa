import csv

import pytest

from boards.packs.pack_files import run_pack
from shtuka.boards.editions.edition import CYRILLIC_COLUMNS, Edition, Level
from shtuka.boards.editions.folder import EditionFolder
from shtuka.boards.packs.boards import PackBoards
from shtuka.boards.registry import all_boards
from shtuka.cli.main import main
from support.editions import NEWER, keep, quick_edition


def boards(folder, *options):
    return main(["boards", "--out", str(folder / "out"), "--data", str(folder / "data"), *options])


def test_a_real_edition_is_printed_and_kept_and_its_tasks_make_a_pack(tmp_path, capsys):
    options = ("--edition", "42", "--level", "Easy", "--board", "2", "--paper", "letter")
    assert boards(tmp_path, *options, "--lang", "ru") == 0
    names = sorted(file.name for file in (tmp_path / "out").iterdir())
    assert names == ["board-2-easy-42-letter.pdf", "rules-letter.pdf", "tasks.csv"]
    assert capsys.readouterr().err == ""
    assert all_boards(tmp_path / "data").boards()[8].edition == Edition("farm", 42, Level.EASY)

    tasks = tmp_path / "out" / "tasks.csv"
    rows = list(csv.DictReader(tasks.read_text("utf-8-sig").splitlines()))
    assert {row["cell"][0] for row in rows} == set(CYRILLIC_COLUMNS)
    assert run_pack(tmp_path, "add", tasks, "--name", "Ферма") == 0
    packs = PackBoards(tmp_path / "data")
    (board,) = packs.boards()
    assert board.grid.columns == CYRILLIC_COLUMNS
    added = {(task.cell, task.descriptions["ru"]) for task in packs.fragments(board.key)}
    assert added == {(row["cell"], row["description"]) for row in rows}
    assert len(added) == 90


def test_a_data_folder_that_takes_nothing_is_named_and_the_sheet_is_printed(tmp_path, capsys):
    edition = Edition("farm", 1)
    EditionFolder(tmp_path / "data").add_spare(edition, quick_edition(edition))
    (tmp_path / "data" / "editions").touch()
    assert boards(tmp_path, "--edition", "1", "--board", "2") == 0
    assert (tmp_path / "out" / "board-2-normal-1-a4.pdf").exists()
    assert "could not be saved" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("options", "words"),
    [
        (["--edition", "10000"], "“10000” is not an edition"),
        (["--edition", ""], "from 1 to 9999"),
        (["--edition", "1", "--board", "9"], "There is no board 9"),
        (["--edition", "1", "--pack", "Home"], "A pack has no editions"),
        (["--level", "easy"], "Add --edition"),
        (["--edition", "7", "--board", "2"], "newer release"),
    ],
)
def test_what_cannot_be_printed_is_named(tmp_path, capsys, options, words):
    keep(tmp_path / "data", Edition("farm", 7)).write_bytes(NEWER)
    assert boards(tmp_path, *options) != 0
    assert words in capsys.readouterr().err
    assert not (tmp_path / "out").exists()
