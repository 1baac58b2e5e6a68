"""The computer player, the solver and the Gomocup protocol. Free of Qt.

Import from the modules: `levels` and `limits` are light, and the others load the kernel.
"""
