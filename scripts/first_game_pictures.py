#!/usr/bin/env python3
"""Plays the game of docs/first-game.md, and saves its pictures in docs/pictures/.

    cargo build --release && scripts/first_game_pictures.py

It needs the Python packages pyte and pillow, and the font DejaVu Sans Mono.
"""

import tempfile
from pathlib import Path

from terminal import Terminal

ROOT = Path(__file__).resolve().parent.parent
# The name of each picture, and the keys that lead to it from the picture before.
STEPS = {
    "guess": ["0123\r", "4567\r"],
    "hint": ["h"],
    "review": ["4563\r", "1563\r", "w"],
    "computer": ["\x1b", "s", "10\r"],
}


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        command = [str(ROOT / "target/release/mark4"), "--seed", "1", "--theme", "dark"]
        terminal = Terminal(command, 80, 24, HOME=home)
        for name, entries in STEPS.items():
            for keys in entries:
                terminal.press(keys)
                terminal.settle(1.5)
            terminal.picture().quantize(128).save(ROOT / f"docs/pictures/{name}.png")
        terminal.close()


if __name__ == "__main__":
    main()
