import threading
import time

import pytest
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication, QMessageBox

from tests.samples import DATA
from tictac_gui.records import details_of, list_file, read_file
from tictac_gui.ui.library import saving

TWO_PEOPLE = "--x human --o human"
ANNOTATED = DATA / "more-games" / "comments_and_branch.sgf"


def recent(driver):
    return [action for action in driver.find("recent_menu").actions() if action.isVisible()]


def question(driver):
    return driver.find("loss_dialog").text()


def test_ctrl_s_writes_the_whole_collection_with_no_dialog(launch, club):
    before = club.read_text().split("\n\n")
    driver = launch("--game 7", club)
    driver.find("comment").setPlainText("A slow move.")
    driver.controller.seek(0)
    driver.trigger("save_game")
    after = club.read_text().split("\n\n")
    assert (after[:6], after[7:]) == (before[:6], before[7:])
    assert list_file(club).read(7).game.node.comment == "A slow move."
    assert (driver.find("file_dialog"), driver.find("loss_dialog")) == (None, None)
    assert not driver.controller.mode.stored.is_edited


def test_save_as_to_the_same_file_keeps_every_game(launch, club):
    driver = launch("", club)
    driver.find("comment").setPlainText("A slow move.")
    driver.save_as(club)
    assert (len(list_file(club)), read_file(club).game.node.comment) == (50, "A slow move.")


def test_after_save_as_ctrl_s_writes_the_new_file(launch, club):
    before, copy = club.read_bytes(), club.with_name("copy.sgf")
    driver = launch("", club)
    driver.save_as(copy)
    driver.find("comment").setPlainText("Later.")
    driver.trigger("save_game")
    assert (club.read_bytes(), read_file(copy).game.node.comment) == (before, "Later.")


def test_a_file_that_has_changed_is_not_overwritten_unasked(launch, club):
    driver = launch("", club)
    club.write_text("(;B[aa])")
    driver.trigger("save_game")
    assert "has changed on disk" in question(driver)
    driver.find("loss_dialog").button(QMessageBox.StandardButton.Cancel).click()
    assert club.read_text() == "(;B[aa])"
    driver.trigger("save_game")
    driver.press("save_anyway")
    assert len(list_file(club)) == 50


def test_a_faulty_variation_is_not_dropped_unasked(launch, tmp_path):
    path, text = tmp_path / "a.sgf", "(;B[aa](;W[bb])(;W[cc];B[cc]))"
    path.write_text(text)
    driver = launch("", path)
    driver.find("comment").setPlainText("Mine.")
    driver.trigger("save_game")
    assert "The moves after a fault" in question(driver)
    assert path.read_text() == text


def test_a_long_name_is_saved_whole(launch, tmp_path):
    path, name = tmp_path / "a.sgf", "Ann " * 99 + "Lee"
    path.write_text(f"(;PB[{name}];B[aa])")
    driver = launch("", path)
    driver.find("comment").setPlainText("Mine.")
    driver.trigger("save_game")
    assert (read_file(path).names[0], read_file(path).game.node.comment) == (name, "Mine.")


def test_a_game_does_not_replace_a_collection_unasked(launch, club):
    driver = launch(TWO_PEOPLE)
    driver.click("b2")
    driver.save_as(club)
    assert "holds 50 games" in question(driver)
    driver.press("save_elsewhere")
    driver.choose_file(club.with_name("one.sgf"))
    assert (len(list_file(club)), read_file(club.with_name("one.sgf")).game.depth) == (50, 1)


def test_another_format_takes_the_open_chapter_and_names_the_others(launch, club):
    driver, path = launch("--game 3", club), club.with_suffix(".txt")
    driver.save_as(path)
    assert "Every chapter but the open one" in question(driver)
    driver.press("save_anyway")
    assert path.read_text() == "h8 c15\n"
    assert driver.controller.mode.stored.path == club


def test_ctrl_s_asks_for_a_name_if_the_file_is_not_sgf(launch, tmp_path):
    path = tmp_path / "list.txt"
    path.write_text("h8 i9")
    driver = launch("", path)
    driver.trigger("save_game")
    assert driver.find("file_dialog").selectedFiles()[0].endswith("list.sgf")
    assert path.read_text() == "h8 i9"


def test_saving_after_an_undo_writes_the_board_and_loses_no_branch(launch, tmp_path):
    driver = launch(TWO_PEOPLE)
    driver.click("b2 a1 c3")
    driver.trigger("undo")
    driver.save_as(tmp_path / "a.sgf")
    saved = read_file(tmp_path / "a.sgf")
    assert (len(saved.game.played), saved.game.node_count) == (2, 3)
    assert details_of(saved).date == time.strftime("%Y-%m-%d")


