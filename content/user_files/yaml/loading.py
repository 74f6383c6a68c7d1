"""Parses a YAML file into nodes, within limits on its size, its depth and its aliases."""

import re
from collections.abc import Iterator
from typing import Any

import yaml

from content.rulebook import Loader
from content.user_files.decoding import decode
from content.user_files.yaml.cleaning import cleaned
from content.user_files.yaml.mistake import Mistake, quoted
from content.user_files.yaml.node import Node, as_id

LARGEST_FILE = 512 * 1024
DEEPEST = 40
MOST_NODES = 100_000
"""With every alias counted in full, which is what stops a few lines from unfolding into billions."""
_LETTERS_A_NODE = 4
"""A long text counts as several, or aliases could repeat it almost for free."""

_NULLS = ("", "~", "null")
_PLAIN_TAGS = {None, *(f"tag:yaml.org,2002:{kind}" for kind in ("str", "int", "map", "seq"))}
_UNSHOWABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u200e\u200f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")


def load(data: bytes) -> Node:
    """The file's root node. A caller need read no more than `LARGEST_FILE` bytes and one."""
    if len(data) > LARGEST_FILE:
        raise Mistake("too-large", limit=LARGEST_FILE // 1024)
    if (text := decode(data)) is None:
        raise Mistake("encoding")
    text = cleaned(text)
    try:
        return _Builder(yaml.parse(text, Loader)).document()
    except yaml.MarkedYAMLError as error:
        raise _syntax_mistake(error, last_line=len(text.rstrip().split("\n"))) from None


def _syntax_mistake(error: yaml.MarkedYAMLError, last_line: int) -> Mistake:
    context = error.context or ""
    # What is left open is noticed much later. The place to mend is where it was opened.
    cause = next((word for word in ("flow", "quoted", "simple key") if word in context), None)
    mark = error.context_mark if cause else error.problem_mark
    line = min(mark.line + 1, last_line) if mark else None
    if "nesting" in (error.problem or ""):  # the parser looks ahead, and may meet its own limit before ours
        return Mistake("too-deep", line, limit=DEEPEST)
    return Mistake("syntax", line, cause=as_id(cause or "other"), detail=error.problem or context)


class _Builder:
    """Builds nodes from the parser's events, so that a file is refused as soon as it passes a limit."""

    def __init__(self, events: Iterator[Any]) -> None:
        self._events = events
        self._anchors: dict[str, tuple[Node, int, int]] = {}
        """Each with its count of nodes and its height."""
        self._nodes = 0
        self._deepest = 0

    def document(self) -> Node:
        root = None
        for event in self._events:
            if isinstance(event, yaml.NodeEvent) and (node := self._node(event, depth=0)).value is not None:
                if root:
                    raise node.mistake("second-document")
                root = node
        if root is None:
            raise Mistake("empty")
        return root

    def _node(self, event: Any, depth: int) -> Node:
        line = event.start_mark.line + 1
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise Mistake("unknown-alias", line, found=quoted(str(event.anchor)))
            node, size, height = self._anchors[str(event.anchor)]
            self._grow(size, depth + height, line)
            return Node(node.value, line)
        if event.tag not in _PLAIN_TAGS:
            raise Mistake("tag", line, found=quoted(event.tag))
        nodes_before, deepest_before, self._deepest = self._nodes, self._deepest, 0
        self._grow(1 + len(getattr(event, "value", "")) // _LETTERS_A_NODE, depth, line)
        if isinstance(event, yaml.ScalarEvent):
            node = Node(_scalar(event), line)
        elif isinstance(event, yaml.SequenceStartEvent):
            node = Node(self._children(depth), line)
        else:
            node = Node(_mapping(self._children(depth)), line)
        if event.anchor:
            self._anchors[event.anchor] = node, self._nodes - nodes_before, self._deepest - depth
        self._deepest = max(self._deepest, deepest_before)
        return node

    def _children(self, depth: int) -> list[Node]:
        children = []
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            children.append(self._node(event, depth + 1))
        return children

    def _grow(self, nodes: int, depth: int, line: int) -> None:
        self._nodes += nodes
        self._deepest = max(self._deepest, depth)
        if depth > DEEPEST:
            raise Mistake("too-deep", line, limit=DEEPEST)
        if self._nodes > MOST_NODES:
            raise Mistake("too-many-values", line, limit=MOST_NODES)


def _scalar(event: yaml.ScalarEvent) -> str | None:
    if not event.style and event.value.lower() in _NULLS:
        return None
    # Quotes can spell out control characters and direction marks, which must not reach a terminal or a chat.
    return _UNSHOWABLE.sub("", event.value).strip()


def _mapping(children: list[Node]) -> dict[str, tuple[Node, Node]]:
    pairs: dict[str, tuple[Node, Node]] = {}
    for key, value in zip(children[::2], children[1::2], strict=True):
        id = as_id(key.text())
        if id in pairs:
            raise key.mistake("duplicate-key", found=key.quoted, first=str(pairs[id][0].line))
        pairs[id] = key, value
    if merge := pairs.pop("<<", None):
        for source in merge[1].one_or_many():
            for key, value in source.pairs():
                pairs.setdefault(as_id(key.text()), (key, value))
    return pairs
