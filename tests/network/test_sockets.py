"""Real sockets, all on loopback."""

import json
import socket
import time
from base64 import b64decode
from dataclasses import replace
from ipaddress import IPv4Address

import pytest
from PySide6.QtNetwork import QAbstractSocket

from tictac_gui.model import Cell, Mark, Rules, Terms
from tictac_gui.network import sockets
from tictac_gui.network.channel import Channel
from tictac_gui.network.game import NetworkGame, Phase
from tictac_gui.network.local_game import LocalGame
from tictac_gui.network.sockets import Dialler, Failure
from tools.soak.proxy import Proxy, listen_on_a_game_port

LOOPBACK = IPv4Address("127.0.0.1")


@pytest.fixture
def host(new_controller):
    network = NetworkGame(LocalGame(new_controller()))
    network.host(Terms(Rules()), Mark.X, LOOPBACK)
    return network


@pytest.fixture
def join(new_controller, qtbot):
    def join(invitation):
        guest = NetworkGame(LocalGame(new_controller()))
        guest.join(invitation)
        qtbot.waitUntil(lambda: bool(guest.failure) or guest.phase is Phase.PLAYING, timeout=20_000)
        return guest

    return join


@pytest.fixture
def call(host):
    calls = []

    def call(data=b""):
        calls.append(socket.create_connection((str(LOOPBACK), host.invitation.port)))
        calls[-1].sendall(data)
        calls[-1].setblocking(False)
        return calls[-1]

    yield call
    for each in calls:
        each.close()


@pytest.fixture
def proxy(host):
    proxy = Proxy()
    proxy.target = host.invitation.port
    yield proxy
    proxy.close()


def new_hello():
    lines = []
    Channel(1, lines.append, is_host=False)
    return lines[0]


def play(qtbot, host, guest, cells):
    """The host and the guest move in turn, and each waits to see the other's move."""
    for cell in cells:
        qtbot.waitUntil(lambda: host.phase is guest.phase is Phase.PLAYING, timeout=20_000)
        depth = host.local.session.game.depth
        (host, guest)[depth % 2].local._controller.choose(Cell(*cell))
        wait_for_depth(qtbot, host, guest, depth + 1)


def wait_for_depth(qtbot, host, guest, depth):
    def is_reached():
        return host.local.session.game.depth == guest.local.session.game.depth == depth

    qtbot.waitUntil(is_reached, timeout=20_000)


def has_input(caller):
    try:
        return bool(caller.recv(1, socket.MSG_PEEK))
    except BlockingIOError:
        return False


def is_closed(caller):
    try:
        while caller.recv(4096):
            pass
    except BlockingIOError:
        return False
    except ConnectionError:
        pass
    return True


@pytest.mark.parametrize("host_leaves", [True, False])
def test_a_goodbye_that_crosses_the_friends_lines_is_heard(host, join, qtbot, host_leaves):
    guest = join(host.invitation)
    play(qtbot, host, guest, [(0, 0), (1, 1)])
    leaver, friend = (host, guest) if host_leaves else (guest, host)
    connection = leaver._outbox._connection
    with qtbot.waitSignal(connection.destroyed, timeout=20_000):
        leaver.stop()
        for _ in range(3):  # Written before the goodbye is read, and without a wait for the disk.
            friend._outbox._connection.send({"type": "heartbeat"})
        qtbot.waitUntil(lambda: friend.side is None, timeout=20_000)
        assert friend.has_friend_left and leaver.phase is Phase.OFFLINE


def test_a_crowd_of_idlers_and_guessers_cannot_shut_the_guest_out(host, join, call, qtbot):
    hello, crowd = new_hello(), []
    for number in range(3 * sockets.MOST_CALLERS):
        crowd.append(call((b"", hello + b"guess\n", hello)[number % 3]))
        qtbot.wait(1)
    assert join(host.invitation).phase is Phase.PLAYING
    assert sum(not is_closed(each) for each in crowd) <= sockets.MOST_CALLERS


