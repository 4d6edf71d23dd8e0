"""A day's calories, divided into protein, fat and carbs."""

from dataclasses import dataclass
from typing import Self

from health_agent.core.amounts import Amount
from health_agent.findings.foods import KCAL_PER_GRAM
from health_agent.findings.guidance import LIFTER_PROTEIN_G_PER_KG
from health_agent.language.sentence import Sentence

# Within the ranges that the US National Academies give: protein up to 35% of energy, and fat 20 to 35%.
MOST_PROTEIN_SHARE, FAT_SHARE = 0.35, 0.3
# No food log is finer than this.
KCAL_STEP, GRAM_STEP = 10, 5


@dataclass(frozen=True)
class DailyTargets:
    intake_kcal: float
    protein_g: float
    carbs_g: float
    fat_g: float

    @classmethod
    def of(cls, kcal: float, weight_kg: float, own_protein_g: float | None) -> Self:
        """A protein target that the person has already stays. Without one, it is what spares muscle on a diet."""
        kcal = _rounded(kcal, KCAL_STEP)
        advised = min(weight_kg * LIFTER_PROTEIN_G_PER_KG[0], MOST_PROTEIN_SHARE * kcal / KCAL_PER_GRAM["protein"])
        protein = own_protein_g or _rounded(advised, GRAM_STEP)
        fat = _rounded(FAT_SHARE * kcal / KCAL_PER_GRAM["fat"], GRAM_STEP)
        left_kcal = kcal - protein * KCAL_PER_GRAM["protein"] - fat * KCAL_PER_GRAM["fat"]
        return cls(kcal, protein, max(GRAM_STEP, _rounded(left_kcal / KCAL_PER_GRAM["carbs"], GRAM_STEP)), fat)

    @property
    def intake(self) -> Amount:
        return Amount(self.intake_kcal, "kcal", "intake", "target")

    @property
    def macros(self) -> dict[str, Amount]:
        return {name: Amount(getattr(self, f"{name}_g"), "g", name, "target") for name in KCAL_PER_GRAM}

    @property
    def in_words(self) -> Sentence:
        return Sentence(
            "{intake} a day, with {protein} of protein, {carbs} of carbs and {fat} of fat",
            "每天{intake}，其中蛋白质{protein}、碳水{carbs}、脂肪{fat}",
            intake=self.intake,
            **self.macros,
        )


def _rounded(value: float, step: int) -> float:
    return float(step * round(value / step))
