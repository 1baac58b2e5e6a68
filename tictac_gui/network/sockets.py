"""This computer's addresses, a connection, the host's listener and the guest's call."""

from __future__ import annotations

import random
from enum import Enum, auto
from functools import partial
from ipaddress import IPv4Address, IPv4Interface
from time import monotonic
from typing import NamedTuple

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtNetwork import (
    QAbstractSocket,
    QHostAddress,
    QNetworkInterface,
    QNetworkProxy,
    QTcpServer,
    QTcpSocket,
)

from .channel import Channel, ChannelError, SecretError, StrangerError, VersionError
from .invitation import PORTS, Invitation
from .messages import Message

SILENCE_SECONDS = 6.0
"""A connection that brings no valid message for this long is closed."""
CONNECT_SECONDS = 5.0
GUESS_SECONDS = 1.0
"""The least time between two handshakes that a host answers, whoever calls."""
MOST_CALLERS = 64

_FIRST_PAUSE_MS, _LONGEST_PAUSE_MS = 100, 2000
_LINGER_MS = 2000
_ROUND_MS = 50
_LINES_A_ROUND = 10
_ROUND_SECONDS_OF_WORK = 0.02
_MOST_UNSENT_BYTES = 1 << 20
_VIRTUAL = ("docker", "br-", "bridge", "virbr", "veth", "vmnet", "vmware", "vbox", "virtualbox")
_Flag, _Kind = QNetworkInterface.InterfaceFlag, QNetworkInterface.InterfaceType


class Failure(Enum):
    """Why two computers are not playing."""

    NOT_HOSTING = auto()
    """The computer is there, and nothing listens on the port."""
    OTHER_NETWORK = auto()
    FIREWALL = auto()
    """The address is on our network, and nothing comes back from it."""
    NO_ANSWER = auto()
    """The connection was made, and then closed or fell silent."""
    STRANGER = auto()
    BUSY = auto()
    SECRET = auto()
    VERSION = auto()
    CANNOT_LISTEN = auto()
    NO_NETWORK = auto()
    """A game cannot be hosted again until this computer is back on a network."""
    IN_USE = auto()
    """The guest's stored game is open in another window."""

    @property
    def is_final(self) -> bool:
        """Whether calling again could not help."""
        return self in (Failure.SECRET, Failure.VERSION, Failure.IN_USE)


_FAILURES: dict[type[ChannelError], Failure] = {
    VersionError: Failure.VERSION,
    SecretError: Failure.SECRET,
    StrangerError: Failure.STRANGER,
}


class Adapter(NamedTuple):
    name: str
    interface: IPv4Interface
    is_wifi: bool = False
    is_virtual: bool = False
    """Whether it is a tunnel, or leads to a virtual machine."""


def adapters() -> list[Adapter]:
    """The network adapters that are up, without the loopback. Nothing is sent to find them."""
    found = []
    for each in QNetworkInterface.allInterfaces():
        flags, name = each.flags(), each.humanReadableName()
        if flags & _Flag.IsUp and flags & _Flag.IsRunning and not flags & _Flag.IsLoopBack:
            is_virtual = each.type() is _Kind.Virtual or name.lower().startswith(_VIRTUAL)
            is_virtual = is_virtual or bool(flags & _Flag.IsPointToPoint)
            for entry in each.addressEntries():
                if entry.ip().protocol() is QAbstractSocket.NetworkLayerProtocol.IPv4Protocol:
                    interface = IPv4Interface((entry.ip().toString(), max(0, entry.prefixLength())))
                    found.append(Adapter(name, interface, each.type() is _Kind.Wifi, is_virtual))
    return found


def likeliest_adapters() -> list[Adapter]:
    """The adapters, starting with the one that a friend in the same room is likeliest to reach."""

    def drawbacks(adapter: Adapter) -> tuple[bool, ...]:
        address = adapter.interface.ip
        return (
            adapter.is_virtual,
            address.is_link_local,
            not address.is_private,
            not adapter.is_wifi,
        )

    return sorted(adapters(), key=drawbacks)


def is_nearby(address: IPv4Address) -> bool:
    return address.is_loopback or any(address in each.interface.network for each in adapters())


