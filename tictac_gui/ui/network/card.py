"""The card that says how a network game stands, and what can be done about it."""

from __future__ import annotations

import sys
from collections.abc import Callable
from functools import partial
from ipaddress import IPv4Address

from PySide6.QtCore import QCoreApplication, QObject
from PySide6.QtWidgets import QApplication

from tictac_gui.model import Mark, Seat, SeatKind, Terms
from tictac_gui.network.game import NetworkGame, Phase
from tictac_gui.network.invitation import Invitation, OldInvitation
from tictac_gui.network.local_game import LocalGame
from tictac_gui.network.side import Event, Side
from tictac_gui.network.sockets import Failure
from tictac_gui.play.players import Draw, Proposal, Rematch, TakeBack

from .. import words
from ..context import Context
from ..panel.cards import Button, Card
from .invitation import InvitationBox

translate = QCoreApplication.translate


class FriendCard(QObject):
    """A card of Play. Only a question from the friend also shows in the other modes."""

    def __init__(self, context: Context, ask_for_invitation: Callable[[], object]) -> None:
        super().__init__(context.window)
        self.network = NetworkGame(LocalGame(context.controller))
        self._context, self._ask_for_invitation = context, ask_for_invitation
        self._box = InvitationBox(context.window)
        self._box.picked.connect(self.network.resume)
        context.appearance.retranslated.connect(self._box.retranslate)
        context.panel.add_card("friend", self._card)
        self.network.changed.connect(self._on_change)
        self.network.happened.connect(self._on_event)

    def _on_change(self) -> None:
        network, before = self.network, self._box.text
        is_waiting = network.is_host and network.phase in (Phase.INVITING, Phase.LOOKING)
        self._box.show_invitation(network.invitation if is_waiting else None, self._networks)
        self._context.redraw()
        if self._box.text not in ("", before):
            self._context.messages.announce(self._box.speech)

    def _on_event(self, event: Event) -> None:
        name, messages = self._friend, self._context.messages
        if event in (Event.AMENDED, Event.IGNORED):
            messages.notify(lambda: _event_text(event, name), key=event.name)
        elif event is not Event.LEFT:
            messages.flash(_event_text(event, name))

    @property
    def _friend(self) -> str:
        return _called(self.network.local.friend_name)

    @property
    def _networks(self) -> dict[IPv4Address, str]:
        adapters = self.network.adapters
        return {each.interface.ip: f"{each.interface.ip} · {each.name}" for each in adapters}

    # The card at each phase

    def _card(self) -> Card | None:
        network, question = self.network, self._question()
        if question or not self._context.play.has_board:
            return question
        if network.side and network.phase is Phase.PLAYING:
            return self._playing(network.side)
        if network.phase is Phase.OFFLINE:
            return self._failed(network.failure) if network.failure else self._offline()
        assert network.invitation
        return self._inviting(network.invitation) if network.is_host else self._calling()

    def _question(self) -> Card | None:
        network, side = self.network, self.network.side
        if welcome := network.welcome:
            text = self.tr("{name} invites you to play.").format(name=_called(welcome.name))
            terms = _terms_text(welcome.sheet.terms, welcome.sheet.host_mark.other)
            play = Button("sit_down", self.tr("Play"), network.sit_down, "primary")
            return Card(text=f"{text}\n{terms}", buttons=[play, self._stop(self.tr("No, thanks"))])
        if side and side.offer and not (side.is_own_offer or side.is_stalled):
            accept = partial(network.propose, side.offer)
            buttons = [
                Button("accept_offer", self.tr("Accept"), accept, "primary"),
                Button("decline_offer", self.tr("Decline"), network.decline),
            ]
            return Card(text=_offer_text(side.offer, self._friend), buttons=buttons)
        return None

    def _offline(self) -> Card | None:
        network, ticket = self.network, self.network.local.ticket
        if ticket is None:
            return None
        text, note = self.tr("This game is kept. {name} is not connected."), ""
        if network.has_friend_left:
            text = self.tr("{name} has left.")
        resume: Callable[[], object] = network.resume
        if isinstance(ticket.invitation, OldInvitation) and not ticket.is_host:
            resume = self._ask_for_invitation
            note = self.tr(
                "It was begun in an older version of Tictac, so it needs a new invitation. "
                "Your friend gets one by updating, and pressing Invite again."
            )
        again = self.tr("Invite again") if ticket.is_host else self.tr("Join again")
        role = "" if self._context.play.game.is_over else "primary"
        buttons = [Button("meet_again", again, resume, role)]
        return Card(text=text.format(name=self._friend), note=note, buttons=buttons)

    def _failed(self, failure: Failure) -> Card:
        close = self._stop(self.tr("Close"))
        buttons = [close] if self.network.is_host else [self._retype(), close]
        return Card(text=_failure_text(failure), tone="warning", buttons=buttons)

    def _inviting(self, invitation: Invitation) -> Card:
        network = self.network
        text = self.tr("Give your friend this invitation.")
        if network.phase is Phase.LOOKING:
            text = self.tr("Your friend has found you, and is looking at the game.")
        elif network.is_invitation_new:
            text = self.tr("The invitation has changed. Give your friend this new one.")
        elif network.has_friend_left:
            text = self.tr("{name} has left, and can come back with this invitation.")
        elif self._context.play.game.depth or network.local.friend_name:
            text = self.tr("{name} is not connected. The game is kept, and goes on when they are.")
        copy = partial(QApplication.clipboard().setText, invitation.to_text())
        return Card(
            text=text.format(name=self._friend),
            note=self._advice_to_host(invitation.address),
            buttons=[
                Button("copy_invitation", self.tr("Copy"), copy),
                self._stop(self.tr("Stop waiting")),
            ],
            extra=self._box,
        )

    def _advice_to_host(self, address: IPv4Address) -> str:
        note = self.tr(
            "They choose Opponent › Join a friend on Wi-Fi. If your firewall asks, allow Tictac."
        )
        if address.is_loopback:
            note = self.tr("This invitation works only on this computer.")
            if not self._networks:
                advice = self.tr("It is not on a network. Connect it, and invite again.")
                note = words.sentences(note, advice)
        elif address not in self._networks:
            note = self.tr("This computer has left the network that the invitation is for.")
        if self._networks.keys() - {address}:
            advice = self.tr("If they cannot reach you, pick another network above.")
            note = words.sentences(note, advice)
        return note

    def _calling(self) -> Card:
        network, cancel = self.network, self._stop(self.tr("Stop trying"))
        cause = _failure_text(network.failure) if network.failure else ""
        buttons = [self._retype(), cancel]
        if network.local.is_attached:
            text = self.tr("{name} is not connected. The game is kept, and Tictac keeps trying.")
            if network.has_friend_left:
                text = self.tr("{name} has left. The game is kept, and Tictac keeps trying.")
            return Card(text=text.format(name=self._friend), note=cause, buttons=buttons)
        if not cause:
            return Card(text=self.tr("Looking for your friend’s computer…"), buttons=[cancel])
        note = self.tr("Tictac keeps trying.")
        return Card(text=cause, tone="warning", note=note, buttons=buttons)

    def _playing(self, side: Side) -> Card:
        network, play = self.network, self._context.play
        buttons = [Button("leave_friend", self.tr("Leave"), network.stop, "link")]
        if side.is_stalled:
            text = self.tr("The connection has gone quiet. The wait will cost nobody any time.")
            return Card(text=text, tone="warning", buttons=buttons)
        if side.offer:
            withdraw = Button("withdraw_offer", self.tr("Withdraw"), network.decline, "link")
            return Card(text=_own_offer_text(side.offer, self._friend), buttons=[withdraw])
        text, note = self.tr("{name} is connected.").format(name=self._friend), ""
        if len(play.game.played) < 2 and not play.game.is_over:
            text += "\n" + _terms_text(Terms.of(play.game), network.local.own_mark)
            note = self.tr("The coach is off until the game ends.")
        if play.resigner:
            draw = partial(network.propose, Draw())
            buttons.insert(0, Button("offer_draw", self.tr("Offer a draw"), draw, "link"))
        return Card(text=text, note=note, buttons=buttons)

    def _stop(self, text: str) -> Button:
        return Button("leave_friend", text, self.network.stop)

    def _retype(self) -> Button:
        return Button("retype", self.tr("Another invitation…"), self._ask_for_invitation)


