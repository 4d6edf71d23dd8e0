"""Arguments for any tool, drawn from its schema, so that a new tool is put through every trap without being asked."""

from hypothesis import strategies as st

from tests.exports import ago

METRICS = [
    "intake",
    "protein",
    "steps",
    "weight",
    "sleep",
    "total_energy",
    "resting_heart_rate",
    "hrv",
    "walking_speed",
    "bedtime",
]
_SUBJECTS = {"metric": METRICS, "other_metric": ["steps"]}
_BY_NAME = {
    "metric": st.sampled_from(METRICS),
    "other_metric": st.sampled_from(METRICS),
    "lift": st.sampled_from(["Squat", "bench", "Curl"]),
    "activity": st.sampled_from(["running", "strength", "golf"]),
    "food": st.sampled_from(["pasta", "Eggs", "米饭", "(*"]),
    "unit": st.sampled_from(["h", "lb", "°F"]),
    "tag": st.sampled_from(["alcohol", "travel"]),
    "without_tag": st.sampled_from(["alcohol", "travel"]),
    "except_tags": st.sampled_from([["alcohol"], ["illness", "travel"]]),
    "tried": st.sampled_from(["magnesium", "alcohol", "sauna"]),
    "days": st.sampled_from([1, 2, 7, 28, 90, 3000]),
}
_WINDOW = ("days", "start", "end", "period")


def plain_calls(spec, **window):
    """The tool with a window: once for each metric if it takes one, and without what it can do without."""
    schema = spec.input_schema
    calls = [{name: value for name, value in window.items() if name in schema["properties"]}]
    for name in filter(schema["properties"].__contains__, _SUBJECTS):
        without = [] if name in schema.get("required", []) else calls
        calls = [*(call | {name: value} for call in calls for value in _SUBJECTS[name]), *without]
    return calls


def arguments(schema, root=None, name=None):
    root = root or schema
    if "$ref" in schema:
        return arguments(root["$defs"][schema["$ref"].rsplit("/", 1)[1]], root)
    if name in _BY_NAME:
        return _BY_NAME[name]
    if "anyOf" in schema:
        return st.one_of(arguments(one, root) for one in schema["anyOf"])
    if schema.get("format") == "time":
        return st.sampled_from(["00:00", "07:30", "23:15"])
    if "enum" in schema:
        return st.sampled_from(schema["enum"])
    if schema.get("format") == "date":
        return st.integers(-2, 100).map(lambda days: str(ago(days)))
    match schema["type"]:
        case "object":
            return _object(schema, root)
        case "array":
            return st.lists(arguments(schema["items"], root), min_size=1, max_size=3)
        case "boolean":
            return st.booleans()
        case "integer":
            return st.integers(schema.get("minimum", 0), min(schema.get("maximum", 9), 9))
        case "number":
            return st.sampled_from([-200, -0.5, 0, 0.3, 80, 420, 2000])
    raise NotImplementedError(f"no strategy for the argument {name}")


@st.composite
def _object(draw, schema, root):
    """Few optional arguments at a time, and a window in one of its valid shapes, or most calls would be errors."""
    properties = schema["properties"]
    optional = [name for name in properties if name not in _WINDOW]
    names = [*schema.get("required", []), *(draw(st.lists(st.sampled_from(optional), max_size=2)) if optional else [])]
    names += [name for name in _SUBJECTS if name in properties and schema is root and draw(st.booleans())]
    if "days" in properties:
        names += draw(st.sampled_from([[], ["days"], ["period"], ["start"], ["days", "end"], ["start", "end"]]))
    return {name: draw(arguments(properties[name], root, name)) for name in names}
