"""Writes the marked parts of the reference pages from the code: `uv run python docs/generate.py`."""

import re
from argparse import Action, ArgumentParser
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from datetime import date, time
from pathlib import Path
from typing import Any, Literal, get_args, get_origin, get_type_hints

from pydantic import BaseModel
from pydantic.fields import FieldInfo

from health_agent.cli import parser
from health_agent.coach.nudge import CAUSES
from health_agent.coach.nudges import NUDGES
from health_agent.coach.signals import SIGNALS
from health_agent.core.catalog import CATALOG, COMMON, DESCRIPTIONS, metric_name
from health_agent.core.records import ENTRY_FEED, Feed
from health_agent.core.sheet_columns import ROLES
from health_agent.language.voice import in_english
from health_agent.sources.files import FILE_FEEDS
from tools.base import Result, Tool, WindowArguments
from tools.filters import DayKind, Threshold
from tools.registry import TOOLS

DOCS = Path(__file__).parent
MARKED_PART = re.compile(r"<!-- generated: (?P<name>[^\n]+) -->\n.*?<!-- end -->", re.DOTALL)

# By the name in each part's mark.
Parts = dict[str, str]

_TYPES: dict[object, str] = {
    bool: "true or false",
    int: "a whole number",
    float: "a number",
    str: "text",
    date: "a date",
    time: "a time",
    WindowArguments: "[a window](#windows)",
    Threshold: "[a threshold](#thresholds)",
    DayKind: "[a kind of day](#kinds-of-day)",
}
# The page explains these once, and each tool only names them.
_SHARED_ARGUMENTS = (*WindowArguments.model_fields, "weight_unit", "distance_unit")


