"""Cut the export into small documents, each holding some whole children of <HealthData>.

Only the cut is made by looking at bytes, which is safe because `<` cannot stand inside an attribute. A cut in the
wrong place would leave a tag open, and the parser would refuse the piece.
"""

import re
from collections.abc import Iterator
from typing import IO

from health_agent.core.errors import UnreadableFileError

PIECE_BYTES = 4 << 20
# A zip gives a piece a third sooner in several reads, each of which fits the processor's cache.
READS_OF_A_PIECE = 16
# The largest real elements, workouts with their route inside, are a few megabytes.
LARGEST_ELEMENT_BYTES = 64 << 20
# A meal with every nutrient is about 30 KB.
LARGEST_CORRELATION_BYTES = 256 << 10

ROOT = re.compile(rb"<HealthData(\s[^<>]*)?>")
_OPEN, _CLOSE = b"<HealthData>", b"</HealthData>"
_CHILDREN = (b"<Record ", b"<Workout ", b"<Correlation ", b"<ActivitySummary ", b"<ClinicalRecord ", b"<Audiogram ")
_CUT_SHORT = (
    "the file is incomplete: it is cut short before </HealthData>, so whole metrics are missing. Export it again."
)


def split(stream: IO[bytes]) -> Iterator[bytes]:
    pending = stream.read(PIECE_BYTES)
    root = ROOT.search(pending)
    if not root:
        raise UnreadableFileError(_CUT_SHORT)
    # The DTD is dropped unread: iOS 16 wrote a broken one, and no entity of anyone's making is ever expanded.
    pending = pending[root.end() :]
    while any(more := [stream.read(PIECE_BYTES // READS_OF_A_PIECE) for _ in range(READS_OF_A_PIECE)]):
        cut = _last_child_start(pending)
        yield b"".join((_OPEN, memoryview(pending)[:cut], _CLOSE))
        pending = b"".join((pending[cut:], *more))
        if len(pending) > LARGEST_ELEMENT_BYTES:
            raise UnreadableFileError(
                f"it holds an element of over {LARGEST_ELEMENT_BYTES >> 20} MB, as no export does."
            )
    if _CLOSE not in pending:
        raise UnreadableFileError(_CUT_SHORT)
    yield _OPEN + pending


def _last_child_start(xml: bytes) -> int:
    cut = 0
    for tag in _CHILDREN:
        cut = max(cut, xml.rfind(tag, cut))
    # A Correlation is the only child that holds Records of its own.
    opened = xml.rfind(b"<Correlation", max(0, cut - LARGEST_CORRELATION_BYTES), cut)
    return opened if opened >= 0 and xml.find(b"</Correlation>", opened, cut) < 0 else cut
