import shutil
from random import Random

import pytest
from msgspec.structs import replace
from PIL import Image

from boards.packs.pack_files import add_pack, alike, chequered, colour_of, run_pack, spreadsheet
from shtuka.boards.packs.drafts.edits import (
    RemoveBoard,
    RemovePicture,
    Rename,
    RenameBoard,
    SetLayout,
    SetTask,
)
from shtuka.boards.packs.drafts.folder import DraftFolder, NoDraftError
from shtuka.boards.packs.drafts.model import DraftTask
from shtuka.boards.packs.folder import PackFolder
from shtuka.boards.packs.framing import Frame
from shtuka.boards.packs.picture import draw_part
from shtuka.boards.packs.reading import read_tasks
from shtuka.boards.packs.remarks import PackError
from shtuka.boards.packs.storing import NameClashError, OnClash
from shtuka.owner import drafts
from shtuka.owner.packs import pack_named
from shtuka.translations import use_language

ROWS = ("1,A1,a cat,blitz", "1,A1,its tail", "1,C2,=a dog", "Attic,Б1,an owl", "Attic,Ж9,a bat")


class Tab:
    """Sends edits as a page does, and sees the draft only in their answers."""

    def __init__(self, data, draft, name="a"):
        self.data, self.draft, self.name, self.sent = data, draft, name, []

    @property
    def board(self):
        return self.draft.boards[0]

    def send(self, kind, *fields):
        self.sent.append(kind(len(self.sent) + 1, self.draft.revision, *fields))
        self.draft = drafts.edit_draft(self.data, self.draft.id, self.name, self.sent[-1:])

    def type(self, task, words, spot=(100, 100)):
        self.send(SetTask, self.board.id, DraftTask(task, words, "A1", spot))

    def lay_out(self, **changes):
        self.send(SetLayout, self.board.id, replace(self.board.layout, **changes))

    def save(self, clash=OnClash.REFUSE):
        self.draft = drafts.save_draft(self.data, self.draft.id, clash)
        return pack_named(self.data, self.draft.name)

    def words(self):
        boards = DraftFolder(self.data).load(self.draft.id).boards
        return sorted(task.description for board in boards for task in board.tasks)

    def another(self):
        return Tab(self.data, self.draft, "b")


@pytest.fixture
def photo(tmp_path):
    chequered(4, 2).save(tmp_path / "photo.png")
    return tmp_path / "photo.png"


@pytest.fixture
def tab(tmp_path, photo):
    tab = Tab(tmp_path / "data", drafts.draft_of_a_photo(tmp_path / "data", photo)[0])
    tab.lay_out(columns=4, rows=2)
    return tab


@pytest.fixture
def home(tmp_path):
    add_pack(tmp_path, "Home", ROWS, "--grid", "1=3x2", picture=chequered(3, 2))
    return Tab(tmp_path / "data", drafts.draft_of_a_pack(tmp_path / "data", "home"))


def stored(data):
    return {file.name: file.read_bytes() for file in (data / "packs").iterdir()}


@pytest.mark.parametrize("turns", range(4))
@pytest.mark.parametrize("left", [0, 2500])
def test_words_stay_with_their_part_of_the_picture_however_it_is_framed(tab, left, turns):
    parts = [(column, row) for column in (1, 2, 3) for row in (0, 1)]
    for column, row in parts:
        tab.type(f"{column}{row}", f"{column}{row}", (column * 2500 + 600, row * 5000 + 1200))
    across = (10_000 - left) // 1250
    columns, rows = (4, across) if turns % 2 else (across, 4)
    tab.lay_out(frame=Frame(left=left, turns=turns), columns=columns, rows=rows)
    (board,) = tab.save().boards
    file = PackFolder(tab.data).picture_of(board)
    assert len(board.tasks) == len(parts)
    for task, part in zip(board.tasks, parts, strict=True):
        assert alike(draw_part(file, (9, 9), task.cell).getpixel((4, 4)), colour_of(*part))


