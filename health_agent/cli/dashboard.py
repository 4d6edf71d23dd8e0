"""health-agent, and health-agent demo"""

from argparse import Namespace

from health_agent.dashboard.server import serve
from health_agent.settings import Environment


def run(arguments: Namespace) -> int:
    serve(Environment.read(), arguments.demo, arguments.host, arguments.port, open_browser=not arguments.no_browser)
    return 0
