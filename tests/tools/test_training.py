import json

import pytest

from tictac_gui.engine.search import constants
from tictac_gui.engine.search.searcher import Searcher
from tictac_gui.engine.search.weights import Evaluation
from tictac_gui.model import Position, Rules
from tools.training import self_play, tune_parameters

np = pytest.importorskip("numpy")

from tools.training import network, positions, train  # noqa: E402


def play(path, games):
    self_play.main([str(path), "--games", str(games), "--nodes", "300"])
    return path


@pytest.fixture(scope="module")
def games(tmp_path_factory):
    return play(tmp_path_factory.mktemp("training") / "games.jsonl", 80)


def trained(path, games, epochs=20):
    train.main([str(path), str(games), "--epochs", str(epochs)])
    net = network.Network(np.random.default_rng(1), least_sender=5)
    net.numbers.flat[:] = np.load(path.with_suffix(".npz"))["flat"]
    return net


@pytest.fixture(scope="module")
def net(games):
    return trained(games.with_name("net.bin"), games)


def test_self_play_that_was_cut_off_gives_the_same_games(games, tmp_path):
    cut = play(tmp_path / "cut.jsonl", 3)
    cut.write_text(cut.read_text()[:-9])
    assert play(cut, 6).read_text().splitlines() == games.read_text().splitlines()[:6]


def test_tuning_that_was_cut_off_gives_the_same_parameters(tmp_path):
    def tuned(name, pairs):
        files = [tmp_path / f"{name}.json", tmp_path / f"{name}.jsonl"]
        tune_parameters.main([*map(str, files), "--pairs", str(pairs), "--nodes", "200"])
        return [file.read_text() for file in files]

    tuned("cut", 2)
    assert tuned("cut", 5) == tuned("whole", 5)


def test_training_that_was_cut_off_gives_the_same_weights(games, net, tmp_path, monkeypatch):
    def save_and_stop(*arguments, save=np.savez, **state):
        save(*arguments, **state)
        raise KeyboardInterrupt

    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(np, "savez", save_and_stop)
        trained(tmp_path / "cut.bin", games)
    assert trained(tmp_path / "cut.bin", games).for_engine() == net.for_engine()


def test_training_can_go_on_from_the_engines_file(net):
    loaded = network.Network(np.random.default_rng(2), least_sender=5)
    loaded.load(net.for_engine())
    assert loaded.for_engine() == net.for_engine()


def test_the_gradient_agrees_with_differences(games, net):
    data, rows = positions.read(games), np.arange(300)
    facts = data[1][rows]

    def loss():
        chances, likelihoods = net.run(data, rows).astype("f8")
        value = facts["label"] * np.log(chances) + (1 - facts["label"]) * np.log(1 - chances)
        return -value.sum() - 0.5 * np.log(likelihoods[facts["best"] >= 0]).sum()

    net.run(data, rows, policy_weight=0.5)
    slopes = {name: net.gradient[name].copy() for name in network.layout(net.channels)}
    for name, slope in slopes.items():
        table, steepness = net.numbers[name], np.linalg.norm(slope)
        kept, losses = table.copy(), []
        for step in (0.002, -0.002):
            table[:] = kept + step * slope / steepness
            losses.append(loss())
        table[:] = kept
        assert (losses[0] - losses[1]) / 0.004 == pytest.approx(steepness, rel=0.05), name


def test_the_engines_small_integers_agree_with_the_trainer(games, net):
    evaluation, errors = Evaluation.of_network(5, net.for_engine()), []
    for game in map(json.loads, games.read_text().splitlines()[:40]):
        data = positions.joined([positions.replay(game)])
        chances, _ = net.run(data, np.arange(len(data[1])))
        searcher = Searcher(Rules.from_json(game), 0, evaluation)
        plies = {64 * y + x: ply for ply, (x, y) in enumerate(game["moves"], 1)}
        for last, chance in zip(data[1]["last"], chances, strict=True):
            searcher.load(Position.start(searcher.rules, game["moves"][: plies[last]]))
            errors.append(
                abs(1 / (1 + np.exp(-searcher.evaluator.score() / constants.LOGIT)) - chance)
            )
    assert len(errors) > 500
    assert np.mean(errors) < 0.005
    assert max(errors) < 0.03
