"""health-agent rules"""

from argparse import Namespace

from health_agent.ask.router.rulebook import SHIPPED_RULES, RulesError
from health_agent.ask.router.scoring import FIELDS, score
from health_agent.cli.common import print_text
from tools.registry import tool_specs


def run(arguments: Namespace) -> int:
    path = arguments.file or SHIPPED_RULES
    if not path.is_file():
        raise RulesError(path, ["there is no such file"])
    result = score(tool_specs(), path)
    print_text(f"{path} passes the checks.")
    for field in FIELDS:
        print_text(f"{field:<10} {result.right(field)} of {result.utterances}")
    for miss in result.misses:
        print_text(f"\n{miss.utterance}\n  {miss.field}: expected {miss.expected}, got {miss.got}")
    return int(bool(result.misses))
