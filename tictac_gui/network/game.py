"""Hosting or joining, from the first invitation until somebody leaves."""

from __future__ import annotations

from collections import deque
from dataclasses import replace
from enum import Enum, auto
from ipaddress import IPv4Address

from PySide6.QtCore import QObject, QTimer, Signal

from tictac_gui.model import Mark, Terms
from tictac_gui.play.players import Proposal, Rematch

from .guest import Guest, Welcome
from .host import Host
from .invitation import Invitation, OldInvitation, new_secret
from .local_game import GameInUseError, LocalGame
from .messages import Message
from .side import HEARTBEAT_SECONDS, Event, Side
from .sockets import Adapter, Connection, Dialler, Failure, Listener, likeliest_adapters
from .ticket import Ticket

_LOOPBACK = IPv4Address("127.0.0.1")
_ADAPTER_POLL_MS = 3000
_PARTING_SECONDS = 0.1
"""How long somebody who leaves waits for the disk, in order to send their last change."""


class Phase(Enum):
    OFFLINE = auto()
    """Nothing listens or calls."""
    INVITING = auto()
    CALLING = auto()
    LOOKING = auto()
    """The guest has been shown the terms, and has yet to sit down."""
    PLAYING = auto()


class _Outbox:
    """Holds each message until what it tells of is on the disk, so that no kill can undo it."""

    def __init__(self, local: LocalGame, connection: Connection) -> None:
        self._local, self._connection = local, connection
        self._waiting: deque[Message] = deque()

    def send(self, message: Message) -> None:
        self._waiting.append(message)
        self._local.when_written(self._send_next)

    def say_goodbye(self) -> None:
        """If the disk is too slow, the friend hears of the last change at the next meeting."""
        if self._waiting and self._local.wait_until_written(_PARTING_SECONDS):
            while self._waiting:
                self._send_next()
        self._waiting.clear()
        self._connection.send_last({"type": "leave"})

    def close(self) -> None:
        self._waiting.clear()
        self._connection.close()

    def _send_next(self) -> None:
        if self._waiting:
            self._connection.send(self._waiting.popleft())


