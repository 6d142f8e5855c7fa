"""An edition's layout, from its name alone.

People print these. Any change to what a number gives, here or in a world's plan, figures or
scenery, breaks their sheets on every console that has not stored that edition.
"""

import importlib

import msgspec

from shtuka.boards.builtin.layout import Layout, Vignette, load_headings
from shtuka.boards.editions.edition import Edition
from shtuka.boards.generator import worlds
from shtuka.boards.generator.chance import Chance
from shtuka.boards.generator.checks import data_faults
from shtuka.boards.generator.compose import deal_methods, sights_by_cell
from shtuka.boards.generator.editions import crowd
from shtuka.boards.generator.editions.checks import search_faults
from shtuka.boards.generator.editions.draft import Draft
from shtuka.boards.generator.editions.levels import DIFFICULTIES
from shtuka.boards.generator.editions.plan import Plan
from shtuka.boards.generator.editions.tasks import TaskChooser
from shtuka.boards.generator.world import CELLS
from shtuka.boards.source import CARDS_IN_BOX

_MAX_DRAFTS = 40


def plan_of(world: str) -> Plan:
    plan: Plan = importlib.import_module(f"{worlds.__name__}.{world}.plan").PLAN
    return plan


def make_edition(edition: Edition) -> Layout:
    """The first draft that passes the checks."""
    for attempt in range(_MAX_DRAFTS):
        layout = draft_edition(edition, attempt)
        if not (found := faults_of_a_draft(edition, layout)):
            return layout
    raise ValueError(f"no draft of {edition.key} passes: {'; '.join(found)}")


def faults_of_a_draft(edition: Edition, layout: Layout) -> list[str]:
    return [*data_faults(layout), *search_faults(layout, edition.level)]


def draft_edition(edition: Edition, attempt: int) -> Layout:
    seed = f"{edition.key} {attempt}"
    plan = plan_of(edition.world)
    draft = Draft(
        plan if edition.number % 2 else plan.mirrored(), DIFFICULTIES[edition.level], seed
    )
    chooser = TaskChooser(draft)
    chooser.fill_nooks()
    crowd.add_procession(draft)
    crowd.add_giants(draft)
    chooser.fill_cells()
    # A draft that is short of tasks has failed already.
    if len(draft.tasks) == CARDS_IN_BOX:
        crowd.add_decoys(draft, chooser.families)
        crowd.add_bystanders(draft)

    world = next(heading for heading in load_headings() if heading.key == edition.world)
    return Layout(
        **msgspec.structs.asdict(msgspec.structs.replace(world, key=edition.key)),
        scenery=tuple(draft.canvas.elements),
        scenery_shows=sights_by_cell(draft.canvas.sights),
        vignettes=_vignettes(draft, Chance(seed)),
        extras=tuple(each.sticker() for each in draft.extras),
    )


def _vignettes(draft: Draft, chance: Chance) -> tuple[Vignette, ...]:
    tasks = [(cell, draft.tasks[cell]) for cell in CELLS if cell in draft.tasks]
    return tuple(
        Vignette(
            **msgspec.structs.asdict(task.sticker()),
            cell=cell,
            descriptions=task.event.descriptions,
            method=method,
            animate=task.event.animate,
            says=task.event.says,
        )
        for (cell, task), method in zip(tasks, deal_methods(len(tasks), chance), strict=True)
    )
