"""Compiles the kernel. Every `.py` with a `.pxd` beside it becomes an optional extension."""

import os
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, setup

CHECKED = os.environ.get("TICTAC_BOUNDS_CHECKS") == "1"
DIRECTIVES = {
    "language_level": 3,
    "annotation_typing": False,
    "boundscheck": CHECKED,
    "initializedcheck": CHECKED,
    "wraparound": False,
    "cdivision": True,
    "auto_pickle": False,
}

extensions = [
    Extension(
        ".".join(pxd.with_suffix("").parts),
        [pxd.with_suffix(".py").as_posix()],
        extra_compile_args=[] if os.name == "nt" else ["-O2", "-g0"],
    )
    for pxd in sorted(Path("tictac_gui/engine/kernel").glob("*.pxd"))
]
compiled = cythonize(
    extensions,
    compiler_directives=DIRECTIVES,
    build_dir="build/checked" if CHECKED else "build/cython",
)
for extension in compiled:
    extension.optional = True

setup(ext_modules=compiled)
