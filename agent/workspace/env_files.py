"""A workspace's `.env` files, and the secrets in them."""

import re
from collections.abc import Mapping

from agent.core.redact import secret_values
from agent.workspace.listing import walk
from agent.workspace.reader import Reader, Workspace

MAX_ENV_FILES = 100
_ENV_FILE = re.compile(r"(?!.*(?:example|sample|template|dist|defaults))(?:\.env(?:rc|[.-].+)?|.+\.env)")
_LOOSE_LINE = re.compile(r"""(?m)^\s*(?:export\s+)?(\w+)\s*=\s*["']?([^"'\r\n]*?)["']?(?:\s+#.*)?\s*$""")


def parse_env(text: str, environ: Mapping[str, str]) -> dict[str, str]:
    """Raises ValueError for a line that is no assignment."""
    from agent.workspace.compose_syntax import Expander

    return Expander().env_file(text, environ)


def known_secrets(workspace: Workspace) -> list[str]:
    """The values to mask wherever they occur: those of the target's variables, and of the workspace's env files."""
    reader = Reader(workspace)
    found = secret_values(environ := reader.target.environment)
    reader.preload(files := [path for path in walk(reader) if _ENV_FILE.fullmatch(path.name)][:MAX_ENV_FILES])
    for path in files:
        with reader.noting(path):
            # Also word for word, since loaders differ in what they expand, and a broken file still holds its secrets.
            text = reader.text(path, errors="replace")
            found += (value for pair in _LOOSE_LINE.findall(text) for value in secret_values(dict([pair])))
            found += secret_values(parse_env(text, environ))
    return list(dict.fromkeys(found))