class Connection(QObject):
    """One socket, read a line at a time and at a bounded rate.

    A sender that is too fast is not dropped: its lines wait, and TCP holds it back.
    """

    greeted = Signal()
    """A guest has said hello, and waits for `answer`."""
    received = Signal(object)
    """A Message from somebody who knows the secret."""
    lost = Signal(object)
    """A Failure. The connection has closed, other than by `close`."""

    def __init__(self, parent: QObject, socket: QTcpSocket, secret: int, *, is_host: bool) -> None:
        super().__init__(parent)
        self._is_host, self._is_closed = is_host, False
        self._socket, self._buffer = socket, b""
        self._lines, self._worked = 0, 0.0
        socket.setParent(self)
        socket.setSocketOption(QAbstractSocket.SocketOption.LowDelayOption, 1)
        self._channel = Channel(secret, self._write, is_host=is_host)
        socket.setReadBufferSize(2 * self._channel.longest_line)
        self._round = QTimer(self, singleShot=True, interval=_ROUND_MS)
        self._round.timeout.connect(self._next_round)
        self._silence = QTimer(self, singleShot=True, interval=round(1000 * SILENCE_SECONDS))
        self._silence.timeout.connect(self._lose)
        socket.readyRead.connect(self._read)
        socket.disconnected.connect(self._round.start)
        self._silence.start()
        self._round.start()

    @property
    def awaits_answer(self) -> bool:
        return self._channel.awaits_answer

    def answer(self) -> None:
        try:
            self._channel.answer()
        except ChannelError as error:
            self._refuse(error)

    def send(self, message: Message) -> None:
        self._channel.send(message)

    def send_last(self, message: Message) -> None:
        """Signals nothing more, and leaves the other end a moment to close first.

        A line that reached a closed socket would reset the stream, and lose what is still unread.
        """
        self.blockSignals(True)
        self.send(message)
        QTimer.singleShot(_LINGER_MS, self, self.close)

    def close(self) -> None:
        if not self._is_closed:
            self._is_closed = True
            self._round.stop()
            self._silence.stop()
            self._socket.abort()
            self.deleteLater()

    def _is_up(self) -> bool:
        return self._socket.state() is QAbstractSocket.SocketState.ConnectedState

    def _write(self, data: bytes) -> None:
        if not self._is_closed and self._is_up():
            self._socket.write(data)
            self._socket.flush()
            if self._socket.bytesToWrite() > _MOST_UNSENT_BYTES:
                self._socket.abort()

    def _next_round(self) -> None:
        self._lines, self._worked = 0, 0.0
        self._read()

    def _read(self) -> None:
        longest = self._channel.longest_line
        while not self._is_closed:
            if self._lines >= _LINES_A_ROUND or self._worked > _ROUND_SECONDS_OF_WORK:
                return
            if b"\n" not in self._buffer and self._socket.bytesAvailable():
                self._buffer += bytes(self._socket.read(longest + 1).data())
            line, end, rest = self._buffer.partition(b"\n")
            if len(line) > longest:
                self._lose(Failure.STRANGER)
            elif end:
                self._buffer = rest
                self._take_line(line)
            elif not self._socket.bytesAvailable():
                break
        if not self._is_up():
            self._lose()

    def _take_line(self, line: bytes) -> None:
        began = monotonic()
        self._lines += 1
        if not self._round.isActive():
            self._round.start()
        try:
            message = self._channel.read(line)
        except ChannelError as error:
            self._refuse(error)
            return
        if message is not None:
            self._silence.start()
            self.received.emit(message)
        elif self.awaits_answer:
            self.greeted.emit()
        self._worked += monotonic() - began

    def _refuse(self, error: ChannelError) -> None:
        if self._is_host:
            self._channel.refuse()
        self._lose(_FAILURES[type(error)])

    def _lose(self, failure: Failure = Failure.NO_ANSWER) -> None:
        if not self._is_closed:
            self.close()
            self.lost.emit(failure)


