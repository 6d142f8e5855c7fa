"""How a game gets editions without ever waiting: it orders one, and looks for it later."""

from abc import ABC, abstractmethod
from typing import Protocol

from shtuka.boards.editions.edition import Edition
from shtuka.boards.editions.jobs import Job, Made, Purpose

MOST_SPARES = 6


class Stock(Protocol):
    """The keys of the editions on the disk. Listing them is quick."""

    def kept(self) -> list[str]: ...

    def printed(self) -> list[str]: ...

    def spares(self) -> list[str]: ...

    def offered(self) -> list[str]: ...


class Order:
    """The worker's thread only calls `finish`."""

    def __init__(self, job: Job, made: Made | None) -> None:
        self.job = job
        self.made = made
        self.is_wanted = True

    def finish(self, made: Made) -> None:
        # A board in play keeps its tasks, whatever becomes of a later job.
        if not (made.problem and self.made):
            self.made = made
        self.is_wanted = False


class EditionSupply(ABC):
    """Its methods belong to the engine's thread. It remembers only the latest few orders."""

    def __init__(self, stock: Stock) -> None:
        self.stock = stock
        self._orders: dict[Edition, Order] = {}

    def order(self, edition: Edition, purpose: Purpose = Purpose.SPARE) -> None:
        """The latest order is served first. One that has met a problem is tried again."""
        order = self._orders.pop(edition, None)
        if order and order.made and order.made.problem:
            order = None
        if order is None or purpose is not Purpose.SPARE:
            self._withdraw_offers(purpose)
            order = Order(Job(edition, purpose), order.made if order else None)
        self._orders[edition] = order
        if order.is_wanted:
            self._submit(order)
        if len(self._orders) > MOST_SPARES:
            oldest = self._orders.pop(next(iter(self._orders)))
            if oldest.job.purpose is Purpose.SPARE:
                oldest.is_wanted = False

    def made(self, edition: Edition) -> Made | None:
        """None until it is."""
        order = self._orders.get(edition)
        return order.made if order else None

    @abstractmethod
    def _submit(self, order: Order) -> None:
        """Returns at once. An order may come twice, and is skipped once it is no longer wanted."""

    def _withdraw_offers(self, purpose: Purpose) -> None:
        """An earlier offer that was served later would replace the new one."""
        for edition, order in list(self._orders.items()):
            if order.is_wanted and purpose is order.job.purpose is Purpose.OFFER:
                order.is_wanted = False
                del self._orders[edition]
