"""Makes many editions of a world, and says how they fare."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations
from statistics import fmean

from shtuka.boards.builtin.layout import Layout
from shtuka.boards.generator.editions.casting import Casting
from shtuka.boards.generator.editions.plan import Plan, Recipe
from shtuka.boards.generator.figures import Figure


def shared_descriptions(layouts: Sequence[Layout]) -> float:
    """The share of its descriptions that one edition has in common with another, on average."""
    texts = [{each.descriptions["en"] for each in layout.vignettes} for layout in layouts]
    return fmean(len(one & other) / len(one) for one, other in combinations(texts, 2))


def most_repeated(layouts: Sequence[Layout], count: int) -> list[tuple[str, int]]:
    texts = (each.descriptions["en"] for layout in layouts for each in layout.vignettes)
    return Counter(texts).most_common(count)


def recipes_of(plan: Plan) -> list[Recipe]:
    every = (each for zone in plan.zones for each in (*zone.recipes, *zone.hiding, zone.idling))
    return list(dict.fromkeys(every))


def samples(recipe: Recipe, plan: Plan) -> Iterator[Casting]:
    """Each actor and each object at least once, and every other actor in a hat."""
    objects: Sequence[Figure | None] = [*recipe.objects] or [None]
    for turn in range(max(len(recipe.actors), len(objects))):
        actor = recipe.actors[turn % len(recipe.actors)]
        is_hatted = recipe.hats and actor.can_wear_a_hat and turn % 2 == 0
        hat = plan.hats[turn // 2 % len(plan.hats)] if is_hatted else None
        casting = Casting(recipe, actor, objects[turn % len(objects)], hat)
        if casting.is_possible:
            yield casting
