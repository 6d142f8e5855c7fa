"""The phones and TVs that wait to be confirmed on the console, as it asks about them."""

from collections.abc import Callable, Collection
from functools import partial

from shtuka.engine.phones.directory import PhoneDirectory
from shtuka.engine.phones.pairings import Claim, PhoneOwner, PhonePairings, is_tv
from shtuka.translations import _
from shtuka.value import Value


class Request(Value):
    badge: str
    question: str
    advice: str
    reminder: str
    """For the pages that cannot ask the question."""
    seats: Collection[int]
    answer: Callable[[bool], None]


def oldest_request(directory: PhoneDirectory) -> Request | None:
    if not (claims := directory.pairings.claims):
        return None
    owners = {owner.key: owner for owner in directory.everybody()}
    for key, claim in claims.items():
        if key == claim.phone:
            return _visit(directory.pairings, claim)
        if key in owners:
            return _claim(directory, claim, owners[key])
    return None


def _claim(directory: PhoneDirectory, claim: Claim, owner: PhoneOwner) -> Request:
    def answer(yes: bool) -> None:
        directory.pairings.withdraw(claim.phone)
        if yes:
            directory.pair(claim.phone, owner.player)

    name, advice = owner.face.name, _("Then press your button, or Confirm.")
    if owner in directory.by_phone().values():
        advice = _("Then press your button, or Confirm. It replaces your other phone.")
    return Request(
        claim.badge,
        _("{name}, is this on your phone?").format(name=name),
        advice,
        _("{name}'s phone is waiting: confirm it in the menu, or before a game.").format(name=name),
        owner.seats,
        answer,
    )


def _visit(pairings: PhonePairings, claim: Claim) -> Request:
    question = _("Is this on the TV?") if is_tv(claim.phone) else _("Is this on a guest's phone?")
    return Request(
        claim.badge,
        question,
        _("Confirm only a picture that you can see there."),
        _("A TV or phone is waiting: confirm it in the menu, or before a game."),
        (),
        partial(pairings.answer_visit, claim.phone),
    )