class Listener(QObject):
    """The host's server. It admits the callers who know the secret, at one guess a second."""

    admitted = Signal(object)
    """A Connection, which is now the receiver's to close."""

    def __init__(self, parent: QObject, secret: int) -> None:
        super().__init__(parent)
        self._secret = secret
        self._callers: list[Connection] = []
        """Those who have not yet proved the secret, the oldest first."""
        self._server = QTcpServer(self)
        self._server.setProxy(QNetworkProxy(QNetworkProxy.ProxyType.NoProxy))
        # Accepting from a timer lets the window run between batches of callers.
        self._accepting = QTimer(self, singleShot=True, interval=0)
        self._accepting.timeout.connect(self._accept_callers)
        self._server.newConnection.connect(self._accepting.start)
        self._server.acceptError.connect(self._retry_accepting)
        self._guess_pause = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._guess_pause.timeout.connect(self._answer_one)

    def listen(self, address: IPv4Address, preferred_port: int | None) -> Invitation | None:
        """Listens on this address alone, at any free one of PORTS. None if that cannot be done."""
        # In random order, so that a guest with an outdated invitation seldom reaches a new game.
        ports = random.sample(PORTS, len(PORTS))
        for port in [preferred_port, *ports] if preferred_port else ports:
            if self._server.listen(QHostAddress(str(address)), port):
                return Invitation(address, port, self._secret)
        return None

    def close(self) -> None:
        self._server.close()
        while self._callers:
            self._callers.pop().close()
        self.deleteLater()

    def _retry_accepting(self) -> None:
        QTimer.singleShot(1000, self._server, self._server.resumeAccepting)

    def _accept_callers(self) -> None:
        while self._server.hasPendingConnections():
            if len(self._callers) >= MOST_CALLERS:
                self._callers.pop(0).close()
            socket = self._server.nextPendingConnection()
            caller = Connection(self, socket, self._secret, is_host=True)
            self._callers.append(caller)
            caller.greeted.connect(self._answer_one)
            caller.received.connect(partial(self._admit, caller))
            caller.lost.connect(partial(self._forget, caller))

    def _answer_one(self) -> None:
        """Answers the newest hello, so that a queue of earlier ones does not hold up the guest."""
        waiting = [caller for caller in self._callers if caller.awaits_answer]
        if waiting and not self._guess_pause.isActive():
            self._guess_pause.start(round(1000 * GUESS_SECONDS))
            waiting[-1].answer()

    def _admit(self, caller: Connection, knock: Message) -> None:
        caller.received.disconnect()
        caller.lost.disconnect()
        self._callers.remove(caller)
        self.admitted.emit(caller)

    def _forget(self, caller: Connection, failure: Failure) -> None:
        self._callers.remove(caller)


class Dialler(QObject):
    """The guest's call to the host, repeated until it is answered."""

    answered = Signal(object, object)
    """A Connection, which is now the receiver's to close, and the host's first Message."""
    failed = Signal(object)
    """A Failure. Unless it is final, another call follows."""

    def __init__(self, parent: QObject, invitation: Invitation) -> None:
        super().__init__(parent)
        self._invitation = invitation
        self._socket: QTcpSocket | None = None
        self._connection: Connection | None = None
        self._pause = QTimer(self, singleShot=True, interval=_FIRST_PAUSE_MS)
        self._pause.timeout.connect(self._call)
        self._timeout = QTimer(self, singleShot=True, interval=round(1000 * CONNECT_SECONDS))
        self._timeout.timeout.connect(self._on_error)

    def dial(self) -> None:
        self._pause.start(_FIRST_PAUSE_MS)

    def close(self) -> None:
        self._hang_up()
        self.deleteLater()

    def _call(self) -> None:
        socket = self._socket = QTcpSocket(self)
        socket.setProxy(QNetworkProxy(QNetworkProxy.ProxyType.NoProxy))
        socket.connected.connect(self._on_connected)
        socket.errorOccurred.connect(self._on_error)
        self._timeout.start()
        socket.connectToHost(QHostAddress(str(self._invitation.address)), self._invitation.port)

    def _on_connected(self) -> None:
        socket, self._socket = self._socket, None
        assert socket
        socket.errorOccurred.disconnect(self._on_error)
        self._timeout.stop()
        self._connection = Connection(self, socket, self._invitation.secret, is_host=False)
        self._connection.received.connect(self._on_first_message)
        self._connection.lost.connect(self._fail)

    def _on_first_message(self, message: Message) -> None:
        connection = self._connection
        assert connection
        if message.get("type") == "busy":
            self._fail(Failure.BUSY)
            return
        connection.received.disconnect(self._on_first_message)
        connection.lost.disconnect(self._fail)
        self._connection = None
        self.answered.emit(connection, message)

    def _on_error(self, error: QAbstractSocket.SocketError | None = None) -> None:
        if error is QAbstractSocket.SocketError.ConnectionRefusedError:
            self._fail(Failure.NOT_HOSTING)
        elif is_nearby(self._invitation.address):
            self._fail(Failure.FIREWALL)
        else:
            self._fail(Failure.OTHER_NETWORK)

    def _fail(self, failure: Failure) -> None:
        self._hang_up()
        if not failure.is_final:
            self._pause.start(min(2 * self._pause.interval(), _LONGEST_PAUSE_MS))
        self.failed.emit(failure)

    def _hang_up(self) -> None:
        self._pause.stop()
        self._timeout.stop()
        if self._socket:
            self._socket.blockSignals(True)
            self._socket.abort()
            self._socket.deleteLater()
        if self._connection:
            self._connection.close()
        self._socket = self._connection = None
