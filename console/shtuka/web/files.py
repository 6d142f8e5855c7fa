"""What is the same for every phone. A request picks from a list, and never makes a path."""

import base64
import hashlib
import re
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path

import msgspec

from shtuka import art
from shtuka.art.emoji import emoji_path
from shtuka.engine.phones.views import GamePage
from shtuka.web.assets import Asset, digest
from shtuka.web.words import page_words

_SHELL = Path(__file__).parent / "pages"
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".png": "image/png",
}
_IMPORT = re.compile(rb'^(?:import|export|}).*"\./([\w.-]+)";$', re.MULTILINE)
_STYLE_LINKS = re.compile(r'(?:\s*<link rel="stylesheet" href="static/[^"]+">)+')


class Files:
    """The pages name their files under `static/`, and are served naming `static-VERSION/`.

    The version changes with any file, so a phone can keep them all for good.
    """

    def __init__(self, games: Sequence[GamePage]) -> None:
        self._games = games
        self._emoji_folder = emoji_path("🙂").parent
        self._emoji = {_plain(file.name): file.name for file in self._emoji_folder.iterdir()}
        self._static: dict[str, Asset] = {}
        own = [file for game in games for file in sorted(game.folder.rglob("*"))]
        for file in (*sorted(_SHELL.rglob("*")), *own):
            if file.suffix in _TYPES:
                self._add(file.name, file.read_bytes())

        parts = [file.name for file in own if file.parent.name != "tv"]
        on_tv = [file.name for file in own if file.parent.name == "tv"]
        on_tv += [file.name for file in sorted(_SHELL.glob("tv/*"))]
        # The pages link these, and so name no game.
        self._add("all.js", self._script([*parts, "main.js"]))
        self._add("games.css", self._styles(parts))
        self._add("all-tv.js", self._script(on_tv))
        self._add("all-tv.css", self._styles([*parts, *on_tv]))

        pages = {name: (_SHELL / f"{name}.html").read_text("utf-8") for name in ("index", "tv")}
        for name, page in pages.items():
            self._add(f"{name}-page.css", self._styles(re.findall(r'"static/([^"]+)"', page)))
        self.version = digest(*(asset.content for asset in self._static.values()))
        self._loader = (_SHELL / "loader.js").read_text("utf-8")
        self.index, self.tv = (self._page(name, page) for name, page in pages.items())
        self.video = Asset((Path(art.__file__).parent / "awake.mp4").read_bytes(), "video/mp4")

    @cached_property
    def loader_hash(self) -> str:
        """By which the pages' policy allows their one inline script."""
        return "sha256-" + base64.b64encode(hashlib.sha256(self._loader.encode()).digest()).decode()

    def static(self, name: str) -> Asset:
        return self._static.get(name, Asset())

    def words(self) -> Asset:
        return Asset(msgspec.json.encode(page_words(self._games)), "application/json")

    def emoji(self, name: str) -> Asset:
        found = self._emoji.get(_plain(name))
        return Asset((self._emoji_folder / found).read_bytes() if found else b"", _TYPES[".svg"])

    def _add(self, name: str, content: bytes) -> None:
        if name in self._static:
            raise ValueError(f"{name} has the name of another file of the phones' page")
        self._static[name] = Asset(content, _TYPES[Path(name).suffix])

    def _script(self, names: Sequence[str]) -> bytes:
        """Runs the scripts in order. It names their imports too, to fetch all at once."""
        modules = [name for name in names if name.endswith(".js")]
        for name in modules:
            imports = dict.fromkeys(map(bytes.decode, _IMPORT.findall(self.static(name).content)))
            modules += [each for each in imports if each not in modules]
        return "".join(f'import "./{name}";\n' for name in modules).encode() or b"\n"

    def _styles(self, names: Sequence[str]) -> bytes:
        sheets = (self.static(name).content for name in names if name.endswith(".css"))
        return b"\n".join(sheets) or b"\n"

    def _page(self, name: str, html: str) -> Asset:
        """With the loader, and one style sheet in place of all that it links."""
        head = (
            f'<script>{self._loader}</script><link rel="stylesheet" href="static/{name}-page.css">'
        )
        html = _STYLE_LINKS.sub(lambda _links: head, html, count=1)
        html = html.replace('"static/', f'"static-{self.version}/')
        return Asset(html.encode(), "text/html; charset=utf-8")


def _plain(name: str) -> str:
    """Twemoji's names have the variation selector in some sequences and not in others."""
    return "-".join(point.lstrip("0") for point in name.lower().replace("-fe0f", "").split("-"))
