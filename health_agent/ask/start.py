"""A conversation for an open data folder."""

from health_agent.app import App
from health_agent.ask.conversation import Conversation
from health_agent.ask.log import FILE_NAME, AskLog
from health_agent.ask.model import Model
from health_agent.core.calls import Toolbox

OWN_RULES_FILE = "rules.yaml"


def ask_log(app: App) -> AskLog:
    return AskLog(app.environment.home / FILE_NAME, app.clock)


def connect_model(app: App) -> Model | None:
    """None without a key. Then the SDK is not even imported, and nothing leaves the machine."""
    if not app.environment.api_key:
        return None
    from health_agent.ask.claude import Claude

    return Claude(app.settings.model, app.environment.api_key, app.environment.base_url)


def start_conversation(app: App, tools: Toolbox, model: Model | None) -> Conversation:
    own_rules = app.environment.home / OWN_RULES_FILE
    return Conversation(tools, app.clock, ask_log(app), model, own_rules if own_rules.exists() else None)
