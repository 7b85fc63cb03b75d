#!/usr/bin/env python3
"""A whole engine, and a weak one: example_engine.py WORD_LIST"""

import sys
from itertools import permutations

WORDS = set(open(sys.argv[1], encoding="utf-8").read().upper().split())
Board = dict[tuple[int, int], str]  # letters by row and column, each from 1


def read_position(words: list[str]) -> tuple[Board, str]:
    board: Board = {}
    for move in words[words.index("moves") + 1:-1]:
        square, *fields = move.split(".")
        if square not in ("pass", "ex", "phony"):
            column = square.strip("0123456789")
            row, down = int(square.strip(column)), square[0] == column
            for i, letter in enumerate(fields[0].upper()):
                board[row + i * down, ord(column) - 64 + i * (not down)] = letter
    rack = words[-1].removeprefix("rack.")
    gone_out = len(board) + len(rack) == 100  # we are asked only whether we challenge
    return board, "" if gone_out else rack.replace("?", "")


def choose(board: Board, rack: str) -> str:
    """A word that starts on a tile, or the centre, and has empty squares all round the rest."""
    for tiles in (tiles for count in (3, 2, 1) for tiles in permutations(rack, count)):
        for (row, column), first in board.items() or [((8, 8), "")]:
            word = first + "".join(tiles)
            for down, across in [(0, 1), (1, 0)] if word in WORDS else []:
                near = [(-1, 0), (len(word), 0)]
                near += [(i, side) for i in range(1, len(word)) for side in (-1, 0, 1)]
                if row * down + column * across + len(word) <= 16 and not any(
                        (row + i * down + side * across, column + i * across + side * down) in board
                        for i, side in near):
                    letter = chr(64 + column)
                    return f"{letter}{row}.{word}" if down else f"{row}{letter}.{word}"
    return "pass"


for line in sys.stdin:
    command, *words = line.split() or [""]
    if command == "ucgi":
        print("id name Example\nucgiok", flush=True)
    elif command == "isready":
        print("readyok", flush=True)
    elif command == "position":
        board, rack = read_position(words)
    elif command == "go":
        print("bestmove", choose(board, rack), flush=True)
    elif command == "quit":
        break