def test_words_that_are_cropped_away_stop_the_saving_and_come_back(tab):
    tab.type("1", "a cat")
    tab.lay_out(frame=Frame(left=5000))
    with pytest.raises(PackError, match="“a cat” is outside the grid"):
        tab.save()
    assert not (tab.data / "packs").exists()
    tab.lay_out(frame=Frame())
    assert tab.save().boards[0].tasks[0].cell == "A1"


def test_words_keep_their_cell_when_the_picture_goes_or_is_changed(tab, photo):
    tab.type("1", "a cat", (9000, 9000))
    tab.draft, _remarks = drafts.set_picture(tab.data, tab.draft.id, tab.board.id, photo)
    tab.lay_out(columns=8)
    assert tab.save().boards[0].tasks[0].cell == "D2"
    tab.send(RemovePicture, tab.board.id)
    (board,) = tab.save().boards
    assert (board.tasks[0].cell, board.picture) == ("D2", None)
    assert not list(tab.data.rglob("*.jpg"))


def test_columns_are_lettered_in_the_consoles_language(tmp_path, photo):
    use_language("ru")
    draft, _remarks = drafts.draft_of_a_photo(tmp_path, photo)
    assert draft.boards[0].layout.letters.startswith("АБВГДЕЖЗИК")


def test_two_tabs_that_write_one_task_keep_both_versions(tab):
    tab.type("1", "a cat")
    other = tab.another()
    other.type("1", "a cat in a hat")
    tab.type("1", "a cat on a mat")
    tab.type("1", "a cat on a red mat")
    assert tab.words() == ["a cat in a hat", "a cat on a red mat"]


def test_a_tab_deletes_only_words_that_it_has_seen(tab, photo):
    tab.type("1", "a cat")
    tab.type("2", "a dog")
    tab.draft, _remarks = drafts.set_picture(tab.data, tab.draft.id, None, photo)
    other = tab.another()
    other.type("1", "a fat cat")
    tab.type("1", "")
    assert tab.words() == ["a dog", "a fat cat"]
    other.type("3", "an owl")
    tab.send(RemoveBoard, tab.board.id)
    other.type("4", "a bat")
    assert tab.words() == ["a bat", "an owl"]


def test_an_edit_that_comes_twice_or_late_is_made_once(tab):
    tab.type("1", "a cat")
    tab.type("1", "a cat on a mat")
    assert drafts.edit_draft(tab.data, tab.draft.id, tab.name, tab.sent[:2]) == tab.draft


@pytest.mark.parametrize("seed", range(5))
def test_no_tab_loses_its_last_words_to_one_that_has_not_seen_them(tab, seed):
    rng, tabs, kept = Random(seed), [tab, tab.another()], set()
    for step in range(25):
        writer, task = rng.choice(tabs), rng.choice("12")
        kept -= {each.description for each in writer.board.tasks if each.id == task}
        writer.type(task, f"words {step}")
        kept.add(f"words {step}")
        assert kept <= set(tab.words())


def test_opening_and_saving_a_pack_changes_no_byte(home):
    before = stored(home.data)
    assert home.draft.is_saved
    home.save()
    assert stored(home.data) == before


def test_renaming_and_rewording_keep_the_keys_that_seen_tasks_refer_to(home, tmp_path):
    before = pack_named(home.data, "Home")
    home.send(Rename, " Our  flat ")
    home.send(RenameBoard, home.board.id, "Hall")
    home.send(SetTask, home.board.id, replace(home.board.tasks[0], description="a fat cat"))
    pack = home.save()
    assert (pack.name, [board.name for board in pack.boards]) == ("Our flat", ["Hall", "Attic"])
    assert [(b.key, b.picture) for b in pack.boards] == [(b.key, b.picture) for b in before.boards]
    assert len(PackFolder(home.data).files()) == 1
    add_pack(tmp_path, "Home", ROWS, "--grid", "1=3x2", picture=chequered(3, 2))
    assert len({b.key for b in (*pack.boards, *pack_named(home.data, "Home").boards)}) == 4


