"""Tables for the kernel."""

import mmap
import sys
from contextlib import suppress
from struct import calcsize
from typing import Any


def zeros(code: Any, count: int, *, scattered: bool = False) -> memoryview:
    """`count` zeros of a `struct` type. Pages cost no time or memory until they are touched.

    A hash table is `scattered`, and is faster on large pages.
    """
    pages = mmap.mmap(-1, count * calcsize(code), access=mmap.ACCESS_COPY)
    if sys.platform == "linux" and scattered:
        with suppress(OSError):
            pages.madvise(mmap.MADV_HUGEPAGE)
    numbers: memoryview = memoryview(pages).cast(code)
    return numbers
