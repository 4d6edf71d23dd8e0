"""A local record of every draft, rejection and fallback. It holds answers, so only its owner can read it."""

import json
import os
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from health_agent.core.calls import Json
from health_agent.core.clock import Clock

FILE_NAME = "ask-log.jsonl"
# Then it becomes `.old`, and the one before that goes.
LARGEST_BYTES = 5 << 20


@dataclass(frozen=True)
class AskLog:
    path: Path
    clock: Clock

    def write(self, event: str, **fields: object) -> None:
        """A log that cannot be written costs no one their answer."""
        line = json.dumps({"at": self.clock.now().isoformat(timespec="seconds"), "event": event, **fields})
        with suppress(OSError):
            if self.path.exists() and self.path.stat().st_size > LARGEST_BYTES:
                self.path.replace(self.path.with_suffix(".old"))
            with open(self.path, "a", opener=lambda path, flags: os.open(path, flags, 0o600)) as file:
                file.write(line + "\n")

    def entries(self) -> list[Json]:
        """Oldest first, without a line that a crash left half-written."""
        found = []
        for line in self.path.read_bytes().splitlines() if self.path.exists() else []:
            with suppress(ValueError):
                found.append(json.loads(line))
        return found

    def outcomes(self) -> list[Json]:
        """How each question that went to the model ended: `answer` or `fallback`."""
        return [entry for entry in self.entries() if entry["event"] in ("answer", "fallback")]
