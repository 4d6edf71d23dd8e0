"""Numbers however they are spelled: 2,140, 2.1k, twenty-one hundred, 两千一, 1.2万."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from health_agent.rules.guard.reading.text import Span, whole

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_ENGLISH = {word: n for n, word in enumerate(_SMALL.split())}
_ENGLISH |= {word: 20 + 10 * n for n, word in enumerate(_TENS.split())}
_CHINESE = {digit: n for n, digit in enumerate("零一二三四五六七八九")} | {"两": 2, "〇": 0}
_SCALES = {"十": 10, "百": 100, "千": 1000, "万": 10_000, "k": 1000, "hundred": 100, "thousand": 1000, "million": 10**6}
_FRACTIONS = {"½": 0.5, "¼": 0.25, "¾": 0.75}

_DIGIT = "|".join(_SMALL.split()[:10])
_BELOW_HUNDRED = f"(?:(?:{_TENS.replace(' ', '|')})(?: (?:{_DIGIT}))?|{_SMALL.replace(' ', '|')})"
_PART = f"(?: point(?: (?:{_DIGIT})){{1,3}}| and a half)?"
_SCALED = (
    f"(?:{_BELOW_HUNDRED}{_PART}|a)(?: (?:hundred|thousand|million),?(?:(?: and)? {_BELOW_HUNDRED})?){{1,3}}(?<!,)"
)
_IN_ENGLISH = whole(f"(?:{_SCALED}|{_BELOW_HUNDRED}){_PART}")
# In 五百千卡 the 千 belongs to the unit. In 两千卡 it does not.
_HAN = "(?:[零〇一二两三四五六七八九十百万]|千(?![卡克米焦])|(?<![百千万十零点])(?<=[两二三四五])千(?=卡))"
_NUMERAL = re.compile(
    r"(?<![\d_])(?:(?<![a-wyz])|(?<=\dh)|(?<=\dhr))(?<!\d\.)(?P<digits>\d{1,3}(?:,\d{3}){1,4}(?!\d)(?:\.\d{1,9})?|"
    r"\d+(?:\.\d+)?|(?<![a-z])\.\d+)"
    r"(?P<fraction>\s?[½¼¾])?(?:\s?(?P<scale>k(?![a-z])|thousand|hundred|million|万|千(?![卡克米焦])))?"
    rf"|(?P<english>{_IN_ENGLISH})"
    rf"|(?P<chinese>(?![百千万]){_HAN}{{1,12}}(?:点[零一二三四五六七八九]{{1,3}}万?)?)"
    rf"|(?P<twice>{whole('twice(?! (?:as|the|what|your|that))')})"
    rf"|(?P<half>[½¼¾半]|{whole('half an?|a half')})"
    rf"|(?P<article>(?<!of\s){whole('an?(?: full| whole)?')}(?=\s{{1,3}}(?:kilo|pound|stone|hour|mile|kg|lb)))"
)


@dataclass(frozen=True)
class Numeral(Span):
    value: float
    # The place of its last digit, counting zeros: 1 for 2,100 and 100 for 2.1k.
    place: float
    in_words: bool


def numerals(text: str) -> Iterator[Numeral]:
    for match in _NUMERAL.finditer(text):
        if match["digits"]:
            digits, scale = match["digits"].replace(",", ""), _SCALES.get(match["scale"], 1)
            fraction = _FRACTIONS.get((match["fraction"] or "").strip(), 0)
            place = 0.5 if fraction else 10.0 ** -len(digits.partition(".")[2][:12])
            yield Numeral(*match.span(), (min(float(digits), 1e15) + fraction) * scale, place * scale, in_words=False)
        elif (value := _spelled(match)) is not None:
            place = 10.0 ** -len(f"{value:g}".partition(".")[2])
            yield Numeral(*match.span(), value, place, in_words=True)


def _spelled(match: re.Match[str]) -> float | None:
    if match["english"]:
        return _english(match[0])
    if match["chinese"]:
        return chinese_number(match[0])
    return 1 if match["article"] else 2 if match["twice"] else _FRACTIONS.get(match[0], 0.5)


def _english(spelled: str) -> float:
    total, group, place = 0.0, 0.0, 1.0
    for word in re.findall("[a-z]+", spelled):
        if word == "hundred":
            group, place = (group or 1) * 100, 1
        elif word in _SCALES:
            total, group, place = total + (group or 1) * _SCALES[word], 0, 1
        elif word == "point":
            place = 0.1
        else:
            group += place * (0.5 if word == "half" else _ENGLISH.get(word, 0))
            place = place / 10 if place < 1 else 1
    return round(total + group, 3)


def chinese_number(spelled: str) -> float | None:
    """None for 两三, which means "a few"."""
    if spelled.isdecimal():
        return int(spelled)
    whole_part, _, decimals = spelled.partition("点")
    if re.search("[一二两三四五六七八九]{2}", whole_part):
        return None
    total, digit, last_scale = 0.0, 0, 10
    for character in whole_part:
        if character == "万":
            total, digit, last_scale = (total + digit) * 10_000, 0, 10_000
        elif character in _SCALES:
            total, digit, last_scale = total + (digit or 1) * _SCALES[character], 0, _SCALES[character]
        else:
            digit = _CHINESE[character]
            last_scale = last_scale if digit else 10
    # 两千一 is 2,100 and 两千零一 is 2,001.
    total += digit * last_scale // 10 + float("0." + "".join(str(_CHINESE[one]) for one in decimals.rstrip("万")))
    return total * 10_000 if decimals.endswith("万") else total
