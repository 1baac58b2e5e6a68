"""Other Gomocup engines as opponents. One is started only when the person has chosen it."""

from ..window import Window
from .opponents import Opponents


def attach(window: Window) -> None:
    Opponents(window)
