"""What a check comes back with. A check fails by raising UserError."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto

from shtuka.translations import pgettext


class Outcome(Enum):
    OK = auto()
    SKIPPED = auto()
    FAILED = auto()

    @property
    def label(self) -> str:
        return {
            Outcome.OK: pgettext("check", "ok"),
            Outcome.SKIPPED: pgettext("check", "skipped"),
            Outcome.FAILED: pgettext("check", "FAILED"),
        }[self]


@dataclass(frozen=True)
class Finding:
    text: str
    outcome: Outcome = Outcome.OK
    for_the_owner: str = ""
    """What the owner's page says instead, if the text is in an installer's words."""


def skipped(reason: str, for_the_owner: str = "") -> Finding:
    return Finding(reason, Outcome.SKIPPED, for_the_owner)


def report_line(name: str, finding: Finding, names: Iterable[str]) -> str:
    """In columns that suit all these names."""
    outcome_width = max(len(outcome.label) for outcome in Outcome)
    text = finding.text.replace("\n", " ")
    return f"{finding.outcome.label:{outcome_width}}  {name:{max(map(len, names))}}  {text}"
