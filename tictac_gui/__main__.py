import sys

from tictac_gui.app import main

sys.exit(main())
