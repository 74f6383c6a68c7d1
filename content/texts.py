"""Loader for the texts that players read, from the Fluent files of each language."""

from functools import cache, lru_cache
from importlib.resources import files

from fluent.runtime import FluentBundle, FluentResource

LANGUAGES = ("ru", "en")
DEFAULT_LANGUAGE = "ru"


class Voice:
    """Translator for one language: call it with a text's key and its arguments.

    Arguments are inserted as they are, never parsed.
    """

    def __init__(self, language: str) -> None:
        self.language = language
        # Isolation marks are invisible, but they break searching and count against length limits.
        self._bundle = FluentBundle([language], use_isolating=False)
        for file in (files("content") / "locales" / language).iterdir():
            if file.name.endswith(".ftl"):
                self._bundle.add_resource(FluentResource(file.read_text(encoding="utf-8")))
        # Most texts recur with the same arguments, and Fluent's interpreter is slow.
        self._format = lru_cache(maxsize=8192)(self._format_anew)

    def __call__(self, key: str, /, **arguments: str | int) -> str:
        return self._format(key, **arguments)

    def has(self, key: str) -> bool:
        return bool(self._bundle.has_message(key))

    def _format_anew(self, key: str, /, **arguments: str | int) -> str:
        pattern = self._bundle.get_message(key).value
        assert pattern is not None, key
        text, errors = self._bundle.format_pattern(pattern, arguments)
        if errors:
            raise LookupError(f"{self.language}/{key}: {errors[0]}")
        return str(text)


@cache
def voice(language: str | None) -> Voice:
    return voice(DEFAULT_LANGUAGE) if language is None else Voice(language)
