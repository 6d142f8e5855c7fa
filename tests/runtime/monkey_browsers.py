"""The monkey's phones, TVs and owner, as the engine hears of them from the server."""

import json
import shutil
from pathlib import Path

import msgspec

from shtuka.engine.input import inputs as said
from shtuka.engine.input.inputs import Key
from shtuka.engine.owner import errands, restore
from shtuka.engine.owner.health import Examine
from shtuka.engine.phones.pairings import is_tv
from shtuka.engine.views import QuestionPage
from shtuka.play.stucky.demo import visible_plays
from shtuka.play.stucky.views import BankRole, StuckyPhoneView
from shtuka.runtime.games import phone_pages
from shtuka.sketch.sheet import SIDE, WIPE, Ink
from shtuka.web.messages import MessageReader
from shtuka.web.pipe import encode_snapshot
from support.errands import Confirm

PHONES = ("one", "two", "three", "four", "tv:five")
TEXTS = ("a", "B", "7", "ж", " ", "\x00", "\u200b", "😀", "{x}", "%s", "W" * 30)
READER = MessageReader([target for page in phone_pages() for target in page.targets])
PACK = Path(__file__).parents[1] / "boards/packs/fixtures/format-1"
PACKS_BOARD = next(PACK.glob("*.jpg")).stem
COMPARISON = restore.Comparison(("", ""), (restore.Row("🏆", "Games", "1", "2"),))


class Phones:
    def __init__(self, monkey, names=PHONES):
        self.monkey, self.rng, self.names = monkey, monkey.rng, names

    def view(self, phone):
        snapshot = self.monkey.engine.phone_snapshot
        return snapshot and snapshot.views.get(phone)

    def send(self, phone, **message):
        item = READER.read(phone, json.dumps(message))
        assert item is not None, message
        if isinstance(item, Ink):
            self.monkey.reached["stroke on a phone"] += self.monkey.screen.sketches.apply([item])
        else:
            self.monkey.inbox.post(item)

    def look(self):
        """Every view must be one that can be sent."""
        engine = self.monkey.engine
        encode_snapshot(engine.phone_snapshot, owner=engine.owner_snapshot)
        for phone, view in engine.phone_snapshot.views.items() if engine.phone_snapshot else ():
            if is_tv(phone) and view.room.scores:
                self.monkey.reached["scores on the TV"] += 1
            if is_tv(phone) and view.sheets:
                self.monkey.reached["drawing on the TV"] += 1

    def gather(self):
        """With the console on its Phones page: each asks for a place, and the host says yes."""
        monkey = self.monkey
        monkey.inbox.post(*(said.PhoneLink(phone, connected=True) for phone in self.names))
        monkey.wait(0.6)
        for phone in self.names:
            if (view := self.view(phone)) and view.buttons and view.me is None:
                taken = {other.me for other in monkey.engine.phone_snapshot.views.values()}
                players = [it for it in view.buttons if it.face and it.face not in taken]
                self.send(phone, tap=(players or view.buttons)[0].target)
                monkey.wait(0.6)
                if getattr(monkey.engine.view.page, "badge", ""):
                    monkey.tap(said.PanelEdge, Key.YES)
                    monkey.wait(0.6)

    def move(self):
        rng, post = self.rng, self.monkey.inbox.post
        self.look()
        view = self.view(phone := rng.choice(self.names))
        if view is None or rng.random() < 0.03:
            post(said.PhoneLink(phone, connected=view is None))
        elif rng.random() < 0.02:
            post(said.Visit(rng.choice(("tv:six", "seven")), "🍉"))
        elif view.buzzer and rng.random() < 0.8:
            self.send(phone, buzz=self.monkey.clock.now + rng.uniform(-1, 0.2))
            self.monkey.reached["buzz on a phone"] += 1
        elif any(sheet.editable for sheet in view.sheets) and rng.random() < 0.7:
            self.draw(phone)
        elif isinstance(view, StuckyPhoneView) and view.side is not None and rng.random() < 0.8:
            self.send(phone, tap=self.touch_the_cards(view))
            self.monkey.reached["Stucky on a phone"] += 1
        elif rng.random() < 0.1:
            self.send(phone, name=rng.choice(TEXTS))
        else:
            offered = (*view.buttons, *(view.choice.options if view.choice else ()))
            targets = ("play", "join", *(button.target for button in offered * 3))
            self.send(phone, tap="leave" if rng.random() < 0.05 else rng.choice(targets))

    def draw(self, phone):
        rng, view = self.rng, self.view(phone)
        for key in (sheet.key for sheet in (view.sheets if view else ()) if sheet.editable):
            for _stroke in range(5):
                points = tuple(rng.randrange(SIDE) for _number in range(rng.randrange(1, 12)))
                stroke, colour, start = rng.randrange(30), rng.randint(0, WIPE), rng.choice((0, 2))
                ink = Ink(key, stroke, colour, start, points, erase=rng.random() < 0.1)
                self.send(phone, ink=msgspec.to_builtins(ink))

    def touch_the_cards(self, view):
        rng = self.rng
        side = rng.choice((view.side, view.side, view.side, rng.randint(-1, 2)))
        plays = visible_plays(view.table, view.side) if view.table.hands[view.side].cards else ()
        rank, site = rng.choice([*plays, (rng.randint(-1, 15), rng.randint(-1, 16))])
        return rng.choice(
            [
                {"type": "site", "site": site},
                {"type": "card", "player": side, "rank": rank},
                {"type": "button", "player": side, "role": rng.choice(list(BankRole))},
            ]
        )


