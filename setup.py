"""Compiles the translations and the kernel.

Every kernel `.py` with a `.pxd` beside it becomes an optional extension.
"""

import os
import runpy
from pathlib import Path

from Cython.Build import cythonize
from setuptools import Extension, find_packages, setup
from setuptools.command.build_ext import build_ext
from setuptools.command.build_py import build_py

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


class BuildWithTranslations(build_py):
    def run(self):
        runpy.run_path("packaging/catalogs.py")["compile_all"]()
        super().run()


class BuildWholeKernel(build_ext):
    """All modules or none: a compiled one cannot call an interpreted or outdated one."""

    def build_extensions(self):
        self.built = []
        super().build_extensions()
        if len(self.built) < len(self.extensions):
            self.warn("the kernel was not compiled; the computer will be slower")
            for extension in self.extensions:
                Path(self.get_ext_fullpath(extension.name)).unlink(missing_ok=True)

    def build_extension(self, extension):
        super().build_extension(extension)
        self.built.append(extension)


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

setup(
    packages=[*find_packages(include=["tictac_gui*"]), "tictac_gui.resources"],
    ext_modules=compiled,
    cmdclass={"build_py": BuildWithTranslations, "build_ext": BuildWholeKernel},
)
