"""Keeps every description true of just one picture, as pictures are added."""

from collections.abc import Iterable

from shtuka.boards.builtin.layout import Fact
from shtuka.boards.generator.checks import MAX_DESCRIPTION
from shtuka.boards.generator.event import Event


class Claims:
    def __init__(self, in_scenery: Iterable[str]) -> None:
        self._in_scenery = set(in_scenery)
        self._shown: list[frozenset[Fact]] = []
        self._said: list[frozenset[Fact]] = []
        self._descriptions: set[str] = set()

    def allow_extra(self, event: Event) -> bool:
        shows = frozenset(event.shows)
        return not any(said <= shows for said in self._said)

    def allow_task(self, event: Event) -> bool:
        subject, _kind, *objects = event.says[0]
        says, texts = frozenset(event.says), event.descriptions.values()
        return (
            max(map(len, texts)) <= MAX_DESCRIPTION
            and self._descriptions.isdisjoint(texts)
            and not self._in_scenery.issuperset([subject, *objects])
            and not any(says <= shown for shown in self._shown)
            and self.allow_extra(event)
        )

    def add_extra(self, event: Event) -> None:
        self._shown.append(frozenset(event.shows))

    def add_task(self, event: Event) -> None:
        self.add_extra(event)
        self._said.append(frozenset(event.says))
        self._descriptions.update(event.descriptions.values())
