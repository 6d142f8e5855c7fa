import pytest

from web.owner.rig import OwnersEvening, running


@pytest.fixture
def rig(tmp_path):
    """Afterwards it looks for errors in any page."""
    with running(OwnersEvening(tmp_path / "data")) as rig:
        yield rig


@pytest.fixture
def owner(rig, browser):
    """Chromium at a phone's size, on the owner's home screen."""
    return rig.sign_in(browser)
