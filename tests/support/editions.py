"""Editions that take no time to make: a built-in board's layout, under an edition's key."""

from msgspec.structs import replace

from shtuka.boards.builtin.layout import load_layout
from shtuka.boards.editions.folder import EditionFolder


def quick_edition(edition):
    """Each description names its edition and cell, so that a test can tell what was dealt."""
    layout = load_layout(edition.world)
    vignettes = tuple(
        replace(each, descriptions=described(edition, each.cell)) for each in layout.vignettes
    )
    return replace(layout, key=edition.key, vignettes=vignettes)


def described(edition, cell):
    name = f"{cell.lower()} {edition.key}"
    return {"en": f"secret of {name}", "ru": f"тайна {name}"}


def keep(data, edition, *, printed=False):
    EditionFolder(data).keep(edition, quick_edition(edition), printed=printed)
    return data / "editions" / f"{edition.key}.json.gz"
