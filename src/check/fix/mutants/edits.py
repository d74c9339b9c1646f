"""Runs many edits in one interpreter, each with globals of its own. See batch.rs."""

import _thread
import json
import os
import sys
import threading
import time
from typing import List, Optional

# A recursion without end must not take the interpreter with it.
MOST_CALLS = 6000


class Watch:
    """Interrupts a run whose time is up, and gives up on one that will not stop."""

    def __init__(self, limit: float) -> None:
        self.limit = limit
        self.started: Optional[float] = None

    def keep(self) -> None:
        while True:
            time.sleep(0.01)
            started = self.started
            used = 0.0 if started is None else time.process_time() - started
            if used > 3 * self.limit:
                os._exit(0)
            if used > self.limit:
                _thread.interrupt_main()


def run(source: str, watch: Watch) -> str:
    """How the run ended, and its milliseconds."""
    for number, name, mode in ((0, "in", "r"), (1, "out", "w")):
        with open(name, mode) as file:
            os.dup2(file.fileno(), number)
    sys.stdin = open(0, closefd=False)
    sys.stdout = output = open(1, "w", closefd=False)
    ending = "done"
    watch.started = started = time.process_time()
    try:
        try:
            exec(compile(source, "solution", "exec"), {"__name__": "__main__"})
        except SystemExit as exit:
            ending = "crashed" if exit.code else "done"
        for thread in threading.enumerate():
            if thread is not threading.current_thread() and not thread.daemon:
                thread.join()
    except BaseException:
        ending = "crashed"
    watch.started = None
    used = time.process_time() - started
    if not output.closed:
        output.flush()
    return "{} {}".format("stopped" if used > watch.limit else ending, int(used * 1000))


def run_all(sources_in_json: str) -> None:
    sources: List[str] = json.loads(sources_in_json)
    only = os.environ.get("GRIDJUDGE_EDIT")
    if only:
        exec(sources[int(only)], {"__name__": "__main__"})
        return
    limit, most, *numbers = map(int, sys.stdin.readline().split())
    with open("in", "w") as file:
        file.write(sys.stdin.read())
    results = open(os.dup(1), "wb", buffering=0)
    sys.stderr = open(os.devnull, "w")
    set_depth, usual_depth = sys.setrecursionlimit, sys.getrecursionlimit()
    sys.setrecursionlimit = lambda depth: set_depth(min(depth, MOST_CALLS))
    watch = Watch(limit / 1000)
    threading.Thread(target=watch.keep, daemon=True).start()
    for number in numbers:
        set_depth(usual_depth)
        ending = run(sources[number], watch)
        with open("out", "rb") as output:
            results.write(ending.encode() + b" " + output.read(most).replace(b"\0", b" ") + b"\0")
