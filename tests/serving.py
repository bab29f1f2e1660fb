"""Starting a workbench on this machine, and sending it requests."""

import json
import subprocess
from contextlib import contextmanager
from dataclasses import dataclass
from email.message import Message
from fractions import Fraction
from http.client import HTTPConnection
from itertools import takewhile


@dataclass
class Reply:
    status: int
    headers: Message
    text: str

    @property
    def json(self):
        return json.loads(self.text, parse_float=Fraction)


@dataclass
class Server:
    port: int

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}/"

    def send(self, method, path, body=None, **headers):
        """A dictionary goes as JSON. In a header's name, `_` stands for `-`."""
        connection = HTTPConnection("127.0.0.1", self.port)
        named = {name.replace("_", "-"): value for name, value in headers.items()}
        content = json.dumps(body) if isinstance(body, dict) else body
        connection.request(method, path, content, {"content-type": "application/json"} | named)
        with connection.getresponse() as response:
            reply = Reply(response.status, response.headers, response.read().decode())
        connection.close()
        return reply


@contextmanager
def serving(*command):
    """The server that a `serve` command starts. It must announce this machine's own address."""
    words = [*command, "--port", "0", "--no-browser", "--json"]
    with subprocess.Popen(words, stdout=subprocess.PIPE, encoding="utf-8") as process:
        try:
            announced = "".join(takewhile(lambda line: line != "}\n", process.stdout))
            address, _, port = json.loads(announced + "}")["url"].rstrip("/").rpartition(":")
            assert address == "http://127.0.0.1"
            yield Server(int(port))
        finally:
            process.terminate()
