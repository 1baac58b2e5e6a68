"""Tables for the kernel."""

import mmap
from struct import calcsize
from typing import Any


def zeros(code: Any, count: int) -> memoryview:
    """`count` zeros of a `struct` type. Pages cost no time or memory until they are touched."""
    pages = mmap.mmap(-1, count * calcsize(code), access=mmap.ACCESS_COPY)
    numbers: memoryview = memoryview(pages).cast(code)
    return numbers
