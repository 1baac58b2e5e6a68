"""Turns a table of commands into menus, shortcuts and actions, and keeps them up to date."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple

from PySide6.QtCore import QCoreApplication
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMainWindow, QMenu, QPushButton, QWidget

from tictac_gui.controller import Controller, ModeName

from .widgets import Text, button, discard

Test = Callable[[], object]

# macOS hides the program with the first, and shows the desktop with the second.
_TAKEN_BY_MACOS = ("Ctrl+H", "F11")


class Command(NamedTuple):
    """`name` is its action's object name. Its text and tests are asked again after each change."""

    name: str
    text: Text
    run: Callable[[], object]
    keys: Sequence[str | QKeySequence.StandardKey] = ()
    enabled: Test | None = None
    checked: Test | None = None
    visible: Test | None = None
    group: str = ""
    """Checked commands that share one are drawn as a choice of one."""
    mode: ModeName | None = None
    """If given, the command is enabled only while that mode has the board."""
    role: QAction.MenuRole = QAction.MenuRole.NoRole
    """By default macOS would move items to the application menu, guessing from their text."""


class Menu(NamedTuple):
    name: str
    title: Text
    items: Sequence[Item]

    @property
    def commands(self) -> list[Command]:
        return [item for item in self.items if isinstance(item, Command)]


Listing = Callable[[], Sequence[Command]]
"""Commands that come and go, such as the recent files."""
Item = Command | Menu | Listing | None
SEPARATOR = None


@dataclass
class _Listed:
    """The commands of a listing stand before `end`."""

    listing: Listing
    menu: QMenu
    end: QAction
    names: list[str] = field(default_factory=list)


def switch(holder: object, setting: str, text: Text) -> Command:
    """A command, named after a true-or-false attribute of `holder`, that turns it on and off."""
    is_on = partial(getattr, holder, setting)
    return Command(setting, text, lambda: setattr(holder, setting, not is_on()), checked=is_on)


def for_native_dialogs(command: Command, qt_word: str) -> Command:
    """On macOS a file dialog copies and pastes only through menu items that bear Qt's own words."""
    if sys.platform == "darwin":
        text = partial(QCoreApplication.translate, "QCocoaMenuItem", qt_word)
        return command._replace(text=text, role=QAction.MenuRole.TextHeuristicRole)
    return command


def choice(holder: object, setting: str, title: Text, texts: Mapping[Any, Text]) -> Menu:
    """A submenu with a command, named `<setting>_<value>`, for each value of an attribute."""

    def command(value: object, text: Text) -> Command:
        return Command(
            f"{setting}_{value}",
            text,
            partial(setattr, holder, setting, value),
            checked=lambda: getattr(holder, setting) == value,
            group=setting,
        )

    return Menu(setting, title, [command(value, text) for value, text in texts.items()])


class Commands:
    def __init__(self, window: QMainWindow, controller: Controller) -> None:
        self._window, self._controller = window, controller
        self._actions: dict[str, tuple[Command, QAction]] = {}
        self._titles: dict[QMenu, Text] = {}
        self._listings: list[_Listed] = []
        self._groups: dict[str, QActionGroup] = {}

    def __getitem__(self, name: str) -> QAction:
        return self._actions[name][1]

    def add_menu(self, menu: Menu, parent: QWidget) -> QMenu:
        """Makes the menu and its commands. The caller puts it in the menu bar, or pops it up.

        A command that exists already is shared.
        """
        widget = QMenu(menu.title(), parent)
        widget.setObjectName(f"{menu.name}_menu")
        self._titles[widget] = menu.title
        for item in menu.items:
            if item is None:
                widget.addSeparator()
            elif isinstance(item, Menu):
                widget.addMenu(self.add_menu(item, widget))
            elif isinstance(item, Command):
                widget.addAction(self._action_for(item))
            else:
                end = widget.addSeparator()
                end.setVisible(False)
                self._listings.append(_Listed(item, widget, end))
        return widget

    def add(self, commands: Iterable[Command]) -> None:
        """For commands outside the menu bar. Their keys work anywhere in the window."""
        self._window.addActions([self._action_for(command) for command in commands])

    def command(self, name: str) -> Command:
        return self._actions[name][0]

    def button(self, name: str, role: str = "") -> QPushButton:
        """A button, named `<name>_button`, that runs a command. Its owner sets its text."""
        action = self[name]
        widget = button(role=role, name=f"{name}_button", run=action.trigger)
        widget.setEnabled(action.isEnabled())
        action.enabledChanged.connect(widget.setEnabled)
        return widget

    def refresh(self) -> None:
        for menu, title in self._titles.items():
            menu.setTitle(title())
        for listed in self._listings:
            self._relist(listed)
        for command, action in self._actions.values():
            self._update(command, action)

    def _update(self, command: Command, action: QAction) -> None:
        is_its_mode = command.mode in (None, self._controller.mode.name)
        action.setText(command.text())
        action.setEnabled(is_its_mode and bool(not command.enabled or command.enabled()))
        if command.checked:
            action.setChecked(bool(command.checked()))
        if command.visible:
            action.setVisible(bool(command.visible()))

    def _relist(self, listed: _Listed) -> None:
        commands = listed.listing()
        names = [command.name for command in commands]
        if names != listed.names:
            for name in listed.names:
                action = self._actions.pop(name)[1]
                listed.menu.removeAction(action)
                discard(action)
            listed.menu.insertActions(listed.end, [self._action_for(each) for each in commands])
            listed.names = names
        for command in commands:
            self._actions[command.name] = command, self[command.name]

    def _action_for(self, command: Command) -> QAction:
        name = command.name
        if name in self._actions:
            return self[name]

        def run() -> None:
            self.command(name).run()
            self.refresh()  # Qt has toggled a checkable action, whatever came of the command.

        action = QAction(self._window)
        action.setObjectName(name)
        action.setMenuRole(command.role)
        action.setCheckable(command.checked is not None)
        action.setShortcuts(_sequences(command.keys))
        action.triggered.connect(run)
        if command.group:
            if command.group not in self._groups:
                self._groups[command.group] = QActionGroup(self._window)
            self._groups[command.group].addAction(action)
        self._actions[name] = command, action
        self._update(command, action)
        return action


def _sequences(keys: Sequence[str | QKeySequence.StandardKey]) -> list[QKeySequence]:
    """Without repeats, which Qt would take for an ambiguous shortcut and ignore."""
    found: list[QKeySequence] = []
    for key in keys:
        if sys.platform == "darwin" and key in _TAKEN_BY_MACOS:
            continue
        each = [QKeySequence(key)] if isinstance(key, str) else QKeySequence.keyBindings(key)
        found += [sequence for sequence in each if sequence not in found]
    return found
