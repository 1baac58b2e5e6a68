"""The sheet on which a game, the players, a match and the terms are chosen."""

from __future__ import annotations

from itertools import pairwise

from PySide6.QtWidgets import (
    QButtonGroup,
    QComboBox,
    QDialog,
    QHBoxLayout,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from tictac_gui.controller import Play, seating
from tictac_gui.model import Mark, Rules, Seat, Seats
from tictac_gui.play.rating import levels_beaten
from tictac_gui.play.series import GOALS

from .. import words
from ..context import Context
from ..dialogs.board import BoardDialog, ask_for_board
from ..dialogs.frame import fit_screen, frame, present
from ..scale import scaled
from ..widgets import button, combo_box, label, screen_room
from .game_cards import GameCards
from .opponents import Opponents
from .players import TwoPeople, name_field
from .terms_form import SECOND_STARTS, TAKE_TURNS, TermsForm

_COMPUTER, _FRIEND, _NETWORK = range(3)
_GO_ON = -1
"""In the list of lengths, the match that is under way."""


def choose_game(context: Context) -> None:
    present(ChooseGameSheet(context))


def choose_opponent(context: Context) -> None:
    sheet = ChooseGameSheet(context)
    sheet.focus_opponent()
    present(sheet)


def choose_people(context: Context) -> None:
    sheet = ChooseGameSheet(context, _FRIEND)
    sheet.focus_opponent()
    present(sheet)


def choose_match(context: Context) -> None:
    sheet = ChooseGameSheet(context, _COMPUTER if context.play.seats.has_remote else None)
    sheet.suggest_match()
    present(sheet)


def invite_friend(context: Context) -> None:
    present(ChooseGameSheet(context, _NETWORK))


class ChooseGameSheet(QDialog):
    """Opens on the game in play, or on another `kind` of opponent. Accepting it starts the game."""

    def __init__(self, context: Context, kind: int | None = None) -> None:
        super().__init__(context.window)
        self._context = context
        self.setObjectName("choose_game_sheet")
        self.setWindowTitle(self.tr("Choose a game"))
        settings, look, play = context.settings, context.look, context.play
        terms, seats = play.next_game()
        person, known = seats.lone_person, context.store.people()
        self._first = play.starting_seats.first if play.seats.has_remote else seats.first
        self._kind = _FRIEND if seats.has_two_people else _COMPUTER
        self._kind = _NETWORK if play.seats.has_remote else self._kind
        self._series = play.open_series(seats)

        self._cards = GameCards(settings, look)
        opponent = seats[person.other].identity if person else seating.MATCH_ME
        self._opponents = Opponents(opponent, settings, look.theme)
        self._people = TwoPeople(context, _likely_pair(seats, settings.pair), known)
        self._own_name = name_field("own_name", settings.own_name, self.tr("Optional"), known)
        self._terms = TermsForm(terms, self._own_name)
        self._terms.set_starter(self._first, takes_turns=self._takes_turns())
        self._terms.set_favoured(
            is_second=terms.head_start > 0 and terms.favoured is not seats.first
        )
        self._length = self._make_length()
        self._kinds = QButtonGroup(self)
        self._pages = [self._opponents, self._people, QWidget()]
        self._more = button(role="link", name="more", run=self._unfold)
        self._summary = label(role="muted", name="more_summary")
        buttons = frame(self, self._contents(), self.tr("Play"))
        self._play = buttons.button(buttons.StandardButton.Ok)
        if _is_short_screen(self) and (layout := self.layout()):
            layout.setContentsMargins(14, 10, 14, 10)
            layout.setSpacing(4)
        for before, after in pairwise(self._people.tab_order):
            self.setTabOrder(before, after)

        self._terms.hide()
        self._cards.chosen.connect(self.set_rules)
        self._cards.custom_asked.connect(self._ask_custom)
        self._terms.changed.connect(self._follow_terms)
        self._kinds.idClicked.connect(self._follow_kind)
        self._opponents.changed.connect(self._follow_players)
        for field in (self._own_name, *self._people.fields):
            field.textChanged.connect(self._follow_players)
        self.accepted.connect(self._start)
        self._kinds.button(self._kind if kind is None else kind).click()
        self._cards.focus_chosen()
        self._plain_choices = self._choices() if kind == _FRIEND else None

    def set_rules(self, rules: Rules) -> None:
        self._terms.set_rules(rules)

    def suggest_match(self) -> None:
        if self._length.currentData() != _GO_ON:
            self._length.setCurrentIndex(self._length.findData(GOALS[1]))
        self._length.setFocus()

    def focus_opponent(self) -> None:
        if self._kind == _COMPUTER:
            self._opponents.focus_chosen()
        elif self._kind == _FRIEND:
            self._people.fields[0].setFocus()
            self._people.fields[0].selectAll()
        else:
            self._kinds.button(self._kind).setFocus()

    def _make_length(self) -> QComboBox:
        box = combo_box("match_length")
        box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToContents)
        box.setAccessibleName(self.tr("One game or a match"))
        box.addItem(self.tr("One game"), 0)
        for goal in GOALS:
            box.addItem(self.tr("Match: first to {goal}").format(goal=goal), goal)
        return box

    def _contents(self) -> QVBoxLayout:
        texts = {
            "computer": self.tr("The &computer"),
            "friend": self.tr("Two &people"),
            "network": self.tr("A friend on &Wi-Fi"),
        }
        kinds = QHBoxLayout()
        kinds.setSpacing(scaled(6))
        for number, (name, text) in enumerate(texts.items()):
            kind = button(text, name=f"against_{name}")
            kind.setCheckable(True)
            self._kinds.addButton(kind, number)
            kinds.addWidget(kind)
        kinds.addStretch()
        kinds.addWidget(self._length)
        fold = QHBoxLayout()
        fold.addWidget(self._more)
        fold.addWidget(self._summary, 1)
        self._summary.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        column = QVBoxLayout()
        column.setSpacing(scaled(6 if _is_short_screen(self) else 12))
        column.addWidget(self._cards)
        column.addLayout(kinds)
        for page in self._pages:
            column.addWidget(page, 1)
        column.addLayout(fold)
        column.addWidget(self._terms)
        return column

    def _unfold(self) -> None:
        self._terms.setVisible(self._terms.isHidden())
        self._follow_terms()
        fit_screen(self, self.sizeHint().expandedTo(self.size()))

    def _ask_custom(self) -> None:
        self._follow_terms()  # The card is not chosen until its dialog is accepted.
        dialog = BoardDialog(self, self._terms.rules, self._context.look)
        ask_for_board(self._context, dialog, self.set_rules)

    # Following the choices

    def _follow_kind(self, kind: int) -> None:
        before, self._kind = self._kind, kind
        if kind == _NETWORK and self._pages[kind].layout() is None:
            holder = QVBoxLayout(self._pages[kind])
            holder.setContentsMargins(0, 0, 0, 0)
            holder.addWidget(self._context.later("network.friends:invite_page", self)())
        if _FRIEND in {before} ^ {kind} and not self._terms.is_starter_chosen:
            self._first = Mark.X  # Whose turn it was to start says nothing about other players.
            self._terms.set_starter(self._first, takes_turns=self._takes_turns())
        self._play.setText(self.tr("Invite") if kind == _NETWORK else self.tr("Play"))
        self._length.setVisible(kind != _NETWORK)
        for number, page in enumerate(self._pages):
            page.setVisible(number == kind)
        self._follow_players()

    def _follow_players(self) -> None:
        seats, series, length = self._seats(), self._series, self._length
        if series and series.is_between(seats) != (length.itemData(0) == _GO_ON):
            if series.is_between(seats):
                text = self.tr("This match: {score}").format(score="{} – {}".format(*series.wins))
                was_single = length.currentData() == 0
                length.insertItem(0, text, _GO_ON)
                length.setCurrentIndex(0 if was_single else length.currentIndex())
            else:
                length.removeItem(0)
        first, second = (words.player_name(self._people.seats, mark) for mark in Mark)
        self._terms.set_players(
            (first, second) if self._kind == _FRIEND else None, is_away=self._kind == _NETWORK
        )

    def _follow_terms(self) -> None:
        rules, is_folded = self._terms.rules, self._terms.isHidden()
        self._cards.show_rules(rules)
        results = self._context.store.results(rules, Seat(name=self._own_name.text().strip()))
        self._opponents.show_rules(rules, levels_beaten(results))
        self._play.setEnabled(self._kind != _COMPUTER or self._opponents.can_play(rules))
        self._more.setText(("▸ " if is_folded else "▾ ") + self.tr("&More"))
        chosen = " · ".join(self._terms.summary())
        hint = self.tr("Who starts, clock, head start, opening")
        self._summary.setText((chosen or hint) if is_folded else "")

    # What is chosen

    def _takes_turns(self) -> bool:
        return self._context.settings.takes_turns(two_people=self._kind == _FRIEND)

    def _seats(self) -> Seats:
        """As if the first player held X."""
        if self._kind == _FRIEND:
            return self._people.seats
        return Seats(Seat(name=self._own_name.text().strip()), self._opponents.opponent)

    def _choices(self) -> object:
        """All but the names and faces."""
        return (
            self._kind,
            self._terms.terms(Mark.X),
            self._terms.starter,
            self._length.currentData(),
        )

    def _start(self) -> None:
        play, starter, seats = self._context.play, self._terms.starter, self._seats()
        two_people = self._kind == _FRIEND
        self._context.settings.set_takes_turns(starter == TAKE_TURNS, two_people=two_people)
        if two_people:
            self._people.keep_faces()
        if self._choices() == self._plain_choices and _is_under_way(play):
            # Two people who have only given their names go on with the game on the board.
            play.set_seats(seats if play.seats.first is Mark.X else seats.swapped())
            return
        first = Mark.O if starter == SECOND_STARTS else Mark.X
        if starter == TAKE_TURNS:
            is_next_round = play.game.is_over and play.seats.has_two_people == two_people
            first = self._first.other if is_next_round else self._first
        terms, goal = self._terms.terms(first), self._length.currentData()
        if self._kind == _NETWORK:
            self._context.later("network.friends:invite", terms, first)()
        else:
            seats = seats if first is Mark.X else seats.swapped()
            play.new_game(terms, seats, first_to=None if goal == _GO_ON else goal)


def _is_short_screen(sheet: QWidget) -> bool:
    return screen_room(sheet).height() < 600


def _is_under_way(play: Play) -> bool:
    return play.game.depth > 0 and not play.game.is_over


def _likely_pair(seats: Seats, last_pair: tuple[str, str]) -> tuple[str, str]:
    """Whoever is seated, and for an empty seat somebody from the last two who played."""
    if seats.has_two_people:
        return seats[seats.first].name, seats[seats.first.other].name
    own = seats[seats.lone_person].name if seats.lone_person else ""
    return last_pair if own in ("", *last_pair) else (own, last_pair[1])
