"""Expert against classical Rapfi, one thread each: matches from openings that Rapfi generated,
proofs of the wins that Rapfi finds, and nodes a second in the same middle games."""

import json
import re
import subprocess
import tomllib
from itertools import count
from pathlib import Path
from time import perf_counter

from tests.samples import DATA, position_of, rows_of
from tictac_gui.engine.analysis import Analyser
from tictac_gui.engine.levels import Level
from tictac_gui.engine.limits import Limits
from tictac_gui.gomocup.program import Program
from tictac_gui.gomocup.reports import report_of
from tictac_gui.model import Rule, Rules, Verdict
from tictac_gui.play.machines import LevelPlayer, ProgramPlayer
from tools.benchmarks.matches import measure, openings_in, parser_for, verdict

# The rules, our seconds for a move, Rapfi's, and the target.
MATCHES = {
    "long-odds": (Rules(15, 15, 5), 0.025, 0.4, 0.50),
    "odds": (Rules(15, 15, 5), 0.1, 0.4, 0.60),
    "freestyle": (Rules(15, 15, 5), 0.2, 0.2, 0.80),
    "large": (Rules(20, 20, 5), 0.2, 0.2, 0.78),
    "exact": (Rules(15, 15, 5, Rule.EXACT), 0.2, 0.2, 0.80),
    "renju": (Rules(15, 15, 5, Rule.RENJU), 0.2, 0.2, 0.65),
}
RULE_NAMES = {Rule.FREESTYLE: "freestyle", Rule.EXACT: "standard", Rule.RENJU: "renju"}
BALANCING = "--min-move 3 --max-move 7 --balance1-node 200000 --balance2-node 400000"
MIDDLE_GAME, LONGEST_GAME = 20, 70
SPEED = re.compile(r"Speed (\d+)([KM]?) .* Time (\d+)(m?s)")


def weights_of(rapfi):
    """The file that Rapfi says it has loaded. With no config it would use built-in weights."""
    said = subprocess.run(
        [rapfi], input="START 15\nEND\n", capture_output=True, text=True, timeout=60, check=False
    ).stdout
    if error := re.search("^ERROR (.*)", said, re.MULTILINE):
        raise SystemExit(f"Rapfi did not start properly: {error[1]}")
    named = re.search("^MESSAGE Load config from (.*)", said, re.MULTILINE)
    if not named:
        raise SystemExit("Rapfi found no config.toml, and would play with its built-in weights")
    config = tomllib.loads(Path(named[1]).read_text("utf-8"))
    model = config.get("model", {})
    if "binary_file" not in model or "evaluator" in model:
        raise SystemExit(f"{named[1]} must name classical weights, and no network")
    if config.get("general", {}).get("coord_conversion_mode") != "none":
        raise SystemExit(f'{named[1]} must set coord_conversion_mode to "none"')
    return model["binary_file"]


def rapfi_openings(rapfi, rules, number, kept):
    """Those in the test data, then those in `kept`, to which Rapfi adds any that are lacking."""
    kept.parent.mkdir(parents=True, exist_ok=True)
    kept.touch()
    files = [DATA / "openings.jsonl", DATA / "openings-by-rule.jsonl", kept]
    while (lacking := number - len(openings := openings_in(files, rules))) > 0:
        options = f"opengen -q -n {lacking} -s {rules.cols} -r {RULE_NAMES[rules.rule]} {BALANCING}"
        said = subprocess.check_output([rapfi, *options.split()], text=True)
        with kept.open("a") as file:
            for line in re.findall(r"^(?:[a-z]\d+)+$", said, re.MULTILINE):
                cells = re.findall(r"([a-z])(\d+)", line)
                moves = [[ord(x) - ord("a"), int(y) - 1] for x, y in cells]
                file.write(json.dumps(rules.to_json() | {"moves": moves}) + "\n")
    return openings[:number]


def first_win(rapfi, position, nodes):
    """Plays Rapfi against itself. Returns the first position in which the side that went on to win
    announced a win in 5 to 25 plies, or None."""
    announced = []
    while not position.is_over and len(position.moves) < LONGEST_GAME:
        move = rapfi.choose(position, Limits(nodes=nodes))
        plies = re.fullmatch(r"\+M(\d+)", report_of(rapfi.messages, position, move).score)
        if plies and 5 <= int(plies[1]) <= 25:
            announced.append(position)
        position = position.play(move)
    return next((each for each in announced if each.turn is position.winner), None)


