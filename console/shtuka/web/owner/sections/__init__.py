"""The sections of the owner's page, in the order of their tiles."""

from shtuka.web.owner.section import Section
from shtuka.web.owner.sections import history

SECTIONS: list[Section] = [
    history.SECTION,
]