@pytest.mark.parametrize("ending", [".sgf", ".psq", ".txt"])
@pytest.mark.parametrize("is_study", [True, False])
def test_what_is_saved_does_not_depend_on_the_cursor(launch, tmp_path, ending, is_study):
    driver, saved = launch("" if is_study else TWO_PEOPLE, ANNOTATED), set()
    for depth in (99, 1, 0):
        driver.controller.seek(depth)
        path = tmp_path / f"{depth}{ending}"
        driver.save_as(path)
        if driver.find("loss_dialog"):
            driver.press("save_anyway")
        saved.add(path.read_bytes())
    assert len(saved) == 1
    assert read_file(path).game.played == read_file(ANNOTATED).game.played


def test_a_large_tree_is_saved_while_the_window_goes_on(launch, tmp_path, monkeypatch):
    monkeypatch.setattr(saving, "SMALL_TREE", 1)
    driver = launch()
    driver.paste("h8 i9")
    driver.save_as(tmp_path / "a.sgf")
    assert driver.notices == ["Saving “a.sgf”…"]
    driver.wait(lambda: not driver.notices)
    assert read_file(tmp_path / "a.sgf").game.played == driver.snapshot.game.played


def test_a_write_that_is_under_way_outlasts_the_window(launch, club, monkeypatch):
    monkeypatch.setattr(saving, "SMALL_FILE", 0)
    driver, closing = launch("", club), threading.Event()
    driver.find("comment").setPlainText("Last words.")
    driver.controller.closing.connect(closing.set)
    driver.context.jobs.run("files", lambda job: closing.wait())
    driver.trigger("save_game")
    driver.window.close()
    assert read_file(club).game.node.comment == "Last words."
    assert not launch().controller.mode.stored.is_edited


def test_the_names_of_a_swapped_game_come_back_on_their_marks(launch, tmp_path):
    path = tmp_path / "swap2.sgf"
    path.write_text("(;KO[swap2]PB[Ann]PW[Bo];B[hh];W[ii];B[jj];KS[X];W[aa])")
    driver = launch(TWO_PEOPLE, path)
    driver.save_as(tmp_path / "a.sgf")
    assert (driver.play.seats.x.name, read_file(tmp_path / "a.sgf").names[0]) == ("Ann", "Ann")


def test_saving_and_the_recent_files(launch, tmp_path):
    driver = launch(f"{TWO_PEOPLE} --rows 5 --cols 7 --win-length 4 --exact")
    assert [action.isEnabled() for action in recent(driver)] == [False]
    driver.click("a1 g5")
    played = driver.play.game.position
    driver.trigger("save_game")
    driver.choose_file(tmp_path / "棋 & me, too")
    assert read_file(tmp_path / "棋 & me, too.sgf").game.position == played
    driver.trigger("new_game")
    driver.window.close()

    driver = launch()
    assert recent(driver)[0].text() == "&1  棋 && me, too.sgf"
    recent(driver)[0].trigger()
    assert driver.snapshot.position == played
    (tmp_path / "棋 & me, too.sgf").unlink()
    recent(driver)[0].trigger()
    assert "not there" in driver.notices[0]
    assert [action.isEnabled() for action in recent(driver)] == [False]


def test_psq_says_what_it_would_lose_before_writing(launch, tmp_path):
    driver, path = launch(f"{TWO_PEOPLE} --rows 7 --cols 7 --win-length 4"), tmp_path / "a.PSQ"
    driver.click("d4")
    driver.save_as(path)
    assert "win length of 4" in question(driver)
    assert not path.exists()
    driver.press("save_anyway")
    assert path.read_bytes() == b"Piskvorky 7x7, 0:0, 0\r\n4,4,0\r\nhomo-\r\nhomo-\r\n-1\r\n"


def test_a_failed_save_says_so(launch, tmp_path):
    driver = launch()
    driver.trigger("save_game")
    (tmp_path / "a.sgf").mkdir()
    dialog = driver.find("file_dialog")
    dialog.selectedFiles = lambda: [str(tmp_path / "a.sgf")]
    dialog.accepted.emit()
    assert driver.notices[0].startswith("“a.sgf” was not saved")


def test_the_picture_has_the_boards_shape(launch, tmp_path):
    driver = launch("--rows 5 --cols 13")
    driver.trigger("export_picture")
    driver.choose_file(tmp_path / "board")
    image = QImage(str(tmp_path / "board.png"))
    assert image.width() > 2 * image.height() > 600
    driver.trigger("copy_moves")
    assert QApplication.clipboard().image().size() == image.size()
    assert driver.context.settings.recent_files == []


def test_a_copied_game_pastes_as_the_same_game_on_another_board(launch):
    driver = launch(f"{TWO_PEOPLE} --rows 9 --cols 9 --win-length 5")
    driver.click("a1 a2 b1 b2 c1 c2 d1")
    played = driver.play.game.position
    driver.controller.step(-2)
    driver.trigger("copy_moves")
    other = launch(f"{TWO_PEOPLE} --rows 7 --cols 7 --win-length 4")
    other.trigger("paste_game")
    assert other.snapshot.position == played
