"""The table of commands, menu by menu. Play has the Board and Opponent menus, in its own folder."""

from __future__ import annotations

from functools import partial
from pathlib import Path

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtGui import QAction, QKeySequence

from tictac_gui.model import PASS
from tictac_gui.records import shortened

from .commands import SEPARATOR, Command, Menu, choice, for_native_dialogs, switch
from .context import Context
from .play.menus import board_menu, opponent_menu
from .resources import LANGUAGES
from .widgets import Text, without_mnemonics

translate = QCoreApplication.translate
Key = QKeySequence.StandardKey

_THINKING_MS = (200, 500, 1000, 2000, 5000, 10_000, 30_000)


def add_menus(context: Context) -> None:
    bar = context.window.menuBar()
    for table in (_game, board_menu, opponent_menu, _coach, _view, _help):
        bar.addMenu(context.commands.add_menu(table(context), bar))
    context.commands.add(_keys_only(context))
    for item in preferences(context):
        context.commands.add(item.commands if isinstance(item, Menu) else [item])


def _game(context: Context) -> Menu:
    controller, play, later = context.controller, context.play, context.later
    more = [
        Menu("recent", lambda: translate("Menus", "Open re&cent"), [partial(_recent, context)]),
        Command(
            "save_as",
            lambda: translate("Menus", "Sa&ve as…"),
            later("library.saving:save_as"),
            [Key.SaveAs, "Ctrl+Shift+S"],
        ),
        Command(
            "new_study",
            lambda: translate("Menus", "Ne&w study"),
            later("study.chapters:new_study"),
            enabled=lambda: context.snapshot.allows_help,
        ),
        SEPARATOR,
        Command(
            "export_picture",
            lambda: translate("Menus", "Save a p&icture…"),
            later("library.pictures:save_picture"),
        ),
        Command(
            "print_picture",
            lambda: translate("Menus", "&Print the board…"),
            later("library.pictures:print_picture"),
        ),
        SEPARATOR,
        Command(
            "go_to_cell",
            lambda: translate("Menus", "Go &to cell…"),
            context.panel.go_to.begin,
            ["Ctrl+G"],
        ),
        Command(
            "reset_tally",
            lambda: translate("Menus", "R&eset the score…"),
            later("play.players:confirm_reset"),
            enabled=lambda: any(play.tally),
            mode="play",
        ),
    ]
    copy = Command(
        "copy_moves",
        lambda: translate("Menus", "&Copy"),
        later("library.saving:copy_game"),
        [Key.Copy],
    )
    paste = Command(
        "paste_game",
        lambda: translate("Menus", "&Paste a game"),
        later("library.opening:paste"),
        [Key.Paste],
    )
    items = [
        Command("new_game", lambda: translate("Menus", "&New game"), play.new_game, [Key.New]),
        Command(
            "undo",
            lambda: translate("Menus", "&Undo"),
            controller.undo,
            [Key.Undo],
            enabled=lambda: context.snapshot.can_undo,
        ),
        Command(
            "redo",
            lambda: translate("Menus", "&Redo"),
            controller.redo,
            [Key.Redo, "Ctrl+Y"],
            enabled=lambda: context.snapshot.can_redo,
        ),
        Command(
            "pass",
            lambda: translate("Menus", "P&ass"),
            partial(controller.choose, PASS),
            enabled=partial(controller.can_choose, PASS),
            visible=lambda: context.snapshot.position.rules.rule_set.first_pass is not None,
        ),
        Command(
            "resign",
            lambda: translate("Menus", "Resign"),
            play.resign,
            enabled=lambda: play.resigner,
            mode="play",
        ),
        SEPARATOR,
        Command(
            "games",
            lambda: translate("Menus", "Past &games…"),
            later("library.past_games:show_past_games"),
            ["Ctrl+L"],
        ),
        Command(
            "open_game",
            lambda: translate("Menus", "&Open…"),
            later("library.opening:choose_file"),
            [Key.Open],
        ),
        Command(
            "save_game",
            lambda: translate("Menus", "&Save"),
            later("library.saving:save"),
            [Key.Save],
        ),
        for_native_dialogs(copy, "Copy"),
        for_native_dialogs(paste, "Paste"),
        Menu("more", lambda: translate("Menus", "&More"), more),
        SEPARATOR,
        Command(
            "preferences",
            lambda: translate("Menus", "Pre&ferences…"),
            later("dialogs.preferences:show_preferences"),
            ["Ctrl+,"],
            role=QAction.MenuRole.PreferencesRole,
        ),
        Command(
            "quit",
            lambda: translate("Menus", "&Quit"),
            context.window.close,
            ["Ctrl+Q", Key.Quit],
            role=QAction.MenuRole.QuitRole,
        ),
    ]
    return Menu("game", lambda: translate("Menus", "&Game"), items)


