"""Choose a game, the Board menu, Match me and the end-of-game offers."""

import pytest
from PySide6.QtCore import QSize, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QScrollArea

from tests.clipping import SCREENS, clipped, screen_of
from tests.samples import after
from tictac_gui.controller import Settings, seating
from tictac_gui.engine.levels import Level
from tictac_gui.model import Clock, Game, Mark, Rule, Rules, Seat, SeatKind, Seats, Terms
from tictac_gui.ui.play.game_cards import GameCard
from tictac_gui.ui.resources import LANGUAGES

X_WINS, O_WINS = "1 4 2 5 3", "1 4 2 5 9 6"


def play(game):
    game.window.findChild(QDialog, "choose_game_sheet").accept()


def pick(game, name, index):
    box = game.find(name)
    box.setCurrentIndex(index)
    box.activated.emit(index)


def finish(game, moves):
    """Stores a finished game between those who are seated."""
    finished = Game.leading_to(after(Rules(), moves))
    game.play.start(finished, game.play.seats, counts=True)


def test_a_new_install_opens_on_3x3_against_match_me_with_nothing_to_dismiss(launch):
    game = launch()
    assert game.play.seats.o == Seat(SeatKind.MATCH_ME, "level1")
    assert (game.notices, game.window.findChildren(QDialog)) == ([], [])
    assert game.snapshot.mover is Mark.X


def test_match_me_climbs_between_games_with_one_tally_and_never_within_one(launch):
    game = launch()
    levels = []
    for _ in range(3):
        finish(game, X_WINS)
        game.trigger("new_game")
        levels.append(Level(game.play.seats.o.name).number)
    assert levels == sorted(set(levels)) and game.score == (3, 0, 0)
    game.click("5")
    game.wait_for_computer()
    game.trigger("match_me")
    assert (Level(game.play.seats.o.name).number, game.play.counts) == (levels[-1], True)


def test_a_win_or_a_run_of_losses_brings_the_offer_of_another_level(launch):
    for moves, run, offered in ((X_WINS, 1, Level.SIX), (O_WINS, 3, Level.FOUR)):
        game = launch("--o medium")
        for _ in range(run):
            assert game.find("try_level") is None
            finish(game, moves)
        game.press("try_level")
        assert (game.play.seats.o, game.marks) == (seating.computer(offered), {})
        game.window.close()


def test_an_old_loss_is_not_praised_as_a_run_of_wins(launch):
    game = launch("--o medium")
    finish(game, O_WINS)
    loss = game.play.key
    for _ in range(3):
        finish(game, X_WINS)
    assert game.find("try_level")
    game.play.resume(loss, game.controller.store.load_game(loss))
    assert game.find("try_level") is None


def test_no_way_back_is_offered_to_a_deleted_game(launch):
    game = launch("--o human")
    game.click("5")
    game.trigger("games")
    game.wait(game.find("games_delete").isEnabled)
    game.find("games_delete").click()
    game.wait(lambda: not game.marks)
    assert not game.notices


def test_the_title_opens_the_sheet_and_all_its_choices_reach_the_game(launch):
    game = launch()
    game.press("game_title")
    for name in ("game_gomoku", "choose_level_7", "more"):
        game.press(name)
    game.find("exactly_five").click()
    game.find("own_name").setText("Ann")
    pick(game, "clock", 3)
    pick(game, "head_start", 2)
    play(game)
    terms = Terms(Rules(15, 15, 5, Rule.EXACT), clock=Clock(300, 3), head_start=2)
    assert Terms.of(game.play.game) == terms
    assert game.play.seats == seating.against(
        seating.computer(Level.SEVEN), Mark.X, Seat(name="Ann")
    )
    assert list(game.marks.values()) == ["X", "X"]
    game.trigger("new_game")
    assert Terms.of(game.play.game) == terms
    game.trigger("board_3_3_3")
    assert Terms.of(game.play.game) == Terms(Rules(), clock=terms.clock)


def test_a_head_start_stays_with_its_player_when_they_take_turns_to_start(launch):
    game = launch("--rows 7 --cols 7 --win-length 4 --o human")
    game.play.new_game(Terms(Rules(7, 7, 4), head_start=1, favoured=Mark.O))
    game.click("a1")
    game.trigger("new_game")
    assert (game.play.seats.first, game.marks) == (Mark.X, {(3, 3): "O"})
    game.click("a1")
    game.trigger("resign")
    game.trigger("new_game")
    assert (game.play.seats.first, game.marks) == (Mark.O, {(3, 3): "X"})


def test_the_opponents_tile_opens_the_sheet_and_cancel_changes_nothing(launch):
    game = launch("--o hard")
    before = game.snapshot
    QTest.mouseClick(game.find("opponent_tile"), Qt.MouseButton.LeftButton)
    assert game.find("choose_level_8").isChecked()
    game.press("game_renju")
    game.find("choose_game_sheet").reject()
    assert game.snapshot == before


def test_your_own_goes_through_the_board_dialog_and_joins_the_recent_boards(launch):
    game = launch()
    game.trigger("choose_game")
    game.press("game_own")
    game.find("cols").setValue(9)
    game.find("board_dialog").accept()
    assert game.find("game_own").isChecked() and game.play.game.rules == Rules()
    play(game)
    game.trigger("board_3_3_3")
    game.trigger("board_3_9_3")
    assert game.play.game.rules == Rules(3, 9, 3)


def test_the_board_dialog_has_one_way_to_choose_the_rule(launch):
    game = launch("--rows 15 --cols 15")
    game.trigger("board_settings")
    dialog, rule = map(game.find, ("board_dialog", "rule"))
    assert game.find("exact") is None
    for each in (Rule.RENJU, Rule.EXACT):
        rule.setCurrentIndex(list(Rule).index(each))
        assert dialog.rules == Rules.usual(each)


