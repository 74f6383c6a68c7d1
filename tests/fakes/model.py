"""A strict fake of an OpenAI-compatible server, on loopback and in a thread of its own."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from bot.runtime.translator.model import open_model
from bot.settings import Settings

KEY = "sk-fake-0123456789"
NAME = "fake-7b"


def completion(text, finish_reason="stop"):
    choice = {"index": 0, "finish_reason": finish_reason, "message": {"role": "assistant", "content": text}}
    return json.dumps({"id": "1", "object": "chat.completion", "model": NAME, "choices": [choice]}).encode()


class FakeModel(ThreadingHTTPServer):
    """Gives its `answers` in turn. Leaving its `with` fails the test after a wrong or unexpected request.

    An answer is a text, a status with a body and any headers, or an `Event` to wait for before the next.
    """

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/v1"
        self.key = KEY
        self.answers = []
        self.requests = []
        self.violations = []

    def __enter__(self):
        threading.Thread(target=self.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()
        assert self.violations == []

    def handle_error(self, *_):
        """The bot hangs up on an answer that is late or too long."""

    def client(self, **settings):
        return open_model(Settings(**{"model_url": self.url, "model": NAME, "model_key": KEY} | settings))

    @property
    def last_sent(self):
        return "\n".join(each["content"] for each in self.requests[-1])


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        fake, body = self.server, json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        roles = [each["role"] for each in body["messages"]]
        checks = {
            "path": self.path == "/v1/chat/completions",
            "key": self.headers["Authorization"] == f"Bearer {fake.key}",
            "model": body["model"] == NAME,
            "fields": body.keys() == {"model", "messages", "max_completion_tokens"},
            "roles": roles == ["system", "user", *["assistant", "user"] * (len(roles) // 2 - 1)],
            "contents": all(isinstance(it["content"], str) and it["content"] for it in body["messages"]),
            "expected": bool(fake.answers),
        }
        fake.violations += [name for name, holds in checks.items() if not holds]
        answer = fake.answers.pop(0) if fake.answers else (500, b"")
        held = (answer, fake.answers.pop(0)) if isinstance(answer, threading.Event) else None
        fake.requests.append(body["messages"])
        if held:
            held[0].wait(30)
            answer = held[1]
        status, content, *headers = (200, completion(answer)) if isinstance(answer, str) else answer
        self.send_response(status)
        for name, value in (("Content-Type", "application/json"), ("Content-Length", len(content)), *headers):
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(content)

    def log_message(self, *_):
        pass
