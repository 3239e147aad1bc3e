"""The notation of compose files: YAML within limits, `${VARIABLES}` and env files."""

import re
from collections import ChainMap
from collections.abc import Mapping
from typing import Any

MAX_VALUES = 200_000
MAX_CHARACTERS = 16_000_000
MAX_NESTING = 50

_VARIABLE = re.compile(r"\$\$|\$(?P<bare>[A-Za-z_]\w*+)|\$\{(?P<name>[A-Za-z_]\w*+)(?P<operator>:?[-+?])?|\}", re.ASCII)
_ENV_LINE = re.compile(
    r"""\s*+(?:\#.*+|(?:export[ \t]++)?(?P<name>[\w.\[\]-]++)[ \t]*+
        (?:[=:][ \t]*+(?:'(?P<single>(?:\\'|[^'])*+)'|"(?P<double>(?:\\[\s\S]|[^"])*+)"|(?P<bare>(?!["']).*+))|$)|\Z)
    """,
    re.VERBOSE | re.MULTILINE,
)
_PLAIN_TAGS = {f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "timestamp", "value", "null")}


class Replacement(list[Any]):
    """A list tagged `!override` or `!reset`: it takes the place of the earlier files' list."""


class Expander:
    """Expands aliases and variables from one budget, so that a small file cannot grow into a huge one."""

    def __init__(self) -> None:
        self._values_left = MAX_VALUES
        self._characters_left = MAX_CHARACTERS

    def spend(self, values: int, characters: int = 0) -> None:
        self._values_left -= values
        self._characters_left -= characters
        if self._values_left < 0 or self._characters_left < 0:
            raise ValueError("its aliases, variables or includes expand to too much")

    def documents(self, text: str, variables: Mapping[str, str]) -> list[Any]:
        """Every scalar stays text: PyYAML's rules would read the port mapping 22:22 as a number in base 60."""
        import yaml

        def convert(node: yaml.Node, depth: int) -> Any:
            self.spend(1)
            if depth > MAX_NESTING:
                raise ValueError("it is nested too deeply")
            if node.tag == "!reset":
                return Replacement()
            if isinstance(node, yaml.SequenceNode):
                items = [convert(item, depth + 1) for item in node.value]
                return Replacement(items) if node.tag == "!override" else items
            if isinstance(node, yaml.ScalarNode):
                if node.tag not in _PLAIN_TAGS and node.tag != "!override":
                    raise ValueError(f"line {node.start_mark.line + 1}: the tag {node.tag} is not supported")
                return None if node.tag.endswith(":null") else self.interpolate(node.value, variables)
            inherited: dict[str, Any] = {}
            own: dict[str, Any] = {}
            for key, value in node.value:
                converted = convert(value, depth + 1)
                if key.tag.endswith(":merge"):
                    for base in converted if isinstance(converted, list) else [converted]:
                        if isinstance(base, dict):
                            inherited = base | inherited
                elif key.tag not in _PLAIN_TAGS or not isinstance(key.value, str) or key.value in own:
                    raise ValueError(f"line {key.start_mark.line + 1}: a key is repeated, or is not text")
                else:
                    own[key.value] = converted
            return inherited | own

        try:
            # Not the C loader, which overflows its stack on deep nesting.
            return [convert(node, 0) for node in yaml.compose_all(text, yaml.SafeLoader)]
        except yaml.MarkedYAMLError as error:
            # The full message quotes the line, which may hold a secret.
            raise ValueError(
                f"line {error.problem_mark.line + 1 if error.problem_mark else 1}: {error.problem}"
            ) from None
        except yaml.YAMLError:
            raise ValueError("it holds characters that YAML forbids") from None

    def interpolate(self, text: str, variables: Mapping[str, str]) -> str:
        """Compose's `$A`, `${A}`, `${A:-default}`, `${A:+other}`, `${A:?error}` and `$$`, nested too."""
        self.spend(0, len(text))
        if "$" not in text:
            return text
        pieces: list[str] = []
        opened: list[tuple[re.Match[str], int]] = []
        position = 0
        for mark in _VARIABLE.finditer(text):
            pieces.append(text[position : mark.start()])
            position = mark.end()
            if mark["name"]:
                opened.append((mark, len(pieces)))
                continue
            if mark["bare"]:
                value = variables.get(mark["bare"], "")
            elif mark[0] == "}" and opened:
                opening, start = opened.pop()
                value = _substitute(variables.get(opening["name"]), opening["operator"] or "", "".join(pieces[start:]))
                del pieces[start:]
            else:
                value = mark[0][0]
            self.spend(0, len(value))
            pieces.append(value)
        if opened:
            raise ValueError(f"${{{opened[0][0]['name']} is not closed")
        return "".join(pieces) + text[position:]

    def env_file(self, text: str, environ: Mapping[str, str]) -> dict[str, str]:
        """Compose's dialect, which takes `NAME: value` too."""
        values: dict[str, str] = {}
        position = 0
        while position < len(text):
            line = _ENV_LINE.match(text, position)
            if line is None:
                start = len(text) - len(text[position:].lstrip())
                raise ValueError(f"line {len(text[: start + 1].splitlines())} is not NAME=value")
            position = line.end()
            if line["single"] is not None:
                values[line["name"]] = line["single"]
            elif line["double"] is not None or line["bare"] is not None:
                value = line["double"] if line["bare"] is None else line["bare"].partition(" #")[0].strip()
                values[line["name"]] = self.interpolate(value, ChainMap(environ, values))  # type: ignore[arg-type]
        return values


def _substitute(value: str | None, operator: str, word: str) -> str:
    is_set = bool(value) if operator.startswith(":") else value is not None
    if operator.endswith("+"):
        return word if is_set else ""
    return word if operator.endswith("-") and not is_set else value or ""
