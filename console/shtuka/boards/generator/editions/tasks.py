"""Chooses an edition's tasks, in families of look-alikes, and gives each a cell."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain

from shtuka.boards.builtin.layout import CELL
from shtuka.boards.generator.editions.casting import Casting, cast, look_alikes
from shtuka.boards.generator.editions.draft import Draft
from shtuka.boards.generator.editions.levels import LARGEST
from shtuka.boards.generator.editions.plan import Recipe, Zone
from shtuka.boards.generator.world import CELLS, Ground, cell_at
from shtuka.boards.source import CARDS_IN_BOX

_MARGIN = (CELL - LARGEST) / 2 - 0.5
"""Between a fragment's paint and its cell's edge: room for the halo, and a clear gap."""
_RIPPLES = 4
_THINGS = 0.32
"""The share of subjects that are not alive, a little above what the checks ask."""
_ATTEMPTS = 260
_LAST_RESORT = 1.6
_RECIPES_TRIED = 3
_PLAIN_SIZES = 28
"""Above the level's smallest. A larger fragment has room for more than a hat or a hideout."""
_MIN_HIDING = 5
_MAX_IDLE = 9
"""A figure with nothing but a hat makes a small task, but a dull one."""


@dataclass
class Family:
    recipe: Recipe
    unused: list[Casting]
    tasks_wanted: int


@dataclass
class TaskChooser:
    draft: Draft
    families: list[Family] = field(default_factory=list)
    _uses: Counter[object] = field(default_factory=Counter)
    """Tasks by shape, and by their actor's name."""

    def fill_nooks(self) -> None:
        """Some get a task, and most of the others a bystander."""
        draft, chance = self.draft, self.draft.chance
        nooks = [(zone, nook) for zone in draft.plan.zones for nook in zone.nooks]
        for zone, nook in chance.shuffled(nooks):
            wants_task = len(draft.tasks) < draft.difficulty.tasks_in_nooks
            casting = cast(zone.idling, zone.peeking, draft.plan.hats if wants_task else (), chance)
            placed = draft.tuck(casting, nook)
            box = placed.sketch.box
            cell = cell_at(box.center)
            if not draft.room.is_free(box):
                continue
            fits = cell not in draft.tasks and CELLS[cell].grown(-_MARGIN).contains(box)
            is_legible = box.longer_side >= self._smallest(casting)
            if casting.hat and fits and is_legible and draft.claims.allow_task(placed.event):
                draft.add_task(cell, placed)
                # One who only hides here, as behind a cloud, has no relatives standing about.
                if casting.actor in zone.bystanders:
                    self._found_family(casting)
            elif chance.happens(0.7) and draft.claims.allow_extra(placed.event):
                draft.add_extra(placed)

    def fill_cells(self) -> None:
        draft = self.draft
        cells = draft.chance.shuffled(cell for cell in CELLS if cell not in draft.tasks)
        for size in self._sizes(CARDS_IN_BOX - len(draft.tasks)):
            for attempt in range(_ATTEMPTS):
                cell = cells[attempt // 3 % len(cells)]
                # A size that suits no cell gives way, little by little.
                if self._try(cell, size, slack=1 + max(0, attempt - 20) / 100):
                    cells.remove(cell)
                    break
            else:
                return

    @cached_property
    def _hideouts(self) -> set[object]:
        return {recipe.shape for zone in self.draft.plan.zones for recipe in zone.hiding}

    def _sizes(self, count: int) -> list[float]:
        """The extremes come first, while every shape and cell is still to be had."""
        level = self.draft.difficulty
        shares = (place / (count - 1) for place in range(count))
        skewed = (share * (1 - level.skew * (1 - share)) for share in shares)
        sizes = [level.smallest + (LARGEST - level.smallest) * share for share in skewed]
        return [sizes[0], sizes[-1], *self.draft.chance.shuffled(sizes[1:-1])]

    def _try(self, cell: str, size: float, slack: float) -> bool:
        draft = self.draft
        inside = CELLS[cell].grown(-_MARGIN)
        if not (zones := draft.zones_in(inside)):
            return False
        zone = draft.chance.choice(zones)
        within = inside._replace(bottom=inside.bottom - _RIPPLES * (zone.ground is Ground.WATER))
        squeeze = draft.difficulty.squeeze if slack > _LAST_RESORT else 1
        for family, casting in chain(self._relatives(zone, size), self._founders(zone, size)):
            smallest = self._smallest(casting) * squeeze
            if smallest > size * slack or not draft.claims.allow_task(casting.event):
                continue
            side = max(smallest, size / slack)
            placed = draft.fit(casting.event, casting.recipe, zone, side, within, tries=8)
            if placed is None:
                return False
            draft.add_task(cell, placed)
            if family:
                family.unused.remove(casting)
                family.tasks_wanted -= 1
                self._count(casting)
            else:
                self._found_family(casting)
            return True
        return False

    def _smallest(self, casting: Casting) -> float:
        level = self.draft.difficulty
        return min(LARGEST, max(level.smallest, casting.smallest * level.legibility))

    def _recipes(self, zone: Zone, size: float) -> Sequence[Recipe]:
        if size > self.draft.difficulty.smallest + _PLAIN_SIZES:
            return zone.recipes
        idle = [zone.idling] if self._uses[zone.idling.shape] < _MAX_IDLE else []
        return [*zone.recipes, *zone.hiding, *idle]

    def _relatives(self, zone: Zone, size: float) -> Iterator[tuple[Family, Casting]]:
        recipes = self._recipes(zone, size)
        for family in self.draft.chance.shuffled(self.families):
            if family.tasks_wanted > 0 and family.recipe in recipes:
                yield from ((family, casting) for casting in family.unused[:2])

    def _founders(self, zone: Zone, size: float) -> Iterator[tuple[None, Casting]]:
        draft, chance = self.draft, self.draft.chance
        things = sum(not placed.event.animate for placed in draft.tasks.values())
        wants_thing = things < _THINGS * len(draft.tasks)
        # A joke with few forms is told less often, or it would come back in every edition.
        recipes = sorted(
            self._recipes(zone, size),
            key=lambda recipe: (self._uses[recipe.shape] + chance.uniform(1, 7)) / recipe.variety,
        )
        if sum(self._uses[shape] for shape in self._hideouts) < _MIN_HIDING:
            recipes.sort(key=lambda recipe: recipe not in zone.hiding)
        for recipe in recipes[:_RECIPES_TRIED]:
            is_idle = recipe is zone.idling
            actors = [each for each in recipe.actors if each.animate != wants_thing]
            hats = draft.plan.hats if is_idle or chance.happens(draft.difficulty.hats) else ()
            two = [cast(recipe, actors or recipe.actors, hats, chance) for _ in range(2)]
            casting = min(two, key=lambda each: self._uses[each.actor.name])
            if casting.is_possible and (casting.hat or not is_idle):
                yield None, casting

    def _found_family(self, first: Casting) -> None:
        draft = self.draft
        relatives = list(look_alikes(first, draft.plan.hats, draft.chance))
        others = draft.chance.randint(*draft.difficulty.family) - 1
        self.families.append(Family(first.recipe, relatives, others))
        self._count(first)

    def _count(self, casting: Casting) -> None:
        self._uses.update((casting.recipe.shape, casting.actor.name))
