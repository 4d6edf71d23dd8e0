"""MyFitnessPal's three files. The rows of its nutrition are meals, with no food names and no total.

Nutrition-Summary     Date,Meal,Time,Calories,Fat (g),Saturated Fat,Polyunsaturated Fat,…,Protein (g),Vitamin A,…
Measurement-Summary   Date,Weight
Exercise-Summary      Date,Exercise,Type,Exercise Calories,Exercise Minutes,Sets,Reps Per Set,Pounds,Steps,Note
"""

from health_agent.core.records import Feed
from health_agent.sources.diaries.columns import Columns
from health_agent.sources.diaries.measures import BODY, NUTRIENTS
from health_agent.sources.diaries.sheets import UNTIMED_EXERCISE, Sheet, diary, having

_FEED = Feed("MyFitnessPal", is_snapshot=False, priority=24)

FORMATS = (
    diary(
        _FEED,
        # Its vitamins, calcium and iron are shares of a daily value that the file does not state.
        Sheet(having("Date", "Meal", "Polyunsaturated Fat", "Monounsaturated Fat"), Columns(NUTRIENTS, itemised=True)),
        Sheet(having("Date", "Exercise Calories", "Exercise Minutes", "Reps Per Set"), UNTIMED_EXERCISE),
    ),
    # Under another name it is read as a person's own spreadsheet, to the same weights.
    diary(_FEED, Sheet(having("Date", "Weight"), Columns(BODY)), file_name="measurement?summary*"),
)
