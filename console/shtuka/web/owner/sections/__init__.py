"""The sections of the owner's page, in the order of their tiles."""

from shtuka.web.owner.section import Section
from shtuka.web.owner.sections import backup, doctor, history, pdfs
from shtuka.web.owner.sections.packs import listing, photo

SECTIONS: list[Section] = [
    photo.SECTION,
    listing.SECTION,
    pdfs.SECTION,
    history.SECTION,
    backup.SECTION,
    doctor.SECTION,
]
