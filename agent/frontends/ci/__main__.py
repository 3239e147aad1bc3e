"""`python -m agent.frontends.ci STAGE`, for action.yml only."""

import os
import sys
from importlib import import_module

from agent.core.errors import AgentError
from agent.frontends.ci import github

STAGES = {
    "keys": ("caches", "name_missing_parts"),
    "build": ("caches", "build_missing_parts"),
    "examine": ("examine", "repair_or_diagnose"),
    "propose": ("pull_request", "propose"),
}


def main(stage: str) -> int:
    inputs = github.take_inputs()
    if inputs.home:
        os.environ["DEVCONTAINER_AGENT_HOME"] = inputs.home
    if inputs.fallback and stage == "examine":  # What python.sh added is for our Python, and not for the step.
        others = os.environ.pop("LD_LIBRARY_PATH").partition(":")[2]
        os.environ |= {"LD_LIBRARY_PATH": others} if others else {}
    module, function = STAGES[stage]
    try:
        return int(getattr(import_module(f"agent.frontends.ci.{module}"), function)(inputs))
    except Exception as error:  # A traceback could hold a log's lines, and the runner would obey them.
        expected = isinstance(error, AgentError | OSError)
        github.annotate("error", str(error) if expected else f"{type(error).__name__}: {error}")
        return int(inputs.exit_code or 2)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
