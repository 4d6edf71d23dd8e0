"""Apple Health's export.xml, read in pieces so that memory stays flat and every core has work."""

from typing import IO

from health_agent.core.records import Feed, Reading, ReadItem, Rows
from health_agent.core.threads import map_ahead
from health_agent.sources.apple.about import read_about
from health_agent.sources.apple.devices import Devices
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
    parser, devices = Parser(), Devices()

    def parse(xml: bytes) -> tuple[Piece, list[ReadItem]]:
        piece = Piece(parser, xml)
        readers = (read_samples,) if piece.has_only_records else (read_about, read_samples, read_workouts)
        return piece, [item for reader in readers for item in reader(piece)]

    for piece, items in map_ahead(parse, split(stream), WORKERS):
        for item in items:
            yield devices.labelled(item, piece) if isinstance(item, Rows) else item


# The largest real exports are about 4 GB.
FORMAT = Format(Feed("Apple Health", is_snapshot=True, priority=30), recognises, read, largest_mb=32 * 1024)
