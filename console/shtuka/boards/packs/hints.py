"""What a command adds to a message about packs. The owner's page has a control for each instead."""

from shtuka.translations import _


def encoding() -> str:
    return _("The option for that is --encoding.")


def grid() -> str:
    return _("The option for that is --grid.")


def spelled_grid() -> str:
    return _("Spell out the columns in --grid, and then x and the number of rows.")


def name() -> str:
    return _("Give one with --name.")


def clash() -> str:
    return _("Add --replace, or choose another --name.")


def listing() -> str:
    return _("To see them, run: shtuka pack list")


def data_folder() -> str:
    return _("Check its permissions, or choose another folder with --data.")


def removal(file: str) -> str:
    return _("To delete it, run: shtuka pack remove {name}").format(name=file)
