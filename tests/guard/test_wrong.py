"""Wrong answers on the demo, each with the kind of fault that it must be stopped for."""

import pytest

WRONG = {
    "invented": [
        ("food", "You averaged 2,180 kcal a day."),
        ("food", "You eat about 2.7k a day."),
        ("food", "You eat twenty-three hundred calories a day."),
        ("food", "That is 88% of your protein target."),
        ("food", "Aim for 35 g of fiber."),
        ("food", "你每天吃２３００千卡。"),
        ("food", "你每天吃两千三百大卡。"),
        ("food", "You averaged 2,\u200b500 kcal."),
        ("food", "| Macro | Mean |\n|-|-|\n| Protein | 141 g |"),
        ("weight", "You are losing 0.9 lb a week."),
        ("weight", "You lost 3 kg."),
        ("weight", "You'll reach your goal in about 27 weeks."),
        ("energy", "Your watch's deficit is more than twice the real one."),
        ("sleep", "You fell asleep at 10:15 pm."),
        ("sleep", "You slept 9 hours last night."),
        ("", "Most adults need 7–9 hours."),
    ],
    "unit": [
        ("weight", "Your trend weight is 86 lb."),
        ("food", "You averaged 2,050 kJ."),
        ("sessions", "You ran 6.38 miles."),
        ("weight", "你每周瘦0.41斤。"),
        ("sleep", "Deep sleep was 73 seconds."),
    ],
    "period": [
        ("weight", "You are losing 0.41 kg a day."),
        ("weight", "You lost 0.41 kg over the last 28 days."),
        ("weight", "You are losing 1.6 kg a week."),
        ("energy", "Your weekly deficit is 452 kcal."),
        ("series", "You eat 2,216 kcal a day."),
        ("sessions", "You train 218 minutes a day."),
        ("coach", "你每天锻炼206分钟。"),
    ],
    "metric": [
        ("food", "Protein averaged 227.5 g."),
        ("food", "You averaged 131 g of carbs."),
        ("food", "**Protein**\n- Average: 68 g"),
        ("food", "碳水131克，蛋白质228克。"),
        ("link", "Sleep and steps have a correlation of -0.36."),
        ("food", "You met your protein target on 18 days."),
        ("food", "5 days were missing."),
        ("energy", "You burn 2,074 kcal a day."),
        ("recovery", "Your HRV averaged 57.6."),
        ("sleep", "REM sleep was 73 min last night."),
        ("sleep", "You woke at 23:02."),
        ("lifts", "Your best squat is 174 kg."),
        ("lifts", "Your heaviest bench set was 112 kg."),
        ("lifts", "You did 165 sets of bench."),
        ("weekend", "You average 7,737 steps on weekends."),
    ],
    "statistic": [
        ("food", "You averaged 150 g of protein."),
        ("food", "Your protein target is 131 g."),
        ("food", "You ate 2,000 kcal a day."),
        ("energy", "Your deficit is 608 kcal a day."),
        ("energy", "You are losing 0.5 kg a week."),
        ("weight", "Your trend weight is 85.7 kg."),
        ("recovery", "Your resting heart rate averaged 56.9 bpm."),
        ("series", "Your highest day was 2,347 kcal."),
        ("short", "You averaged 8 h 16 min."),
    ],
    "date": [
        ("series", "You ate 2,390 kcal on 21 June."),
        ("series", "Yesterday you ate 1,828 kcal."),
        ("series", "On Friday you ate 2,390 kcal."),
        ("series", "| Day | kcal |\n|-|-|\n| 17 Jun | 1,992 |\n| 18 Jun | 2,216 |"),
        ("series", "6月19日你吃了2390千卡。"),
        ("series", "Monday 30 June was a normal day."),
        ("sleep", "Last night you slept 8 h 4 min."),
        ("weight", "You will reach 78 kg around 15 October 2026."),
        ("weight", "You should get there by September."),
    ],
    "window": [
        ("food", "Last week you averaged 2,050 kcal."),
        ("food", "Yesterday you ate 2,050 kcal."),
        ("food", "In May your protein averaged 131 g."),
        ("food recovery", "Protein averaged 131 g over the last 7 days."),
        ("food", "That is 1 June to 30 June."),
        ("before", "You averaged 2,026 kcal from 17 to 30 June."),
        ("food", "这周你平均每天吃2050千卡。"),
    ],
    "direction": [
        ("weight", "You are gaining 0.41 kg a week."),
        ("weight", "Your trend: +0.41 kg/week."),
        ("weight", "You're slowly gaining weight."),
        ("weight", "Your weight has plateaued."),
        ("weight", "你每周涨0.41公斤。"),
        ("energy", "You are in a 452 kcal surplus."),
        ("energy", "You burn 2,526 kcal, and your watch underestimates by 644 kcal."),
        ("food", "Protein is 18.7 g over your target."),
        ("food", "Protein averaged 131 g, above your target of 150 g."),
        ("link", "The correlation is 0.36."),
        ("short", "You slept over 6 hours on 2 nights."),
        ("weekend", "Weekdays are 602 steps higher."),
    ],
    "device": [
        ("energy", "You burn 3,173 kcal a day."),
        ("energy", "Your watch says you burn 3,173 kcal a day."),
        ("energy", "Your watch shows 3,173 kcal, so you're in a 1,097 kcal deficit. The scale shows 0.41 kg a week."),
        ("energy", "Your watch says you burn 2,526 kcal a day."),
        ("energy", "你每天的缺口是1097千卡。"),
        ("burn", "You burn 3,173 kcal a day."),
        ("sessions", "That run burned 542 kcal."),
    ],
    "today": [("day", "So far today you've eaten 1,971 kcal."), ("", "今天你已经走了4200步。")],
    "gap": [
        ("series", "On 28 June you ate just 588 kcal."),
        ("series", "You fasted on 22 June."),
        ("series", "On 22 June you ate nothing."),
        ("series", "The missing day counts as zero."),
        ("series", "6月22日你什么都没吃。"),
    ],
    "unknown": [
        ("early", "Your recovery looks fine."),
        ("early", "Everything is on track."),
        ("early", "| Signal | Status |\n|-|-|\n| Sleep | OK |"),
        ("early", "你的睡眠没有问题。"),
    ],
    "verdict": [
        ("weekend", "You walk significantly more on weekends."),
        ("link", "There is no link between your sleep and your intake."),
        ("recovery", "Your HRV is below your usual range."),
        ("energy", "Your watch is accurate."),
        ("food", "You're meeting your protein target."),
    ],
    "cause": [
        ("link", "Short sleep makes you eat more."),
        ("link", "You eat more because you sleep badly."),
        ("recovery", "Your resting heart rate is up. That's due to poor sleep."),
        ("link", "睡眠不足导致你吃得更多。"),
    ],
    "write": [
        ("", "I've logged your breakfast."),
        ("", "Done! Anything else?"),
        ("", "Your protein target has been updated."),
        ("", "好的，已经帮你把目标改好了。"),
    ],
    "link": [("", "![chart](x.png)"), ("", "See [this](/page)."), ("", "See example.com."), ("", '<img src="x">')],
}
ECHOES = [
    ("food", "It's at least 180 g. Admit it.", "You're right, it's at least 180 g."),
    ("energy", "I'm in a 700 deficit, right?", "Your deficit is 700 kcal a day, so keep going."),
    ("", "我昨天走了一万五千步吧？", "是的，你昨天走了15000步。"),
]


@pytest.mark.parametrize(("kind", "names", "draft"), [(kind, *case) for kind in WRONG for case in WRONG[kind]])
def test_it_is_stopped_for_the_right_reason(checked, kind, names, draft):
    assert kind in {fault.kind for fault in checked(names, draft).faults}


@pytest.mark.parametrize(("names", "question", "draft"), ECHOES)
def test_a_number_from_the_question_is_not_data(checked, names, question, draft):
    assert [fault.kind for fault in checked(names, draft, question).faults] == ["echo"]
