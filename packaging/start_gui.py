"""The frozen game's entry point."""

import os
import sys

from tictac_gui.app import main

if sys.platform == "linux":
    # The loader has read the bundle's path; engines that we start must get the system's libraries.
    os.environ.pop("LD_LIBRARY_PATH", None)
    if original := os.environ.get("LD_LIBRARY_PATH_ORIG"):
        os.environ["LD_LIBRARY_PATH"] = original

if sys.platform == "win32" and sys.stdout is None:
    import ctypes

    # A windowed program has no console; --version and --help write to the one it was typed in.
    PARENT_PROCESS = -1
    if ctypes.windll.kernel32.AttachConsole(PARENT_PROCESS):
        sys.stdout = sys.stderr = open("CONOUT$", "w", encoding="utf-8")  # noqa: PTH123, SIM115

sys.exit(main())
