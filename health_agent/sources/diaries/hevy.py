"""Hevy's measurement_data.csv. Its workouts are a lifting log.

"date","weight_kg","fat_percent","neck_in","shoulder_in","chest_in","left_bicep_in",…
"""

from health_agent.core.records import Feed
from health_agent.sources.diaries.columns import Columns
from health_agent.sources.diaries.measures import BODY
from health_agent.sources.diaries.sheets import Sheet, diary, having

FORMATS = (
    diary(
        Feed("Hevy (measurements)", is_snapshot=False, priority=61),
        Sheet(having("date", "fat_percent", "shoulder", "abdomen", "left_bicep"), Columns(BODY)),
    ),
)
