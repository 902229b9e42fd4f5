"""Prevent accidents. This would not stop a program that is written to do harm."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Final

from game_of_life.grader.blame import Cause
from game_of_life.grader.child.watch import Watch

_CHANGES: Final = ("os.remove", "os.rmdir", "os.rename", "os.mkdir", "os.truncate", "shutil.rmtree")
_NETWORK: Final = ("socket.bind", "socket.connect", "socket.sendto", "socket.getaddrinfo")


@contextmanager
def guarding_against_accidents(folder: str, watch: Watch) -> Iterator[None]:
    """Inside `with`, refuse to use the network, or to change a file outside `folder`."""
    is_on = True

    def audit(event: str, arguments: tuple[Any, ...]) -> None:  # pragma: no cover
        if is_on and (action := _forbidden_action(event, arguments, folder)):
            watch.doubt(Cause.REFUSED, action)
            raise PermissionError(f"a program may not {action} during a check")

    # A step may pause, or clear the screen with a shell command. Neither changes its answer.
    vars(time)["sleep"] = lambda seconds: None
    vars(os)["system"] = lambda command: 0
    sys.dont_write_bytecode = True  # Otherwise importing a library could count as writing a file.
    sys.addaudithook(audit)
    try:
        yield
    finally:
        is_on = False  # Python has no way to remove an audit hook.


def _forbidden_action(
    event: str, arguments: tuple[Any, ...], folder: str
) -> str:  # pragma: no cover
    if event in _NETWORK:
        return "use a network socket"
    if event == "import" and arguments[0].startswith("multiprocessing.popen_spawn"):
        # A new Python could not import the program as we did, so a Pool would wait for ever.
        return "start another Python"
    is_writing = event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR)
    if is_writing or event in _CHANGES:
        for path in arguments[: 2 if event == "os.rename" else 1]:
            if isinstance(path, int) or path == os.devnull:
                continue
            if not os.path.realpath(os.fsdecode(path)).startswith(os.path.join(folder, "")):
                return "change a file outside its folder"
    return ""
