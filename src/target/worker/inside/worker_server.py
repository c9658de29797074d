"""The serving loop of a Python worker, on top of server.c."""

import ctypes
import enum
import gc
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple, NoReturn


class Status(enum.IntEnum):
    """RunStatus in target.h, without what only hlofuzz can observe."""

    OK = 0
    INPUT_REJECTED = 1
    BAD_PIPELINE = 2
    DECLINED = 3
    INVALID_OUTPUT = 4
    NO_ROUND_TRIP = 5


class Request(NamedTuple):
    pipeline: str  # empty for no pass
    program: str
    begin_reparse: Callable[[str], bool]  # as in server.h
    is_screening: bool = False  # as in target.h


class Reply(NamedTuple):
    status: Status
    output: str = ""
    diagnostic: str = ""


def serve(handle: Callable[[Request], Reply], keeps_passes: bool = False) -> NoReturn:
    """Answers requests in forked children. Call it before any thread exists.

    A compiler that keeps its passes between requests, and starts no thread, gets them warmed up.
    """

    @ctypes.PYFUNCTYPE(None, ctypes.c_void_p, ctypes.c_char_p)  # type: ignore[untyped-decorator]
    def warm_up(_: int, pipeline: bytes) -> None:
        handle(Request(pipeline.decode(), "func.func @main() { return }", lambda _: True))

    # A collection in a child would write to every old object, and so copy its page.
    gc.freeze()
    # PyDLL holds the interpreter's lock across the fork, so that the child owns it.
    library = ctypes.PyDLL(str(Path(__file__).with_name("libhlofuzz-server.so")))
    library.server_start_warm.restype = ctypes.c_void_p
    library.server_pipeline.restype = ctypes.c_char_p
    library.server_program.restype = ctypes.c_char_p
    library.server_is_screening.restype = ctypes.c_bool
    library.server_begin_reparse.restype = ctypes.c_bool
    server = ctypes.c_void_p(library.server_start_warm(warm_up if keeps_passes else None, None))

    def begin_reparse(custom: str) -> bool:
        return bool(library.server_begin_reparse(server, custom.encode()))

    while True:
        library.server_receive(server)
        pipeline = library.server_pipeline(server).decode(errors="replace")
        program = library.server_program(server).decode(errors="replace")
        request = Request(pipeline, program, begin_reparse, library.server_is_screening(server))
        status, output, diagnostic = handle(request)
        library.server_reply(server, int(status), output.encode(), diagnostic.encode())
