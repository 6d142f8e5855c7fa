"""What a release has backed up restores in every later one. Never regenerate these files."""

from pathlib import Path

from owner.backup.data_folders import DOCUMENTS, found_in
from runtime.consoles import ConsoleOnPins
from shtuka.boards.editions.folder import EditionFolder
from shtuka.boards.packs.drafts.folder import DraftFolder
from shtuka.boards.packs.folder import PackFolder
from shtuka.owner.backup.restoring import restore
from support.evening import YES

FIXTURES = Path(__file__).parent / "fixtures"


def test_format_1(tmp_path):
    restore(tmp_path, FIXTURES / "format-1.shtuka-backup", DOCUMENTS)
    found = found_in(tmp_path)
    assert found["games"][1:] == ["Свадьба-0", "Свадьба-1"]
    assert found["preferences"].chosen.volume == 20
    ((_file, pack),) = PackFolder(tmp_path).read()
    assert pack.boards[0].tasks[0].description == "a lamp of Свадьба"
    assert PackFolder(tmp_path).sound_picture_of(pack.boards[0])
    assert [draft.name for _id, draft in DraftFolder(tmp_path).read()] == ["Свадьба"]
    assert EditionFolder(tmp_path).printed() == ["farm-7-normal"]
    with ConsoleOnPins(tmp_path) as console:
        console.tap(YES, YES)
        assert (console.page.holder.name, console.page.time) == ("Chick", "160 ms")