def test_a_pack_that_changed_since_it_was_opened_is_not_overwritten_unasked(home, tmp_path):
    add_pack(tmp_path, "Home", (*ROWS, "1,B1,a fox"), "--replace")
    with pytest.raises(NameClashError):
        home.save()
    assert home.save(OnClash.KEEP_BOTH).name == home.draft.name == "Home (2)"
    home.send(Rename, "HOME")
    home.save(OnClash.REPLACE)
    assert [pack.name for _file, pack in PackFolder(home.data).read()] == ["HOME"]


def test_a_spreadsheet_for_an_earlier_pack_starts_with_its_pictures(home, tmp_path):
    reading = read_tasks(spreadsheet(tmp_path, "1,B2,a fox", "2,H1,a hen", "2,J3,an egg"))
    tab = Tab(home.data, drafts.draft_of_a_spreadsheet(home.data, reading, "Home"))
    first, second = tab.save(OnClash.REPLACE).boards
    assert (first.key, first.tasks[0].cell) == (home.board.saved_key, "B2")
    assert (second.columns, second.rows, second.picture) == ("ABCDEFGHIJ", 3, None)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (lambda tab: tab.send(Rename, " "), "1 to 40"),
        (lambda tab: tab.send(RenameBoard, tab.board.id, "attic"), "same name"),
        (lambda tab: tab.type("9", "x" * 201), "A1: a description has 1 to 200"),
        (lambda tab: tab.lay_out(rows=31), "30 rows"),
        (lambda tab: tab.lay_out(columns=20), "board “1”: Its cells would be under 8"),
        (lambda tab: [tab.type(task, "") for task in "012"], "no tasks"),
    ],
)
def test_a_draft_past_a_limit_is_kept_and_changes_no_pack(home, change, cause):
    before = stored(home.data)
    change(home)
    with pytest.raises(PackError, match=cause):
        home.save()
    assert stored(home.data) == before


def test_ten_drafts_are_kept_and_the_last_three_saved_ones(tab, photo):
    tabs = [tab, *(Tab(tab.data, drafts.draft_of_a_photo(tab.data, photo)[0]) for _ in range(9))]
    with pytest.raises(PackError, match="limit is 10 drafts"):
        drafts.draft_of_a_photo(tab.data, photo)
    for each in tabs[:5]:
        each.type("1", "a cat")
        each.save()
    assert len(list(tab.data.glob("drafts/*"))) == 2 * (5 + 3)
    assert drafts.draft_of_a_pack(tab.data, "Our photo 5") == tabs[4].draft
    assert run_pack(tab.data.parent, "remove", "Our photo 5") == 0
    drafts.remove_draft(tab.data, tabs[9].draft.id)
    assert len(list(tab.data.glob("drafts/*"))) == 2 * (4 + 2)


def test_a_damaged_or_newer_draft_is_listed_and_kept_until_it_is_removed(tab, photo):
    (file,) = tab.data.glob("drafts/*.json")
    file.write_bytes(file.read_bytes().replace(b'"format":1', b'"format":2'))
    drafts.draft_of_a_photo(tab.data, photo)
    assert dict(DraftFolder(tab.data).read())[file.stem] is None
    assert len(list(tab.data.glob("drafts/*"))) == 4
    for draft_id in (file.stem, "../packs/x"):
        with pytest.raises(NoDraftError):
            drafts.edit_draft(tab.data, draft_id, "a", [])
    drafts.remove_draft(tab.data, file.stem)
    assert len(list(tab.data.glob("drafts/*"))) == 2


def test_a_draft_outlives_its_pack(home):
    home.type("9", "a fox")
    shutil.rmtree(home.data / "packs")
    board = home.save().boards[0]
    with Image.open(PackFolder(home.data).picture_of(board)) as picture:
        assert (picture.size, len(board.tasks)) == ((120, 80), 4)
