"""Small Gomocup programs that behave, or misbehave in one chosen way."""

import os
import time
from operator import call

import psutil

SCRIPT = """
import os, subprocess, sys, time
def say(text): sys.stdout.buffer.write(text.encode() + {line_end!r}); sys.stdout.flush()
def note(name, text):
    with open(name, "a") as file: file.write(f"{{text}}\\n")
def spawn():
    note("pids", subprocess.Popen([sys.executable, "-c", "import time; time.sleep(120)"]).pid)
def free():
    return next(f"{{x}},{{y}}" for y in range(height) for x in range(width)
                if f"{{x}},{{y}}" not in taken)
def play(form="{{}}"):
    cell = free(); taken.add(cell); say(form.format(cell))
note("pids", os.getpid())
sys.stdin.reconfigure(newline=None)
taken, deaf_until = set(), 0
for line in sys.stdin:
    if time.monotonic() < deaf_until: continue
    note("heard", line.strip())
    word, _, rest = line.strip().partition(" ")
    if word == "ABOUT": {about}
    elif word in ("START", "RECTSTART"):
        width, height = int(rest.split(",")[0]), int(rest.split(",")[-1]); {start}
    elif word == "RESTART": taken.clear(); {restart}
    elif word == "INFO": {info}
    elif word == "PLAY": say(rest)
    elif word == "END": {end}
    elif word == "SWAP2BOARD":
        stones = [stone.strip() for stone in iter(sys.stdin.readline, "DONE\\n")]
        note("heard", " ".join(stones)); {swap2}
    elif word.count(",") == 2: taken.add(word.rpartition(",")[0])
    elif word in ("BEGIN", "TURN", "DONE"): taken.add(rest); {move}
"""
WELL_BEHAVED = {
    "about": """say('name="Fake", version="1.0"')""",
    "start": "say('OK')",
    "restart": "say('OK')",
    "info": "pass",
    "move": "play()",
    "swap2": "say('UNKNOWN')",
    "end": "break",
    "line_end": b"\n",
}
ANY_LENGTH = """say('name="Fake", win_length="any"')"""
HANG = "note('hanging', ''); time.sleep(120)"
FLOOD = "[say('MESSAGE ' + 'x' * 999) for _ in iter(int, 1)]"


def fake_engine(folder, **behaviour):
    """Plays the first free cell. `behaviour` replaces its reaction to a command with other code."""
    folder.mkdir(parents=True, exist_ok=True)
    path = folder / "pbrain-fake.py"
    path.write_text(SCRIPT.format(**WELL_BEHAVED | behaviour), "utf-8")
    return path


def heard(path):
    return (path.parent / "heard").read_text().splitlines()


def pids(path):
    """Of every run of the engine, and of what it spawned."""
    return [int(pid) for pid in (path.parent / "pids").read_text().split()]


def is_hanging(path):
    return (path.parent / "hanging").exists()


def all_ended(path):
    def runs(pid):
        try:
            return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return False

    # Windows ends the processes of a job a moment after it is told to.
    grace = eventually if os.name == "nt" else call
    return grace(lambda: not any(map(runs, pids(path))))


def eventually(condition):
    deadline = time.monotonic() + 30
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.01)
    return condition()
