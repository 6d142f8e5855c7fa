"""The page's words, in the console's language."""

from collections.abc import Sequence

from shtuka.art.emoji import CREDIT
from shtuka.engine.owner.access import IDLE_SECONDS
from shtuka.translations import _, current_language
from shtuka.web.owner.section import Section, Words

_COUNTS = {"one": 1, "few": 2, "many": 5, "other": 5}
"""A number of each kind that the browser's plural rules tell apart, in English and Russian."""


def all_words(sections: Sequence[Section]) -> dict[str, object]:
    return {
        "language": current_language(),
        "tiles": {section.name: section.tile() for section in sections},
        "words": {
            "": _with_plurals(_shell_words()),
            **{section.name: _with_plurals(section.words()) for section in sections},
        },
    }


def _with_plurals(words: Words) -> dict[str, object]:
    return {
        key: word if isinstance(word, str) else {kind: word(n) for kind, n in _COUNTS.items()}
        for key, word in words.items()
    }


def _shell_words() -> Words:
    idle = _(
        "This device stays the owner's until you disconnect it, or it is idle for {minutes} min."
    )
    return {
        "ownersPage": _("Owner's page"),
        "console": _("Shtuka Console"),
        "back": _("Back"),
        "cancel": _("Cancel"),
        "close": _("Close"),
        "retry": _("Try again"),
        "wait": _("One moment…"),
        "sending": _("Sending…"),
        "downloading": _("Downloading…"),
        "downloaded": _("Downloaded, {size}."),
        "failed": _("That did not work"),
        "saveAgain": _("Not saved? Tap here"),
        "megabytes": _("{number} MB"),
        "kilobytes": _("{number} kB"),
        "scanned": _("Make this device the owner's"),
        "scannedDetail": _("It can then add boards, print, and back up the console."),
        "inScanner": _(
            "If this page has opened inside a scanner, move it to your browser first. "
            "A scanner forgets you when it closes."
        ),
        "continue": _("Continue"),
        "typeCode": _("Type the number from the console"),
        "ended": _("This device is no longer connected"),
        "whereCode": _("On the console, open Settings → Owner's page."),
        "endedDetail": _("Scan its code or type its number, and you carry on where you were."),
        "code": _("Six digits"),
        "sixDigits": _("The number has six digits."),
        "noCookies": _("This browser refuses cookies. Allow them, and ask for a new code."),
        "lost": _("Looking for the console…"),
        "lostDetail": _(
            "Stay on its Wi-Fi. After a long break, open Settings → Owner's page there."
        ),
        "noAnswer": _("The console did not answer. Check the Wi-Fi, and try again."),
        "unreadable": _("This device could not read the file. Choose it again."),
        "broken": _("Something went wrong on this page. Reload it."),
        "idle": idle.format(minutes=IDLE_SECONDS // 60),
        "leave": _("Disconnect"),
        "leaveTitle": _("Disconnect this device?"),
        "leaveDetail": _("To come back, you will need a new code from the console."),
        "credit": CREDIT,
    }
