"""What the running console knows of its own devices, for the doctor's report."""

from shtuka.engine.input.inputs import LinkHealth
from shtuka.engine.owner.errands import Console, Errand, Reply
from shtuka.engine.owner.installation import Installation
from shtuka.value import Value


class Health(Value):
    installation: Installation
    faults: dict[str, str]
    """Those on the screen, by part."""
    timer: LinkHealth | None


class Examine(Errand):
    """The answer is a `Health`."""

    def run(self, console: Console, reply: Reply) -> None:
        services = console.services
        faults = console.faults(services.flow.now)
        reply(Health(console.installation(), faults, services.inputs.link))
