"""Stucky from a chosen deal with the hands on phones, and the messages that their page sends."""

from engine.phones.phone_evening import StuckyWithPhones
from play.stucky.stucky_evening import at_the_table
from shtuka.engine.input.inputs import PhoneTap
from shtuka.play.stucky.views import SentDbads, SentDraw, SentPlay

NAMES = ("Fox", "Penguin")


class PhoneTable(StuckyWithPhones):
    @property
    def game(self):
        return next(s.match.game for s in self.engine._flow.scenes if hasattr(s, "match"))

    def phone(self, side):
        return self.on(NAMES[side])

    def play(self, side, rank, site, **more):
        """Aimed at what the phone shows now, as are the next two. They are not yet sent."""
        view = self.phone(side)
        return SentPlay(view.ticket, rank, site, view.table.sites[site].top, **more)

    def draw(self, side, **more):
        return SentDraw(self.phone(side).ticket, self._common_tops(side), **more)

    def dbads(self, side):
        return SentDbads(self.phone(side).ticket, self._common_tops(side))

    def _common_tops(self, side):
        return tuple(site.top for site in self.phone(side).table.sites[:3])

    def reply(self, side):
        return (reply := self.phone(side).reply) and reply.text

    def news(self, side):
        return (news := self.phone(side).news) and news.text

    def frozen(self, side):
        return self.phone(side).table.hands[side].frozen

    def deliver(self, side, *messages, then=0.05):
        for message in messages:
            self.send(PhoneTap(NAMES[side], message))
            self.wait(then)


def on_phones(tops, first, second, *, phones=NAMES, **deal):
    evening = PhoneTable()
    evening.choose("Stucky", "Phones")
    evening.hand_out(*phones)
    at_the_table(tops, first, second, evening=evening, **{"open_hands": False} | deal)
    evening.connect(*phones)
    evening.wait(1)
    return evening
