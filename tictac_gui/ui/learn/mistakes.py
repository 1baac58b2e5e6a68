"""Try again: the person's mistakes as exercises, one after another."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QCoreApplication

from tictac_gui.coach.analyst import Analyst
from tictac_gui.coach.attempts import Attempt, BestMoveTask, Grade
from tictac_gui.coach.judgements import Flaw, Judgement
from tictac_gui.coach.progress import Learner, Mistake, worst_mistakes
from tictac_gui.coach.reasons import Why
from tictac_gui.coach.review import review
from tictac_gui.coach.stored import stored_review
from tictac_gui.controller import Job
from tictac_gui.engine.limits import Limits
from tictac_gui.model import Cell, Game, Mark, Position, Verdict

from ..board.overlay import Overlay
from ..context import Context
from ..panel.cards import Button, Card
from ..words import sentences
from . import words
from .demonstration import show_me_button
from .exercise import CoachedExercise, current_learner

translate = QCoreApplication.translate

REVIEW_SECONDS = 3.0
"""For the whole of a game that has no review yet."""


def retry_lost_game(context: Context) -> None:
    """The mistakes of the person who has just lost the game in play."""
    game = context.play.game
    assert game.winner
    learner = Learner(context.store, context.play.seats[game.winner.other].name)
    exercise = Mistakes(context, learner)
    exercise.find_in(game, game.winner.other)
    context.controller.enter(exercise)


def retry_kept_mistakes(context: Context) -> None:
    """Those that were not corrected before."""
    learner = current_learner(context)
    exercise = Mistakes(context, learner)
    exercise.begin(learner.mistakes)
    context.controller.enter(exercise)


def try_again(
    context: Context,
    position: Position,
    judgement: Judgement | None,
    later: Sequence[Mistake] = (),
    *,
    is_own: bool = False,
) -> None:
    """From a review: the move that was played in `position`, and then the `later` mistakes.

    If the game `is_own`, those that are not corrected are kept for another day.
    """
    exercise = Mistakes(context, current_learner(context) if is_own else None)
    if judgement and judgement.flaw:
        exercise.begin([Mistake(position, judgement), *later])
    else:
        exercise.begin_with_no_mistake(position)
    context.controller.enter(exercise)


class Mistakes(CoachedExercise):
    """A mistake is corrected when a good move is found at the first try, with no hint."""

    def __init__(self, context: Context, learner: Learner | None) -> None:
        super().__init__(context)
        self._learner = learner
        self._mistakes: Sequence[Mistake] = ()
        self._index = 0
        self._start: Position | None = None
        self._search: Job | None = None

    def find_in(self, game: Game, mark: Mark) -> None:
        seconds = REVIEW_SECONDS / max(1, len(game.played))
        find = partial(_mistakes_of, game, mark)
        self._search = self.context.jobs.think(find, seconds, self.begin, self.host.publish)
        self.show(game.position)

    def begin(self, mistakes: Sequence[Mistake]) -> None:
        self._mistakes = mistakes
        if self._learner:
            self._learner.keep_mistakes(mistakes)
        if mistakes:
            self._open(0)

    def begin_with_no_mistake(self, position: Position) -> None:
        """Asks for the best move. A Swap2 opening has none, and can only be played on."""
        self._start = position
        if position.stage or position.is_over:
            self.show(position)
        else:
            self.pose(BestMoveTask(position))

    def heading(self) -> str:
        if len(self._mistakes) > 1:
            text = translate("Coach", "Mistake {number} of {total}")
            return text.format(number=self._index + 1, total=len(self._mistakes))
        if self._start is None:
            return translate("Coach", "Your mistakes")
        number = self._played.index if self._played else len(self._start.moves)
        return translate("Coach", "Move {number} again").format(number=number + 1)

    def prompt(self) -> Card:
        title, start, played = translate("Coach", "Your move"), self._start, self._played
        if start is None and self._search and self._search.is_active:
            return Card(text=translate("Coach", "Looking through the game…"), progress=(0, 0))
        if start is None:
            return Card(text=translate("Coach", "The coach found no move that would have helped."))
        if start.is_over:
            return Card(text=translate("Coach", "The game is over here."))
        if played:
            text = self.with_sides(_task(played), cell=words.place(played.move, start.rules))
            overlay = Overlay(markup={played.move: "?"}) if isinstance(played.move, Cell) else None
            return Card(title, text, overlay=overlay)
        if start.stage:
            text = translate("Coach", "Many stones will do here. Play on to try the opening again.")
            return Card(title, text, buttons=[self._play_on_button("primary")])
        return Card(
            title, self.with_sides(translate("Coach", "You are {mover}. Find the best move."))
        )

    def praise(self, attempt: Attempt) -> Card:
        reason, start, look = attempt.reason, self._start, self.context.look
        assert reason and start
        text = words.reason(reason, start, look)
        if attempt.verdict is Verdict.UNKNOWN:
            opinion = translate("Coach", "The coach found no better move.")
            text = opinion if reason.why is Why.PREFERRED else sentences(text, opinion)
            note = translate("Coach", "This is an opinion, not a proof.")
        else:
            note = words.proved(attempt.verdict, start.turn, look)
        can_show = attempt.verdict is Verdict.WIN and reason.why is not Why.WINS
        buttons = [show_me_button(self.context, start, reason, "")] if can_show else []
        return Card(translate("Coach", "That’s it!"), text, note=note, buttons=buttons)

    def miss(self, attempt: Attempt) -> Card:
        card = super().miss(attempt)
        if attempt.grade in (Grade.WEAKER, Grade.UNBALANCED):
            return replace(card, note=translate("Coach", "This is an opinion, not a proof."))
        if attempt.reason and attempt.reason.why is not Why.WINS:
            button = show_me_button(self.context, self.attempted, attempt.reason, "link")
            return replace(card, buttons=[button])
        return card

    def buttons(self) -> list[Button]:
        buttons = [self._play_on_button("link")]
        if self._index + 1 < len(self._mistakes):
            onward = partial(self._open, self._index + 1)
            buttons.insert(0, Button("next_exercise", translate("Coach", "Next mistake"), onward))
        return buttons

    def on_result(self, *, is_solved: bool) -> None:
        if self._learner and self._mistakes and is_solved and self.is_unaided:
            self._learner.mark_corrected(self._mistakes[self._index])

    def close(self) -> None:
        if self._search:
            self._search.cancel()
        super().close()

    @property
    def _played(self) -> Judgement | None:
        return self._mistakes[self._index].judgement if self._mistakes else None

    def _open(self, index: int) -> None:
        self._index, self._start = index, self._mistakes[index].position
        self.pose(BestMoveTask(self._start, self._played))

    def _play_on_button(self, role: str) -> Button:
        return Button("play_on", translate("Coach", "Play on from here"), self._play_on, role)

    def _play_on(self) -> None:
        """From what the board shows, or from the start of the task if the game is over there."""
        assert self._start
        shown = self.snapshot().position
        self.context.play.practise(self._start if shown.is_over else shown, self._start.actor)


def _task(played: Judgement) -> str:
    if played.flaw is Flaw.MISSED_WIN:
        return translate("Coach", "You are {mover}. The game went on with {cell}. Find the win.")
    if played.flaw is Flaw.MISSED_BLOCK:
        return translate(
            "Coach", "You are {mover}. The game went on with {cell}. What is {other} threatening?"
        )
    if played.flaw is Flaw.UNBALANCED:
        return translate("Coach", "The offer ended with {cell}. Find a stone that keeps it even.")
    return translate("Coach", "You are {mover}. The game went on with {cell}. Find a better move.")


def _mistakes_of(
    game: Game, mark: Mark, analyst: Analyst, limits: Limits
) -> Iterator[list[Mistake]]:
    judgements, passes, _ = stored_review(game)
    if not passes:
        judgements |= {j.index: j for j in review(analyst, game, limits, [*judgements.values()])}
    yield worst_mistakes(game, (each for each in judgements.values() if each.player is mark))
