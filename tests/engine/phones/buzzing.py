"""Evenings at which the phones are the buzzers."""

from engine.phones.phone_evening import ShtukaWithPhones, WithPhones
from play.buzzer.buzzer_evening import BuzzerEvening
from shtuka.engine.input.inputs import PhoneBuzz
from shtuka.games.shtuka import Method
from shtuka.translations import _, pgettext
from shtuka.value import replace
from support.evening import CARD, NO, RIGHT, YES

RULING = 0.5
"""From the first touch."""


class Buzzing(WithPhones):
    def join_from_phones(self, count):
        """With the console on its Phones page. The phones are numbered from 1."""
        self.phones = [str(number + 1) for number in range(count)]
        self.connect(*self.phones)
        for phone in self.phones:
            self.tap_on(phone, _("I am new here"))
        self.press(YES)
        return self

    def buzz(self, phone, ago=0.0, then=0.0):
        """A touch arrives, which its phone says was made so long ago."""
        self.send(PhoneBuzz(phone, self.now - ago))
        self.wait(then)

    def name_on(self, phone):
        return self.on(phone).me.name

    def states(self):
        return {p: buzzer.state for p in self.phones if (buzzer := self.on(p).buzzer)}

    def said(self):
        return " ".join(clip for speech in self.ears.speeches for clip in speech.clips)


class ShtukaBuzzing(Buzzing, ShtukaWithPhones):
    def lobby(self, count=4):
        self.choose(_("Shtuka"), _("Grabs"), pgettext("way to grab", "Phones"))
        return self.join_from_phones(count)


class BuzzerBuzzing(Buzzing, BuzzerEvening):
    def quiz_on_phones(self, count=3):
        self.open("Quiz").choose(_("Buzz with"), pgettext("way to grab", "Phones"))
        self.join_from_phones(count).choose(_("Start"))
        return self

    def duel_on_phones(self, count=3):
        self.open("Reaction duel").press(CARD)
        self.choose(pgettext("way to grab", "Phones"))
        return self.join_from_phones(count)


def racing_on_phones(count=4, method=Method.GESTURES, wired=(), **options):
    """The evening, and the phones that have a buzzer."""
    evening = ShtukaBuzzing(methods=(method,), wired=wired, **options).lobby(count).start()
    evening.press(YES, then=1)
    return evening, list(evening.states())


def phone_views(language):
    """The console's pages that speak of phones as buzzers."""
    views, evening = {}, ShtukaBuzzing(language=language, wired=()).lobby(8)

    def note(name):
        views[name] = replace(evening.view, since=0.0)

    note("lobby")
    evening.choose(_("Grabs"))
    note("grabs")
    evening.press(NO, then=0)
    while evening.page.menu.items[evening.page.menu.cursor].label != _("Grabs"):
        evening.press(RIGHT)
    note("lobby-grabs")
    evening = BuzzerBuzzing(language=language).duel_on_phones()
    note("duel")
    evening.press(RIGHT)
    evening.choose(_("Leave the game"))
    evening.open("Quiz")
    note("quiz-lobby")
    evening.choose(_("Start"))
    evening.press(YES)
    note("quiz-open")
    return views
