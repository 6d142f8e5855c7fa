"""An evening whose engine hears from the owner's page, with no server between them."""

import secrets
from itertools import count

from shtuka.engine.input.inputs import OwnerAddress, OwnerAsks, ServerAddress
from shtuka.engine.owner.errands import Enter
from shtuka.engine.owner.pin import OwnerLock
from shtuka.value import replace
from support.evening import NO, ShtukaEvening

DIGEST, OTHER_DIGEST = "a" * 64, "b" * 64
_tickets = count()


class OwnersEvening(ShtukaEvening):
    def __init__(self, lock=None, **options):
        self.owner_lock = lock or OwnerLock()
        self.wall_offset = 1e9
        self.clock = None
        super().__init__(**options)

    def parts(self):
        own = {"owner_lock": self.owner_lock, "new_key": lambda: secrets.token_hex(16)}
        return replace(super().parts(), wall_clock=self._wall_clock, **own)

    def _wall_clock(self):
        return self.wall_offset + (self.now if self.clock else 100.0)

    def restart(self, off_for=1.0):
        """The engine's clock starts again, and the wall's goes on."""
        self.wall_offset += self.now - 100.0 + off_for
        self.clock = None
        self.boot()

    @property
    def snapshot(self):
        return self.engine.owner_snapshot

    def choose_icon(self, *icons):
        """In any language."""
        for icon in icons:
            self.choose(next(item.label for item in self.page.menu.items if item.icon == icon))

    def go_home(self):
        while NO in self.footer:
            self.press(NO)

    def show_code(self):
        self.choose_icon("⚙", "🔑")
        return self.announce()

    def announce(self, **more):
        """As the server does. Gives the key."""
        url = f"http://10.0.0.5:8642/owner/#key={self.snapshot.key}"
        self.send(OwnerAddress(ServerAddress(url, ("1",), **more)))
        return self.snapshot.key

    @property
    def digits(self):
        return self.page.steps[1][1].replace(" ", "")

    def start_errand(self, errand):
        ticket = str(next(_tickets))
        self.send(OwnerAsks(ticket, errand))
        return ticket

    def ask(self, errand):
        ticket = self.start_errand(errand)
        return self.snapshot.answers[ticket]

    def enter(self, code, digest=DIGEST):
        return self.ask(Enter(code, digest, "iPhone (10.0.0.9)")).value

    def sign_in(self):
        assert self.enter(self.show_code())
        self.go_home()
        return self
