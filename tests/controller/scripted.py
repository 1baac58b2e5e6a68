"""A controller whose computer answers only when, and what, a test says."""

from tictac_gui.controller import Controller, Settings
from tictac_gui.controller.thinker import Thinker
from tictac_gui.model import parse_cell
from tictac_gui.storage import Store


class ScriptedThinker(Thinker):
    def __init__(self):
        super().__init__()
        self.requests = []

    def ask(self, request):
        self.requests.append(request)


class ScriptedGame:
    def __init__(self, folder):
        self._folder = folder
        self._open()
        self.controller.new_game()

    def _open(self):
        self.settings = Settings()
        self.settings.delay_ms = 0
        self.thinker = ScriptedThinker()
        self.store = Store(self._folder / "games.sqlite")
        self.controller = Controller(self.store, self.settings, thinker=self.thinker)
        self.refusals = []
        self.controller.refused.connect(lambda reason, _: self.refusals.append(reason))

    def reopen(self):
        self.controller.close()
        self._open()
        assert self.controller.resume()

    @property
    def snapshot(self):
        return self.controller.snapshot

    def answer(self, request, answer):
        self.thinker.answered.emit(request.id, answer)

    def play(self, names):
        """Each move is chosen by the person or answered by the computer, as the turn falls."""
        for name in names.split():
            cell = parse_cell(name, self.snapshot.shown.rules)
            if self.snapshot.is_thinking:
                self.answer(self.thinker.requests[-1], cell)
            else:
                self.controller.choose(cell)
