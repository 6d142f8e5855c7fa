import io
import json
import zipfile
from pathlib import Path

import pytest
from PIL import Image

from boards.packs.pack_files import add_pack, alike, chequered, colour_of, run_pack
from shtuka.boards.packs.folder import PackFolder
from shtuka.boards.packs.picture import draw_part
from shtuka.boards.packs.storing import OnClash
from shtuka.owner.pack_files import add_pack_file
from shtuka.owner.packs import pack_named

FIXTURE = Path(__file__).parent / "fixtures" / "format-1.shtuka-pack"
ROWS = ("1,A1,a cat,blitz", "1,A1,its tail", "1,C2,=a dog", "Attic,Б1,<b>an owl")


def altered(folder, tasks=lambda pack: None, picture=None):
    """The fixture, with its tasks or its picture changed."""
    file = folder / "altered.shtuka-pack"
    with zipfile.ZipFile(FIXTURE) as old, zipfile.ZipFile(file, "w") as new:
        for name in old.namelist():
            content = old.read(name)
            if name == "pack.json":
                tasks(pack := json.loads(content))
                content = json.dumps(pack)
            new.writestr(name, picture if picture and name.endswith(".jpg") else content)
    return file


def outline(pack):
    return pack.name, [(b.name, b.columns, b.rows, b.tasks, bool(b.picture)) for b in pack.boards]


@pytest.mark.parametrize(("name", "file"), [("Дача", "Дача"), ("../a:b", "a b"), ("..", "pack")])
def test_a_friend_gets_the_same_pack(tmp_path, monkeypatch, name, file):
    add_pack(tmp_path, name, ROWS, "--grid", "1=3x2", picture=chequered(3, 2))
    (friend := tmp_path / "friend").mkdir()
    monkeypatch.chdir(friend)
    assert run_pack(tmp_path, "export", name) == 0
    assert run_pack(friend, "add", f"{file}.shtuka-pack") == 0
    ours, theirs = (pack_named(home / "data", name) for home in (tmp_path, friend))
    assert outline(theirs) == outline(ours)


def test_a_file_of_the_first_format_is_added_whole(tmp_path):
    pack, remarks = add_pack_file(tmp_path, FIXTURE)
    first, second = pack.boards
    assert (pack.name, first.columns, second.name, remarks) == ("Дача", "АБВ", "Attic", [])
    assert [(t.cell, t.description, t.method) for t in first.tasks] == [
        ("Б1", "Кот", "blitz"),
        ("В2", "Пёс", None),
    ]
    closeup = draw_part(PackFolder(tmp_path).picture_of(first), (9, 9), "В2")
    assert alike(closeup.getpixel((4, 4)), colour_of(2, 1))


def test_a_name_that_is_taken_is_refused_replaced_or_numbered(tmp_path, capsys):
    assert [run_pack(tmp_path, "add", FIXTURE) for _ in range(2)] == [0, 2]
    assert "--replace" in capsys.readouterr().err
    assert run_pack(tmp_path, "add", FIXTURE, "--replace") == 0
    assert run_pack(tmp_path, "add", FIXTURE, "--name", "Дача (2)") == 0
    add_pack_file(tmp_path / "data", FIXTURE, clash=OnClash.KEEP_BOTH)
    packs = [pack for _file, pack in PackFolder(tmp_path / "data").read()]
    assert sorted(pack.name for pack in packs) == ["Дача", "Дача (2)", "Дача (3)"]
    assert len({board.key for pack in packs for board in pack.boards}) == 6


def test_a_friends_picture_is_made_anew(tmp_path):
    exif, picture = Image.Exif(), io.BytesIO()
    exif[0x010F] = "A camera"
    chequered(3, 2).save(picture, "JPEG", exif=exif, comment="ABCDEF 9")
    pack, _remarks = add_pack_file(
        tmp_path, altered(tmp_path, picture=picture.getvalue() + b"tail")
    )
    content = PackFolder(tmp_path).picture_of(pack.boards[0]).read_bytes()
    assert "АБВ 2".encode() in content and b"camera" not in content and b"tail" not in content


def board(**fields):
    return lambda pack: pack["boards"][0].update(fields)


def task(**fields):
    return lambda pack: pack["boards"][0]["tasks"][0].update(fields)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"picture": b"not a picture"}, "picture of board “1”: It is damaged"),
        ({"tasks": task(cell="Я9")}, "outside the grid"),
        ({"tasks": task(description="x" * 201)}, "1 to 200"),
        ({"tasks": task(description="\u200b")}, "1 to 200"),
        ({"tasks": task(method="singing")}, "damaged"),
        ({"tasks": board(columns="АБ<")}, "its own letter"),
        ({"tasks": board(rows=31)}, "30 rows"),
        ({"tasks": board(name="attic")}, "same name"),
        ({"tasks": board(key="pack-" + "0" * 20)}, "incomplete"),
        ({"tasks": board(tasks=[{"cell": "А1", "description": "a"}] * 5000)}, "5000 tasks"),
        ({"tasks": lambda pack: pack.update(boards=pack["boards"] * 26)}, "50 boards"),
        ({"tasks": lambda pack: pack.update(name="x" * 41)}, "1 to 40"),
    ],
)
def test_a_file_past_a_limit_changes_nothing(tmp_path, capsys, changes, cause):
    assert run_pack(tmp_path, "add", altered(tmp_path, **changes)) == 2
    assert cause in capsys.readouterr().err
    assert not (tmp_path / "data").exists()


def test_a_pack_with_a_spoiled_picture_is_not_passed_on(tmp_path, capsys):
    assert run_pack(tmp_path, "add", FIXTURE) == 0
    (file,) = tmp_path.glob("data/packs/*.jpg")
    file.write_bytes(bytes(file.stat().st_size))
    assert run_pack(tmp_path, "export", "дача", "--out", tmp_path / "gift") == 2
    assert "lost or damaged" in capsys.readouterr().err
    assert not list(tmp_path.glob("*gift*"))
