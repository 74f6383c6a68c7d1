"""Parser for effects in the keyword form, in any of our languages.

A text is cut into `tokens`, and these into an `outline` of `key: value` fields. The `reader` reads each value
by the `grammar`, `clauses` gathers the fields into clauses, and `meanings` and `roles` fill in what
was left unsaid.
"""

from bot.parsing.keyword_form.outline import has_steps, looks_like_keywords
from bot.parsing.keyword_form.parsing import parse_keywords

__all__ = ["has_steps", "looks_like_keywords", "parse_keywords"]
