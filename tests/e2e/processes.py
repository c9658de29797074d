"""Runs a campaign in the background, and finds the processes that descend from it."""

import contextlib
import os
import signal
import subprocess
import time
import uuid
from pathlib import Path

from driver import HLOFUZZ

PATIENCE = 200


def wait_until(condition, what):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting until {what}"
        time.sleep(0.03)
    return result


def kill(pids):
    for pid in pids:
        with contextlib.suppress(ProcessLookupError):
            os.kill(pid, signal.SIGKILL)


class Running:
    """Its descendants inherit a mark in their environment, wherever they are reparented."""

    def __init__(self, *arguments, env=None):
        mark = uuid.uuid4().hex
        self.mark = mark.encode()
        self.process = subprocess.Popen(
            [HLOFUZZ, "fuzz", *map(str, arguments)],
            env={**os.environ, **(env or {}), "HLOFUZZ_TEST_MARK": mark},
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            errors="replace",
            start_new_session=True,
        )

    def __enter__(self):
        return self

    def __exit__(self, *_):
        kill(self.family())
        self.process.communicate()

    def family(self):
        """The name of each process, by its id."""
        found = {}
        for pid in filter(str.isdigit, os.listdir("/proc")):
            with contextlib.suppress(OSError):
                if self.mark in Path("/proc", pid, "environ").read_bytes():
                    found[int(pid)] = Path("/proc", pid, "comm").read_text().strip()
        return found

    def named(self, *starts):
        return sorted(pid for pid, name in self.family().items() if name.startswith(starts))

    def wait_until(self, condition, what):
        def holds():
            assert self.process.poll() is None, f"it ended before {what}: {self.finish()}"
            return condition()

        return wait_until(holds, what)

    def finish(self):
        """Its status, output and errors, once no process of it is left."""
        self.process.wait(PATIENCE)
        wait_until(lambda: not self.family(), "no process is left")
        return self.process.returncode, *self.process.communicate()
