"""Loader for the bundled rulebook."""

from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any

import yaml

from engine.rulebook import Rulebook

Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def read_bundled(file: Traversable) -> Any:
    return yaml.load(file.read_text(encoding="utf-8"), Loader)


def read_sections(folder: str) -> dict[str, dict[str, Any]]:
    """A bundled folder's files taken together: each holds one or more of a book's sections."""
    sections: dict[str, dict[str, Any]] = {}
    for file in sorted((files("content") / folder).iterdir(), key=lambda file: file.name):
        if file.name.endswith(".yaml"):
            for section, entries in read_bundled(file).items():
                sections.setdefault(section, {}).update(entries)
    return sections


def read_folder(folder: str) -> dict[str, Any]:
    """A bundled folder's files and subfolders taken together. A section may span files."""
    sections: dict[str, Any] = {}
    for file in sorted((files("content") / folder).iterdir(), key=lambda file: file.name):
        if file.is_dir() or file.name.endswith(".yaml"):
            found = read_folder(f"{folder}/{file.name}") if file.is_dir() else read_bundled(file)
            for section, entries in found.items():
                earlier = sections.get(section, type(entries)())
                sections[section] = earlier + entries if isinstance(entries, list) else earlier | entries
    return sections


@cache
def bundled_rulebook() -> Rulebook:
    return Rulebook.model_validate(read_sections("core"))