class Owner:
    """An upload is what it is to the engine: a pack that appears in the data folder."""

    def __init__(self, monkey):
        self.monkey, self.rng = monkey, monkey.rng
        self.backup = {}

    def ask(self, errand):
        ticket = str(self.rng.getrandbits(32))
        self.monkey.inbox.post(said.OwnerAsks(ticket, errand))
        self.monkey.wait(0.6)
        snapshot = self.monkey.engine.owner_snapshot
        return snapshot and snapshot.answers.get(ticket)

    def show_the_code(self):
        """Returns its key, if the console has made one."""
        snapshot = self.monkey.engine.owner_snapshot
        if key := snapshot and snapshot.key:
            address = said.ServerAddress(f"http://10.0.0.1:1/owner/#key={key}", ("1",))
            self.monkey.inbox.post(said.OwnerAddress(address))
        return key

    def enter(self):
        if key := self.show_the_code():
            self.ask(errands.Enter(key, "a" * 64, self.rng.choice(TEXTS)))

    def upload(self):
        if self.monkey.data:
            shutil.copytree(PACK, self.monkey.data / "packs", dirs_exist_ok=True)

    def play_on_the_upload(self):
        self.upload()
        answer = self.ask(errands.PlayOn(PACKS_BOARD))
        self.monkey.reached["lobby on an upload"] += bool(answer and not answer.refusal)

    def ask_to_restore(self):
        self.ask(restore.AskToRestore("0" * 16, COMPARISON))

    def move(self):
        rng, monkey = self.rng, self.monkey
        match rng.randrange(12):
            case 0:
                self.enter()
            case 1:
                self.play_on_the_upload()
            case 2 if monkey.data:
                files = sorted(monkey.data.glob("*/*.*"))
                for file in rng.sample(files, min(len(files), 2)):
                    file.unlink()
                    monkey.reached["file taken away"] += 1
            case 3:
                self.backup = dict(monkey.disk.documents)
            case 4:
                self.ask_to_restore()
            case 5:
                self.ask(Confirm(QuestionPage("❓", "Sure?", "Quite sure?"), "Do it"))
            case 6:
                forget = said.OwnerForgets(None)
                monkey.inbox.post(rng.choice((said.OwnerActive(), said.OwnerActive(), forget)))
            case 7 if rng.random() < 0.3:
                self.ask(errands.Leave())
            case _:
                wrong = errands.Enter("123456", "b" * 64, "")
                others = Examine(), restore.AskStep(), restore.WithdrawRestore(), wrong
                self.ask(rng.choice((*others, errands.PlayOn("farm-7-easy"))))