def rapfi_wins(path, openings, number, kept):
    """Those in `kept`, or else new ones. Each round of the openings has more nodes for a move."""
    if not kept.exists():
        games, wins = ((each, nodes) for nodes in count(15_000, 5_000) for each in openings), {}
        with Program(path) as rapfi:
            while len(wins) < number:  # Two rounds can reach the same position.
                if win := first_win(rapfi, *next(games)):
                    wins[win] = json.dumps(win.rules.to_json() | {"moves": win.moves})
        kept.write_text("".join(f"{row}\n" for row in wins.values()))
    return openings_in([kept], openings[0].rules)


def prove_wins(positions):
    verdicts = [Analyser().solve(position, Limits(1)).verdict for position in positions]
    proved, refuted = verdicts.count(Verdict.WIN), verdicts.count(Verdict.LOSS)
    print(
        f"tactics: {proved} of {len(positions)} proved in 1 s each, {refuted} proved lost "
        f"(target 98%: {verdict(proved >= 0.98 * len(positions))})"
    )


def middle_games(rapfi):
    """Where Rapfi's play against itself has reached after MIDDLE_GAME moves."""
    for position in map(position_of, rows_of("openings.jsonl")):
        while len(position.moves) < MIDDLE_GAME and not position.is_over:
            position = position.play(rapfi.choose(position, Limits(nodes=10_000)))
        if not position.is_over:
            yield position


def rapfi_search(rapfi, position, limits):
    """Its nodes and seconds, as its last message gives them."""
    rapfi.choose(position, limits)
    said = SPEED.search(rapfi.messages[-1]) if rapfi.messages else None
    if not said:
        return 0, 0
    seconds = int(said[3]) / (1000 if said[4] == "ms" else 1)
    return int(said[1]) * {"": 1, "K": 1e3, "M": 1e6}[said[2]] * seconds, seconds


def compare_speed(path, positions):
    limits, searches = Limits(1.0), []
    with Program(path) as rapfi:
        for position in middle_games(rapfi):
            started = perf_counter()
            our_nodes = Analyser().estimate(position, limits).nodes
            our_seconds = perf_counter() - started
            nodes, seconds = rapfi_search(rapfi, position, limits)
            # A forced move or a solved position says nothing about speed.
            if min(our_seconds, seconds) > 0.2:
                searches.append((our_nodes, our_seconds, nodes, seconds))
            if len(searches) == positions:
                break
    if not searches:
        raise SystemExit("speed: no position kept both engines searching")
    totals = [sum(column) for column in zip(*searches, strict=True)]
    ours, theirs = totals[0] / totals[1], totals[2] / totals[3]
    print(
        f"speed in {len(searches)} middle games: {ours:,.0f} nodes/s beside Rapfi's {theirs:,.0f}, "
        f"{ours / theirs:.2f}x (target 1x: {verdict(ours >= theirs)})"
    )


def main():
    parser = parser_for(__doc__, games=200)
    parser.add_argument("rapfi", type=Path, help="its path, with a config.toml beside it")
    parser.add_argument("--only", nargs="+", choices=[*MATCHES, "tactics", "speed"])
    parser.add_argument(
        "--openings",
        type=Path,
        default=Path("build/rapfi-openings.jsonl"),
        help="keeps the openings that Rapfi adds to the test data, and its wins beside them",
    )
    parser.add_argument("--positions", type=int, default=10, help="for the speed")
    args = parser.parse_args()
    rapfi = args.rapfi.absolute()
    print(f"Rapfi loaded {weights_of(rapfi)}", flush=True)
    for name in args.only or [*MATCHES, "tactics", "speed"]:
        if name == "speed":
            compare_speed(rapfi, args.positions)
            continue
        if name == "tactics":
            openings = rapfi_openings(rapfi, Rules(15, 15, 5), 100, args.openings)
            kept = args.openings.with_name("rapfi-wins.jsonl")
            prove_wins(rapfi_wins(rapfi, openings, args.games, kept))
            continue
        rules, ours, theirs, target = MATCHES[name]
        openings = rapfi_openings(rapfi, rules, (args.games + 1) // 2, args.openings)
        players = LevelPlayer(Level.EXPERT, Limits(ours)), ProgramPlayer(rapfi, Limits(theirs))
        title = f"{name}, Expert at {ours} s against Rapfi at {theirs} s"
        games = measure(title, *players, openings, args, target)
        fouls = [each.winner for each in games if each.game.result.foul]
        if rules.rule is Rule.RENJU:
            print(f"  fouls: ours {fouls.count(1)}, Rapfi's {fouls.count(0)}")


if __name__ == "__main__":
    main()
