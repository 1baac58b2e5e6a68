"""The frozen engine's entry point."""

import sys

from tictac_gui.cli.pbrain import main

sys.exit(main())
