"""What a hint, a review and a puzzle have in common."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

from .card import Page

if TYPE_CHECKING:
    from .desk import Desk


class Lesson(ABC):
    """Holds the coach's card until it is closed or its subject is gone. One runs at a time."""

    def __init__(self, desk: Desk) -> None:
        self.desk = desk
        self.window = desk.window
        self.controller = desk.window.controller

    @abstractmethod
    def start(self) -> None: ...

    @abstractmethod
    def page(self) -> Page: ...

    @abstractmethod
    def is_current(self) -> bool:
        """Asked after every change in the controller."""

    def end(self) -> None:  # noqa: B027
        """Undoes whatever `start` did to the window."""

    def follow(self) -> None:  # noqa: B027
        """Called after a change that leaves the lesson current."""
