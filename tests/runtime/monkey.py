"""A seeded monkey at the whole console: the real table, boards and screen, on a fast clock."""

from collections import Counter
from random import Random

import msgspec
import pygame

from shtuka.engine.input import inputs as said
from shtuka.engine.input.inputs import Key
from shtuka.engine.input.targets import ButtonPress
from shtuka.engine.views import HomePage
from shtuka.hardware.lamps import VirtualLamps
from shtuka.runtime.assembly import Launch, make_engine
from shtuka.runtime.bots import InlineBotRunner
from shtuka.runtime.engine_thread import Inbox
from shtuka.runtime.fast_clock import FastClock
from shtuka.runtime.games import all_documents, all_painters
from shtuka.screen.screen import Screen
from shtuka.settings.model import Settings, ShtukaSettings
from shtuka.table import Source
from shtuka.translations import _
from support.editions import InlineEditions
from support.evening import Disk, Ears

WIRED = Source("wired", delay=0.005, resolution=0.0001, settle=0.012)
POLLED = Source("polled", delay=0.02, uncertainty=0.008)
SIZES = ((800, 480), (1024, 600), (1060, 608), (640, 360))
TEXTS = ("a", "B", "7", "ж", " ", "\x00", "\u200b", "😀", "{x}", "%s", "W" * 30)
PAUSES = (0, 0.001, 0.05, 0.3, 0.6, 0.6, 0.6, 1.5, 4)
PHONES = ("one", "two", "three", "tv:four")
WAY_OUT_CHECKS = 400
LONGEST_WAY_OUT = 200


class PlainPictures:
    busy = False

    def board(self, key, size):
        return pygame.Surface(size)

    def closeup(self, key, cell, size):
        return pygame.Surface((size, size))

    def prepare(self, key):
        pass


class CheckingDisk(Disk):
    """Whatever play can lead to must pass the checks that it meets when it is loaded."""

    def save(self, ticket, changes):
        for document, value in changes.documents.items():
            assert document in all_documents()
            if value is not None:
                assert document.decode(msgspec.json.encode(value)) == value
        super().save(ticket, changes)