def _table(titles: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [" | ".join(str(cell).replace("|", r"\|") for cell in row) for row in (titles, *rows)]
    return "\n".join([f"| {lines[0]} |", "|---" * len(titles) + "|", *(f"| {line} |" for line in lines[1:])])


def _listed(names: Iterable[object]) -> str:
    return ", ".join(f"`{name}`" for name in names)


def _sentence(help_text: str | None) -> str:
    return f"{help_text[0].upper()}{help_text[1:]}." if help_text else ""


def _as_typed(action: Action) -> str:
    value = "|".join(action.choices) if action.choices else str(action.metavar or action.dest.upper())
    if action.option_strings:
        return action.option_strings[0] if action.nargs == 0 else f"{action.option_strings[0]} {value}"
    return {"?": f"[{value}]", "*": f"[{value}...]", "+": f"{value}..."}.get(str(action.nargs), value)


def _command_rows(command: str, does: str, sub: ArgumentParser) -> Iterator[tuple[str, str, str]]:
    yield command, "", does
    for action in sub._actions:
        if action.dest not in ("help", "demo") and not isinstance(action.choices, Mapping):
            yield "", f"`{_as_typed(action)}`", _sentence(action.help)


def commands() -> Parts:
    top = parser()
    subs = next(action.choices for action in top._actions if isinstance(action.choices, Mapping))
    rows = [*_command_rows("(none)", "Open the dashboard.", top)]
    rows += [row for name, sub in subs.items() for row in _command_rows(f"`{name}`", _sentence(sub.description), sub)]
    with_demo = [name for name, sub in subs.items() if any("--demo" in one.option_strings for one in sub._actions)]
    return {
        "commands": _table(["Command", "Argument", "Meaning"], rows)
        + f"\n\nThese take `--demo`, to run on the demo's data: {_listed(with_demo)}.",
        "column roles": _table(["Meaning", "The column is"], ((f"`{role}`", said) for role, said in ROLES.items())),
    }


def _type_in_words(annotation: object) -> str:
    if get_origin(annotation) is Literal:
        return _listed(get_args(annotation))
    if inner := [_type_in_words(one) for one in get_args(annotation) if one is not type(None)]:
        return "a list of " * (get_origin(annotation) is list) + " or ".join(inner)
    return _TYPES[annotation]


def _arguments(model: type[BaseModel], without: Sequence[str] = ()) -> str:
    def row(name: str, field: FieldInfo) -> tuple[str, str, str]:
        return (
            f"`{name}`" + " (required)" * field.is_required(),
            _type_in_words(field.annotation),
            field.description or "",
        )

    rows = [row(name, field) for name, field in model.model_fields.items() if name not in without]
    return _table(["Argument", "Takes", "Notes"], rows) if rows else ""


def _models_in(annotation: object) -> list[type[BaseModel]]:
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return [annotation]
    return [model for one in get_args(annotation) for model in _models_in(one)]


def _own_fields(model: type[BaseModel]) -> dict[str, FieldInfo]:
    common = Result.model_fields if issubclass(model, Result) else {}
    return {name: field for name, field in model.model_fields.items() if name not in common and not field.exclude}


def _objects_in(model: type[BaseModel], prefix: str = "") -> Iterator[tuple[str, type[BaseModel]]]:
    """Every object inside a result, with its path."""
    for name, field in _own_fields(model).items():
        for inner in _models_in(field.annotation):
            yield prefix + name, inner
            yield from _objects_in(inner, f"{prefix}{name}.")


def _result_fields(tool: Tool[Any, Any]) -> str:
    results = [
        one for model in _models_in(get_type_hints(tool.run)["return"]) for one in (model, *model.__subclasses__())
    ]
    paths: dict[type[BaseModel], dict[str, None]] = defaultdict(dict)
    rows = []
    for result in results:
        form = f" ({metric_name(result.__name__).replace('_', ' ')})" if results[1:] else ""
        rows.append((f"the result{form}", _listed(_own_fields(result))))
        for path, model in _objects_in(result):
            paths[model][path] = None
    rows += [(_listed(where), _listed(_own_fields(model))) for model, where in paths.items()]
    return _table(["In", "Fields"], rows)


def _tool(tool: Tool[Any, Any]) -> str:
    shared = [name for name in _SHARED_ARGUMENTS if name in tool.arguments.model_fields]
    paragraphs = (
        f"### `{tool.name}`",
        f"> {tool.description}",
        f"It takes the [shared arguments](#shared-arguments) {_listed(shared)}." if shared else "",
        _arguments(tool.arguments, without=shared),
        _result_fields(tool),
    )
    return "\n\n".join(filter(None, paragraphs))


def tools() -> Parts:
    units = {name: field for tool in TOOLS.values() for name, field in tool.arguments.model_fields.items()}
    return {
        "window": _arguments(WindowArguments),
        "units": _table(
            ["Argument", "Takes"],
            ((f"`{name}`", _type_in_words(units[name].annotation)) for name in ("weight_unit", "distance_unit")),
        ),
        "threshold": _arguments(Threshold),
        "kind of day": _arguments(DayKind, without=list(Threshold.model_fields)),
        **{name: _tool(tool) for name, tool in TOOLS.items()},
    }


def metrics() -> Parts:
    main = (
        (
            f"`{one.metric.name}`",
            f"{one.english}, {one.chinese}",
            one.metric.unit,
            one.metric.rule,
            "{:,} to {:,}".format(*one.possible),
            ", ".join(one.titles[1:]),
        )
        for one in COMMON
    )
    others = defaultdict(list)
    for name, one in DESCRIPTIONS.items():
        if name not in CATALOG:
            others[one.metric.unit, one.metric.rule].append(name)
    return {
        "main metrics": _table(["Name", "Called", "Unit", "Day", "Possible values", "Other column titles"], main),
        "other metrics": _table(["Names", "Unit", "Day"], ((_listed(names), *how) for how, names in others.items())),
    }


def signals() -> Parts:
    rules = ((f"`{one.id}`", in_english(one.title), in_english(one.rule)) for one in SIGNALS)
    nudges = (
        (
            f"`{one.id}`",
            in_english(CAUSES[one.cause]),
            one.action.english.format(amount="X"),
            one.days_to_work,
            one.rests_days,
        )
        for one in NUDGES
    )
    return {
        "signals": _table(["Signal", "Title", "Rule"], rules),
        "nudges": _table(["Nudge", "Cause", "What it asks", "Days to work", "Quiet days once done"], nudges),
    }


def feeds() -> list[Feed]:
    """Highest first."""
    return sorted({ENTRY_FEED, *FILE_FEEDS}, key=lambda feed: (feed.priority, feed.name))


def reconciling() -> Parts:
    whole = ", ".join(feed.name for feed in feeds() if feed.is_snapshot)
    return {
        "whole histories": f"These export your whole history: {whole}.",
        "routes": ", ".join(feed.name for feed in feeds()) + ".",
    }


PAGES: dict[str, Callable[[], Parts]] = {
    "commands.md": commands,
    "tools.md": tools,
    "metrics.md": metrics,
    "signals.md": signals,
    "reconciling.md": reconciling,
}


def filled(page: str, parts: Parts) -> str:
    """The page with each marked part written afresh. Raises ValueError unless its marks are those of the parts."""
    if odd := parts.keys() ^ {found["name"] for found in MARKED_PART.finditer(page)}:
        raise ValueError(f"Each part needs a <!-- generated: NAME --> and an <!-- end -->. See: {_listed(sorted(odd))}")
    return MARKED_PART.sub(lambda found: f"<!-- generated: {found[1]} -->\n\n{parts[found[1]]}\n\n<!-- end -->", page)


if __name__ == "__main__":
    for file_name, parts_of_page in PAGES.items():
        path = DOCS / file_name
        path.write_text(filled(path.read_text("utf-8"), parts_of_page()), "utf-8", newline="\n")
