"""Editing one compose file in place, by the positions that the YAML parser gives."""

from typing import Any, Self

import yaml

from agent.core.text import split_lines
from agent.patches.edits import Source, line_start, splice
from agent.workspace.compose_syntax import Expander
from agent.workspace.reader import as_mapping


class ComposeFile:
    """Its methods raise ValueError, with the reason, for a form that cannot be edited safely."""

    def __init__(self, source: Source, text: str | None = None) -> None:
        self.source, self.text = source, source.text if text is None else text
        # The expander comes first: it refuses what is too deep or too large to walk.
        documents = Expander().documents(self.text.replace("$", "_"), {})
        if len(documents) != 1:
            raise ValueError("the file does not hold exactly one YAML document")
        self.services: dict[str, Any] = as_mapping(as_mapping(documents[0]).get("services"))
        (self._root,) = yaml.compose_all(self.text, yaml.SafeLoader)

    def replaced(self, start: int, end: int, new: str) -> Self:
        return type(self)(self.source, splice(self.text, start, end, new))

    def node(self, *path: str) -> yaml.Node | None:
        """The value at this path, through aliases and merge keys."""
        node: yaml.Node | None = self._root
        for name in path:
            node = members(node).get(name)
        return node

    def own(self, *path: str) -> tuple[yaml.Node, yaml.Node] | None:
        """The key and value at this path, if they are written out there."""
        pair = (self._root, self._root)
        for name in path:
            written = pair[1].value if isinstance(pair[1], yaml.MappingNode) else []
            found = next(((key, value) for key, value in written if key.value == name), None)
            if found is None:
                return None
            if found[1].start_mark.index < found[0].end_mark.index:
                raise ValueError(f"`{name}` is an alias of something that is shared")
            pair = found
        return pair

    def appended(self, path: tuple[str, ...], lines: list[str]) -> Self:
        """Add lines at the end of a block mapping. A tab in them stands for one level of the file's indentation."""
        pair = self.own(*path)
        if pair is None or not isinstance(pair[1], yaml.MappingNode) or pair[1].flow_style:
            raise ValueError(f"`{path[-1]}` is not written as a block of its own")
        key, mapping = pair
        column = mapping.value[0][0].start_mark.column
        unit = " " * (column - key.start_mark.column)
        end = self.block_end(key)
        return self.replaced(end, end, "".join(" " * column + line.replace("\t", unit) + "\n" for line in lines))

    def block_end(self, key: yaml.Node) -> int:
        """The end of the last line that belongs to this key."""
        position = end = self.text.index("\n", key.end_mark.index) + 1
        for line in split_lines(self.text[position:]):
            position += len(line)
            column, content = len(line) - len(line.lstrip(" ")), line.strip()
            if content and (column > key.start_mark.column or (column == key.start_mark.column and content[0] in "-]")):
                end = position
            elif content and not content.startswith("#"):
                break
        return end

    def line_of(self, node: yaml.Node) -> tuple[int, int]:
        return line_start(self.text, node.start_mark.index), self.text.index("\n", node.end_mark.index)

    def written(self, node: yaml.Node) -> str:
        return self.text[node.start_mark.index : node.end_mark.index]


def members(node: yaml.Node | None) -> dict[str, yaml.Node]:
    inherited: dict[str, yaml.Node] = {}
    own = {}
    for key, value in node.value if isinstance(node, yaml.MappingNode) else []:
        if key.tag.endswith(":merge"):
            for base in items(value) or [value]:
                inherited = members(base) | inherited
        else:
            own[key.value] = value
    return inherited | own


def items(node: yaml.Node | None) -> list[yaml.Node]:
    return list(node.value) if isinstance(node, yaml.SequenceNode) else []
