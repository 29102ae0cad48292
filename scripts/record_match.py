#!/usr/bin/env python3
"""Plays a match against the release build, and records it as the README's animation.

    cargo build --release && scripts/record_match.py [PROGRAM]

It needs the Python packages pyte and pillow, and the font DejaVu Sans Mono.
"""

import itertools
import random
import re
import sys
from pathlib import Path

sys.dont_write_bytecode = True

from PIL import Image
from terminal import Terminal

ROOT = Path(__file__).resolve().parent.parent
COLUMNS, ROWS = 120, 44
# With these seeds the player below has the luck to win.
GAME_SEED, PLAYER_SEED = 7, 0
NUMBER = "3918"


def score(guess: str, target: str) -> str:
    right = sum(ours == theirs for ours, theirs in zip(guess, target))
    return f"{right}{len(set(guess) & set(target)) - right}"


class Recording:
    def __init__(self, terminal: Terminal) -> None:
        self.terminal = terminal
        self.frames: list[Image.Image] = []
        self.durations: list[int] = []

    def hold(self, milliseconds: int) -> None:
        self.frames.append(self.terminal.picture())
        self.durations.append(milliseconds)

    def enter(self, digits: str) -> None:
        for digit in digits:
            self.terminal.press(digit)
            self.hold(170)
        self.hold(250)
        self.terminal.press("\r")
        self.hold(900)

    def save(self, path: Path, poster: int) -> None:
        """Starts at the frame `poster`, which is all that some viewers show."""
        frames = self.frames[poster:] + self.frames[:poster]
        durations = self.durations[poster:] + self.durations[:poster]
        palette = frames[0].quantize(128, Image.Quantize.MAXCOVERAGE, kmeans=3)
        first, *rest = [
            frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames
        ]
        first.save(path, save_all=True, append_images=rest, duration=durations, loop=0)


def play(recording: Recording) -> None:
    """The player reads only the screen, and guesses any number that fits the scores."""
    fitting = ["".join(digits) for digits in itertools.permutations("0123456789", 4)]
    chance, text = random.Random(PLAYER_SEED), recording.terminal.text
    while not re.search("YOU WIN|YOU LOSE|A DRAW", text()):
        if asked := re.search(r"[Ss]core (\d{4})\b", text()):
            recording.enter(score(asked[1], NUMBER))
        else:
            guess = chance.choice(fitting)
            recording.enter(guess)
            scorer = "\n".join(line[COLUMNS // 2 :] for line in text().splitlines())
            given = "".join(re.findall(r"[●○·] +(\d) (\d)", scorer)[-1])
            fitting = [number for number in fitting if score(guess, number) == given]


def main() -> None:
    flags = ["--match", "--seed", str(GAME_SEED), "--theme", "dark", "--no-save"]
    program = sys.argv[1] if len(sys.argv) > 1 else str(ROOT / "target/release/mark4")
    terminal = Terminal([program, *flags], COLUMNS, ROWS)
    recording = Recording(terminal)
    recording.hold(2000)
    play(recording)
    verdict = len(recording.frames) - 1
    recording.hold(2000)
    terminal.press("w")
    terminal.wait_for("would have taken")
    recording.hold(4000)
    terminal.close()
    recording.save(ROOT / "assets/match.gif", poster=verdict)


if __name__ == "__main__":
    main()
