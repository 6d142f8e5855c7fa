"""What can be touched, on the screen or on a phone. A game declares its own beside its views."""

from shtuka.value import Value


class Target(Value, tag=True):
    """In JSON, its `type` is its tag: by default, the name of its class."""


class MenuItem(Target):
    index: int


class MenuCursor(Target):
    """Moves the cursor to an item without choosing it, as the tabs of a long menu do."""

    index: int


class ButtonPress(Target):
    """One of the `PhoneButton`s of a phone's view."""

    target: str


class Anywhere(Target):
    pass
