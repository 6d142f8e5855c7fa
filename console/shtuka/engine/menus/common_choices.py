"""Choices about the console itself, which several menus offer."""

from collections.abc import Callable, Sequence
from functools import partial

from shtuka.engine.flow import Flow
from shtuka.engine.menus.help import HelpScene, HelpTopic
from shtuka.engine.menus.menu import Choice, following, on_off, setting
from shtuka.engine.menus.speaker_menu import SpeakerMenu
from shtuka.engine.phones.directory import PhoneDirectory
from shtuka.engine.phones.pairing_scene import PhonesScene
from shtuka.engine.saving.preferences import ROTATIONS, Preferences, Preferred
from shtuka.engine.speech.remarks import Voice
from shtuka.translations import LANGUAGES, _, pgettext, use_language

VOLUMES = (0, 20, 40, 60, 80, 100)
BRIGHTNESSES = (100, 80, 60, 40)


class CommonChoices:
    def __init__(
        self, flow: Flow, preferences: Preferred[Preferences], directory: PhoneDirectory
    ) -> None:
        self._flow = flow
        self._preferences = preferences
        self.directory = directory
        self.speakers = SpeakerMenu(flow, preferences)
        self._phones = directory.pairings

    @property
    def muted(self) -> bool:
        return not self._preferences.value.volume

    def language(self) -> Choice:
        """Labelled in the language that it leads to, for the guest who cannot read this one."""
        other = following(list(LANGUAGES), self._preferences.value.language)

        def switch() -> None:
            self._preferences.change(language=other)
            use_language(other)

        return Choice("🌍", LANGUAGES[other], switch, caption=_("Change the language."))

    def volume(self) -> Choice:
        volume = self._preferences.value.volume
        louder = next((step for step in VOLUMES if step > volume), 0)
        return setting(
            "🔊" if volume else "🔇",
            _("Sound"),
            f"{volume}%" if volume else _("Off"),
            _("Sounds tell the guessers what they cannot see on the screen."),
            partial(self._preferences.change, volume=louder),
        )

    def voice(self) -> Choice:
        voice = self._preferences.value.voice
        value, caption = {
            Voice.FULL: (
                pgettext("voice", "Full"),
                _("The console calls the game, and teaches the rules as they come up."),
            ),
            Voice.BRIEF: (
                pgettext("voice", "Brief"),
                _("The console says only what no tone can, such as who explains and who wins."),
            ),
            Voice.OFF: (_("Off"), _("The console plays its tones, and says nothing.")),
        }[voice]
        change = partial(self._preferences.change, voice=following(list(Voice), voice))
        return setting("🗣", _("Voice"), value, caption, change)

    def screen(self) -> list[Choice]:
        now, change = self._preferences.value, self._preferences.change
        dim = partial(change, brightness=following(BRIGHTNESSES, now.brightness))
        turn = partial(change, rotation=following(ROTATIONS, now.rotation))
        about_dimming, about_turning = (
            _("Of the screen and the track."),
            _("Turn the picture a quarter clockwise."),
        )
        return [
            setting("🌓", _("Brightness"), f"{now.brightness}%", about_dimming, dim),
            setting("🔄", _("Rotation"), f"{now.rotation}°", about_turning, turn),
        ]

    def phones(self) -> Choice:
        return Choice(
            "📱",
            _("Phones"),
            self.open_phones,
            value=on_off(self._phones.code),
            caption=_("Boards, cards and hands on the guests' phones, and a page for the TV."),
        )

    def open_phones(self, start: Callable[[], None] | None = None) -> None:
        self._flow.open(PhonesScene(self._flow, self.directory, start))

    def how_to_play(self, lessons: Callable[[], Sequence[HelpTopic]]) -> Choice:
        def open_help() -> None:
            self._flow.open(HelpScene(self._flow, lessons))

        return Choice("📖", _("How to play"), open_help, caption=_("The rules in a few pages."))

    def game_menu(
        self,
        lessons: Callable[[], Sequence[HelpTopic]] | None,
        open_lobby: Callable[[], None],
        *,
        needs_phones: bool = False,
        about_a_new_game: str = "",
    ) -> list[Choice]:
        """What every game's pause menu has, besides `leave_choice`."""
        phones_are_on = self._phones.code is not None
        return [
            *([self.phones()] if needs_phones and not phones_are_on else []),
            *([self.how_to_play(lessons)] if lessons else []),
            *([self.phones()] if phones_are_on or not needs_phones else []),
            self.volume(),
            self.voice(),
            self.language(),
            Choice(
                "🎲",
                _("New game"),
                open_lobby,
                caption=about_a_new_game or _("To the lobby, with the same players."),
            ),
        ]


def leave_choice(leave: Callable[[], None]) -> Choice:
    caption = _("It is kept until you start another.")
    return Choice("🏠", _("Leave the game"), leave, caption=caption)


def replacing_caption() -> str:
    return _("A new game takes the place of the one that is waiting.")
