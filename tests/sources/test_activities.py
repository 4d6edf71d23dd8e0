"""One sport has one name, whichever app and language it comes in."""

import pytest

from health_agent.sources.activities import activity_of, known_activity

NAMES = {
    "running": "Outdoor Run|Outdoor Ausführen|Laufen (drinnen)|Course (plein air)|Intérieur Course|Correr en interior|"
    "Corsa outdoor|Corrida ao Ar Livre|Hardlopen buiten|Utomhus Kör|Bieg|Бег на улице|户外跑步|屋内ランニング|"
    "실외 달리기|Açık Havada Koşu",
    "walking": "Indoor Walk|Outdoor Spaziergang|Marche (plein air)|Caminar|Camminata indoor|Caminhada|Wandelen|"
    "Ходьба|户外步行|屋外ウォーキング|실내 걷기",
    "cycling": "Outdoor Cycle|Innenräume Radfahren|Vélo (en salle)|Interior Ciclismo|Carrera en bicicleta|户外骑行",
    "swimming": "Pool Swim|Open Water Swim|Beckenschwimmen|Natation en piscine|Nuoto|泳池游泳|수영",
    "hiking": "Wandern|Randonnée|Senderismo|Doğa Yürüyüşü|ハイキング",
    "strength_training": "Traditional Strength Training|Funktionales Krafttraining|Musculation traditionnelle|"
    "Entrenamiento de fuerza funcional|传统力量训练|機能的筋力トレーニング",
    "high_intensity_interval_training": "HIIT|Hochintensives Intervalltraining|高强度间歇训练",
    "core_training": "Core Training|Core-Training|核心训练",
    "elliptical": "Crosstrainer|Elíptica|Vélo elliptique",
    "cross_country_skiing": "Cross Country Skiing|Skilanglauf|Narciarstwo biegowe",
    "skating_sports": "Skating|Schlittschuhlaufen",
    "stair_climbing": "Stair Stepper",
    "hand_cycling": "Hand Cycling|Handbike",
    "wheelchair_run_pace": "Wheelchair Run Pace|Rollstuhl (Lauftempo)",
    "soccer": "Indoor Soccer|Fußball",
    "other": "Other|Sonstige|",
}


@pytest.mark.parametrize("activity", NAMES)
def test_each_name_is_apples(activity):
    names = NAMES[activity].split("|")
    assert {name: known_activity(name) for name in names} == dict.fromkeys(names, activity)


@pytest.mark.parametrize("name", ["Obstacle Course", "Wandering", "Bogenschießen", "Gymnastik"])
def test_any_other_keeps_its_own(name):
    assert (known_activity(name), activity_of(name)) == (None, name.lower().replace(" ", "_"))