def test_a_wrong_secret_is_refused_and_the_next_guess_waits_a_second(host, join):
    began = time.monotonic()
    wrong = replace(host.invitation, secret=host.invitation.secret ^ 1)
    assert join(wrong).failure is Failure.SECRET
    assert join(host.invitation).phase is Phase.PLAYING
    assert time.monotonic() - began > sockets.GUESS_SECONDS


def test_callers_at_the_same_time_get_one_guess_a_second_between_them(call, qtbot):
    hello, began = new_hello(), time.monotonic()
    callers = [call(hello) for _ in range(10)]
    qtbot.waitUntil(lambda: sum(map(has_input, callers)) >= 3)
    assert time.monotonic() - began > 0.95 * 2 * sockets.GUESS_SECONDS


def test_a_guest_of_1_1_0_is_told_that_the_version_differs(call, qtbot):
    caller = call(b'{"tictac":1,"type":"hello","nonce":"a"}\n')
    qtbot.waitUntil(lambda: has_input(caller))
    assert json.loads(caller.recv(4096)) == {"tictac": 2, "type": "refused"}


def test_a_recording_shows_no_name_or_move_and_cannot_be_played_back(
    host, join, call, proxy, qtbot
):
    host.local._controller.settings.network_name = "Bartholomew"
    guest = join(replace(host.invitation, port=proxy.port))
    play(qtbot, host, guest, [(0, 0), (1, 1), (2, 2), (2, 1)])
    assert guest.local.friend_name == host.local.friend_name == "Bartholomew"
    guest.stop()
    qtbot.waitUntil(lambda: host.phase is Phase.INVITING)

    for stream in proxy.recordings:
        hello, *sealed, _ = bytes(stream).split(b"\n")
        assert json.loads(hello).keys() == {"tictac", "type", "spake2"} and len(sealed) > 3
        for text in (bytes(stream), *map(b64decode, sealed)):
            for word in (b"Bartholomew", b'"move', b"[1,1]", host.local.ticket.game_id.encode()):
                assert word not in text

    before = host.local.session.game
    hello, rest = bytes(proxy.recordings[0]).split(b"\n", 1)
    replayer = call(hello + b"\n")
    qtbot.waitUntil(lambda: has_input(replayer))
    replayer.sendall(rest)
    qtbot.waitUntil(lambda: is_closed(replayer))
    assert host.phase is Phase.INVITING and host.local.session.game == before


TAMPERINGS = {
    "altered": lambda a, b: [a[:20] + a[20:40].swapcase() + a[40:], b],
    "repeated": lambda a, b: [a, a, b, a],
    "reordered": lambda a, b: [b, a],
    "dropped": lambda a, b: [b],
}


@pytest.mark.parametrize("victim", ["host", "guest"])
@pytest.mark.parametrize("tampering", TAMPERINGS)
def test_tampering_can_only_delay_a_game(host, join, qtbot, monkeypatch, tampering, victim):
    monkeypatch.setattr(sockets, "SILENCE_SECONDS", 1.5)
    guest, events = join(host.invitation), []
    guest.happened.connect(events.append)
    cells = [(0, 0), (1, 1), (2, 2), (2, 1), (0, 1)]
    depth, sender = (2, host) if victim == "guest" else (1, guest)
    play(qtbot, host, guest, cells[:depth])

    qtbot.waitUntil(lambda: not sender._outbox._waiting)
    connection, held = sender._outbox._connection, []
    with monkeypatch.context() as patch:
        patch.setattr(connection._channel, "_write", held.append)
        sender.local._controller.choose(Cell(*cells[depth]))
        sender.side.send_heartbeat()
        qtbot.waitUntil(lambda: len(held) >= 2)
    connection._write(b"".join([*TAMPERINGS[tampering](*held[:2]), *held[2:]]))

    wait_for_depth(qtbot, host, guest, depth + 1)
    play(qtbot, host, guest, cells[depth + 1 :])
    assert host.local.session.game.played == guest.local.session.game.played == tuple(cells)
    assert not events


def test_a_silent_or_endless_caller_is_dropped(host, call, qtbot, monkeypatch):
    endless = call(b"x" * 5000)
    qtbot.waitUntil(lambda: is_closed(endless))
    monkeypatch.setattr(sockets, "SILENCE_SECONDS", 0.1)
    silent = call()
    qtbot.waitUntil(lambda: is_closed(silent))
    assert host.phase is Phase.INVITING


