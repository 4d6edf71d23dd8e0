"""The parts of `get_nutrition` that go beyond the means, each with its statement."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from datetime import date
from typing import Self

from health_agent.core.amounts import Amount, count
from health_agent.core.history import History
from health_agent.core.window import Window
from health_agent.findings.daily import Days, days_of
from health_agent.findings.foods import foods_by_total, macro_energy
from health_agent.language.sentence import Sentence
from health_agent.language.statement import Basis, Statement
from health_agent.stats.streaks import longest, runs
from tools.base import Part
from tools.daily import Streak

FOODS_LISTED, FOODS_SAID = 10, 5

# Metric: (its column among the foods, its word in topics, its name).
_RANKED = {
    "intake": ("kcal", "energy", Sentence("energy", "热量")),
    "protein": ("protein_g", "protein", Sentence("protein", "蛋白质")),
}


class FoodTotal(Part):
    food: str
    total: Amount
    # Of all that was logged on the days whose log names foods.
    share: Amount
    days: Amount


class TopFoods(Part):
    # Half-logged days too, since what they name was eaten.
    days_with_foods: Amount
    foods: list[FoodTotal]

    @classmethod
    def of(cls, history: History, days: Days, most: int | None) -> Self | None:
        """None where the log names no food with this figure."""
        column, eaten = _RANKED[days.metric.name][0], days.window.of(history.foods)
        eaten = eaten[(eaten[column] > 0) & eaten.index.isin(days.rows.index)]
        if eaten.empty:
            return None
        # An app rounds each food, so their sum can be a little over its total for the day.
        whole = max(days.on(eaten.index).rows["value"].sum(), eaten[column].sum())
        foods = [
            FoodTotal(
                food=name,
                total=days.amount(total, "total"),
                share=Amount(100 * total / whole, "%", "food_share"),
                days=days.day_count(eaten_on),
            )
            for name, total, eaten_on in foods_by_total(eaten, column)
            .head(most or FOODS_LISTED)
            .itertuples(index=False)
        ]
        return cls(days_with_foods=days.day_count(eaten.index.nunique()), foods=foods)


def top_foods_statement(top: TopFoods | None, days: Days, most: int | None) -> Statement:
    _, word, what = _RANKED[days.metric.name]
    topic = f"top_foods_{word}"
    if not top:
        english = "Only totals of {what} are stored for these days, not the foods that gave it."
        said = Sentence(english, "这段时间只保存了{what}的总量，没有来自哪些食物的记录。", what=what)
        return Statement(topic, said, basis=Basis(days.window, sources=days.basis.sources))
    english, chinese = "{food}: {total} ({share})", "{food}：{total}（{share}）"
    if days.window.days > 1:
        english, chinese = english + ", on {days}", chinese + "，吃了{days}"
    coverage = Sentence(
        "foods named on {named} of {days} days",
        "{days}天中有{named}天记了食物名称",
        named=int(top.days_with_foods.value),
        days=days.window.days,
    )
    return Statement(
        topic,
        Sentence("The foods that gave you most {what}:", "给你提供{what}最多的食物：", what=what),
        top.foods[0].total,
        items=[Sentence(english, chinese, **vars(one)) for one in top.foods[: most or FOODS_SAID]],
        basis=Basis(days.window, coverage, days.basis.sources),
    )


class EnergyShares(Part):
    """Of the energy in the three macros, so they add up to 100 whatever alcohol and rounding add to the intake."""

    days_counted: Amount
    protein: Amount
    carbs: Amount
    fat: Amount

    @classmethod
    def of(cls, days: Mapping[str, Days]) -> Self | None:
        energy = macro_energy(days)
        if not (whole := energy.to_numpy().sum()):
            return None
        shares = {str(name): Amount(100 * kcal / whole, "%", "energy_share") for name, kcal in energy.sum().items()}
        return cls(days_counted=count(len(energy), "days", "intake"), **shares)

    def statement(self, intake: Days) -> Statement:
        said = Sentence(
            "Of the energy in your macros, {protein} came from protein, {carbs} from carbs and {fat} from fat.",
            "三大营养素的供能比是蛋白质{protein}、碳水{carbs}、脂肪{fat}。",
            **vars(self),
        )
        coverage = Sentence(
            "{counted} of {days} days fully logged with all three",
            "{days}天中有{counted}天三项都记录完整",
            counted=int(self.days_counted.value),
            days=intake.window.days,
        )
        basis = (
            intake.basis if self.days_counted.value == len(intake.counted) else replace(intake.basis, coverage=coverage)
        )
        return Statement("energy_shares", said, self.protein, "macros", basis=basis)


class LoggingStreaks(Part):
    """Runs of fully logged days."""

    # The run up to the window's last complete day, however long before the window it began.
    current: Streak | None
    # Within the window. Of equals, the latest.
    longest: Streak | None

    @classmethod
    def of(cls, history: History, intake: Days) -> Self:
        # The day of an export is held back, and breaks nothing.
        end = min(intake.window.end, history.complete_through or date.max)
        ever = runs(days_of(history, "intake", Window(date.min, end)).counted.index)
        return cls(
            current=Streak.of(ever[-1] if ever and ever[-1].end == end else None, intake),
            longest=Streak.of(longest(runs(intake.counted.index)), intake),
        )

    def statements(self) -> Iterator[Statement]:
        current, longest = self.current, self.longest
        if current:
            english, chinese = (
                "Your streak of fully logged days stands at {length}: {window}.",
                "你已连续{length}完整记录饮食（{window}）。",
            )
            basis = Basis(current.window, names_its_days=True)
            yield Statement("streak", Sentence(english, chinese, **vars(current)), current.length, basis=basis)
        else:
            english, chinese = (
                "You have no streak going, as the last of these days is not fully logged.",
                "最后一天没有完整记录饮食，连续记录已中断。",
            )
            yield Statement("streak" if longest else "streak longest_streak", Sentence(english, chinese))
        if longest:
            english, chinese = (
                "Within these days, your longest streak of fully logged days was {length}: {window}.",
                "这段时间里，你最长连续{length}完整记录饮食（{window}）。",
            )
            adds = "" if current and current.length.value >= longest.length.value else "streak"
            yield Statement("longest_streak", Sentence(english, chinese, **vars(longest)), longest.length, adds)
