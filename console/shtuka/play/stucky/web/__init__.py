"""Stucky's part of the phones' page."""

from pathlib import Path

from shtuka.engine.phones.views import GamePage
from shtuka.play.stucky.views import (
    SentDbads,
    SentDraw,
    SentPlay,
    TouchButton,
    TouchCard,
    TouchSite,
)
from shtuka.translations import _, pgettext


def _words() -> dict[str, str]:
    return {
        "deck": _("Deck"),
        "piecesLeft": _("Pieces left"),
        "canPlay": _("You can play here"),
        "used": _("Used this turn"),
        "ace": pgettext("the ace's letter on a card", "A"),
        "jack": pgettext("the jack's letter on a card", "J"),
        "queen": pgettext("the queen's letter on a card", "Q"),
        "king": pgettext("the king's letter on a card", "K"),
        "putBack": _("Put back"),
        "build": _("Build"),
        "dbads": _("DBADS"),
        "drawCards": pgettext("take cards", "Draw"),
        "loseAnyway": _("Lose the game"),
        "buildHere": _("Build a site here"),
        "newSite": _("New site"),
        "tapSite": _("Now tap a site"),
        "tapSiteOrBuild": _("Tap a site, or + to build first"),
        "building": _("New sites: {own} yours, {far} theirs.\nNow play in the middle row"),
        "cardFirst": _("Tap a card first"),
        "misfit": _("That card does not fit"),
        "rivalsSite": _("That site is your rival's"),
        "notCommon": _("To build, play in the middle row"),
        "siteChanged": _("A site has changed: look again"),
        "chooseAgain": _("Too late: choose again"),
        "moveOnItsWay": _("Your move is on its way…"),
    }


PHONE_PAGE = GamePage(
    Path(__file__).parent,
    _words,
    (SentPlay, SentDraw, SentDbads, TouchSite, TouchCard, TouchButton),
)
