"""A seeded monkey at the whole console: the real table, boards and screen, on a fast clock."""

from collections import Counter
from random import Random

import msgspec
import pygame

from runtime.monkey_browsers import TEXTS, Owner, Phones
from runtime.reach import reached_by
from shtuka.engine.events import RestoreConfirmed
from shtuka.engine.input import inputs as said
from shtuka.engine.input.flashing import FlashProgress, Stage
from shtuka.engine.input.inputs import Key
from shtuka.engine.input.targets import MenuItem
from shtuka.engine.phones.pairing_scene import PhonesPage
from shtuka.engine.players.views import menu_of
from shtuka.engine.views import HomePage
from shtuka.games.shtuka import Method
from shtuka.hardware.lamps import VirtualLamps
from shtuka.runtime.assembly import Launch, make_engine
from shtuka.runtime.bots import InlineBotRunner
from shtuka.runtime.engine_thread import Inbox
from shtuka.runtime.fast_clock import FastClock
from shtuka.runtime.games import all_documents, all_painters
from shtuka.screen.kit.frame import Paper
from shtuka.screen.screen import Screen
from shtuka.settings.model import OwnerSettings, Settings, ShtukaSettings
from shtuka.table import Source
from shtuka.translations import _
from support.editions import InlineEditions
from support.evening import Disk, Ears

