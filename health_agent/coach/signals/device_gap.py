"""Does the deficit that the watch implies show on the scale?"""

from dataclasses import replace
from datetime import date

from health_agent.coach.exhibits import Gauge, either_way
from health_agent.coach.verdict import Signal, Verdict, graded, unknown
from health_agent.core.amounts import Amount
from health_agent.core.history import History
from health_agent.findings.energy import energy_balance
from health_agent.findings.energy_statements import balance_statement, burn_statement, device_statements
from health_agent.findings.evidence import Reach
from health_agent.findings.weight import usual_window
from health_agent.language.sentence import Sentence
from health_agent.language.statement import joined

# Half of a usual deficit, and the whole of one.
WATCH_FROM_KCAL, ACT_FROM_KCAL = 250, 500


def judge(history: History, end: date) -> Verdict:
    window = usual_window(history, end)
    energy = energy_balance(history, window)
    if not energy.scale or energy.reach < Reach.GRADE:
        return unknown(window, *energy.missing(Reach.GRADE))
    if not (device := energy.scale.device):
        return unknown(
            window,
            Sentence(
                "It takes a device's total burn on half of these days to tell.",
                "需要设备在其中一半的日子记录总消耗才能判断。",
            ),
        )
    burn = burn_statement(energy)
    claim, _ = device_statements(energy, balance_statement(energy), burn)
    finding = replace(joined(burn, claim), basis=claim.basis)
    unsaid = {"balance": energy.scale.balance, "claimed": device.balance, "implied_rate": device.implied_rate}
    status = graded(abs(device.off_by.value), WATCH_FROM_KCAL, ACT_FROM_KCAL)
    real = device.real_expenditure
    gauges = [
        Gauge(Sentence("Real, same days", "同期实际消耗"), real),
        Gauge(
            Sentence("Your device", "设备"), device.expenditure, either_way(real.value, WATCH_FROM_KCAL, ACT_FROM_KCAL)
        ),
    ]
    # A large gap that noise could explain is neither a fault nor fine.
    if status != "ok" and not device.off_by.excludes_zero:
        needs = Sentence(
            "The gap could be noise. More weigh-ins and logged days would tell.",
            "差距可能只是误差，多称重、多记录饮食才能判断。",
        )
        return Verdict("unknown", finding, gauges, needs, unsaid)
    return Verdict(status, finding, gauges, unsaid=unsaid)


SIGNAL = Signal(
    "device_gap",
    Sentence("Device against scale", "设备与体重秤"),
    Sentence(
        "Watch when the device differs from intake and scale by {watch}, beyond noise; act at {act}.",
        "设备与饮食、体重推算的结果相差{watch}且超出误差时留意，相差{act}时需要行动。",
        watch=Amount(WATCH_FROM_KCAL, "kcal/day", "device_error", "guideline"),
        act=Amount(ACT_FROM_KCAL, "kcal/day", "device_error", "guideline"),
    ),
    judge,
    rests_on=("weight", "intake", "total_energy"),
)
