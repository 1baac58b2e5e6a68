"""What the session asks of every player, and the people who play: here, or at another computer."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass

from tictac_gui.model import Game, Mark, Move, Position, Terms


@dataclass(frozen=True, slots=True)
class TakeBack:
    depth: int
    """Where the game would go back to."""


@dataclass(frozen=True, slots=True)
class Draw:
    pass


@dataclass(frozen=True, slots=True)
class Rematch:
    terms: Terms
    mark: Mark
    """The one that the person at this window would begin with."""


Proposal = TakeBack | Draw | Rematch


Reply = Move | Exception
"""An exception says that the player has failed."""


@dataclass(frozen=True, slots=True)
class Request:
    """A call for one move. Only the session's pending request counts; others go unheard."""

    id: int
    game: Game
    seconds_left: float | None
    """On the player's clock, if there is one."""
    start_clock: Callable[[], None]
    """To be called, from any thread, once the player is ready to think."""
    reply: Callable[[Reply], None]
    """To be called on the session's thread, and never from inside `ask`."""
    reply_with: Callable[[Callable[[], Reply]], None]
    """Runs slow work in the background, and replies with what it returns or raises."""

    @property
    def position(self) -> Position:
        return self.game.position


class Player(ABC):
    """One player may hold both marks, and may go on from one session to the next."""

    name = ""
    is_paced = False
    """Whether its moves wait for the session's pace, so that a person can follow them."""
    can_hurry = False
    is_human = False
    """The clocks wait for the first move that a human makes."""
    is_local = True
    """Whether it plays on this computer. If not, the game has no pause and no coach."""
    is_present = True
    """Play waits while a player is away."""

    @abstractmethod
    def ask(self, request: Request) -> None:
        """Must not block."""

    def withdraw(self) -> None:  # noqa: B027
        """The last request is no longer wanted."""

    def hurry(self) -> None:  # noqa: B027
        """Reply now, with the best that has been found."""

    def started(self, game: Game, seed: int) -> None:  # noqa: B027
        """The player has sat down to this game, which may be under way."""

    def moved(self, game: Game) -> None:  # noqa: B027
        """Either side has moved."""

    def taken_back(self, game: Game) -> None:  # noqa: B027
        """The game has gone to another node, by undo or redo."""

    def consider(self, proposal: Proposal) -> bool:
        """Returns True if the proposal must wait for this player's consent."""
        return False

    def allows_flag(self) -> bool:
        """Whether a clock that shows no time may end the game now. If not, it is asked again."""
        return True

    def ended(self, game: Game) -> None:  # noqa: B027
        """The game has a result."""

    def close(self) -> None:  # noqa: B027
        """Frees what the player holds. It may block for a moment."""


class Person(Player):
    is_human = True

    def __init__(self) -> None:
        self.request: Request | None = None
        """Set while it is their turn."""

    def ask(self, request: Request) -> None:
        self.request = request
        request.start_clock()

    def withdraw(self) -> None:
        self.request = None

    def play(self, move: Move) -> None:
        """Raises IllegalMoveError, for a foul too: a person is refused it, and does not lose."""
        if request := self.request:
            request.position.check(move)
            self.request = None
            request.reply(move)


class RemotePlayer(Person):
    """A person whose moves come over the network, and are checked like those of a person here.

    The network game sets `is_present`, `flag_judge` and `negotiator`.
    """

    is_local = False

    def __init__(self) -> None:
        super().__init__()
        self.is_present = False
        self.flag_judge: Callable[[], bool] = lambda: False
        """Only the host's side of a working link can tell that a clock has truly run out."""
        self.negotiator: Callable[[Proposal], bool] = lambda proposal: False
        """Puts a proposal to the friend. Returns False when nobody is there to ask."""

    def started(self, game: Game, seed: int) -> None:
        self.is_present = False

    def consider(self, proposal: Proposal) -> bool:
        """Only a new game may go ahead without the friend."""
        return self.negotiator(proposal) or not isinstance(proposal, Rematch)

    def allows_flag(self) -> bool:
        return self.flag_judge()
