"""From a path, which may be a file, a folder or a zip, to the exports in it. Content decides, never the name."""

import io
from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from pathlib import Path

from health_agent.core.errors import UnreadableFileError
from health_agent.core.records import Feed, Reading
from health_agent.sources import apple, auto_export, diaries, lifting, spreadsheet
from health_agent.sources.containers import Container, File, HintsFor, files_in, refuse_bombs
from health_agent.sources.faults import RefusedFile, legible, named_errors
from health_agent.sources.format import LARGEST_TABLE_MB, Format, Hints, OnShare, app_of
from health_agent.sources.spreadsheet.lookalikes import lookalike
from health_agent.sources.wearables import MAKERS
from health_agent.sources.wearables.reading import Archive, Maker, Member

# The first group that knows a file reads it. Tables take longer to recognise, and almost any is a spreadsheet.
_APPS: tuple[tuple[Format, ...], ...] = ((apple.FORMAT,), (auto_export.FORMAT,), (*lifting.FORMATS, *diaries.FORMATS))
_FORMATS = (*_APPS, (spreadsheet.FORMAT,))
FILE_FEEDS = (*(kind.feed for group in _FORMATS for kind in group), *(maker.feed for maker in MAKERS))
# What an Apple export holds beside its data, under the same names in every language.
_APPLE_EXTRAS = frozenset({"export_cda.xml", "workout-routes", "electrocardiograms", "clinical-records"})
# Beside a maker's export, a folder with more files than this is the bulk of it, and no other app's.
MOST_FILES_OF_AN_APP = 50


@dataclass(frozen=True)
class Export:
    name: str
    feed: Feed
    # Reports the share of the export that is behind it.
    read: Callable[[Hints, OnShare], Reading]
    # Of its file. The files of a maker's export have one between them.
    key: str
    files: list[File]
    # The same for files that one answer fits: those of one app, or spreadsheets with the same titles.
    kind: str
    # Only tables leave questions open.
    is_table: bool = True


@dataclass
class Found:
    exports: list[Export] = field(default_factory=list)
    # Of a folder or zip, those that cannot be opened or are over a limit.
    refused: list[RefusedFile] = field(default_factory=list)
    # The other files of a folder or zip, each with what it is, if that is known.
    passed_over: dict[str, str | None] = field(default_factory=dict)
    # How many files of a maker's export are of no use. There can be thousands, so they are not named.
    unused: int = 0


@contextmanager
def open_exports(
    path: Path,
    hints_for: HintsFor = lambda _: Hints(),
    scratch: Path | None = None,
    looked_at: OnShare = lambda _: None,
) -> Iterator[Found]:
    with ExitStack() as stack:
        with named_errors(path.name):
            listed = files_in(path, stack, hints_for)
            files = [file for file in listed if isinstance(file, File)]
            refused = [file for file in listed if isinstance(file, RefusedFile)]
            if not refused and not any(file.size for file in files):
                raise UnreadableFileError("it is empty.")
            search = _Sorting(Found(refused=refused), len(listed) == 1, scratch)
            for done, file in enumerate(files):
                looked_at(done / len(files))
                search.look_at(file)
            found = search.finish()
        yield found


