"""What is the same for every phone. A request picks from a list, and never makes a path."""

from collections.abc import Sequence
from pathlib import Path

import msgspec

from shtuka.art.emoji import emoji_path
from shtuka.engine.phones.views import GamePage
from shtuka.web.words import page_words

_SHELL = Path(__file__).parent / "pages"
_PARTS = ("buzzer", "sketch")
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".png": "image/png",
}


class Files:
    """A file that does not exist has no bytes."""

    def __init__(self, games: Sequence[GamePage]) -> None:
        self.index = (_SHELL / "index.html").read_bytes()
        self.tv = (_SHELL / "tv.html").read_bytes()
        self._games = games
        self._emoji_folder = emoji_path("🙂").parent
        self._emoji = {_plain(file.name): file.name for file in self._emoji_folder.iterdir()}
        own = [file for game in games for file in sorted(game.folder.rglob("*"))]
        parts = [*sorted(f for f in _SHELL.glob("*/*") if f.stem in _PARTS)]
        parts += [file for file in own if file.parent.name != "tv"]
        on_tv = [*(file for file in own if file.parent.name == "tv"), *sorted(_SHELL.glob("tv/*"))]
        # The pages link these, and so name no game.
        self._static = {
            "all.js": _imports([*parts, _SHELL / "main.js"], ".js"),
            "games.css": _imports(parts, ".css"),
            "all-tv.js": _imports(on_tv, ".js"),
            "all-tv.css": _imports([*parts, *on_tv], ".css"),
        }
        for file in (file for file in (*_SHELL.rglob("*"), *own) if file.suffix in _TYPES):
            if file.name in self._static:
                raise ValueError(f"{file} has the name of another file of the phones' page")
            self._static[file.name] = file.read_bytes()

    def static(self, name: str) -> tuple[bytes, str]:
        """The content and its type."""
        return self._static.get(name, b""), _TYPES.get(Path(name).suffix, "")

    def words(self) -> bytes:
        return msgspec.json.encode(page_words(self._games))

    def emoji(self, name: str) -> bytes:
        found = self._emoji.get(_plain(name))
        return (self._emoji_folder / found).read_bytes() if found else b""


def _imports(files: Sequence[Path], suffix: str) -> bytes:
    line = 'import "./{}";\n' if suffix == ".js" else '@import "{}";\n'
    return "".join(line.format(f.name) for f in files if f.suffix == suffix).encode() or b"\n"


def _plain(name: str) -> str:
    """Twemoji's names have the variation selector in some sequences and not in others."""
    return "-".join(point.lstrip("0") for point in name.lower().replace("-fe0f", "").split("-"))
