"""Prints the centre of each cell of a first launch, in a window of the given width and height."""

import json
import sys

from PySide6.QtWidgets import QApplication, QWidget

from tictac_gui.app import create_window

application = QApplication(["measure", "-platform", "offscreen"])
window = create_window([])
window.show()
window.resize(int(sys.argv[1]), int(sys.argv[2]))
application.processEvents()
centres = []
for cell in window.findChildren(QWidget):
    if cell.objectName().startswith("cell_"):
        centre = cell.mapTo(window, cell.rect().center())
        centres.append([*map(int, cell.objectName().split("_")[1:]), centre.x(), centre.y()])
print(json.dumps(centres))
window.close()
