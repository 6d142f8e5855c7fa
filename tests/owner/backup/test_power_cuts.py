"""Whenever a restore stops, the folder has all of the old data or all of the new."""

import os
import shutil
from functools import partial
from itertools import count
from pathlib import Path

import pytest

from owner.backup.cutting import before_each_change, failing_once, states_during
from owner.backup.data_folders import DOCUMENTS, back_up, found_in
from shtuka.cli.main import main
from shtuka.errors import UserError
from shtuka.owner.backup.outcomes import restored_from
from shtuka.owner.backup.restoring import put_in_place, restore
from shtuka.owner.backup.staging import stage
from shtuka.store.swap import WORK, is_unsettled, replaced_folders, settle
from store.stores import OpenStore, fill, game_keys, result


@pytest.fixture
def old_and_new(ours, backup, tmp_path):
    """The last game of `ours` is only in its log, as after an earlier power cut."""
    automatic_copy = (ours / "shtuka.backup.db").read_bytes()
    with OpenStore(ours) as console:
        console.finish(result("late"))
        logged = {path.name: path.read_bytes() for path in ours.glob("shtuka.db*")}
    (ours / "shtuka.backup.db").write_bytes(automatic_copy)
    for name, content in logged.items():
        (ours / name).write_bytes(content)
    restore(new := shutil.copytree(ours, tmp_path / "new"), backup, DOCUMENTS)
    old = found_in(shutil.copytree(ours, tmp_path / "old"))
    assert old["games"][-1] == "late"
    return old, found_in(new)


def is_new(data, old, new):
    found = found_in(data)
    assert found in (old, new)
    kept = [found_in(folder) for folder in replaced_folders(data).values()]
    assert kept == ([old] if found == new else [])
    assert (data / "restored.json").exists() == (found == new)
    assert not (data / WORK).exists()
    return found == new


def test_a_game_that_is_only_in_the_log_is_backed_up_and_brought_back(ours, backup, old_and_new):
    restore(copy := ours.with_name("copy"), back_up(ours), DOCUMENTS)
    restore(ours, backup, DOCUMENTS)
    restore(ours, back_up(ours / "replaced/1", ours.with_suffix(".undo")), DOCUMENTS)
    assert game_keys(copy) == game_keys(ours) == old_and_new[0]["games"]


def test_a_cut_at_each_step(ours, backup, old_and_new, tmp_path):
    states = states_during(partial(restore, ours, backup, DOCUMENTS), ours, tmp_path / "cut")
    assert sum(map(is_unsettled, states)) > 10
    outcomes = [is_new(state, *old_and_new) for state in states]
    assert outcomes == sorted(outcomes) and outcomes[-1] and not outcomes[0]


def test_a_second_cut_while_the_first_is_being_settled(ours, backup, old_and_new, tmp_path):
    states = states_during(partial(restore, ours, backup, DOCUMENTS), ours, tmp_path / "cut")
    turn = next(n for n, state in enumerate(states) if (state / WORK / "committed").exists())
    for state, committed in ((states[turn - 1], False), (states[turn], True)):
        again = states_during(partial(settle, state), state, tmp_path / f"again-{committed}")
        assert len(again) > 5
        assert {is_new(each, *old_and_new) for each in again} == {committed}


def test_an_error_at_each_step_is_reported_truthfully(ours, backup, old_and_new, tmp_path):
    key = stage(ours, backup, DOCUMENTS).key
    for step in count():
        data, refused = shutil.copytree(ours, tmp_path / str(step)), False
        with failing_once(step) as failed:
            try:
                put_in_place(data, key)
            except UserError as error:
                refused = "Nothing was restored" in str(error)
        assert not is_unsettled(data)
        assert is_new(data, *old_and_new) == bool(restored_from(data, key)) == (not refused)
        if not failed:
            break
    assert step > 20


def test_the_disk_has_all_of_the_new_data_before_any_of_the_old_moves(ours, backup):
    synced, unsynced = set(), []

    def version(status):
        return status.st_ino, status.st_size, status.st_mtime_ns

    def watch(call, *arguments):
        if call == "fsync":
            synced.add(version(os.fstat(arguments[0])))
        elif call == "rename" and Path(arguments[1]).name == WORK:
            staged = [Path(arguments[0]), *Path(arguments[0]).rglob("*")]
            unsynced.append([path.name for path in staged if version(path.stat()) not in synced])

    with before_each_change(watch):
        restore(ours, backup, DOCUMENTS)
    assert unsynced == [["old"]]  # It is empty, and its folder lists it.


@pytest.mark.parametrize("earlier_release_ran", [False, True])
def test_a_command_settles_it_too(ours, theirs, backup, tmp_path, capsys, earlier_release_ran):
    states = states_during(partial(restore, ours, backup, DOCUMENTS), ours, tmp_path / "cut")
    data = next(state for state in states if (state / WORK / "committed").exists())
    if earlier_release_ran:
        fill(tmp_path / "stray", *(result(f"stray-{number}") for number in range(9)))
        shutil.copytree(tmp_path / "stray", data, dirs_exist_ok=True)
    assert main(["pack", "list", f"--data={data}"]) == 0
    assert "Wedding" in capsys.readouterr().out
    assert found_in(data)["games"] == game_keys(theirs)
