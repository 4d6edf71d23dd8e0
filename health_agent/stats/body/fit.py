"""From a log to a fitted model."""

from datetime import date
from functools import lru_cache

from health_agent.stats.body.log import BodyLog, Diary
from health_agent.stats.body.model import BodyModel
from health_agent.stats.body.screening import screen


def fit_body(log: BodyLog, end: date) -> BodyModel | None:
    """Uses nothing after `end`. None when there is no usable weigh-in."""
    return _fitted(log.until(end), end)


# Most writes change neither weight nor food, and none changes the fit of a day before it.
@lru_cache(maxsize=16)
def _fitted(log: BodyLog, end: date) -> BodyModel | None:
    readings = log.weight_kg
    screened = screen(readings, log.confirmed_days)
    if screened.weigh_ins.empty:
        return None
    diary = Diary.of(log, screened.counted_kg, screened.steps_kg, end)
    return BodyModel(diary, screened.weigh_ins, outliers=readings[~readings.index.isin(screened.weigh_ins.index)])