def _recent(context: Context) -> list[Command]:
    def entry(number: int, path: Path) -> Command:
        name = path.name if names.count(path.name) == 1 else f"{path.name} – {path.parent.name}"
        text = f"&{number}  {without_mnemonics(shortened(name))}"
        run = context.later("library.opening:open_file", path)
        return Command(f"recent_{number}", lambda: text, run)

    paths = context.settings.recent_files
    names = [path.name for path in paths]
    clear = Command(
        "clear_recent",
        lambda: (
            translate("Menus", "&Clear the list")
            if paths
            else translate("Menus", "No recent files")
        ),
        partial(setattr, context.settings, "recent_files", []),
        enabled=lambda: paths,
    )
    return [*(entry(number, path) for number, path in enumerate(paths, 1)), clear]


def _coach(context: Context) -> Menu:
    def allows_help() -> bool:
        return context.snapshot.allows_help

    later = context.later
    warnings = switch(
        context.settings, "warnings", lambda: translate("Menus", "&Warn me of threats")
    )
    items = [
        Command(
            "learn",
            lambda: translate("Menus", "&Lessons and puzzles"),
            later("learn.page:show_learn"),
            ["Ctrl+U"],
            enabled=allows_help,
        ),
        SEPARATOR,
        Command(
            "hint",
            lambda: translate("Menus", "&Hint"),
            later("learn.hint:ask_for_hint"),
            ["Ctrl+H", "Ctrl+I"],
            enabled=lambda: allows_help() and context.snapshot.can_act,
        ),
        warnings._replace(enabled=allows_help),
        SEPARATOR,
        Command(
            "study",
            lambda: translate("Menus", "&Study and explore"),
            context.controller.open_study,
            ["Ctrl+E"],
            enabled=allows_help,
        ),
        Command(
            "board_fairness",
            lambda: translate("Menus", "Is this board &fair?"),
            later("learn.fairness:ask_about_fairness"),
            enabled=allows_help,
        ),
    ]
    return Menu("coach", lambda: translate("Menus", "&Learn"), items)


def _view(context: Context) -> Menu:
    def toggle_full_screen() -> None:
        window.setWindowState(window.windowState() ^ Qt.WindowState.WindowFullScreen)

    def toggle_panel() -> None:
        panel.set_cards_aside()
        settings.folded = not panel.is_folded
        context.redraw()

    settings, window, panel = context.settings, context.window, context.panel
    board, zoom = context.board, context.board.zoom
    styles = {
        "letters": lambda: translate("Menus", "&X and O"),
        "stones": lambda: translate("Menus", "&Black and white stones"),
        "console": lambda: translate("Menus", "&Console: * and #"),
    }
    marks = choice(context.appearance, "marks", lambda: translate("Menus", "&Marks"), styles)
    numbers = switch(settings, "move_numbers", lambda: translate("Menus", "Move n&umbers"))
    languages = {"system": lambda: translate("Menus", "Follow the &system")} | {
        code: partial(str, name) for code, name in LANGUAGES.items()
    }
    zooms = [
        Command(
            "zoom_in",
            lambda: translate("Menus", "Zoom &in"),
            partial(board.zoom_by, 1),
            [Key.ZoomIn, "Ctrl+="],
            enabled=lambda: zoom.can_grow,
        ),
        Command(
            "zoom_out",
            lambda: translate("Menus", "Zoom &out"),
            partial(board.zoom_by, -1),
            [Key.ZoomOut],
            enabled=lambda: zoom.is_on,
        ),
        Command(
            "zoom_reset",
            lambda: translate("Menus", "&Whole board"),
            zoom.reset,
            ["Ctrl+0"],
            enabled=lambda: zoom.is_on,
        ),
    ]
    items = [
        marks._replace(items=[*marks.items, SEPARATOR, numbers]),
        choice(settings, "language", lambda: translate("Menus", "&Language"), languages),
        switch(settings, "sound", lambda: translate("Menus", "Soun&d")),
        SEPARATOR,
        Menu("zoom", lambda: translate("Menus", "&Zoom"), zooms),
        Command(
            "fold_panel",
            lambda: translate("Menus", "Fold the &panel away"),
            toggle_panel,
            ["F9"],
            checked=lambda: settings.folded,
            mode="play",
        ),
        Command(
            "full_screen",
            lambda: translate("Menus", "&Full screen"),
            toggle_full_screen,
            ["F11", Key.FullScreen],
            checked=window.isFullScreen,
        ),
    ]
    return Menu("view", lambda: translate("Menus", "&View"), items)


