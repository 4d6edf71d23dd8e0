"""Numbers in digits, in English words and in Chinese."""

import re
from collections.abc import Sequence

_SMALL = (
    "zero one two three four five six seven eight nine ten "
    "eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_ENGLISH = {word: n for n, word in enumerate(_SMALL.split())} | {w: 20 + 10 * n for n, w in enumerate(_TENS.split())}
_CHINESE = {digit: n for n, digit in enumerate("零一二三四五六七八九")} | {"两": 2}
_SCALES = {"hundred": 100, "thousand": 1000, "k": 1000, "十": 10, "百": 100, "千": 1000, "万": 10_000}
NUMBER_WORDS = (*_ENGLISH, "hundred", "thousand", "k")


def number_at(words: Sequence[str]) -> tuple[float, int] | None:
    """The number that the words begin with, and how many of them it takes up."""
    first = words[0]
    if first in _CHINESE or first == "十":
        return _chinese(words)
    if re.fullmatch(r"\d{0,9}\.?\d{1,9}", first):
        value, length = float(first), 1
    elif first in _ENGLISH:
        value, length = _ENGLISH[first], 1
        if value >= 20 and len(words) > 1 and 0 < _ENGLISH.get(words[1], 0) < 10:
            value, length = value + _ENGLISH[words[1]], 2
    else:
        return None
    if length < len(words) and words[length] in _SCALES and not _is_kilo_unit(words[length:]):
        return value * _SCALES[words[length]], length + 1
    return value, length


def _chinese(words: Sequence[str]) -> tuple[float, int]:
    total, digit, scale, length = 0.0, 0, 10, 0
    for word in words:
        if word in _CHINESE and not digit:
            digit, scale = _CHINESE[word], scale if _CHINESE[word] else 10
        elif word in _SCALES and not (_is_kilo_unit(words[length:]) and (words[length + 1] != "卡" or not digit)):
            scale = _SCALES[word]
            total, digit = (total + digit) * scale if word == "万" else total + (digit or 1) * scale, 0
        else:
            break
        length += 1
    # A last digit stands one place under the scale before it: 一万五 is 15,000.
    value = total + digit * scale / 10
    return (value + 0.5, length + 2) if tuple(words[length : length + 2]) == ("个", "半") else (value, length)


def _is_kilo_unit(words: Sequence[str]) -> bool:
    return "".join(words[:2]) in ("千卡", "千克", "千米", "千焦")
