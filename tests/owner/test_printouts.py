import io

import pytest
from pypdf import PdfReader

from boards.packs.pack_files import add_pack, chequered
from shtuka.owner.printing import Printout, printouts
from shtuka.runtime.games import all_handouts


def test_the_rules_and_every_board_with_a_picture_are_offered_on_each_paper(tmp_path):
    rows = ("1,A1,a cat", "2,A1,no picture")
    add_pack(tmp_path, "Home", rows, "--grid", "3x2", picture=chequered(3, 2))
    offered = printouts(tmp_path / "data", ("a4", "letter"), all_handouts())
    names = [each.name for each in offered]
    assert names[:3] == ["rules-a4.pdf", "rules-letter.pdf", "board-1-a4.pdf"]
    assert len(set(names)) == len(names)
    own = [each for each in offered if "Home" in each.title]
    assert [each.title for each in own] == ["Home · Board 1 (A4)", "Home · Board 1 (Letter)"]
    assert "Home · Board 1" in PdfReader(io.BytesIO(own[0].make())).pages[0].extract_text()


@pytest.mark.parametrize(
    ("subject", "name"),
    [
        ("Board 1: The Seaside Town", "Board 1 - The Seaside Town"),
        ("\u2068Дача\u2069 · \u2068Кухня\u2069", "Дача · Кухня"),
        ('../AC/DC\\"best"?\r\n*', "AC DC best"),
        ("Ж" * 200 + " · Поле 7", "Ж" * 50 + "…" + "Ж" * 43 + " · Поле 7"),
    ],
)
def test_a_download_is_named_after_its_title(subject, name):
    assert Printout("x.pdf", subject, bytes, paper="A4").readable_name == f"{name} (A4).pdf"
