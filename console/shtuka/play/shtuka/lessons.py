"""How to play Shtuka, a page at a time."""

from shtuka.engine.menus.help import HelpTopic
from shtuka.games.shtuka import Method, Variant
from shtuka.play.shtuka.methods.registry import METHODS
from shtuka.play.shtuka.views import ShtukaFigure
from shtuka.translations import _


def lessons() -> list[HelpTopic]:
    playing = [_idea(), _answering(), _scoring(), *_methods(), _signs()]
    return [*playing, _teams(), _coming_and_going(), _one_or_two(), _buzzers(), _fair_play()]


def _idea() -> HelpTopic:
    points = (
        ("🃏", _("A card names one little scene that is hidden on the board.")),
        ("💬", _("Explain it without looking at the board or showing the card.")),
        ("🔍", _("Everybody else hunts for it, and the first to find it grabs.")),
        ("🏆", _("When the cards run out, the pawn furthest along wins.")),
    )
    return HelpTopic("🎉", _("Explain, find, grab"), points)


def _answering() -> HelpTopic:
    points = (
        ("🔴", _("Grab first: only the holder of the Shtuka may answer.")),
        ("👉", _("Point at the scene and name its cell: letter, then number.")),
        ("⏱", _("You have three seconds. Late is wrong.")),
    )
    return HelpTopic("👉", _("Answering"), points, ShtukaFigure.COORDINATES)


def _scoring() -> HelpTopic:
    points = (
        ("✅", _("Right: the guesser moves 2 forward, the explainer 1.")),
        ("❌", _("Wrong: the guesser moves 1 back, and everybody hunts on.")),
        ("💥", _("Three mistakes end the card, and the explainer moves 1 back.")),
        ("🏳", _("After two mistakes you may give up, at the same price.")),
    )
    return HelpTopic("♟", _("Moving the pawns"), points)


def _method_point(method: Method | Variant) -> tuple[str, str]:
    badge = METHODS[method].badge()
    return badge.icon, f"{badge.name}. {badge.reminder}"


def _methods() -> list[HelpTopic]:
    words = (
        _method_point(Method.SHTUKA),
        ("🐾", _("A “thing” is not alive; a “creature”, or “critter”, is.")),
        ("⚠", _("Any other noun is a warning. Every third moves the explainer 1 back.")),
        _method_point(Method.YES_NO),
    )
    silent = (
        _method_point(Method.DRAWING),
        _method_point(Method.GESTURES),
        _method_point(Method.BLITZ),
    )
    eyewitness = (
        ("🙈", METHODS[Method.EYEWITNESS].reminder()),
        _method_point(Variant.PHOTOFIT),
        ("👍", _("In Photofit you may say what to correct, and whose drawing is closest.")),
        _method_point(Variant.FROM_MEMORY),
    )
    return [
        HelpTopic("💬", _("With words"), words),
        HelpTopic("🤫", _("Without words"), silent),
        HelpTopic("🕵", _("Eyewitness"), eyewitness),
    ]


def _signs() -> HelpTopic:
    points = (("🖐", _("When you draw or mime, show how many words there are, and of what kind.")),)
    return HelpTopic("✍", _("Conventional signs"), points, ShtukaFigure.CONVENTIONAL_SIGNS)


def _teams() -> HelpTopic:
    points = (
        ("👥", _("Eight or more play in two teams, with one pawn for each team.")),
        ("🔁", _("The teams take turns to explain, and both teams guess.")),
        ("🤝", _("Team-mates may share a button: hold it down before the game to add one.")),
    )
    return HelpTopic("👥", _("Teams"), points)


def _coming_and_going() -> HelpTopic:
    points = (
        ("🙋", _("Late? Press a free button, and play from the next card.")),
        ("♟", _("A newcomer starts level with the last pawn, or joins the smaller team.")),
        ("👋", _("To go, choose Somebody is leaving in the menu. Your pawn waits for you.")),
        ("🏁", _("Last round, in the menu, ends the game once this round is complete.")),
    )
    return HelpTopic("🚪", _("Coming and going"), points)


def _one_or_two() -> HelpTopic:
    points = (
        ("⏱", _("You have five minutes: +1 for a find, −1 for a mistake. Skipping is free.")),
        ("⚡", _("Alone, every card is Blitz.")),
        ("🤝", _("Two share one score, and take turns to explain.")),
        ("🥊", _("Or choose Rivals before the game, and play the usual game.")),
    )
    return HelpTopic("⏱", _("One or two players"), points)


def _buzzers() -> HelpTopic:
    points = (
        ("📱", _("No buttons? Choose Phones under Grabs, and scan the code.")),
        ("🎲", _("Phones differ in lag, so touches less than 0.1 s apart are drawn by lot.")),
        ("🔴", _("With no phone, use your seat's button or key. The same rule holds for it.")),
        ("⏱", _("These races set no records.")),
    )
    return HelpTopic("📱", _("Phones as buzzers"), points)


def _fair_play() -> HelpTopic:
    points = (
        ("🔒", _("Pressing just before the race opens locks your button for a moment.")),
        ("🎲", _("A dead heat is drawn by lot.")),
        ("🔄", _("Seen this task before? Replace the card from the menu.")),
        ("↩", _("Undo takes back any slip. Whatever the rules leave open, agree on it.")),
    )
    return HelpTopic("⚖", _("Fair play"), points)
