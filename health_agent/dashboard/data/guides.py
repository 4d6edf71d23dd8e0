"""How to get a file out of each app."""

import streamlit as st

from health_agent.dashboard.frame import link_to

_AUTO_EXPORT, _LIFTOSAUR = "Health Auto Export", "Liftosaur"
_GUIDES = {
    "Apple Health": """
1. On your iPhone, open **Health** and tap your picture at the top.
2. Tap **Export All Health Data** at the bottom. It takes a few minutes.
3. Send **export.zip** to this computer, by AirDrop for example. There is no need to unzip it.
""",
    _AUTO_EXPORT: """
1. In the app, start a manual export of **Health Metrics**, over all the dates that you want.
2. Choose **JSON**, with the data summarised by **day**.
3. Send the file to this computer.
""",
    "MacroFactor": """
1. Open **More**, and under Data Management, **Data Export**.
2. Export all time, with your nutrition and your scale weight.
3. Send the **.xlsx** file to this computer.
""",
    "MyFitnessPal": """
1. On its website, open **Reports** and choose to export your data. This needs Premium.
2. Choose all time. A link comes by e-mail.
3. Bring the **zip** as it is. It holds both your food and your weight.
""",
    "Cronometer": """
1. On the website, open your **Account** settings and choose **Export Data**.
2. Export **Daily Nutrition**, and **Biometrics** for your weight.
3. Bring both files at once.
""",
    "Withings": """
1. In your profile's settings, choose to export your health data.
2. A link comes by e-mail.
3. Bring the **zip** as it is, or just its **weight.csv**.
""",
    "Strong": """
1. Open your profile, then **Settings**, and choose to export your workouts.
2. Send the **CSV** file to this computer. If it names no unit, you will be asked.
""",
    "Hevy": """
1. Open **Profile**, **Settings**, **Export & Import Data**.
2. Tap **Export Workouts**, and send the **CSV** file to this computer.
""",
    _LIFTOSAUR: """
1. Open **Settings**, and export your history as **CSV** or all your data as **JSON**.
2. Send the file to this computer.
""",
    "My own spreadsheet": """
A **CSV** or **.xlsx** file with a column of dates and any others. Put units in the titles, or you will be asked.

| Date | Weight (lb) | Calories | Protein (g) |
|---|---|---|---|
| 2026-03-14 | 181.2 | 2140 | 152 |
""",
}
_BY_ITSELF = {_AUTO_EXPORT: "Or have the phone send it by itself", _LIFTOSAUR: "Or sync with a Liftosaur key"}


def show_guides() -> None:
    chosen = st.pills("Where is your data?", list(_GUIDES), default=next(iter(_GUIDES)), required=True, wrap=True)
    st.markdown(_GUIDES[chosen])
    if chosen in _BY_ITSELF:
        link_to("data", _BY_ITSELF[chosen], "sync", tab="Live")
