"""Makers' names for sports, in any language, as Apple Health's, so that one workout from two of them is one kind."""

import re
from functools import lru_cache

from health_agent.core.catalog import metric_name
from health_agent.sources.sport_translations import translated_sport

# Those of Apple's names that stay as they are, even where they hold another's word: hand cycling is not cycling.
_APPLES_OWN = (
    "american_football archery australian_football badminton barre baseball basketball bowling boxing cardio_dance "
    "climbing cooldown core_training cricket cross_country_skiing cross_training curling dance disc_sports "
    "downhill_skiing equestrian_sports fencing fishing fitness_gaming flexibility golf gymnastics hand_cycling "
    "handball high_intensity_interval_training hockey hunting jump_rope kickboxing lacrosse martial_arts "
    "mind_and_body mixed_cardio paddle_sports pickleball pilates play preparation_and_recovery racquetball rugby "
    "sailing skating_sports snow_sports snowboarding soccer social_dance softball squash stair_climbing stairs "
    "step_training surfing_sports swim_bike_run table_tennis tai_chi tennis track_and_field transition "
    "underwater_diving volleyball water_fitness water_polo water_sports wheelchair_run_pace wheelchair_walk_pace "
    "wrestling yoga"
)
_PLACE = re.compile("^(in|out)door_")
# The first that is found among a name's words.
_ACTIVITIES = {
    "strength_training": r"strength|weight_?(lifting|training)|weights|power_?lifting",
    "high_intensity_interval_training": r"hiit",
    "running": r"(virtual|trail)?run(ning)?|jog(ging)?|treadmill(?!_walk)",
    "hiking": r"hike|hiking",
    "walking": r"walk(ing)?",
    "cycling": r"cycling|cycle|(e?bike|virtual)?ride|bike|biking|spin(ning)?",
    "swimming": r"swim(ming)?",
    "rowing": r"row(ing|er)?",
    "elliptical": r"elliptical",
    "stair_climbing": r"stair_?(climb(ing|er)|stepper|master)",
    "other": r"^(activity|workout|sport|generic|unknown|other|)$",
}


def activity_of(shown: str) -> str:
    """An activity that is not known keeps its own name."""
    return known_activity(shown) or metric_name(shown)


@lru_cache(maxsize=1024)
def known_activity(shown: str) -> str | None:
    name = _PLACE.sub("", metric_name(shown))
    for own in (name, f"{name}_sports"):
        if own in _APPLES_OWN.split():
            return own
    english = (activity for activity, words in _ACTIVITIES.items() if re.search(rf"(^|_)({words})(_|$)", name))
    return next(english, None) or translated_sport(shown)
