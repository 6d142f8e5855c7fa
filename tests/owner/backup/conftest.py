import shutil

import pytest

from owner.backup.data_folders import back_up, furnish


@pytest.fixture(scope="session")
def furnished(tmp_path_factory):
    folder = tmp_path_factory.mktemp("furnished")
    back_up(furnish(folder / "theirs", "Wedding", games=2, edition=7))
    furnish(folder / "ours", "Shelf", games=5, edition=8, saved="stucky-games-1.db")
    return folder


@pytest.fixture
def ours(furnished, tmp_path):
    """It has played more than `theirs`, so its automatic copy would win any merging."""
    return shutil.copytree(furnished / "ours", tmp_path / "ours")


@pytest.fixture
def theirs(furnished, tmp_path):
    return shutil.copytree(furnished / "theirs", tmp_path / "theirs")


@pytest.fixture
def backup(furnished, tmp_path):
    """Of `theirs`."""
    return shutil.copy(furnished / "theirs.shtuka-backup", tmp_path / "party.shtuka-backup")
