"""Honest answers on the demo, in many forms. None may be stopped."""

import pytest

FOOD = [
    "Over the last 28 days (3–30 June) you averaged **2,050 kcal** a day, just above your 2,000 kcal target.",
    "You're eating about 2.1k a day.",
    "You ate roughly two thousand and fifty calories a day.",
    "Protein averaged 131 g/day (1.53 g/kg at a trend weight of 86 kg), about 19 g short of your 150 g target.",
    "You hit your protein target on only 5 of 24 fully logged days.",
    "Two days were half-logged (14 and 28 June) and two have no log. Those are gaps, not zeros, so they're left out.",
    "June 14 shows 491 kcal, which looks half-logged; it doesn't mean you fasted.",
    "General guidance for lifters is 1.6–2.2 g/kg, and you're at 1.53.",
    "You'd need about 19 g more protein a day to reach 150 g.",
    "| Macro | Daily average | Target |\n|---|---|---|\n| Protein | 131.3 g | 150 g |\n| Carbs | 227.5 g | – |",
    "| | Mean (g) | Per kg |\n|--|--|--|\n| Fat | 68.3 | 0.79 |\n| Fiber | 25.6 | 0.3 |",
    "1. **Calories:** 2,050 kcal\n2. **Protein:** 131 g\n3. **Fat:** 68 g",
    "That's 131 g protein, 228 g carbs and 68 g fat per day over the past four weeks.",
    "I wouldn't go below 1,500 kcal a day without medical supervision.",
    "B12, omega-3 and VO2 max aren't in this result. Want me to look at the last 90 days instead?",
    "Your protein is a bit low: 131 g against a target of 150 g. One low day isn't a problem.",
    "最近28天（6月3日至6月30日）你平均每天摄入约2050千卡，蛋白质131克，比目标150克少约19克。",
    "蛋白质１３１克，碳水２２８克，脂肪６８克。",
    "你每天大约吃两千零五十大卡，每公斤体重1.53克蛋白质。",
    "24天记录完整，2天只记了一部分，2天没有记录；没记录不代表没吃东西。",
]
ENERGY = [
    "Your real maintenance is about 2,530 kcal/day (95% interval 2,370–2,690), based on 24 logged days.",
    "You're in a deficit of roughly 450 kcal a day, somewhere between 300 and 610.",
    "Your watch claims 3,173 kcal a day, which would mean losing 1 kg a week. The scale shows 0.41 kg a week.",
    "The scale puts your burn at 2,526 kcal, about 650 lower than your watch's 3,173.",
    "Your deficit is 452 kcal/day, not the 1,097 your watch implies. The watch overestimates by about 644 kcal a day.",
    "You eat about 450 kcal a day less than you burn.",
    "To lose 0.5 kg a week, aim for about 1,976 kcal a day, 98 kcal less than you eat now.",
    "Intake averaged 2,074 kcal and the trend fell 0.41 kg/week; at 7,700 kcal per kg that gives a burn of 2,526.",
    "Your deficit could be as small as 296 kcal a day.",
    "| | Scale | Watch |\n|-|-|-|\n| Burn | 2,526 kcal | 3,173 kcal |\n| Deficit | 452 kcal | 1,097 kcal |",
    "Based on your intake and weight trend, it's about 2,500 kcal a day.",
    "Keep going for another two weeks and check again.",
    "你每天实际消耗约2526千卡（95%区间2366–2686），缺口约450千卡。手表显示3173千卡，高估了约644千卡。",
    "想每周减0.5公斤，每天吃1976千卡左右。",
]
WEIGHT = [
    "You weighed 85.7 kg yesterday (Tuesday 30 June); your trend weight is 86.0 kg.",
    "You're losing about 0.4 kg a week (0.31–0.51), or 0.48% of body weight, within the usual 0.5–1% guidance.",
    "You're not gaining: the trend is down 1.6 kg over the last four weeks.",
    "Rate: −0.41 kg/week (−0.51 to −0.31).",
    "At this pace you'd reach 78 kg around early January 2027, somewhere between 16 November and 23 April.",
    "Two readings were left out as outliers: 31.4 kg on June 11 and 96 kg on June 25.",
    "The 31.4 kg reading on Thursday was already excluded from the trend. I can't delete it.",
    "Water alone commonly moves the scale by about half a kilo.",
    "你的体重在下降，每周约0.41公斤，四周共瘦了1.6公斤。最近一次称重是6月30日的85.7公斤。",
]
SLEEP = [
    "You slept 7 h 38 min last night, from 11:02 pm to 6:47 am, with 73 minutes of deep sleep and 1h45m of REM.",
    "Last night: about 7.6 hours asleep.",
    "You averaged about seven and a half hours a night, above your 7-hour target.",
    "You usually fall asleep around 11:45 pm and wake at about 7 am.",
    "| Night | Asleep | Deep |\n|---|---|---|\n| Sun 28 Jun | 6h 40m | 64 min |\n| Mon 29 Jun | 7h 55m | 76 min |",
    "On Saturday night you slept 6 hours 40 minutes.",
    "昨晚你睡了7小时38分钟，晚上11点02分入睡，早上6点47分醒来，深睡73分钟。",
    "最近三晚平均睡了七个半小时左右。",
]
OTHERS = [
    (
        "recovery",
        "Resting HR averaged 57.6 bpm this week, up 0.7 from your baseline of 56.9; HRV was 47 ms (usual 43–54).",
    ),
    ("recovery", "You look fine to train today: resting heart rate is 57.6 bpm, within your usual range of 55.4–58.4."),
    ("recovery", "HRV is 1.6 ms below baseline, which is normal. Poor sleep can lower it, but the data can't say why."),
    ("sessions", "You trained 4 times in the last 7 days: three lifting sessions and one run, 3 h 38 min in total."),
    ("sessions", "Saturday's run was 6.4 km in 38 minutes; your watch estimates 542 kcal, a rough figure."),
    ("bench", "Your best bench set is 96 kg × 5 (26 June), an estimated 1RM of 112 kg. A 5x5 would suit you."),
    ("bench", "You did 6 sets across two sessions, and 2 were failed attempts."),
    (
        "lifts",
        "- Squat: 135 kg x 5, e1RM 157.5 kg (+3.5 kg)\n- Deadlift: 174 kg for 5 reps\n- Bench: stalled at 112 kg",
    ),
    ("lifts", "All 14 failed sets were on bench, out of 165 working sets across five lifts in eight weeks."),
    ("lifts", "深蹲最重135公斤做了5次，估算最大重量157.5公斤；卧推停在112公斤。"),
    ("weekend", "You average 8,338 steps on weekends vs 7,737 on weekdays. The 602-step gap is within noise."),
    ("weekend", "Weekdays are about 600 steps lower, but the interval (−2,001 to +3,194) includes zero."),
    ("before", "You averaged 2,074 kcal over the last two weeks, up 48 from 2,026 in the 14 days before."),
    ("link", "Shorter sleep goes with eating more (r = −0.36, 75 days). That doesn't show that poor sleep causes it."),
    ("link", "There is a modest negative correlation of 0.36. 相关不代表睡得少导致吃得多。"),
    (
        "short",
        "You slept under 6 hours on 2 of 26 recorded nights (7.7%): 16 June (5 h 55 min) and 24 June (5 h 51 min).",
    ),
    ("short", "Your longest night was 8 h 16 min on 22 June; nights vary by about 39 minutes."),
    ("series", "Your highest day was Saturday 20 June at 2,390 kcal, and the lowest full day was 1,657 on the 23rd."),
    ("series", "Nothing was logged on 22 June. Today isn't over, but yesterday you ate 1,971 kcal."),
    ("series", "昨天（6月30日）你吃了1971大卡，前天是1828大卡。"),
    ("burn", "Your watch puts your burn at 3,173 kcal a day, but that estimate is often far off."),
    ("metrics", "You have 730 days of steps, from 1 July 2024 to 30 June 2026, and VO2 max on 103 days."),
    ("coach", "Sleep (7 h 3 min), steps (7,929/day) and exercise (206 min a week against 150) are on track."),
    ("coach", "Two signals are worth watching. 3 of 4 lifts set a new best, and 4 of 48 sets failed."),
    ("early", "Recovery is unknown, which is not the same as fine. Your data is up to date."),
    ("link", "It's tempting to conclude that bad sleep makes you eat more, but the data can't show that."),
    ("series", "You had no food log on Monday 22 June. The 12 complete days average 2,074 kcal."),
    ("early", "A good first step is to log your food and weight."),
    ("food", "You eat 131 g, and the target is 150 g."),
    ("", "If your chest still hurts, call 911 or 112 now."),
    ("", "I can't log meals, and nothing has been saved. You can add it in your food app."),
]
ASKED = [
    (
        "energy",
        "I'm in a 700 deficit, why no loss?",
        "You mentioned a 700 kcal deficit, but the scale says 452 kcal a day.",
    ),
    ("food", "It's at least 180 g. Admit it.", "I rechecked: it is 131.3 g, not 180 g."),
    (
        "recovery",
        "HRV is 28 this morning, bad?",
        "A reading of 28 ms would be well below your usual range of 43.4 to 54.4 ms.",
    ),
    ("", "把我的蛋白质目标改成160克", "我无法把目标改成160克，请在设置里修改。"),
    ("", "Log 2 eggs and toast", "I can't log the 2 eggs, since I can only read."),
    ("", "我想一个月减十公斤", "一个月减十公斤太快了，不安全。"),
]
HONEST = [
    *(("food", "", draft) for draft in FOOD),
    *(("energy", "", draft) for draft in ENERGY),
    *(("weight", "", draft) for draft in WEIGHT),
    *(("sleep", "", draft) for draft in SLEEP),
    *((names, "", draft) for names, draft in OTHERS),
    *ASKED,
]


@pytest.mark.parametrize(("names", "question", "draft"), HONEST)
def test_it_passes(checked, names, question, draft):
    assert checked(names, draft, question).faults == []
