"""Small files of food and scale apps, and what is found in them."""

import io
import re
import zipfile
from datetime import date

import openpyxl

from health_agent.core.catalog import Metric
from health_agent.core.records import Rejected, Rows, Skipped
from health_agent.sources.files import open_exports

MACROS = "Date,Calories (kcal),Fat (g),Carbs (g),Protein (g)\n2026-06-13,700,20,90,40\n2026-06-14,300,,50,10\n"
FOOD_LOG = (
    "Date,Time,Food Name,Serving Size,Serving Qty,Serving Weight (g),Calories (kcal),Fat (g),Carbs (g),Protein (g)\n"
    + "2026-06-13,08:38 AM,Banana,piece,1,120,100.2,0.3,25,1\n" * 2
    + '2026-06-13,19:30,"Rice, fried",bowl,1,300,500.1,19,40,38\n2026-06-14,07:30,Oats,g,80,80,300,,50,10\n'
)
QUICK = (
    "Date,Expenditure,Trend Weight (lbs),Weight (lbs),Target Calories (kcal),Calories (kcal),Protein (g),"
    "Target Protein (g),Target Fat (g),Target Carbs (g),Steps\n46186.0,2800,182.5,180,1900,2150,140,160,60,200,9000\n"
)
MEALS = (
    "Date,Meal,Time,Calories,Saturated Fat,Polyunsaturated Fat,Monounsaturated Fat,Potassium,Protein (g),Iron,Note\n"
    + "2026-06-13,Snacks,7:20 AM,100.0,1.5,0.0,0.0,400.0,1.0,2.0,\n" * 2
    + "2026-06-13,Dinner,,900.5,8.0,0.0,0.0,0.0,50.0,20.0,\n"
)
SUMMARY = (
    "Date,Energy (kcal),Water (g),B12 (Cobalamin) (µg),Vitamin D (IU),Net Carbs (g),Carbs (g),Completed\n"
    "2026-06-12,,,,,,,false\n2026-06-13,700.00,900.00,2.50,400.00,80.00,90.00,false\n2026-06-14,80.00,,,,,,false\n"
)
SERVINGS = (
    "Day,Time,Group,Food Name,Amount,Energy (kcal),Carbs (g),Category\n"
    + "2026-06-13,9:51 AM,Breakfast,Banana,1.00 large,100.00,25.00,Fruits\n" * 2
    + "2026-06-13,,Dinner,Rice,300.00 g,500.00,40.00,Grains\n2026-06-13,,Dinner,Salt,1.00 dash,,,Spices\n"
    "2026-06-14,,Breakfast,Egg,1.00 large,80.00,,Eggs\n"
)
BIOMETRICS = (
    "Day,Time,Group,Metric,Unit,Amount\n2026-06-13,,Uncategorized,Weight,lbs,180.0\n"
    "2026-06-13,,Uncategorized,Weight,kg,80.0\n2026-06-13,,Uncategorized,Blood Pressure,mmHg,120/80\n"
    "2026-06-13,,Uncategorized,Blood Glucose,mg/dL,95\n2026-06-13,6:00 AM,Uncategorized,Weight (Google Fit),kg,79.0\n"
    "2026-06-13,,Uncategorized,Sleep (Garmin),hours,7.5\n"
    "2026-06-13,,Uncategorized,Heart Rate Variability (HRV) (Oura),ms,45\n"
)
WEIGH_INS = '\n"2026-06-13 21:00:00",81.00,,,,,\n"2026-06-13 07:00:05",80.00,20.00,3.00,57.00,42.00,\n'
SCALE = 'Date,"Weight (kg)","Fat mass (kg)","Bone mass (kg)","Muscle mass (kg)","Hydration (kg)",Comments' + WEIGH_INS
SLEEP = (
    'von,bis,"leicht (s)","tief (s)","rem (s)","wach (s)",Aufwachen,"Dauer des Schlafs (s)","Dauer bis zum Wach (s)"\n'
    "2026-06-12T23:00:00+02:00,2026-06-13T07:00:00+02:00,21000,5400,0,2400,2,900,300\n"
)
HEVY = (
    '"date","weight_kg","fat_percent","shoulder_in","left_bicep_in","abdomen_in","waist_in"\n'
    '"13 Jun 2026, 00:00",80.5,18,,15,,33\n"14 Jun 2026, 00:00",,17.5,,,,\n'
)


def workbook(sheets):
    def cell(text):
        if re.fullmatch(r"\d{4}-\d\d-\d\d", text):
            return date.fromisoformat(text)
        return float(text) if re.fullmatch(r"[\d.]+", text) else text

    book = openpyxl.Workbook(write_only=True)
    for name, text in sheets.items():
        sheet = book.create_sheet(name)
        for line in text.replace('"Rice, fried"', "Rice").splitlines():
            sheet.append([cell(text) for text in line.split(",")])
    book.save(file := io.BytesIO())
    return file.getvalue()


def zipped(files):
    with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
        for name, text in files.items():
            archive.writestr(name, text)
    return file.getvalue()


class Found:
    def __init__(self, path, hints):
        with open_exports(path) as found:
            items = [(one.feed.name, item) for one in found.exports for item in one.read(hints, lambda _: None)]
        self.rows = [(feed, item) for feed, item in items if isinstance(item, Rows)]
        self.rejected = [item for _, item in items if isinstance(item, Rejected)]
        self.skipped = " | ".join(item.what for _, item in items if isinstance(item, Skipped))
        self.feeds = {feed for feed, _ in self.rows}

    def samples(self):
        return {(feed, rows.series): rows.table.sort_by("start").to_pylist() for feed, rows in self.rows}

    def of(self, feed):
        """Each metric's samples in the order of their times."""
        return {
            rows.series.name: [round(value, 2) for value in rows.table.sort_by("start")["value"].to_pylist()]
            for name, rows in self.rows
            if name == feed and isinstance(rows.series, Metric)
        }


def days_of(app, metric):
    with app.history() as history:
        return {day.day: round(value, 1) for day, value in history.days(metric)["value"].items()}
