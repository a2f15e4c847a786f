"""What the file benchmarks share: running a program under a memory cap, and the text of levels."""

import os
import resource
import subprocess
import tempfile
from collections import namedtuple

Run = namedtuple("Run", "seconds mebibytes status message")

HEAD = b'{"format": "puzzle-lathe", "version": 1, "levels": [\n'
SMALL_LEVEL = (
    b'{"id": "%d", "rules": "maze", "terrain": ["########", "#......#", "#.##...#", "#......#", '
    b'"#...##.#", "#......#", "########"], "objects": [{"type": "player", "x": 1, "y": 1}, '
    b'{"type": "crate", "x": 3, "y": 3}, {"type": "target", "x": 5, "y": 3}]}'
)


def cap_memory():
    resource.setrlimit(resource.RLIMIT_AS, (1 << 30, 1 << 30))


def measure(*command):
    """CPU time and peak memory, within 1 GiB of address space."""
    with tempfile.TemporaryFile() as errors:
        process = subprocess.Popen(
            command, stdout=subprocess.DEVNULL, stderr=errors, preexec_fn=cap_memory
        )
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        errors.seek(0)
        message = errors.read().decode().strip()
    return Run(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, process.returncode, message)
