"""What only the whole program shows: that the settings and the devices reach the owner's page."""

import asyncio

from runtime.remote_console import remote_console
from shtuka.engine.owner.pin import OwnerLock
from shtuka.hardware.lamps import VirtualLamps
from shtuka.runtime.assembly import Launch, make_engine
from shtuka.settings.model import OwnerSettings, Settings
from shtuka.store.memory import MemoryStore
from support.evening import Ears
from web.owner.clients import Client


def test_the_check_up_tells_of_the_running_console(tmp_path):
    async def check_up(link):
        origin, _mark, key = link.partition("/owner/#key=")
        client = Client(origin)
        async with client.session:
            await client.post("enter", {"code": key})
            report = await client.finish(await client.get("api/doctor/report"))
        return {check["name"]: check["text"] for check in report.said["value"]["checks"]}

    with remote_console(tmp_path / "data", "--window", "800x480") as console:
        console.go_home()
        console.choose("⚙")
        console.choose("🔑")
        found = asyncio.run(check_up(console.until(lambda it: "#" in (it["url"] or ""))["url"]))
    assert found["Display"] == "The console draws 800×480."
    assert found["Settings"] == "The settings have no mistakes."


def test_the_pin_and_a_broken_settings_file_both_lock_the_page():
    def lock_of(launch):
        store = MemoryStore(lambda saved: None)
        return make_engine(launch, VirtualLamps(), Ears(), store, None, 0.0)._owner._lock

    assert lock_of(Launch(Settings(owner=OwnerSettings("0451")))) == OwnerLock("0451")
    assert lock_of(Launch(Settings(), settings_error="…")) == OwnerLock(unknown=True)
