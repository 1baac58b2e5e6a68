"""Keeps Python's garbage collector on the window's thread.

Left alone, it runs on whichever thread happens to allocate. There it would destroy Qt objects and
their connections, which can crash Qt or deadlock with the window.
"""

from __future__ import annotations

import gc
import sys

from PySide6.QtCore import QAbstractEventDispatcher, QObject

_YOUNG_OBJECTS = 2000
_GROWTH = 1.25
"""As in Python's own rule, the old objects are searched again when memory has grown by this."""


class GarbageCollector(QObject):
    """Turns automatic collection off, and collects between events. `gc.disable` still pauses it."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        gc.set_threshold(0)
        self._blocks = sys.getallocatedblocks()
        QAbstractEventDispatcher.instance().awake.connect(self._collect_if_due)

    def _collect_if_due(self) -> None:
        if not gc.isenabled() or gc.get_count()[0] < _YOUNG_OBJECTS:
            return
        if sys.getallocatedblocks() < _GROWTH * self._blocks:
            gc.collect(1)
        else:
            gc.collect()
            self._blocks = sys.getallocatedblocks()