class _Sorting:
    """Makers take their files first. What is left goes to the formats that read one file at a time."""

    def __init__(self, found: Found, is_one_file: bool, scratch: Path | None) -> None:
        self._found, self._is_one_file, self._scratch = found, is_one_file, scratch
        self._files: list[File] = []
        self._taken: set[File] = set()
        self._members: dict[tuple[Maker, object], list[Member]] = defaultdict(list)
        self._has_apple = False

    def look_at(self, file: File) -> None:
        with self._refusing_only(file.key, file.name):
            is_apple = apple.recognises(head := file.head())
            self._has_apple = self._has_apple or is_apple
            # Its words are clues to many makers, who would each try it as a table.
            for maker in () if is_apple else MAKERS:
                if part := maker.part_of(file.parts[-1], head):
                    self._members[maker, file if maker.is_one_file else file.container.whole].append(Member(part, file))
            self._files.append(file)

    def finish(self) -> Found:
        exported: list[File] = []
        for (maker, _), members in self._members.items():
            if any(member.part.tells_the_maker for member in members):
                self._take_archive(maker, members)
                exported += [] if maker.is_one_file else [member.file for member in members]
        is_of_an_export = _lies_among(exported)
        rest = [file for file in self._files if file not in self._taken]
        crowds = Counter((file.container, file.parts[:-1]) for file in rest)
        formats = (*_FORMATS, (spreadsheet.UNCLEAR_FORMAT,)) if self._is_one_file else _FORMATS
        for file in rest:
            if self._has_apple and _APPLE_EXTRAS.intersection(file.parts):
                continue
            with self._refusing_only(file.key, file.name):
                if not is_of_an_export(file):
                    if not self._take_file(file, head := file.head(), formats):
                        self._found.passed_over[file.name] = _what_else(head)
                else:
                    is_bulk = crowds[file.container, file.parts[:-1]] > MOST_FILES_OF_AN_APP
                    self._found.unused += is_bulk or not self._take_file(file, file.head(), _APPS)
        self._leave_out_bombs()
        if not (self._found.exports or self._found.refused):
            refuse_bombs(self._files)
            raise UnreadableFileError(_why_not(next(filter(None, self._found.passed_over.values()), None)))
        return self._found

    def _take_archive(self, maker: Maker, members: list[Member]) -> None:
        files = [member.file for member in members]

        def read(hints: Hints, progress: OnShare) -> Reading:
            for file in files:
                file.given_encoding = hints.encoding
            return maker.rows(Archive(members, hints, progress, self._scratch))

        self._taken.update(files)
        key = f"{files[0].key} ({maker.feed.name})"
        name = files[0].name if maker.is_one_file else legible(files[0].container.path.resolve().name)
        with self._refusing_only(key, name):
            for part, file in members:
                file.refuse_over(part.largest_mb)
            self._found.exports.append(Export(name, maker.feed, read, key, files, app_of(maker.feed)))

    def _take_file(self, file: File, head: bytes, groups: tuple[tuple[Format, ...], ...]) -> bool:
        name = file.parts[-1].lower()
        for group in groups:
            if kinds := [kind for kind in group if fnmatchcase(name, kind.file_name) and kind.recognises(head)]:
                file.refuse_over(min(kind.largest_mb for kind in kinds))
                self._taken.add(file)
                self._found.exports += [_export(file, head, kind) for kind in kinds]
                return True
        return False

    def _leave_out_bombs(self) -> None:
        zips: dict[Container, set[File]] = defaultdict(set)
        for file in (file for export in self._found.exports for file in export.files if file.container.zipped_size):
            zips[file.container].add(file)
        for container, files in zips.items():
            others = [export for export in self._found.exports if files.isdisjoint(export.files)]
            exports, self._found.exports = self._found.exports, others
            with self._refusing_only(str(container.path), legible(container.path.name)):
                refuse_bombs(files)
                self._found.exports = exports

    @contextmanager
    def _refusing_only(self, key: str, name: str) -> Iterator[None]:
        """One file's fault costs no other."""
        if self._is_one_file:
            yield
            return
        try:
            with named_errors(name):
                yield
        except UnreadableFileError as error:
            self._found.refused.append(RefusedFile(key, name, error))


def _lies_among(exported: list[File]) -> Callable[[File], bool]:
    """Whether a file came with these. One that the person keeps beside the export's folder did not."""
    wholes = {file.container.whole for file in exported}
    flat = {file.container.whole for file in exported if len(file.parts) == 1 or file.container.zipped_size}
    return lambda file: file.container.whole in (flat if len(file.parts) == 1 else wholes)


def _export(file: File, head: bytes, kind: Format) -> Export:
    is_table = kind.largest_mb <= LARGEST_TABLE_MB

    def read(hints: Hints, progress: OnShare) -> Reading:
        with io.BytesIO(file.content()) if is_table else file.open() as stream:
            for item in kind.read(stream, hints):
                yield item
                progress(min(1, stream.tell() / file.size))

    alike = spreadsheet.titles_of(head) if kind.feed == spreadsheet.FORMAT.feed else app_of(kind.feed)
    return Export(file.name, kind.feed, read, file.key, [file], alike, is_table)


def _what_else(head: bytes) -> str | None:
    if auto_export.is_sync_file(head):
        return "an iCloud sync file of Health Auto Export and not its JSON export"
    return lookalike(head)


def _why_not(what: str | None) -> str:
    if what:
        return f"it is {what}, which this app does not read."
    apps = ", ".join(dict.fromkeys(app_of(feed) for feed in FILE_FEEDS if feed != spreadsheet.FORMAT.feed))
    return f"it is neither an export that this app recognises ({apps}), nor a spreadsheet with a column of dates."
