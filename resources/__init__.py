"""The icon and the translations, installed as `tictac_gui.resources`."""
