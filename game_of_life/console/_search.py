"""Find what becomes of many soups, on all cores, and sum up the results."""

import gc
import multiprocessing
import os
import signal
import threading
from collections import Counter, deque
from collections.abc import Generator, Iterable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from typing import Final

from game_of_life.analysis import Entry
from game_of_life.console._opening import Soups
from game_of_life.console._summary import Record, print_fact, record_of, rule_and_edges
from game_of_life.system.processes import processors

_MAX_WORKERS: Final = 61  # Windows allows no more.
# Enough to keep the others busy while one worker has a slow soup. More would only use memory.
_SEEDS_QUEUED_PER_WORKER: Final = 200

_LONGEST_SHOWN: Final = 10
_COMMONEST_SHOWN: Final = 100
_RAREST_SHOWN: Final = 10
_UNKNOWN_SHOWN: Final = 20


def search(soups: Soups, seeds: range, limit: int | None) -> Generator[Record, None, None]:
    """Yield a record for each seed, in order. Closing the generator ends the worker processes."""
    workers = min(processors(), len(seeds), _MAX_WORKERS)
    other_processes = set(multiprocessing.active_children())
    queued: deque[Future[Record]] = deque()
    with ProcessPoolExecutor(workers, initializer=_start_worker) as pool:
        try:
            for seed in seeds:  # pool.map would queue every seed at once.
                queued.append(pool.submit(_try_seed, soups, seed, limit))
                if len(queued) > workers * _SEEDS_QUEUED_PER_WORKER:
                    yield queued.popleft().result()
            while queued:
                yield queued.popleft().result()
        except BrokenExecutor:
            raise OSError("a worker process was killed, perhaps for lack of memory") from None
        finally:
            # The pool itself would wait for them, and one soup can take a long time.
            for worker in set(multiprocessing.active_children()) - other_processes:
                worker.kill()


def _start_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The main process deals with Ctrl-C.
    gc.set_threshold(100_000)  # HashLife makes many small objects, and little garbage.
    threading.Thread(target=_exit_if_the_main_process_dies, daemon=True).start()


def _exit_if_the_main_process_dies() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _try_seed(soups: Soups, seed: int, limit: int | None) -> Record:
    return record_of(soups.pattern(seed), limit) | {"seed": seed}


class Report:
    """What a search has found so far. It does not keep each soup, so it stays small."""

    def __init__(self, soups: Soups, seeds: range) -> None:
        self._soups, self._seeds = soups, seeds
        self._tried = self._unknown = self._not_counted = 0
        self._longest: list[tuple[int, int]] = []  # Each is a lifetime and a seed.
        # A kind of object is its name and its apgcode.
        self._counts: Counter[tuple[str | None, str]] = Counter()
        self._first_seed: dict[tuple[str | None, str], int] = {}
        self._unknown_seeds: list[str] = []

    def add(self, record: Record) -> None:
        seed, end = record["seed"], record["outcome"]
        self._tried += 1
        if end["kind"] == "unknown":
            self._unknown += 1
            if self._unknown <= _UNKNOWN_SHOWN:
                self._unknown_seeds.append(f"seed {seed}")
            return
        self._longest.append((end["since"], seed))
        self._longest.sort(key=lambda each: each[0], reverse=True)
        del self._longest[_LONGEST_SHOWN:]
        if end["census"] is None:
            self._not_counted += 1
        for entry in end["census"] or []:
            kind = entry["name"], entry["apgcode"]
            self._counts[kind] += entry["count"]
            self._first_seed.setdefault(kind, seed)

    def print(self) -> None:
        soups, seeds = self._soups, self._seeds
        tried = f"{self._tried:,} of the {len(seeds):,} from {seeds[0]} to {seeds[-1]}"
        print_fact("seeds tried", tried)
        print_fact("soup", f"{soups.width} by {soups.height}")
        print_fact("rule", rule_and_edges(soups.empty))

        longest = []
        for since, seed in self._longest:
            longest.append(f"{since:,} generation{'' if since == 1 else 's'}: seed {seed}")
        _print_list("longest", longest)

        entries = [Entry(*kind, count) for kind, count in self._counts.most_common()]
        others = sum(entry.count for entry in entries[_COMMONEST_SHOWN:])
        _print_list("census", [_joined(map(str, entries[:_COMMONEST_SHOWN]), others)])
        if self._not_counted:
            print_fact("", f"soups with too many cells for a census: {self._not_counted:,}")

        rarest = []
        for entry in reversed(entries[-_RAREST_SHOWN:]):
            rarest.append(f"{entry}: seed {self._first_seed[entry.name, entry.apgcode]}")
        _print_list("rarest", rarest)
        _print_list("unknown", [_joined(self._unknown_seeds, self._unknown - _UNKNOWN_SHOWN)])

        if self._longest:  # The command is there to be copied, so it is never wrapped.
            _, best_seed = self._longest[0]
            print("\nTo watch the longest-lived soup:")
            print(f"game-of-life live random {soups.options()} --seed {best_seed}")


def _joined(items: Iterable[str], left_out: int) -> str:
    text = ", ".join(items) or "none"
    return f"{text} and {left_out:,} more" if left_out > 0 else text


def _print_list(label: str, lines: list[str]) -> None:
    print()
    for number, line in enumerate(lines or ["none"]):
        print_fact(label if number == 0 else "", line)
