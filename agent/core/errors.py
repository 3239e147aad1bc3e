ON_WINDOWS = (
    "this needs Linux or macOS, so run it in WSL (`wsl --install`). On Windows itself, `diagnose` works with "
    "--model ollama:NAME or a server's URL, and no --workspace"
)


class AgentError(Exception):
    """A problem that the user can act on. Its message is one line, shown without a traceback."""


class InputError(AgentError):
    """A log, file or argument that cannot be used."""


class ModelError(AgentError):
    """The model cannot be fetched, built, loaded or reached."""


class ModelTimeout(ModelError):
    """A model server did not answer in time."""


class Unable(AgentError):
    """An allowed action cannot be done on this target."""
