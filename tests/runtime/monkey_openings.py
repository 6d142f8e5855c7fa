"""Ways from the home screen into each part of the console, where the monkey is let loose.

An opening goes by icons and asserts nothing, since the monkey may have left things in any state.
"""

from runtime.monkey import WIRED
from runtime.monkey_browsers import TEXTS
from shtuka.engine.input.flashing import Board, Program
from shtuka.engine.input.inputs import CardMistake, Key, LinkHealth, LinkState, PanelEdge
from shtuka.engine.players.views import LobbyPage
from shtuka.games.shtuka import Method

START, BOARDS, DONE = "🚀", "🗺", "✅"


def _lobby(monkey, *icons):
    """A game that is waiting is set aside."""
    monkey.choose(*icons, "✨")
    _sit_down(monkey)


def _sit_down(monkey):
    if isinstance(monkey.engine.view.page, LobbyPage):
        taken = dict(monkey.engine.view.seat_faces)
        monkey.press(*(seat for seat in (1, 2, 3, 4) if seat not in taken))


def _start(monkey):
    monkey.choose(START, "📺", BOARDS, DONE)
    monkey.press(Key.YES)


def _place_the_boards(monkey, icon):
    monkey.choose(BOARDS, icon)


def from_the_lobby(monkey):
    """Starts the game of Shtuka whose lobby is open."""
    _lobby(monkey)
    _start(monkey)


def anywhere(monkey):
    monkey.choose_something_new()


def shtuka(monkey):
    _lobby(monkey, "🔍")
    _place_the_boards(monkey, monkey.rng.choice("🖨📺📦"))
    monkey.choose(DONE)
    _start(monkey)


def shtuka_on_phones(monkey):
    _lobby(monkey, "🔍")
    _place_the_boards(monkey, "📱")
    monkey.choose(DONE)
    _start(monkey)


def coming_and_going(monkey):
    shtuka(monkey)
    for icon in "👋🚪":
        monkey.press(Key.RIGHT)
        monkey.choose(icon)
        monkey.press(Key.YES)


def _boot_for_drawing(monkey):
    monkey.boot(methods=(Method.DRAWING,))
    monkey.find_the_way_home()


def drawing(monkey):
    _boot_for_drawing(monkey)
    _lobby(monkey, "🔍")
    _place_the_boards(monkey, "🖨")
    monkey.choose(DONE)
    _start(monkey)
    for pressed in (True, False):
        monkey.inbox.post(PanelEdge(WIRED, Key.CARD, pressed, monkey.clock.now))
        monkey.wait(2)
    # With the board on the screen, the drawing comes before the race.
    monkey.scribble()
    monkey.press(Key.YES)
    monkey.scribble()


def drawing_on_phones(monkey):
    _boot_for_drawing(monkey)
    shtuka_on_phones(monkey)
    monkey.press(Key.YES)
    for phone in monkey.phones.names:
        monkey.phones.draw(phone)
    _leave_it_to_the_phones(monkey)


def _leave_it_to_the_phones(monkey):
    for _move in range(20):
        monkey.phones.move()
        monkey.wait(0.6)


def an_edition(monkey):
    _lobby(monkey, "🔍")
    _place_the_boards(monkey, "📺")
    monkey.choose("✨")
    monkey.press(Key.YES, Key.YES)
    monkey.choose(DONE)
    _start(monkey)


def quiz(monkey):
    _lobby(monkey, "🔔", "🎤")
    monkey.choose(START)
    monkey.press(Key.YES, 1, Key.YES)


def quiz_on_phones(monkey):
    _lobby(monkey, "🔔", "🎤")
    monkey.choose("🔴", "📱", START)
    monkey.press(Key.YES)
    _leave_it_to_the_phones(monkey)


def duel(monkey):
    _lobby(monkey, "🔔", "🤠")
    monkey.press(Key.YES)


def stucky(monkey):
    _lobby(monkey, "🧸")
    monkey.choose(START)


def stucky_against_a_bot(monkey):
    _lobby(monkey, "🧸")
    monkey.choose("🙂", START)


def speed(monkey):
    _lobby(monkey, "⚡")
    monkey.choose(START)


def stucky_on_phones(monkey):
    _lobby(monkey, monkey.rng.choice("🧸⚡"))
    monkey.choose("📱", START)
    monkey.wait(8)
    _leave_it_to_the_phones(monkey)


def _owner(monkey):
    monkey.choose("⚙", "🔑")
    monkey.owner.enter()


def an_upload(monkey):
    _owner(monkey)
    monkey.owner.play_on_the_upload()
    from_the_lobby(monkey)


def a_restore(monkey):
    _owner(monkey)
    monkey.owner.ask_to_restore()
    monkey.wait(2)
    monkey.press(Key.RIGHT, Key.YES)


def the_owners_code(monkey):
    monkey.choose("⚙", "🔑")
    monkey.owner.show_the_code()


def the_owners_pin(monkey):
    monkey.boot(pin="1111")
    monkey.find_the_way_home()
    monkey.choose("⚙", "🔑")


def flashing(monkey):
    programs = monkey.rng.sample(list(Program), monkey.rng.randint(1, 2))
    boards = tuple(Board(f"/dev/{program}", "Nano", program) for program in programs)
    monkey.inbox.post(LinkHealth(LinkState.SEARCHING, boards=boards))
    monkey.choose("⚙", "🔧", "⏱")
    monkey.press(Key.YES)
    monkey.choose("🔌")


def a_mistake_on_the_card(monkey):
    monkey.inbox.post(CardMistake({"en": monkey.rng.choice(TEXTS)}))
    monkey.wait(0.1)


OPENINGS = {
    anywhere: (),
    shtuka: ("Shtuka's move",),
    shtuka_on_phones: ("scores on the TV",),
    coming_and_going: ("player joined", "player left"),
    drawing: ("stroke on the console",),
    drawing_on_phones: ("stroke on a phone", "drawing on the TV"),
    an_edition: ("move on an edition",),
    quiz: ("quiz answer",),
    quiz_on_phones: ("buzz on a phone",),
    duel: ("duel round",),
    stucky: ("Stucky's move",),
    stucky_against_a_bot: ("Stucky's move",),
    speed: ("Stucky's move",),
    stucky_on_phones: ("Stucky on a phone",),
    an_upload: ("lobby on an upload", "move on an upload"),
    a_restore: ("restore",),
    the_owners_code: ("OwnerCodePage",),
    the_owners_pin: ("PinPage",),
    flashing: ("ErasePage", "FlashPage"),
    a_mistake_on_the_card: ("CardMistakePage",),
}
"""Each with the events or pages that the monkey must then reach."""
