"""What is said about a file, in parts: the owner's page shows no path and no command's option."""

from collections.abc import Sequence

from shtuka.errors import UserError
from shtuka.user_text import plain
from shtuka.value import Value


class Remark(Value):
    text: str
    file: str = ""
    place: str = ""
    """A row, or a board."""
    hint: str = ""
    """One of `hints`."""
    order: tuple[str, int] = ("", 0)
    """Its sheet and its row."""

    def __str__(self) -> str:
        """As a command prints it."""
        where = ", ".join(filter(None, (self.file, self.place)))
        said = " ".join(filter(None, (self.text, self.hint)))
        return plain(f"{where}: {said}" if where else said)


class PackError(UserError):
    """The remarks made before the faults come with them, since one may name the real cause."""

    def __init__(self, *faults: Remark, remarks: Sequence[Remark] = ()) -> None:
        super().__init__(*faults)
        self.faults = faults
        self.remarks = tuple(remarks)

    def __str__(self) -> str:
        return "\n".join(map(str, (*self.faults, *self.remarks)))
