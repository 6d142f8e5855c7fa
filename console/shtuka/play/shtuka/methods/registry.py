"""Every way to explain. None stands for a card from the table's own box, which we cannot see."""

from shtuka.games.shtuka import Method, Phase, Variant
from shtuka.play.shtuka.drawing.scenes import DrawingReadyScene, DrawingScene
from shtuka.play.shtuka.drawing.sheets import ExplainerDraws, GuessersDraw
from shtuka.play.shtuka.methods.blitz import BlitzReadyScene, BlitzScene
from shtuka.play.shtuka.methods.eyewitness import (
    DescribeScene,
    EyewitnessReadyScene,
    SearchScene,
    StudyScene,
    eyewitness_choice,
)
from shtuka.play.shtuka.methods.own_card import OwnCardReadyScene
from shtuka.play.shtuka.methods.spec import MethodSpec
from shtuka.sound.instruments import (
    A4,
    A5,
    BELL,
    BRASS,
    C5,
    C6,
    D5,
    D6,
    E5,
    E6,
    FLUTE,
    G4,
    G5,
    G6,
    MARIMBA,
    REED,
    arpeggio,
)
from shtuka.sound.synth import Note
from shtuka.translations import _, pgettext
from shtuka.value import replace

_EYEWITNESS = MethodSpec(
    icon="🕵",
    name=lambda: _("Eyewitness"),
    reminder=lambda: _("Nobody looks at the board until the explainer's command."),
    colour=(170, 80, 255),
    # A detective's three slow steps.
    tune=[*arpeggio(REED, A4, A4, every=0.3, ring=0.14), Note(REED, A4 + 6, 0.6, 0.45)],
    scenes={
        Phase.READY: EyewitnessReadyScene,
        Phase.STUDY: StudyScene,
        Phase.DESCRIBE: DescribeScene,
        Phase.RACE: SearchScene,
    },
    boards_away=True,
    choice=eyewitness_choice,
)

METHODS: dict[Method | Variant | None, MethodSpec] = {
    Method.SHTUKA: MethodSpec(
        icon="💬",
        name=lambda: pgettext("method", "Shtuka"),
        reminder=lambda: _(
            "Words, but no nouns except “thing” or “creature”, and no shared roots."
        ),
        colour=(60, 130, 255),
        # A call of two notes, short and long, like the word itself.
        tune=[Note(BRASS, G4, 0, 0.13), Note(BRASS, C5, 0.16, 0.42)],
        counts_warnings=True,
    ),
    Method.DRAWING: MethodSpec(
        icon="✏",
        name=lambda: _("Drawing"),
        reminder=lambda: _("Draw it, with no letters or numbers."),
        guessers_reminder=lambda: _("The explainer draws, without writing."),
        colour=(255, 130, 20),
        # One unbroken line, up and down.
        tune=[Note(FLUTE, C5, 0, 0.42, slide=9), Note(FLUTE, A5, 0.39, 0.46, slide=-5)],
        scenes={Phase.READY: DrawingReadyScene, Phase.RACE: DrawingScene},
        sketching=ExplainerDraws(),
        signs=True,
    ),
    Method.GESTURES: MethodSpec(
        icon="🙌",
        name=lambda: _("Gestures"),
        reminder=lambda: _("Act it out. Props are fine, sounds are not."),
        guessers_reminder=lambda: _("The explainer acts it out, without a sound."),
        colour=(50, 220, 90),
        # Skipping downstairs.
        tune=[
            *arpeggio(MARIMBA, C6, G5, D5, every=0.3, ring=0.3),
            *arpeggio(MARIMBA, A5, E5, every=0.3, ring=0.12, start=0.2),
        ],
        signs=True,
    ),
    Method.EYEWITNESS: _EYEWITNESS,
    Variant.PHOTOFIT: replace(
        _EYEWITNESS,
        name=lambda: _("Photofit"),
        reminder=lambda: _("Describe it any way you like. The others draw what they hear."),
        guessers_reminder=lambda: _("The explainer describes it, and you draw what you hear."),
        sketching=GuessersDraw(),
    ),
    Variant.FROM_MEMORY: replace(
        _EYEWITNESS,
        icon="🧠",
        name=lambda: _("From Memory"),
        reminder=lambda: _("Thirty seconds with the card, then explain it any way you like."),
        later_reminder=lambda: _("Explain what you remember, any way you like."),
        guessers_reminder=lambda: _("The explainer has only their memory of the card."),
    ),
    Method.YES_NO: MethodSpec(
        icon="❓",
        name=lambda: _("Yes/No"),
        reminder=lambda: _("The others ask. Answer only “yes” or “no”."),
        guessers_reminder=lambda: _("Ask questions. The explainer answers only “yes” or “no”."),
        colour=(255, 70, 150),
        # A cuckoo, twice: yes, no; yes, no.
        tune=[
            *arpeggio(FLUTE, C6, G5, every=0.16, ring=0.12),
            *arpeggio(FLUTE, C6, G5, every=0.16, ring=0.12, start=0.55),
        ],
    ),
    Method.BLITZ: MethodSpec(
        icon="⚡",
        name=lambda: _("Blitz"),
        reminder=lambda: _("No explaining: everybody sees the card and searches."),
        colour=(255, 230, 40),
        # A streak to the top.
        tune=[
            *arpeggio(MARIMBA, C5, D5, E5, G5, A5, C6, D6, E6, every=0.04, ring=0.1),
            Note(BELL, G6, 0.32, 0.3),
        ],
        scenes={Phase.READY: BlitzReadyScene, Phase.COUNTDOWN: BlitzScene, Phase.RACE: BlitzScene},
        open_card=True,
    ),
    None: MethodSpec(
        icon="📦",
        name=lambda: _("Your own card"),
        reminder=lambda: _("Explain it the way the card says."),
        colour=(255, 255, 255),
        scenes={Phase.READY: OwnCardReadyScene},
        signs=True,
    ),
}