def _called(name: str) -> str:
    return words.own_name(Seat(SeatKind.REMOTE, name))


def _terms_text(agreed: Terms, own_mark: Mark) -> str:
    """A line each for the game, the clock, a head start and who begins."""
    lines = [words.rules_summary(agreed.rules)]
    if clock := agreed.clock:
        text = translate("Network", "{minutes} min each, and {seconds} s more for each move.")
        lines.append(
            text.format(minutes=f"{clock.seconds / 60:.3g}", seconds=f"{clock.increment:g}")
        )
    if agreed.head_start:
        text = translate("Network", "Your friend has a head start of {count}.")
        if agreed.favoured is own_mark:
            text = translate("Network", "You have a head start of {count}.")
        lines.append(text.format(count=agreed.head_start))
    openers = {
        (Mark.X, False): translate("Network", "You move first."),
        (Mark.O, False): translate("Network", "Your friend moves first."),
        (Mark.X, True): translate("Network", "You open with Swap2."),
        (Mark.O, True): translate("Network", "Your friend opens with Swap2."),
    }
    return "\n".join([*lines, openers[own_mark, agreed.swap2]])


def _offer_text(proposal: Proposal, name: str) -> str:
    if isinstance(proposal, Rematch):
        text = translate("Network", "{name} offers a new game.").format(name=name)
        return f"{text}\n{_terms_text(proposal.terms, proposal.mark)}"
    if isinstance(proposal, TakeBack):
        return translate("Network", "{name} asks to take back their last move.").format(name=name)
    return translate("Network", "{name} offers a draw.").format(name=name)


