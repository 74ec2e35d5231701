"""Plays chess moves, and searches the position until Ctrl-C or a time limit."""

import argparse
import sys

from bitgames import Error, Pointer, call, create, ffi, lib, search


def san(position: Pointer, moves: Pointer, count: int) -> str:
    text = ffi.new("char[]", (count + 1) * 2 * lib.BG_CHESS_MOVE_CAPACITY)
    call(
        lib.bg_chess_write_line, position, moves, count, lib.BG_CHESS_SAN, text, len(text), ffi.NULL
    )
    return str(ffi.string(text), "utf-8")


def analyse(moves: str, milliseconds: int) -> None:
    position = create("bg_chess", ffi.NULL)
    call(lib.bg_chess_play_text, position, moves.encode())
    searcher = create("bg_searcher", lib.bg_chess_game_sized(ffi.sizeof("bg_game")), ffi.NULL)

    def show(line: Pointer, _context: Pointer) -> None:
        pv = san(position, line.pv, line.pv_length)
        print(f"depth {line.depth}, score {line.score}: {pv}", flush=True)

    progress = ffi.callback("void(const bg_search_result *, void *)", show)
    best = search(searcher, position, milliseconds=milliseconds, progress=progress)
    if best.move != lib.BG_NO_MOVE:
        start = lib.bg_chess_move_from(best.move)
        square = f"{'abcdefgh'[lib.bg_chess_file(start)]}{lib.bg_chess_rank(start) + 1}"
        print(f"best: {san(position, best.pv, 1)} from {square}")
        call(lib.bg_chess_play, position, best.move)
    print("status:", ffi.string(lib.bg_result_text(lib.bg_chess_result(position))).decode())


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("moves", nargs="*", metavar="MOVE", help="such as e4 or g1f3")
    parser.add_argument("--ms", type=int, default=0, help="stop after this many milliseconds")
    arguments = parser.parse_args()
    if not 0 <= arguments.ms < 2**63:
        parser.error("--ms is out of range")
    try:
        analyse(" ".join(arguments.moves), arguments.ms)
    except Error as error:
        sys.exit(f"{parser.prog}: {error}")