class NetworkGame(QObject):
    """It stops when another game takes the board. The game stays stored, and can be resumed."""

    changed = Signal()
    happened = Signal(object)
    """An Event."""

    def __init__(self, local: LocalGame) -> None:
        super().__init__(local)
        self.local = local
        self.invitation: Invitation | None = None
        """The one that was last given out or used."""
        self.is_host = False
        self.adapters: list[Adapter] = []
        """The networks that a host could invite on."""
        self.failure: Failure | None = None
        self.has_friend_left = False
        self.is_invitation_new = False
        """Whether a resumed game has another invitation than it had before."""
        self.side: Side | None = None
        """The host's or guest's side of the protocol, while there is a connection."""
        self._listener: Listener | None = None
        self._dialler: Dialler | None = None
        self._outbox: _Outbox | None = None
        self._asks = False
        self._heartbeat = QTimer(self, interval=round(1000 * HEARTBEAT_SECONDS))
        self._heartbeat.timeout.connect(self._on_heartbeat)
        self._adapter_poll = QTimer(self, interval=_ADAPTER_POLL_MS)
        self._adapter_poll.timeout.connect(self._refresh_adapters)
        local.negotiator = self.propose
        local.changed.connect(self._on_local_change)
        local.closing.connect(self.stop)

    @property
    def phase(self) -> Phase:
        if not (self._listener or self._dialler):
            return Phase.OFFLINE
        if self.side and self.side.is_playing:
            return Phase.PLAYING
        if self.welcome or (self.side and self.is_host):
            return Phase.LOOKING
        return Phase.INVITING if self.is_host else Phase.CALLING

    @property
    def welcome(self) -> Welcome | None:
        """The host's game, while the person decides whether to play it."""
        side = self.side
        return side.welcome if isinstance(side, Guest) and not side.is_seated else None

    # Commands

    def host(self, terms: Terms, mark: Mark, address: IPv4Address | None = None) -> None:
        """Begins a game, and listens at `address`, or else on the likeliest network."""
        self._reset(is_host=True)
        likeliest = self.adapters[0].interface.ip if self.adapters else _LOOPBACK
        if invitation := self._listen([address or likeliest], new_secret()):
            self.local.begin(terms.new_game(), mark, "", Ticket(invitation, is_host=True))
        self.changed.emit()

    def join(self, invitation: Invitation, *, asks: bool = False) -> None:
        """Calls the host. With `asks`, play waits for `sit_down`."""
        self._reset(is_host=False)
        self.invitation, self._asks = invitation, asks
        self._dialler = dialler = Dialler(self, invitation)
        dialler.answered.connect(self._on_answer)
        dialler.failed.connect(self._on_failure)
        dialler.dial()
        self.changed.emit()

    def resume(self, address: IPv4Address | None = None) -> None:
        """Listens or calls again for the game in play. A host may move to another `address`.

        A guest whose ticket holds an OldInvitation must `join` with a new one instead.
        """
        ticket = self.local.ticket
        if ticket and ticket.is_host:
            self._host_again(ticket, address)
        elif ticket and isinstance(ticket.invitation, Invitation):
            self.join(ticket.invitation)
            self.local.attach()
        self.changed.emit()

    def sit_down(self) -> None:
        """Accepts the game of the `welcome`."""
        if isinstance(self.side, Guest) and self.welcome and self.invitation:
            self._asks = False
            try:
                self.side.sit_down(self.invitation)
            except GameInUseError:
                self._on_failure(Failure.IN_USE)
            self.changed.emit()

    def propose(self, proposal: Proposal) -> bool:
        """Offers something to the friend, or accepts their offer of the same.

        Returns False when this is not a network game, or when a new game would mean leaving it.
        """
        side, game, ticket = self.side, self.local.session.game, self.local.ticket
        if not (ticket and self.local.is_attached):
            return False
        if isinstance(proposal, Rematch):
            if game.depth and not game.is_over:
                return False
            if not (side and side.is_playing):
                return self._change_terms(proposal, ticket)
            if not game.is_over and proposal == Rematch(Terms.of(game), self.local.own_mark):
                return True  # That game is on the board already.
        if side and side.can_propose(proposal):
            side.propose(proposal)
        else:
            self.happened.emit(Event.NOT_NOW)
        self.changed.emit()
        return True

    def decline(self) -> None:
        if self.side:
            self.side.decline()
            self.changed.emit()

    def stop(self) -> None:
        """Ends all listening and calling."""
        if self._listener and self.local.is_attached and (ticket := self.local.ticket):
            self.local.save(replace(ticket, is_settled=ticket.is_settled or self._is_settled()))
        self._adapter_poll.stop()
        endpoint, self._listener, self._dialler = self._listener or self._dialler, None, None
        if self._outbox:
            self._outbox.say_goodbye()
            self._outbox = None
        self._disconnect()
        if endpoint:
            endpoint.close()
        self.local.detach()
        self.failure, self.has_friend_left, self.is_invitation_new = None, False, False
        self.changed.emit()

    def _reset(self, *, is_host: bool) -> None:
        self.stop()
        self.is_host = is_host
        self.adapters = likeliest_adapters()

    # Hosting

    def _host_again(self, ticket: Ticket, address: IPv4Address | None) -> None:
        """Keeps as much of the ticket's invitation as it can."""
        self._reset(is_host=True)
        old = ticket.invitation
        addresses = [address] if address else [old.address]
        if not address and self.adapters:
            addresses.append(self.adapters[0].interface.ip)
        if isinstance(old, OldInvitation):
            invitation = self._listen(addresses, new_secret())
        else:
            invitation = self._listen(addresses, old.secret, old.port)
        if invitation:
            self.is_invitation_new = invitation != old
            self.local.attach()
            self.local.save(replace(ticket, invitation=invitation, is_settled=False))
        elif not (address or self.adapters):
            self.failure = Failure.NO_NETWORK

    def _listen(
        self, addresses: list[IPv4Address], secret: int, preferred_port: int | None = None
    ) -> Invitation | None:
        """Listens at the first of `addresses` that will do, or else sets `failure`."""
        listener = Listener(self, secret)
        for address in addresses:
            if invitation := listener.listen(address, preferred_port):
                self._listener, self.invitation = listener, invitation
                self._adapter_poll.start()
                listener.admitted.connect(self._on_guest)
                return invitation
        listener.close()
        self.failure = Failure.CANNOT_LISTEN
        return None

    def _is_settled(self) -> bool:
        """Whether a host who stops now leaves nobody waiting for the game."""
        game = self.local.session.game
        if game.is_over:
            return self.has_friend_left or bool(self.side and not self.side.is_stalled)
        return not (game.depth or self.side or self.local.friend_name)

    def _refresh_adapters(self) -> None:
        if self.side is None:
            self.adapters = likeliest_adapters()
            self.changed.emit()

    def _change_terms(self, rematch: Rematch, ticket: Ticket) -> bool:
        """Lets a host who is still waiting change the game, and keep the invitation."""
        if not self.is_host or self.local.session.game.is_over:
            return False
        self._disconnect()
        new = Ticket(ticket.invitation, is_host=True)
        self.local.begin(rematch.terms.new_game(), rematch.mark, "", new)
        self.changed.emit()
        return True

    # The connection

    def _on_guest(self, connection: Connection) -> None:
        if self.side and not self.side.is_stalled:
            connection.send({"type": "busy"})
            connection.close()
            return
        self._disconnect()
        self._connect(connection, Host).send_changes()
        self.changed.emit()

    def _on_answer(self, connection: Connection, message: Message) -> None:
        self._connect(connection, Guest)
        self._on_message(message)

    def _connect(self, connection: Connection, role: type[Host | Guest]) -> Side:
        connection.setParent(self)  # A goodbye outlasts the listener or the dialler.
        self._outbox = _Outbox(self.local, connection)
        self.side = role(self.local, self._outbox.send, self._on_event)
        self.failure, self.has_friend_left, self.is_invitation_new = None, False, False
        connection.received.connect(self._on_message)
        connection.lost.connect(self._on_lost)
        self._heartbeat.start()
        return self.side

    def _disconnect(self) -> None:
        side, outbox = self.side, self._outbox
        self.side = self._outbox = None
        self._heartbeat.stop()
        if outbox:
            outbox.close()
        if side and self.local.is_attached:
            side.on_disconnect()
            self.local.set_friend_present(False)

    def _on_message(self, message: Message) -> None:
        if self.side:
            self.side.receive(message)
            if self.has_friend_left:
                self._on_lost()
            elif not self._asks:
                self.sit_down()
            self.changed.emit()

    def _on_heartbeat(self) -> None:
        if self.side:
            self.side.send_heartbeat()
            if self.side.is_stalled:
                self.changed.emit()

    def _on_event(self, event: Event) -> None:
        self.has_friend_left |= event is Event.LEFT
        self.happened.emit(event)

    def _on_lost(self) -> None:
        self._disconnect()
        if self.has_friend_left and self.local.is_attached and self.local.session.game.is_over:
            self.stop()
            self.has_friend_left = True
        elif self._dialler:
            self._dialler.dial()
        self.changed.emit()

    def _on_failure(self, failure: Failure) -> None:
        if failure.is_final:
            self.stop()
        self.failure = failure
        self.changed.emit()

    def _on_local_change(self) -> None:
        if self.local.is_replaced:
            self.stop()
        elif self.side:
            self.side.send_changes()
        elif self.local.ticket is None:
            self.has_friend_left = False
