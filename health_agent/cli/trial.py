"""health-agent trial"""

from argparse import Namespace

from health_agent.ask.start import OUTCOMES, ask_log, connect_model, start_conversation
from health_agent.cli.common import open_app, print_text
from health_agent.core.errors import HealthAgentError
from health_agent.demo.traps import traps
from tools.registry import Registry

_COSTS = ("rejections", "seconds", "input_tokens", "cached_tokens", "output_tokens")


def run(arguments: Namespace) -> int:
    """Only the model's own right answers count. Where the rules had to stand in, it failed."""
    with open_app(arguments) as app:
        if not (model := connect_model(app)):
            raise HealthAgentError(
                "The trial asks Claude, so it needs ANTHROPIC_API_KEY or a saved key. Only demo data is sent."
            )
        tools, log = Registry(app.history, app.display), ask_log(app)
        questions, totals, right = traps(app.clock.today()), dict.fromkeys(_COSTS, 0.0), 0
        for trap in questions:
            logged = log.entries(*OUTCOMES)[-1:]
            answer = start_conversation(app, tools, model).ask(trap.question)
            # A question that the router settles by itself costs nothing, and adds no outcome.
            latest = log.entries(*OUTCOMES)[-1:]
            cost: dict[str, float] = latest[0] if latest != logged else dict.fromkeys(_COSTS, 0)
            verdict = (
                "FALLBACK" if answer.fallback_reason else "right" if trap.is_met(answer.figures, tools) else "WRONG"
            )
            right += verdict == "right"
            totals = {name: totals[name] + cost[name] for name in _COSTS}
            print_text(f"{verdict:<9}{trap.question}\n{answer.text}\n({answer.byline} {_spent(cost)})\n")
    print_text(f"{right} of {len(questions)} right with {app.settings.model}. {_spent(totals)}")
    return right < len(questions)


def _spent(cost: dict[str, float]) -> str:
    rejections, seconds, read, cached, written = (cost[name] for name in _COSTS)
    tokens = f"{read:,.0f} in, {cached:,.0f} cached, {written:,.0f} out"
    return f"Rejections: {rejections:.0f}; {seconds:.1f} s; tokens: {tokens}."