def test_names_are_remembered_across_opponents_and_launches(launch):
    game = launch()
    game.trigger("choose_game")
    game.press("against_friend")
    game.find("name_1").setText("Ann")
    game.find("name_2").setText("Bo")
    play(game)
    game.click("5")
    game.trigger("level_easy")
    game.window.close()
    game = launch()
    game.trigger("two_people")
    assert [game.find(f"name_{number}").text() for number in (1, 2)] == ["Ann", "Bo"]


def test_each_game_keeps_its_own_marks(launch):
    game = launch("--o human")
    styles = []
    for name in ("board_15_15_5", "board_3_3_3", "marks_console", "board_15_15_5", "board_3_3_3"):
        game.trigger(name)
        styles.append(game.window.board.look.marks)
    assert styles == ["stones", "letters", "console", "stones", "console"]


def test_new_game_says_where_an_unfinished_game_went_and_leads_back(launch):
    game = launch("--o human")
    game.trigger("new_game")
    assert game.notices == []
    game.click("5 1")
    game.trigger("new_game")
    assert "Past games" in game.notices[0]
    game.press("notice_button")
    assert (len(game.marks), game.notices) == (2, [])
    game.trigger("new_game")
    game.click("9")
    assert game.notices == []


def test_resigning_loses_and_undo_takes_back_just_that(launch):
    game = launch("--o easy")
    assert not game.action("resign").isEnabled()
    game.click("5")
    game.wait_for_computer()
    game.trigger("resign")
    assert (game.text("situation_text"), game.score) == ("You resigned.", (0, 0, 1))
    game.trigger("undo")
    assert (len(game.marks), game.score, game.status) == (2, (0, 0, 0), "Your turn")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_sheet_and_the_rules_page_fit_every_screen(launch, language):
    game = launch(f"--rule renju --opening swap2 --clock 7+1 --lang {language}")
    for size in SCREENS:
        with screen_of(game.window, size):
            game.trigger("choose_game")
            for name in ("game_gomoku", "more", "against_friend", "against_computer"):
                game.press(name)
                assert clipped(game.window) == []
            game.find("choose_game_sheet").reject()
            game.trigger("rules")
            assert clipped(game.window) == []
            page = game.find("rules_page")
            assert page.height() > min(500 * size.height() / 1080, game.find("rules_text").height())
            page.reject()


def test_a_sheet_that_outgrows_the_screen_scrolls_above_its_buttons(launch):
    game = launch()
    with screen_of(game.window, QSize(800, 440)):
        game.trigger("choose_game")
        game.press("more")
        assert clipped(game.window) == []
        sheet = game.find("choose_game_sheet")
        assert sheet.findChild(QScrollArea).verticalScrollBar().maximum() > 0


def test_the_board_menu_and_the_sheet_show_the_same_games_with_keys_in_order(launch):
    game = launch()
    keyed = [each for each in game.find("board_menu").actions() if each.objectName()[6:7].isdigit()]
    assert [each.shortcut().toString() for each in keyed] == [f"Ctrl+{n}" for n in range(1, 9)]
    from_menu, from_sheet = [], []
    for index, action in enumerate(keyed):
        action.trigger()
        from_menu.append(game.play.game.rules)
        game.trigger("board_5_5_3")
        game.trigger("choose_game")
        cards = game.find("choose_game_sheet").findChildren(GameCard)
        assert len(cards) == len(keyed) + 1
        cards[index].click()
        play(game)
        from_sheet.append(game.play.game.rules)
    assert from_menu == from_sheet
    assert {Rule.GRAVITY, Rule.RENJU} <= {rules.rule for rules in from_menu}


def test_random_and_added_engines_are_offered_in_the_sheet(launch):
    engine = Settings().add_engine("/nowhere/pbrain-five", "Five", False)
    game = launch()
    game.trigger("choose_game")
    game.press("choose_random")
    play(game)
    assert game.play.seats.o == seating.computer(Level.RANDOM)
    game.trigger("choose_game")
    pick(game, "choose_engine", 0)
    button = game.window.findChild(QDialogButtonBox).button(QDialogButtonBox.StandardButton.Ok)
    assert game.find("choose_engine").currentText() == "Five (five in a row only)"
    assert not (button.isEnabled() or game.find("choose_random").isChecked())
    game.press("game_gomoku")
    button.click()
    assert game.play.seats.o == engine.seat


def test_a_head_start_is_named_while_it_lasts_and_when_it_ends(launch):
    game = launch("--o human")
    seats = Seats(Seat(name="Ann"), Seat(name="Bo"))
    game.play.new_game(Terms(Rules(7, 7, 4), head_start=2, favoured=Mark.O), seats)
    for _ in range(2):
        assert game.text("head_start_note") == "Head start: 2 marks for Bo"
        game.click("a1")
        game.trigger("new_game")
    game.trigger("choose_game")
    assert "Head start: 2 marks for Bo" in game.text("more_summary")
    game.find("choose_game_sheet").reject()
    game.trigger("board_3_3_3")
    assert game.text("head_start_note") == ""
    assert game.text("message") == "This game has no head start."


def test_the_menus_hold_at_most_45_items_with_everything_showing(launch):
    settings = Settings()
    for number in range(4):
        settings.add_engine(f"/nowhere/pbrain-{number}", "Engine", False)
        settings.add_recent_board(Rules(9, 9 + number, 5))
    game = launch("--rule renju --o human")
    assert all(game.action(name).isVisible() for name in ("pass", "engine_4", "board_9_12_5"))
    menus = [title.menu() for title in game.window.menuBar().actions()]
    items = [each for menu in menus for each in menu.actions() if not each.isSeparator()]
    assert game.action("pass") in items and len(items) <= 45