def _own_offer_text(proposal: Proposal, name: str) -> str:
    text = translate("Network", "You have offered a draw. {name} has yet to answer.")
    if isinstance(proposal, Rematch):
        text = translate("Network", "You have offered a new game. {name} has yet to answer.")
    elif isinstance(proposal, TakeBack):
        text = translate("Network", "You have asked for your move back. {name} has yet to answer.")
    return text.format(name=name)


def _event_text(what: Event, name: str) -> str:
    return {
        Event.DECLINED: translate("Network", "{name} said no."),
        Event.NOT_NOW: translate("Network", "An answer is still awaited. Try again after it."),
        Event.TAKEN_BACK: translate("Network", "The move is taken back."),
        Event.AMENDED: translate(
            "Network",
            "Your record of this game differed from the host’s, and the host’s counts. "
            "Your moves are kept as a branch of it.",
        ),
        Event.IGNORED: translate(
            "Network",
            "The other computer sent something that does not fit the game. It was ignored.",
        ),
    }[what].format(name=name)


def _failure_text(cause: Failure) -> str:
    if sys.platform == "darwin" and cause is Failure.FIREWALL:
        # A connection that macOS forbids fails just as one that the friend's firewall drops.
        return translate(
            "Network",
            "Your friend’s computer cannot be reached. On this Mac, allow Tictac under System "
            "Settings › Privacy & Security › Local Network. If it is allowed, their computer may "
            "be asleep, or its firewall may be blocking Tictac.",
        )
    return {
        Failure.NOT_HOSTING: translate(
            "Network",
            "Your friend’s computer is not hosting with this invitation. It may be an old one, "
            "or a firewall there may be turning you away.",
        ),
        Failure.OTHER_NETWORK: translate(
            "Network",
            "Your friend seems to be on another network. Connect both computers to the same Wi-Fi.",
        ),
        Failure.FIREWALL: translate(
            "Network",
            "Your friend’s computer does not answer. It may be asleep, or its firewall may be "
            "blocking Tictac. Some guest and school networks keep computers apart.",
        ),
        Failure.NO_ANSWER: translate(
            "Network",
            "Your friend’s computer took the call, but Tictac there did not answer. "
            "The network may be weak, or a firewall may be in the way.",
        ),
        Failure.STRANGER: translate(
            "Network",
            "What answered is not your friend’s Tictac. Ask your friend for a new invitation.",
        ),
        Failure.BUSY: translate(
            "Network", "Somebody else has already joined with this invitation."
        ),
        Failure.SECRET: translate(
            "Network",
            "The host did not accept this invitation. It is an old one, or it is mistyped.",
        ),
        Failure.VERSION: translate(
            "Network", "Your friend has a different version of Tictac. You both need the same one."
        ),
        Failure.CANNOT_LISTEN: translate(
            "Network",
            "Tictac cannot host at that address. "
            "It is not this computer’s, or the system forbids it.",
        ),
        Failure.NO_NETWORK: translate(
            "Network", "This computer is not on a network. Connect it, and invite again."
        ),
        Failure.IN_USE: translate(
            "Network", "This game is open in another window. Close it there, and join again."
        ),
    }[cause]
