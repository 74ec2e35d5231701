"""Solves Nim, a game that is written in Python: whoever takes the last match wins."""

import argparse
from dataclasses import dataclass

from bitgames import Pointer, call, create, ffi, init, lib, search

BASE = 16  # A move is its heap and its number of matches, as two digits.


@dataclass
class Nim:
    """The methods are the vtable's callbacks. They need no `state`, since they have `self`."""

    heaps: list[int]

    def moves(self, _state: Pointer, moves: Pointer) -> int:
        legal = [BASE * i + n + 1 for i, heap in enumerate(self.heaps) for n in range(heap)]
        moves[0 : len(legal)] = legal
        return len(legal)

    def make(self, _state: Pointer, move: int) -> None:
        self.heaps[move // BASE] -= move % BASE

    def undo(self, _state: Pointer, move: int) -> None:
        self.heaps[move // BASE] += move % BASE

    def outcome(self, _state: Pointer) -> int:
        return int(lib.BG_OUTCOME_ONGOING if any(self.heaps) else lib.BG_OUTCOME_LOSS)

    def evaluate(self, _state: Pointer) -> int:
        return 0

    def hash(self, _state: Pointer) -> int:
        """Both sides have the same moves, so the turn is no part of a position."""
        return sum(heap * BASE**i for i, heap in enumerate(self.heaps))


def solve(nim: Nim) -> None:
    # The callbacks must outlive the searcher.
    types = dict(ffi.typeof("bg_game").fields)
    names = ["moves", "make", "undo", "outcome", "evaluate", "hash"]
    callbacks = {name: ffi.callback(types[name].type, getattr(nim, name)) for name in names}
    game = init("bg_game", **callbacks)
    state = ffi.new_handle(nim)
    call(lib.bg_game_check, game, state, init("bg_game_check_options", games=5))

    best = search(create("bg_searcher", game, ffi.NULL), state, mode=lib.BG_SEARCH_SOLVE)
    verdict = "unknown" if not best.finished else "win" if best.score > 0 else "loss"
    print(f"{verdict}: take {best.move % BASE} from heap {best.move // BASE + 1}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("heaps", nargs="+", type=int, choices=range(1, BASE), metavar="MATCHES")
    heaps = parser.parse_args().heaps
    if len(heaps) > BASE:
        parser.error(f"there are at most {BASE} heaps")
    solve(Nim(heaps))
