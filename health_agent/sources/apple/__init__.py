"""Apple Health's export.xml, read in pieces so that memory stays flat and every core has work."""

from collections import deque
from concurrent.futures import Future, ThreadPoolExecutor
from typing import IO

from health_agent.core.records import About, Feed, Reading, Rejected, Rows, Skipped
from health_agent.sources.apple.about import read_about
from health_agent.sources.apple.pieces import ROOT, split
from health_agent.sources.apple.samples import read_samples
from health_agent.sources.apple.workouts import read_workouts
from health_agent.sources.apple.xml import Parser, Piece
from health_agent.sources.format import Format, Hints

# Unzipping feeds about this many parsers; more would only hold more memory.
WORKERS = 3


def recognises(head: bytes) -> bool:
    return b"<!DOCTYPE HealthData" in head or ROOT.search(head) is not None


def read(stream: IO[bytes], _: Hints) -> Reading:
    parser = Parser()

    def read_piece(xml: bytes) -> list[Rows | Rejected | Skipped | About]:
        piece = Piece(parser, xml)
        return [*read_about(piece), *read_samples(piece), *read_workouts(piece)]

    with ThreadPoolExecutor(WORKERS) as pool:
        pending: deque[Future[list[Rows | Rejected | Skipped | About]]] = deque()
        for xml in split(stream):
            pending.append(pool.submit(read_piece, xml))
            if len(pending) > WORKERS:
                yield from pending.popleft().result()
        while pending:
            yield from pending.popleft().result()


FORMAT = Format(Feed("Apple Health", is_snapshot=True, priority=30), recognises, read)
