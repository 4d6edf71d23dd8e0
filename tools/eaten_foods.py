"""How often foods were logged: the most usual ones, and one that was asked about."""

import re
from datetime import date
from typing import Self

import pandas as pd

from health_agent.core.amounts import Amount
from health_agent.findings.daily import Days
from health_agent.findings.foods import foods_by_total
from health_agent.language.sentence import Sentence
from health_agent.language.statement import Basis, Statement
from health_agent.language.tokens import HAN, simplified
from tools.base import Part

FOODS_LISTED = 5

# Listed, since likeness cannot tell these from other foods: custard is more like mustard than donut is like doughnut.
_SPELLINGS = {
    "yogurt": "yoghurt|yoghourt|yogourt",
    "donut": "doughnut",
    "omelet": "omelette",
    "chili": "chilli",
    "whisky": "whiskey",
    "lasagna": "lasagne",
    "hummus": "houmous|hummous|humous|hommus",
    "pita": "pitta",
    "filet": "fillet",
    "filo": "phyllo",
    "licorice": "liquorice",
    "ketchup": "catsup",
    "kebab": "kebob|kabob",
}
_NO_NAMES = Sentence("Only totals are stored for these days, not the foods.", "这段时间只保存了总量，没有食物名称。")


class EatenFood(Part):
    food: str
    days: Amount
    energy: Amount

    @property
    def as_item(self) -> Sentence:
        return Sentence("{food}: {days}, {energy} in all", "{food}：{days}，共{energy}", **vars(self))


class EatenFoods(Part):
    """Half-logged days count, since what they name was eaten."""

    days: Amount
    energy: Amount
    last: date | None
    # Those on the most days.
    foods: list[EatenFood]

    @classmethod
    def of(cls, logged: pd.DataFrame, intake: Days, most: int | None, name: str = "") -> Self | None:
        """Of the foods that have this in their name. None where the log names no foods."""
        logged = logged[logged.index.isin(intake.rows.index) & (logged["kcal"] > 0)]
        if logged.empty:
            return None
        for word in re.findall(r"\w+", _respelled(name)):
            named = [food for food in logged["food"].unique() if re.search(_pattern_for(word), _respelled(food))]
            logged = logged[logged["food"].isin(named)]
        ranked = foods_by_total(logged, "kcal").sort_values("days", ascending=False, kind="stable")
        return cls(
            days=intake.day_count(logged.index.nunique()),
            energy=intake.amount(logged["kcal"].sum(), "total"),
            last=logged.index.max().date() if len(logged) else None,
            foods=[
                EatenFood(food=food, days=intake.day_count(days), energy=intake.amount(total, "total"))
                for food, total, days in ranked.head(most or FOODS_LISTED).itertuples(index=False)
            ],
        )


def _respelled(name: str) -> str:
    """In lower case, simplified Chinese and one spelling of each food."""
    plain = name.lower() if name.isascii() else simplified(name.lower())
    for usual, others in _SPELLINGS.items():
        plain = re.sub(others, usual, plain)
    return plain


def _pattern_for(word: str) -> str:
    """`eggs` finds `Egg, boiled` and not `Eggplant`. Chinese has no spaces to go by."""
    if re.search(f"[{HAN}]", word):
        return word
    return rf"(?:^|\W){re.sub('(?<=...)(ies|es|s|y|e)$', '', word)}(?:ies|es|s|y|e)?(?:\W|$)"


def usual_foods_statement(usual: EatenFoods | None, intake: Days) -> Statement:
    basis = Basis(intake.window, sources=intake.basis.sources)
    if not usual:
        return Statement("usual_foods", _NO_NAMES, basis=basis)
    said = Sentence("The foods that you logged on the most days:", "记录天数最多的食物：")
    return Statement("usual_foods", said, items=[one.as_item for one in usual.foods], basis=basis)


def one_food_statement(found: EatenFoods | None, intake: Days) -> Statement:
    """It names the foods as the log does, and never as the caller did."""
    basis = Basis(intake.window, sources=intake.basis.sources)
    if not found:
        return Statement("one_food", _NO_NAMES, basis=basis)
    if not found.last:
        english, chinese = "No food in your log has that in its name.", "饮食记录里没有叫这个名字的食物。"
        return Statement("one_food", Sentence(english, chinese), found.days, basis=basis)
    english, chinese = (
        "You logged that food on {days}, most recently on {last}:",
        "有{days}记录了它，最近一次是{last}：",
    )
    said = Sentence(english, chinese, days=found.days, last=found.last)
    return Statement("one_food", said, found.days, items=[one.as_item for one in found.foods], basis=basis)
