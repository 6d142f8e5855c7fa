"""`make editions-check`: every check, over 27 editions of each world at the three levels."""

from statistics import fmean

import pytest

from shtuka.boards.builtin.layout import layout_files
from shtuka.boards.editions import file_format
from shtuka.boards.editions.edition import Edition, Level
from shtuka.boards.generator.checks import faults
from shtuka.boards.generator.editions.checks import measure, search_faults
from shtuka.boards.generator.editions.make import make_edition
from shtuka.boards.generator.editions.survey import shared_descriptions

NUMBERS = (1, 2, 77, 500, 1234, 4096, 6001, 8888, 9999)
FIGURES = ("task_size_ratio", "size_ratio", "extras", "decoys", "tucked", "thinnest_band")


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("world", sorted(layout_files()))
def test_editions_are_sound_and_unlike_each_other(world, level):
    editions = [Edition(world, number, level) for number in NUMBERS]
    layouts = [make_edition(edition) for edition in editions]
    found = {each.key: [*faults(each), *search_faults(each, level)] for each in layouts}
    shared, measures = shared_descriptions(layouts), [measure(each) for each in layouts]
    means = (f"{name} {fmean(getattr(each, name) for each in measures):.3g}" for name in FIGURES)
    print(f"{world}, {level}: shared {shared:.1%}, {', '.join(means)}")
    assert {key: each for key, each in found.items() if each} == {}
    assert shared < 0.1
    for edition, layout in zip(editions, layouts, strict=True):
        assert file_format.decode(edition, file_format.encode(layout)) == layout
