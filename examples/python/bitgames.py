"""The shared libbitgames that pkg-config finds, with declarations that cffi reads from its headers.

`lib` has every function and constant of the C interface, under its C name.
"""

import re
import signal
import subprocess
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any, TypeAlias

import cffi

Pointer: TypeAlias = Any  # cffi's types exist only at run time.


def _output(*command: str) -> str:
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout


def _folder(name: str) -> Path:
    return Path(_output("pkg-config", f"--variable={name}", "bitgames").strip())


def _declarations() -> str:
    """The preprocessed headers, less what cffi cannot take."""
    include = _folder("includedir")
    source = _output("cc", "-E", "-dD", f"-I{include}", str(include / "bitgames/bitgames.h"))
    parts = re.split(r'^# \d+ "(.*)".*\n', source, flags=re.M)
    files = zip(parts[1::2], parts[2::2], strict=True)
    ours = "".join(text for file, text in files if Path(file).parent.name == "bitgames")
    # The inline helpers are symbols too, so their bodies can go.
    ours = re.sub(r"^static inline (.*?\)) {$.*?^}", r"\1;", ours, flags=re.M | re.S)
    numbers = re.findall(r"^#define (\w+) \(?(-?\d\w*)\)?$", ours, flags=re.M)
    code = re.sub(r"^#.*", "", ours, flags=re.M)
    return code + "".join(f"#define {name} {number}\n" for name, number in numbers)


ffi: Any = cffi.FFI()
ffi.cdef(_declarations())
lib: Any = ffi.dlopen(str(_folder("libdir") / "libbitgames.so.1"))


class Error(Exception):
    """A call has failed."""


def call(function: Callable[..., int], *arguments: object) -> None:
    """Calls a function that returns a status, and adds the `bg_error` if it takes one."""
    error = ffi.new("bg_error *")
    takes_error = ffi.typeof(function).args[-1] == ffi.typeof(error)
    status = function(*arguments, error) if takes_error else function(*arguments)
    if status != lib.BG_OK:
        message = error.message if takes_error else lib.bg_status_text(status)
        raise Error(ffi.string(message).decode())


def init(struct: str, **fields: object) -> Pointer:
    """What BG_INIT does."""
    return ffi.new(f"{struct} *", {"size": ffi.sizeof(struct), **fields})


def create(kind: str, *arguments: object) -> Pointer:
    """A handle such as "bg_chess", which is destroyed with its Python object."""
    handle = ffi.new(f"{kind} **")
    call(getattr(lib, f"{kind}_create"), *arguments, handle)
    return ffi.gc(handle[0], getattr(lib, f"{kind}_destroy"))


def search(searcher: Pointer, state: Pointer, **options: object) -> Pointer:
    """Returns a `bg_search_result`. Ctrl-C ends the search with the best move so far.

    Python handles signals only between its own steps, so the C call gets another thread.
    """
    stop = ffi.new("bg_signal *")
    result = init("bg_search_result")
    limits = init("bg_search_options", stop=stop, **options)
    handler = signal.signal(signal.SIGINT, lambda *_: lib.bg_signal_raise(stop))
    threading.stack_size(4 << 20)  # musl's default is too small for a deep search.
    try:
        with ThreadPoolExecutor() as pool:
            pool.submit(call, lib.bg_search, searcher, state, limits, result).result()
    finally:
        signal.signal(signal.SIGINT, handler)
    return result
