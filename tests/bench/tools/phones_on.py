"""The watched console with its phone server on loopback, showing one phone a board and a card."""

from bench.tools import watched
from shtuka.boards.source import Grid
from shtuka.engine.input.inputs import ServerAddress
from shtuka.engine.phones.views import PhoneSnapshot
from shtuka.play.shtuka.views import Board, Card, Picture, ShtukaPhoneView
from shtuka.runtime import console
from shtuka.settings.model import PhoneSettings
from shtuka.web.hub import PhoneHub
from shtuka.web.messages import phone_of

TOKEN = "0" * 32
VIEW = ShtukaPhoneView(
    "",
    board=Board("seaside", "The Seaside Town", Grid("ABCDEFGHJKLM", 8)),
    card=Card(picture=Picture("seaside", "K7")),
)
SNAPSHOT = PhoneSnapshot("bench", "en", {phone_of(TOKEN): VIEW})


def print_url(event):
    if isinstance(event, ServerAddress):
        print(f"{event.url}\n", end="", flush=True)


class OpenHub(PhoneHub):
    def __init__(self, module, _settings, _post, data, games, sketches):
        super().__init__(
            module, PhoneSettings("127.0.0.1", port=0), print_url, data, games, sketches
        )

    def publish(self, *_snapshot):
        super().publish(SNAPSHOT)


if __name__ == "__main__":
    console.PhoneHub = OpenHub
    watched.main()