WIRED = Source("wired", delay=0.005, resolution=0.0001, settle=0.012)
POLLED = Source("polled", delay=0.02, uncertainty=0.008)
SIZES = ((800, 480), (1024, 600), (1060, 608), (640, 360))
PAUSES = (0, 0.001, 0.05, 0.3, 0.6, 0.6, 0.6, 1.5, 4)
VISIT = 150
"""After this many moves it must find the way home, and starts on something else."""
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
    """Without a `data` folder there are no uploads. `reached` counts what it has got to do."""

    def __init__(self, seed, documents=(), data=None):
        self.rng, self.data = Random(seed), data
        self.pages, self.reached, self.chosen = Counter(), Counter(), Counter()
        self.phones, self.owner = Phones(self), Owner(self)
        self.disk = CheckingDisk()
        self.disk.documents.update(documents)
        self.boot()

    def boot(self, methods=tuple(Method), pin=None):
        rng, self.inbox = self.rng, Inbox()
        self.disk.lose_power()
        self.disk.post = self.inbox.post
        shtuka = ShtukaSettings(cards=rng.choice((3, 8)), methods=methods)
        settings = Settings(shtuka=shtuka, owner=OwnerSettings(pin))
        launch = Launch(settings, seed=rng.getrandbits(32), kiosk=rng.random() < 0.5)
        parts = VirtualLamps(), Ears(), self.disk, InlineBotRunner(self.inbox.post)
        self.editions = InlineEditions(self.data)
        self.engine = make_engine(
            launch, *parts, now=0.0, data=self.data, editions=self.editions, flash=self.flash
        )
        self.engine._flow.listen(self.note)
        self.clock = FastClock(self.engine, self.inbox, now=0.0)
        self.surface = pygame.Surface(rng.choice(SIZES))
        self.screen = Screen(all_painters(), PlainPictures(), console=rng.random() < 0.5)
        self.inbox.post(said.ServerAddress("http://10.0.0.1:1/code/", ("1",), others=("10.0.0.2",)))
        self.inbox.post(said.Attached(WIRED, tuple(range(1, rng.choice((3, 9, 9, 9))))))

    def flash(self, _board):
        """It may end either way, or never."""
        self.inbox.post(FlashProgress(self.rng.choice(list(Stage)), self.rng.random()))

    def note(self, event, _now):
        self.reached.update(reached_by(event))

    def run(self, count):
        """Random moves alone, from wherever the console is."""
        moves = {
            self.panel: 36,
            self.seat: 22,
            self.phones.move: 16,
            self.choose_something_new: 5,
            self.click: 8,
            self.half_a_press: 3,
            self.keyboard: 3,
            self.stand: 2,
            self.pad: 2,
            self.owner.move: 2,
            self.mishap: 0.5,
        }
        for move in self.rng.choices(list(moves), moves.values(), k=count):
            move()
            self.wait(self.rng.choice(PAUSES))
            self.pages[type(self.engine.view.page).__name__] += 1
            self.restart_if_asked()

    def visit(self, opening):
        """Chance alone seldom gets far into a game, so an opening leads it there first."""
        opening(self)
        self.restart_if_asked()
        self.run(VISIT)
        self.find_the_way_home()

    def restart_if_asked(self):
        if isinstance(self.engine.exit_by, RestoreConfirmed):
            self.disk.documents = dict(self.owner.backup)
            self.boot()
            self.inbox.post(said.DataRestored())
            self.reached["restore"] += 1
        elif self.engine.exit_by is not None:
            self.boot()

    def wait(self, seconds):
        self.clock.run_until(self.clock.now + seconds)

    def tap(self, kind, button):
        """One in three is held; the others come and go between two steps of the engine."""
        self.inbox.post(kind(WIRED, button, True, self.clock.now))
        if self.rng.random() < 1 / 3:
            self.wait(0.02)
        self.inbox.post(kind(WIRED, button, False, self.clock.now))
        self.wait(0.04)

    def choose(self, *icons):
        """Each of them that is on offer when its turn comes."""
        for icon in icons:
            menu = menu_of(self.engine.view.page)
            offered = [item.icon for item in menu.items] if menu else []
            if icon in offered:
                self.inbox.post(said.Tap(MenuItem(offered.index(icon)), self.clock.now))
                self.wait(0.6)
            if isinstance(self.engine.view.page, PhonesPage):
                self.phones.gather()
                self.press(Key.YES)

    def press(self, *buttons):
        for button in buttons:
            self.tap(said.PanelEdge if isinstance(button, Key) else said.Edge, button)
            self.wait(0.6)

    def choose_something_new(self):
        if menu := menu_of(self.engine.view.page):
            icons = [item.icon for item in menu.items]
            self.rng.shuffle(icons)
            self.chosen[icon := min(icons, key=self.chosen.__getitem__)] += 1
            self.choose(icon)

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

    def draw(self):
        self.screen.draw(self.surface, self.engine.view, self.engine.lit, self.clock.now)

    def events(self, *events):
        self.draw()
        for event in events:
            self.inbox.post(*self.screen.inputs(event, POLLED, self.clock.now))

    def click(self):
        """Anywhere, or on a control."""
        if not (self.rng.random() < 0.6 and self.scribble()):
            self.draw()
            controls = (area for area, _control in self.screen.frame.controls)
            self.drag(self.rng.choice([self.surface.get_rect(), *controls]))

    def scribble(self):
        """Returns whether there was a sheet to draw on."""
        self.draw()
        papers = [area for area, it in self.screen.frame.controls if isinstance(it, Paper)]
        for paper in papers:
            self.drag(paper)
        return bool(papers)

    def drag(self, area):
        rng, sketches, area = self.rng, self.screen.sketches, pygame.Rect(area)
        path = [
            (area.x + rng.random() * area.w * reach, area.y + rng.random() * area.h * reach)
            for reach in (1, 1, 1.5)
        ]
        version = sketches.version
        self.events(
            pygame.Event(pygame.MOUSEBUTTONDOWN, button=1, pos=path[0]),
            *(pygame.Event(pygame.MOUSEMOTION, pos=point) for point in path),
            pygame.Event(pygame.MOUSEBUTTONUP, button=1, pos=path[-1]),
        )
        if sketches.version > version:
            self.reached["stroke on the console"] += 1
            self.draw()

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

    def mishap(self):
        rng = self.rng
        match rng.randrange(6):
            case 0:
                self.boot()
                self.reached["power cut"] += 1
            case 1:
                self.wait(rng.choice((40, 130, 1000, 2000)))
            case 2:
                self.inbox.post(said.Detached(rng.choice((WIRED, POLLED))))
            case 3:
                self.inbox.post(said.Attached(WIRED, tuple(range(1, 9))))
            case 4:
                self.disk.broken = not self.disk.broken and rng.random() < 0.3
            case 5:
                self.editions.stalled = not self.editions.stalled
                self.editions.catch_up()

    def find_the_way_home(self):
        """With the panel alone, going by what the screen says."""
        start = self.engine.view.page
        for _press in range(LONGEST_WAY_OUT):
            if isinstance(self.engine.view.page, HomePage):
                return
            self.tap(said.PanelEdge, self._most_promising_key())
            self.wait(self.rng.choice((0.1, 0.6, 0.6)))
            self.restart_if_asked()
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
