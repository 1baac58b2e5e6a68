"""Typed Python that Cython compiles; each `.pxd` holds its module's C types.

The same source runs interpreted, and both forms must count the same nodes. So: mask whatever
could wrap, and never divide or take the remainder of a negative number.
"""
