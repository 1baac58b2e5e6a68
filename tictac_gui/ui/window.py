"""The main window: it lays out the shared parts, and draws whichever mode has the board."""

from __future__ import annotations

from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QHBoxLayout, QLayout, QMainWindow, QVBoxLayout, QWidget

from tictac_gui.controller import Controller, ModeName, Refusal
from tictac_gui.model import Cell, Move

from . import words
from .appearance import Appearance
from .board.board import Board
from .commands import Commands
from .context import Context, load
from .effects import Effects
from .menus import add_menus
from .messages import Messages
from .panel.panel import Panel
from .scale import USUAL_WINDOW, current_scale, scaled
from .screen import SCREENS, Screen
from .widgets import screen_room, set_tooltip

_SMALLEST_SCALED = QSize(640, 480)
_SHORT_HEIGHT = 560
_MARGINS, _GAP = (22, 12, 22, 18), 24
_TIGHT_MARGINS = (14, 2, 14, 6)
_WIDEST_PANEL = 2.6
"""As a multiple of its usual width."""

_windows: set[Window] = set()
"""Keeps each window from the garbage collector until Qt has deleted it."""


class Window(QMainWindow):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        _windows.add(self)
        self.destroyed.connect(lambda: _windows.discard(self))
        self.controller = controller
        controller.setParent(self)
        self._restore_geometry()
        self.setWindowTitle("Tictac")
        self.setAcceptDrops(True)
        self.appearance = Appearance(self, controller)
        self.board, self.panel = Board(), Panel()
        self._beside, self._middle = QVBoxLayout(), QVBoxLayout()
        self._middle.addWidget(self.board, 1)
        self._middle.addWidget(self.panel.line)
        self._centre = QWidget()
        self.setCentralWidget(self._centre)
        self._layout = QHBoxLayout(self._centre)
        self._layout.addLayout(self._beside)
        self._layout.addLayout(self._middle, 1)
        self._layout.addWidget(self.panel)
        self.messages, self.commands = Messages(self.board, self.panel), Commands(self, controller)
        self.context = Context(
            self,
            controller,
            self.appearance,
            self.board,
            self._beside,
            self._middle,
            self.panel,
            self.messages,
            self.commands,
            self.redraw,
        )
        self._screen: Screen | None = None
        self._next_step: QWidget | None = None
        self._is_drawing = self._is_stale = False
        add_menus(self.context)
        self._connect()
        Effects(self.context)
        self.board.set_look(self.appearance.look)
        self._retranslate()

    def redraw(self) -> None:
        """A call from within a redraw only has that redraw run once more."""
        self._is_stale = True
        if self._is_drawing:
            return
        self._is_drawing = True
        try:
            while self._is_stale:
                self._is_stale = False
                self._draw()
        finally:
            self._is_drawing = False

    # Events

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.LanguageChange:
            self.appearance.retranslated.emit()
        elif event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            self.controller.play.refresh()  # Another window may have finished a game.
        elif event.type() == QEvent.Type.WindowStateChange and self.isVisible():
            self.redraw()
        super().changeEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.appearance.fit_window()
        self.redraw()
        super().resizeEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Esc closes the last card that can be closed. Unwanted keys go to the board."""
        if self.board.isHidden():
            if event.key() == Qt.Key.Key_Escape:
                self.controller.mode.escape()
        elif event.key() == Qt.Key.Key_Escape:
            closes = [card.close for card in self.panel.cards if card.close]
            self.board.take_focus()
            (closes[-1] if closes else self.controller.mode.escape)()
        elif event.text().isalnum() or not self.panel.isAncestorOf(self.focusWidget()):
            self.board.keyPressEvent(event)

    def focusNextPrevChild(self, forward: bool) -> bool:
        """Tab goes from the board to what lies under it, down the panel, and then beside it."""
        if self.board.isHidden():
            return super().focusNextPrevChild(forward)
        stops = [
            self.board.cursor_button,
            *(stop for widget in _widgets_of(self._middle)[1:] for stop in _tab_stops(widget)),
            *sorted(_tab_stops(self.panel), key=self.panel.place_of),
            *(stop for widget in _widgets_of(self._beside) for stop in _tab_stops(widget)),
        ]
        focus = self.focusWidget()
        index = stops.index(focus) if focus in stops else 0
        stop = stops[(index + (1 if forward else -1)) % len(stops)]
        stop.setFocus(Qt.FocusReason.TabFocusReason)
        self.panel.reveal(stop)
        return True

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if event.mimeData().hasUrls() or event.mimeData().hasText():
            # Accepting a move would have the file manager delete the file.
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        self.context.later("library.opening:open_dropped", event.mimeData())()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.controller.settings.geometry = self.saveGeometry()
        self.controller.settings.sync()
        self.controller.close()
        super().closeEvent(event)

    # Drawing

    def _draw(self) -> None:
        snapshot, mode, panel = self.controller.snapshot, self.controller.mode.name, self.panel
        focus, screen = self.focusWidget(), self._show_screen(mode)
        if snapshot.position != self.board.position:
            self.messages.toast.hide()
        self.board.show_position(snapshot.position, snapshot.mover, snapshot.symmetry)
        self.commands.refresh()
        folds = screen.can_fold and self.controller.settings.folded
        is_tight = folds or self.height() < _SHORT_HEIGHT
        self._layout.setContentsMargins(*map(scaled, _TIGHT_MARGINS if is_tight else _MARGINS))
        panel.set_compact(screen.is_compact or is_tight)
        panel.status.setText(screen.heading())
        panel.title.show_text(screen.subtitle(), self.appearance.look.theme)
        set_tooltip(panel.title, self.commands[screen.subtitle_command].iconText())
        self._fit_panel(screen)
        screen.refresh()
        for view in panel.show_cards(mode):
            assert view.card
            panel.reveal(view)
            self.messages.announce(view.card.speech)
        panel.fold(folds)
        panel.setVisible(not (panel.is_folded or screen.fills_window))
        panel.go_to.show_position(snapshot.position)
        overlay = screen.overlay()
        for card in panel.cards:
            overlay = card.overlay.over(overlay) if card.overlay else overlay
        self.board.set_overlay(overlay)
        self._place_focus(focus, screen.next_step())

    def _place_focus(self, before: QWidget, next_step: QWidget | None) -> None:
        is_new, self._next_step = next_step is not self._next_step, next_step
        had_focus = before and self._centre.isAncestorOf(before)
        is_lost = had_focus and not (before.isVisibleTo(self) and before.isEnabled())
        if next_step and (is_new or is_lost):
            next_step.setFocus()
        elif is_new or is_lost:
            self.board.take_focus()

    def _show_screen(self, mode: ModeName) -> Screen:
        screen: Screen = self.context.part(load(SCREENS[mode]))
        if screen is not self._screen:
            if self._screen:
                self._screen.set_shown(False)
            self._screen = screen
            self.board.setVisible(not screen.fills_window)
            screen.set_shown(True)
        return screen

    def _fit_panel(self, screen: Screen) -> None:
        """What lies under the board is left out, so that its coming moves nothing in the panel."""
        width = usual = self.panel.usual_width
        if screen.takes_spare_room:
            cols, rows = self.board.grid.size
            # The layouts' own sizes lag behind a resize.
            room = self.size().shrunkBy(self._layout.contentsMargins())
            room -= QSize(0, self.menuBar().height())
            gap = self._layout.spacing()
            beside = sum(each.sizeHint().width() + gap for each in _widgets_of(self._beside))
            spare = room.width() - beside - gap - room.height() * cols // rows
            width = max(usual, min(spare, round(usual * _WIDEST_PANEL)))
        self.panel.set_width(width)

    def _retranslate(self) -> None:
        self._layout.setSpacing(scaled(_GAP))
        self._middle.setSpacing(scaled(8))
        # Large text must not keep the window from shrinking, which makes the text smaller.
        self.setMinimumSize(_SMALLEST_SCALED if current_scale() > 1 else QSize(0, 0))
        self.board.retranslate()
        self.redraw()

    def _connect(self) -> None:
        controller, go_to = self.controller, self.panel.go_to
        for signal in (controller.changed, controller.settings.changed, self.messages.changed):
            signal.connect(self.redraw)
        controller.refused.connect(self._on_refusal)
        self.appearance.changed.connect(lambda: self.board.set_look(self.appearance.look))
        self.appearance.retranslated.connect(self._retranslate)
        self.panel.title.clicked.connect(self._on_subtitle)
        self.board.chosen.connect(controller.choose)
        self.board.typed.connect(go_to.begin)
        self.board.stepped.connect(controller.step)
        self.board.zoom.changed.connect(self.commands.refresh)
        go_to.aimed.connect(self.board.aim)
        go_to.chosen.connect(self.board.move_cursor)
        go_to.chosen.connect(controller.choose)
        go_to.described.connect(self.messages.announce)
        go_to.rejected.connect(self.messages.flash)
        go_to.left.connect(self.board.take_focus)

    def _restore_geometry(self) -> None:
        if not self.restoreGeometry(self.controller.settings.geometry):
            size = USUAL_WINDOW.boundedTo(screen_room(self))
            # A shorter board is narrower too.
            size.setWidth(
                min(size.width(), USUAL_WINDOW.width() - USUAL_WINDOW.height() + size.height())
            )
            self.resize(size)

    def _on_subtitle(self) -> None:
        if self._screen:
            self.commands[self._screen.subtitle_command].trigger()

    def _on_refusal(self, reason: Refusal, move: Move) -> None:
        if reason is Refusal.FOUL and isinstance(move, Cell):
            self.board.show_foul(move)
        self.messages.flash(words.refusal(reason, move, self.controller.snapshot.position))


def _widgets_of(layout: QLayout) -> list[QWidget]:
    """Those that are not hidden."""
    items = map(layout.itemAt, range(layout.count()))
    return [
        widget for item in items if item and (widget := item.widget()) and not widget.isHidden()
    ]


def _tab_stops(parent: QWidget) -> list[QWidget]:
    return [
        widget
        for widget in (parent, *parent.findChildren(QWidget))
        if widget.focusPolicy() & Qt.FocusPolicy.TabFocus
        and widget.isVisible()
        and widget.isEnabled()
        and not widget.focusProxy()
    ]
