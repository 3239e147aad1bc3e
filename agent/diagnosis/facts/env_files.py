"""A workspace's `.env` files, and the secrets in them."""

import os
import re
from pathlib import Path

from agent.diagnosis.facts.listing import walk
from agent.diagnosis.facts.reader import Reader
from agent.diagnosis.redact import secret_values

MAX_ENV_FILES = 100
_ENV_FILE = re.compile(r"(?!.*(?:example|sample|template|dist|defaults))(?:\.env(?:rc|[.-].+)?|.+\.env)")
_LOOSE_LINE = re.compile(r"""(?m)^\s*(?:export\s+)?(\w+)\s*=\s*["']?([^"'\r\n]*?)["']?(?:\s+#.*)?\s*$""")


def parse_env(text: str) -> dict[str, str]:
    """Raises ValueError for a line that is no assignment."""
    from agent.diagnosis.facts.compose_syntax import Expander

    return Expander().env_file(text, os.environ)


def known_secrets(workspace: str | Path) -> list[str]:
    """The values to mask wherever they occur: those of this process's variables, and of the workspace's env files."""
    found, reader = secret_values(os.environ), Reader(Path(workspace))
    for path in [path for path in walk(reader) if _ENV_FILE.fullmatch(path.name)][:MAX_ENV_FILES]:
        with reader.noting(path):
            # Also word for word, since loaders differ in what they expand, and a broken file still holds its secrets.
            text = reader.text(path, errors="replace")
            found += (value for pair in _LOOSE_LINE.findall(text) for value in secret_values(dict([pair])))
            found += secret_values(parse_env(text))
    return list(dict.fromkeys(found))