def _help(context: Context) -> Menu:
    items = [
        Command(
            "rules",
            lambda: translate("Menus", "&Rules"),
            context.later("dialogs.rules:show_rules"),
            ["F1", Key.HelpContents],
        ),
        Command(
            "glossary",
            lambda: translate("Menus", "The &coach’s words"),
            context.later("learn.glossary:show_glossary"),
        ),
        SEPARATOR,
        Command(
            "about",
            lambda: translate("Menus", "&About Tictac"),
            context.later("dialogs.about:show_about"),
            role=QAction.MenuRole.AboutRole,
        ),
    ]
    return Menu("help", lambda: translate("Menus", "&Help"), items)


def preferences(context: Context) -> list[Command | Menu]:
    """What the Preferences dialog shows."""

    def seconds(milliseconds: int) -> Text:
        return lambda: translate("Menus", "{seconds} s").format(seconds=f"{milliseconds / 1000:g}")

    settings = context.settings
    themes = {
        "system": lambda: translate("Menus", "Follow the system"),
        "light": lambda: translate("Menus", "Light"),
        "dark": lambda: translate("Menus", "Dark"),
        "contrast": lambda: translate("Menus", "High contrast"),
    }
    paces = {
        0: lambda: translate("Menus", "Instant"),
        350: lambda: translate("Menus", "Normal"),
        1000: lambda: translate("Menus", "Slow"),
    }
    times = {time: seconds(time) for time in _THINKING_MS}
    return [
        choice(settings, "theme", lambda: translate("Menus", "&Theme"), themes),
        choice(settings, "delay_ms", lambda: translate("Menus", "Computer’s &pace"), paces),
        choice(settings, "thinking_ms", lambda: translate("Menus", "Owl’s thinking t&ime"), times),
        switch(settings, "coordinates", lambda: translate("Menus", "C&oordinates")),
        switch(settings, "motion", lambda: translate("Menus", "&Animation")),
        Command(
            "add_engine",
            lambda: translate("Menus", "A&dd engine…"),
            context.later("play.engines:add_engine"),
        ),
        Command(
            "engine_settings",
            lambda: translate("Menus", "E&ngine settings…"),
            context.later("play.engines:show_engine_settings"),
            visible=lambda: settings.engines,
        ),
    ]


def _keys_only(context: Context) -> list[Command]:
    """Commands that have keys and buttons, but no place in a menu."""
    controller, play = context.controller, context.play
    return [
        Command(
            "first_move",
            lambda: translate("Menus", "&Start of the game"),
            partial(controller.seek, 0),
            ["Alt+Home"],
            enabled=lambda: context.snapshot.can_step_back,
        ),
        Command(
            "previous_move",
            lambda: translate("Menus", "&Previous move"),
            partial(controller.step, -1),
            ["Alt+Left"],
            enabled=lambda: context.snapshot.can_step_back,
        ),
        Command(
            "next_move",
            lambda: translate("Menus", "&Next move"),
            partial(controller.step, 1),
            ["Alt+Right"],
            enabled=lambda: context.snapshot.can_step_on,
        ),
        Command(
            "last_move",
            lambda: translate("Menus", "Last mov&e"),
            lambda: controller.seek(len(context.snapshot.line)),
            ["Alt+End"],
            enabled=lambda: context.snapshot.can_step_on,
        ),
        Command(
            "move_now",
            lambda: translate("Menus", "&Move now"),
            play.move_now,
            ["Ctrl+Return", "Ctrl+Enter"],
            enabled=lambda: play.can_hurry,
        ),
        Command(
            "review",
            lambda: translate("Menus", "&Review this game"),
            context.later("study.review:start_review"),
            ["Ctrl+R"],
            enabled=lambda: context.snapshot.allows_help and context.snapshot.line,
        ),
        Command(
            "puzzle",
            lambda: translate("Menus", "&Puzzle"),
            context.later("learn.puzzles:start_puzzles"),
            ["Ctrl+P"],
            enabled=lambda: context.snapshot.allows_help,
        ),
        Command(
            "own_puzzle",
            lambda: translate("Menus", "Puzzle from &my games"),
            context.later("learn.puzzles:start_own_puzzles"),
            ["Ctrl+Shift+P"],
            enabled=lambda: context.snapshot.allows_help,
        ),
    ]
