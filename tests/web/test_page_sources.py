"""The shell knows no game, and the scripts' types agree with the Python classes."""

import inspect
import re
from pathlib import Path

import pytest

from shtuka import web
from shtuka.boards import source
from shtuka.boards.packs.drafts import model as draft_model
from shtuka.engine import views as engine_views
from shtuka.engine.phones import views as phone_views
from shtuka.engine.players import views as player_views
from shtuka.owner import pack_reports
from shtuka.play.shtuka import views as shtuka_views
from shtuka.play.stucky import views as stucky_views
from shtuka.sketch import sheet
from shtuka.web import messages
from shtuka.web.owner.sections.packs import listing, photo

PACKAGE = Path(web.__file__).parents[1]
MIRRORS = {
    "web/pages/scripts/shell.d.ts": (engine_views, phone_views, messages),
    "web/pages/scripts/buzzer-types.d.ts": (phone_views,),
    "web/pages/scripts/podium-types.d.ts": (player_views,),
    "web/pages/scripts/sketch-types.d.ts": (engine_views, sheet),
    "web/pages/scripts/tv-types.d.ts": (phone_views,),
    "web/owner/pages/photo/draft-types.d.ts": (draft_model, photo),
    "web/owner/pages/packs/pack-types.d.ts": (listing, pack_reports),
    "play/shtuka/web/views.d.ts": (shtuka_views, source),
    "play/stucky/web/views.d.ts": (stucky_views,),
}


def test_the_server_and_the_shell_name_nothing_of_a_game():
    files = [file for file in PACKAGE.glob("web/**/*.*") if file.suffix != ".pyc"]
    words = re.compile(r"shtuka\.play|stucky|\bcards?\b", re.IGNORECASE)
    assert files and [file.name for file in files if words.search(file.read_text())] == []


@pytest.mark.parametrize("file", MIRRORS)
def test_each_interface_has_the_fields_of_its_class(file):
    classes = {name: each for module in MIRRORS[file] for name, each in vars(module).items()}
    interfaces = re.findall(
        r"export interface (\w+).*?\n(.*?)\n}", (PACKAGE / file).read_text(), re.S
    )
    assert interfaces
    for name, body in interfaces:
        declared, kind = dict(re.findall(r"^  (\w+): (.*);$", body, re.M)), classes[name]
        if hasattr(kind, "__struct_config__") and (tag := kind.__struct_config__.tag):
            assert declared.pop("type") == f'"{tag}"'
        own = inspect.get_annotations(kind).keys() & inspect.signature(kind).parameters.keys()
        assert declared.keys() == own, name