def test_a_flood_from_the_friend_is_read_at_a_bounded_rate(host, join, qtbot):
    guest, heard = join(host.invitation), []
    host._outbox._connection.received.connect(heard.append)
    began = time.monotonic()
    for _ in range(2000):
        guest._outbox._connection.send({"type": "noise"})
    qtbot.waitUntil(lambda: len(heard) > 40)
    assert len(heard) < 30 + 220 * (time.monotonic() - began)


def test_a_second_guest_does_not_unseat_the_first(host, join):
    first = join(host.invitation)
    assert join(host.invitation).failure is Failure.BUSY
    assert first.phase is host.phase is Phase.PLAYING


def test_listening_ends_with_the_hosting(host, join):
    host.stop()
    assert join(host.invitation).failure is Failure.NOT_HOSTING


def test_a_port_that_was_taken_meanwhile_gives_a_new_invitation(host, join):
    old = host.invitation
    host.stop()
    with socket.create_server((str(LOOPBACK), old.port)):
        host.resume()
    assert host.is_invitation_new and host.local.ticket.invitation == host.invitation != old
    assert join(host.invitation).phase is Phase.PLAYING


def test_a_host_that_is_off_the_network_keeps_its_invitation(host, monkeypatch):
    ticket = host.local.ticket
    monkeypatch.setattr(sockets, "adapters", list)
    monkeypatch.setattr(sockets.Listener, "listen", lambda *place: None)
    host.resume()
    assert (host.failure, host.local.ticket.invitation) == (Failure.NO_NETWORK, ticket.invitation)


@pytest.mark.parametrize(
    ("reply", "failure"),
    [
        (b'{"tictac":1,"type":"refused"}\n', Failure.VERSION),  # As release 1.1.0 answers.
        (b"220 mail ready\r\n", Failure.STRANGER),
        (b"", Failure.NO_ANSWER),
    ],
)
def test_another_program_at_the_port(host, new_controller, qtbot, reply, failure):
    guest = NetworkGame(LocalGame(new_controller()))
    with listen_on_a_game_port() as server:
        guest.join(replace(host.invitation, port=server.getsockname()[1]))
        qtbot.waitUntil(lambda: guest._dialler._connection is not None)
        with server.accept()[0] as other:
            other.recv(4096)
            other.sendall(reply)
        qtbot.waitUntil(lambda: guest.failure is not None)
    assert guest.failure is failure


@pytest.mark.parametrize(
    ("is_nearby", "failure"), [(True, Failure.FIREWALL), (False, Failure.OTHER_NETWORK)]
)
def test_no_way_through_is_blamed_by_the_address(host, join, monkeypatch, is_nearby, failure):
    error = QAbstractSocket.SocketError.NetworkError
    monkeypatch.setattr(Dialler, "_call", lambda self: self._on_error(error))
    monkeypatch.setattr(sockets, "is_nearby", lambda address: is_nearby)
    assert join(host.invitation).failure is failure


def test_wifi_comes_before_a_cable_and_both_before_a_tunnel(monkeypatch):
    place = sockets.IPv4Interface("127.0.0.1/8")
    found = [("tunnel", place, False, True), ("cable", place), ("wifi", place, True)]
    monkeypatch.setattr(sockets, "adapters", lambda: [sockets.Adapter(*a) for a in found])
    assert [each.name for each in sockets.likeliest_adapters()] == ["wifi", "cable", "tunnel"]


def test_a_game_that_another_window_has_is_not_copied(host, join, qtbot, monkeypatch):
    guest = join(host.invitation)
    play(qtbot, host, guest, [(0, 0)])
    controller = guest.local._controller
    controller.play.new_game()
    monkeypatch.setattr(controller, "claim", lambda key: False)
    guest.join(host.invitation)
    qtbot.waitUntil(lambda: guest.failure is Failure.IN_USE)
    assert guest.phase is Phase.OFFLINE and len(controller.store.games_with("friend")) == 1
