"""Forks a Python tool for each run, as fork_server.c does a native one. See launcher.h.

Usage: python_fork_server.py SCRIPT ARGUMENT...
"""

import contextlib
import ctypes
import gc
import importlib
import os
import resource
import runpy
import signal
import socket
import struct
import sys
import tempfile
import threading

CONTROL = 3
GREETING = 0x686C6F66
PR_SET_PDEATHSIG = 1


def receive(control: socket.socket, layout: str) -> tuple[int, ...]:
    return struct.unpack(layout, control.recv(struct.calcsize(layout), socket.MSG_WAITALL))


def receive_word(control: socket.socket) -> str:
    _, first, second = receive(control, "iII")
    return os.fsdecode(control.recv(first + second, socket.MSG_WAITALL)[: first - 1])


def become_run(streams: list[int], cpu_seconds: int) -> None:
    os.setpgid(0, 0)
    ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, signal.SIGKILL)
    resource.setrlimit(resource.RLIMIT_CPU, (cpu_seconds, cpu_seconds + 2))
    for number, stream in enumerate(streams):
        os.dup2(stream, number)
        os.close(stream)


def run_script(script: str) -> int:
    try:
        runpy.run_path(script, run_name="__main__")
    except SystemExit as end:
        if isinstance(end.code, str):
            print(end.code, file=sys.stderr)
        return end.code if isinstance(end.code, int) else int(end.code is not None)
    except BaseException:
        sys.excepthook(*sys.exc_info())
        return 1
    return 0


def main() -> None:
    sys.argv = sys.argv[1:]
    sys.path[0] = os.path.dirname(sys.argv[0])
    control = socket.socket(fileno=CONTROL)
    runpy.run_path(sys.argv[0], run_name="loaded")
    control.sendall(struct.pack("i", GREETING))
    # A tool imports most of itself only when it needs it. What one run imported, the next has.
    with tempfile.TemporaryFile("w+") as imported:
        while threading.active_count() == 1:
            streams = [each for _ in range(3) for each in socket.recv_fds(control, 1, 1)[1]]
            if not streams:
                break
            cpu_seconds, _, count = receive(control, "iii")
            words = [receive_word(control) for _ in range(count)]
            gc.freeze()
            known = set(sys.modules)
            run = os.fork()
            if run == 0:
                control.close()
                become_run(streams, cpu_seconds)
                sys.argv += words
                status = run_script(sys.argv[0])
                print(*(name for name in sys.modules if name not in known), file=imported)
                for stream in imported, sys.stdout, sys.stderr:
                    stream.flush()
                os._exit(status)
            for descriptor in streams:
                os.close(descriptor)
            control.sendall(struct.pack("i", run))
            status = os.waitpid(run, 0)[1]
            imported.seek(0)
            for name in imported.read().split():
                with contextlib.suppress(Exception):
                    importlib.import_module(name)
            imported.seek(0)
            imported.truncate()
            control.sendall(struct.pack("i", status))


if __name__ == "__main__":
    main()