class Monkey:
    def __init__(self, seed, documents=()):
        self.rng = Random(seed)
        self.pages = Counter()
        self.disk = CheckingDisk()
        self.disk.documents.update(documents)
        self.boot()

    def boot(self):
        rng, self.inbox = self.rng, Inbox()
        self.disk.lose_power()
        self.disk.post = self.inbox.post
        settings = Settings(shtuka=ShtukaSettings(cards=3))
        launch = Launch(settings, seed=rng.getrandbits(32), kiosk=rng.random() < 0.5)
        parts = VirtualLamps(), Ears(), self.disk, InlineBotRunner(self.inbox.post)
        self.engine = make_engine(launch, *parts, now=0.0, editions=InlineEditions())
        self.clock = FastClock(self.engine, self.inbox, now=0.0)
        self.surface = pygame.Surface(rng.choice(SIZES))
        self.screen = Screen(all_painters(), PlainPictures(), console=rng.random() < 0.5)
        self.inbox.post(said.ServerAddress("http://10.0.0.1:1/code/", ("1",), others=("10.0.0.2",)))
        self.inbox.post(said.Attached(WIRED, tuple(range(1, rng.choice((3, 9, 9, 9))))))

    def run(self, count):
        moves, weights = zip(
            *{
                self.panel: 40,
                self.seat: 25,
                self.click: 10,
                self.phone: 8,
                self.half_a_press: 4,
                self.keyboard: 4,
                self.stand: 3,
                self.pad: 3,
                self.mishap: 0.4,
            }.items(),
            strict=True,
        )
        for done in range(1, count + 1):
            self.rng.choices(moves, weights)[0]()
            self.wait(self.rng.choice(PAUSES))
            self.pages[type(self.engine.view.page).__name__] += 1
            if self.engine.exit_by is not None:
                self.boot()
            if done % WAY_OUT_CHECKS == 0:
                self.find_the_way_home()

    def wait(self, seconds):
        self.clock.run_until(self.clock.now + seconds)

    def tap(self, kind, button):
        self.inbox.post(kind(WIRED, button, True, self.clock.now))
        self.wait(0.02)
        self.inbox.post(kind(WIRED, button, False, self.clock.now))
        self.wait(0.02)

    def panel(self):
        self.tap(said.PanelEdge, self.rng.choices(list(Key), (2, 3, 6, 1, 1))[0])

    def seat(self):
        self.tap(said.Edge, self.rng.choice([*self.engine.lit, self.rng.randint(1, 8)]))

    def half_a_press(self):
        rng = self.rng
        kind, button = rng.choice(
            [(said.Edge, rng.randint(1, 8)), (said.PanelEdge, rng.choice(list(Key)))]
        )
        self.inbox.post(
            kind(rng.choice((WIRED, POLLED)), button, rng.random() < 0.4, self.clock.now)
        )

    def events(self, *events):
        self.screen.draw(self.surface, self.engine.view, self.engine.lit, self.clock.now)
        for event in events:
            self.inbox.post(*self.screen.inputs(event, POLLED, self.clock.now))

    def click(self):
        point = tuple(self.rng.randrange(side) for side in self.surface.size)
        kinds = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
        self.events(*(pygame.Event(kind, button=1, pos=point) for kind in kinds))

    def keyboard(self):
        name = self.rng.choice(["escape", "space", "a", "s", "k", "i", "3"])
        key = {"key": getattr(pygame, f"K_{name if len(name) == 1 else name.upper()}")}
        key["scancode"] = getattr(pygame, f"KSCAN_{name.upper()}")
        typed = pygame.Event(pygame.TEXTINPUT, text=self.rng.choice(TEXTS))
        self.events(pygame.Event(pygame.KEYDOWN, key), typed, pygame.Event(pygame.KEYUP, key))

    def stand(self):
        rng, now = self.rng, self.clock.now
        levels = (rng.choice((40, 500, 500, 1023)),) * 10
        self.inbox.post(
            said.StandEdge(POLLED, rng.random() < 0.4, now)
            if rng.random() < 0.7
            else said.StandSamples(WIRED, now - 0.02, 0.002, levels)
        )

    def pad(self):
        rng, now = self.rng, self.clock.now
        contact, pressed = rng.choice("abcd"), rng.random() < 0.5
        self.inbox.post(
            rng.choice(
                [
                    said.PadEdge(POLLED, contact, pressed, now),
                    said.BankEdge(POLLED, contact, rng.randrange(4), pressed, now),
                    said.PadsGone((contact,)),
                ]
            )
        )

    def phone(self):
        rng, snapshot = self.rng, self.engine.phone_snapshot
        phone = rng.choice(PHONES)
        view = snapshot and snapshot.views.get(phone)
        if view is None or rng.random() < 0.03:
            self.inbox.post(said.PhoneLink(phone, connected=view is None))
        elif rng.random() < 0.02:
            self.inbox.post(said.Visit(rng.choice(("tv:five", "six")), "🍉"))
        elif view.buzzer and rng.random() < 0.8:
            self.inbox.post(said.PhoneBuzz(phone, self.clock.now + rng.uniform(-1, 0.2)))
        elif rng.random() < 0.1:
            self.inbox.post(said.PhoneName(phone, rng.choice(TEXTS)))
        else:
            wild = (
                f"{rng.choice(['site', 'button:0', 'card:1', 'item', 'side'])}:{rng.randrange(16)}"
            )
            target = rng.choice(
                [wild, "leave", "join", "play", *(button.target for button in view.buttons * 3)]
            )
            self.inbox.post(said.PhoneTap(phone, ButtonPress(target)))

    def mishap(self):
        rng = self.rng
        match rng.randrange(5):
            case 0:
                self.boot()
            case 1:
                self.wait(rng.choice((40, 130, 1000, 2000)))
            case 2:
                self.inbox.post(said.Detached(rng.choice((WIRED, POLLED))))
            case 3:
                self.inbox.post(said.Attached(WIRED, tuple(range(1, 9))))
            case 4:
                self.disk.broken = not self.disk.broken and rng.random() < 0.3

    def find_the_way_home(self):
        """With the panel alone, going by what the screen says."""
        start = self.engine.view.page
        for _press in range(LONGEST_WAY_OUT):
            if isinstance(self.engine.view.page, HomePage):
                return
            self.tap(said.PanelEdge, self._most_promising_key())
            self.wait(self.rng.choice((0.1, 0.6, 0.6)))
        raise AssertionError(f"no way home from {start}; stuck at {self.engine.view}")

    def _most_promising_key(self):
        view = self.engine.view
        menu = getattr(view.page, "menu", None)
        if menu and any(item.icon == "🏠" for item in menu.items):
            return Key.YES if menu.items[menu.cursor].icon == "🏠" else Key.LEFT
        keys = {hint.label: hint.key for hint in view.footer}
        for label in (_("Leave"), _("Back"), _("Menu")):
            if label in keys:
                return keys[label]
        return Key.NO if Key.NO in keys.values() else Key.YES
