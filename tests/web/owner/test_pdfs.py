"""The jobs behind the page's PDFs."""

import pytest

from shtuka.boards.editions.edition import Level
from shtuka.errors import UserError
from shtuka.runtime.job_process import owner_setup
from shtuka.web.owner.sections.pdfs import Wanted, WantedEdition, listing, make, make_edition


def test_an_edition_is_made_named_and_then_listed(tmp_path):
    setup = owner_setup(tmp_path / "data")
    assert {file.group for file in listing(setup)} == {"rules", "boards"}
    made = make_edition(setup.data, WantedEdition(2, " 7", Level.EASY, "a4"), tmp_path)
    (listed,) = (file for file in listing(setup) if file.group == "editions")
    assert listed.detail.startswith("easy edition") and listed.detail in made.name
    assert made.file.read_bytes().startswith(b"%PDF") and not made.remarks


@pytest.mark.parametrize("stem", ["board-9", "../board-1", ""])
def test_only_a_listed_name_is_made(tmp_path, stem):
    with pytest.raises(UserError, match="no longer has"):
        make(owner_setup(tmp_path / "data"), Wanted(stem, "a4"), tmp_path)
