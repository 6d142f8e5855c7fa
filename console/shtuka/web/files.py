"""What is the same for every phone. A request picks from a list, and never makes a path."""

import base64
import hashlib
import re
from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path

import msgspec
from aiohttp import web

from shtuka import art
from shtuka.art.emoji import emoji_path
from shtuka.engine.phones.views import GamePage
from shtuka.web.assets import Asset, digest
from shtuka.web.words import page_words

SHELL = Path(__file__).parent / "pages"
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".png": "image/png",
}
_IMPORT = re.compile(rb'^(?:import|export|}).*"\./([\w.-]+)";$', re.MULTILINE)
_STYLE_LINKS = re.compile(r'(?:\s*<link rel="stylesheet" href="static/[^"]+">)+')
# Older Safari does not count a WebSocket as 'self'.
_POLICY = (
    "default-src 'none'; script-src 'self' '{loader}'; style-src 'self'; font-src 'self'; "
    "img-src 'self' blob:; media-src 'self'; connect-src 'self' ws://{host}; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)


def policy(request: web.Request) -> str:
    """The pages' Content-Security-Policy. It allows their one inline script by its hash."""
    return _POLICY.format(host=request.host, loader=_loader_hash())


@cache
def _loader() -> str:
    return (SHELL / "loader.js").read_text("utf-8")


@cache
def _loader_hash() -> str:
    return "sha256-" + base64.b64encode(hashlib.sha256(_loader().encode()).digest()).decode()


class Bundle:
    """Pages name their files under `static/`, and are served naming `static-VERSION/`.

    The version changes with any file, so a browser can keep them all for good.
    """

    version = ""

    def __init__(self, files: Iterable[Path]) -> None:
        self._static: dict[str, Asset] = {}
        for file in files:
            if file.suffix in _TYPES:
                self._add(file.name, file.read_bytes())

    def static(self, name: str) -> Asset:
        return self._static.get(name, Asset())

    def add_script(self, name: str, names: Sequence[str]) -> None:
        """It runs these scripts in order, and names their imports too, to fetch all at once."""
        modules = [each for each in names if each.endswith(".js")]
        for module in modules:
            imports = dict.fromkeys(map(bytes.decode, _IMPORT.findall(self.static(module).content)))
            modules += [each for each in imports if each not in modules]
        self._add(name, "".join(f'import "./{each}";\n' for each in modules).encode() or b"\n")

    def add_styles(self, name: str, names: Sequence[str]) -> None:
        sheets = (self.static(each).content for each in names if each.endswith(".css"))
        self._add(name, b"\n".join(sheets) or b"\n")

    def finish(self, *pages: Path) -> list[Asset]:
        """The pages, each with the loader, and one style sheet in place of all that it links."""
        texts = {f"{page.stem}-page.css": page.read_text("utf-8") for page in pages}
        for sheet, html in texts.items():
            self.add_styles(sheet, re.findall(r'"static/([^"]+)"', html))
        self.version = digest(*(asset.content for asset in self._static.values()))
        return [self._page(sheet, html) for sheet, html in texts.items()]

    def _add(self, name: str, content: bytes) -> None:
        if name in self._static:
            raise ValueError(f"{name} has the name of another file of the phones' page")
        self._static[name] = Asset(content, _TYPES[Path(name).suffix])

    def _page(self, sheet: str, html: str) -> Asset:
        head = f'<script>{_loader()}</script><link rel="stylesheet" href="static/{sheet}">'
        html = _STYLE_LINKS.sub(lambda _links: head, html, count=1)
        html = html.replace('"static/', f'"static-{self.version}/')
        return Asset(html.encode(), "text/html; charset=utf-8")


class Files(Bundle):
    """Of the phone's page and the TV's."""

    def __init__(self, games: Sequence[GamePage]) -> None:
        own = [file for game in games for file in sorted(game.folder.rglob("*"))]
        super().__init__((*sorted(SHELL.rglob("*")), *own))
        self._games = games
        self._emoji_folder = emoji_path("🙂").parent
        self._emoji = {_plain(file.name): file.name for file in self._emoji_folder.iterdir()}

        parts = [file.name for file in own if file.parent.name != "tv"]
        on_tv = [file.name for file in own if file.parent.name == "tv"]
        on_tv += [file.name for file in sorted(SHELL.glob("tv/*"))]
        # The pages link these, and so name no game.
        self.add_script("all.js", [*parts, "main.js"])
        self.add_styles("games.css", parts)
        self.add_script("all-tv.js", on_tv)
        self.add_styles("all-tv.css", [*parts, *on_tv])
        self.index, self.tv = self.finish(SHELL / "index.html", SHELL / "tv.html")
        self.video = Asset((Path(art.__file__).parent / "awake.mp4").read_bytes(), "video/mp4")

    def words(self) -> Asset:
        return Asset(msgspec.json.encode(page_words(self._games)), "application/json")

    def emoji(self, name: str) -> Asset:
        found = self._emoji.get(_plain(name))
        return Asset((self._emoji_folder / found).read_bytes() if found else b"", _TYPES[".svg"])


def _plain(name: str) -> str:
    """Twemoji's names have the variation selector in some sequences and not in others."""
    return "-".join(point.lstrip("0") for point in name.lower().replace("-fe0f", "").split("-"))
