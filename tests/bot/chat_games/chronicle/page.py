"""Parses a chronicle's HTML for assertions."""

from html.parser import HTMLParser


class Page(HTMLParser):
    """A parsed chronicle. `in` looks in the text that a reader sees."""

    def __init__(self, heard):
        super().__init__()
        (self.file,) = [each.message.file for each in heard if each.message.file]
        self.source, self.text, self.tags, self._open = self.file.text, "", [], []
        self.feed(self.source)
        assert self._open == []

    def handle_starttag(self, name, attributes):
        self.tags.append((name, dict(attributes)))
        if name not in ("meta", "input"):
            self._open.append(name)

    def handle_endtag(self, name):
        assert self._open.pop() == name
        self.text += "\n"

    def handle_data(self, text):
        if "head" not in self._open:
            self.text += text

    def __contains__(self, text):
        return text in self.text

    def __repr__(self):
        return self.text

    def tells_in_order(self, *texts):
        rest = self.text
        for text in texts:
            assert text in rest
            rest = rest.partition(text)[2]

    @property
    def turns(self):
        ids = (each.get("id", "") for _, each in self.tags)
        return [int(id.removeprefix("turn-")) for id in ids if id.startswith("turn-")]
