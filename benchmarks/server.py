"""A static host on 127.0.0.1: it lets browsers cache, counts what it sends, and can compress and be slow."""

import gzip
import mimetypes
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Lock, Thread
from time import perf_counter, sleep

_PACKED_ALREADY = (".woff2", ".png", ".zip", ".bin")
_CHUNK = 16_384


class Host(ThreadingHTTPServer):
    def __init__(self, folder: Path) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}/"
        self.bits_a_second = 0  # Without a limit.
        self.sent: list[tuple[str, int]] = []
        self.compresses = True
        self.files = {
            path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("*") if path.is_file()
        }
        self.gzipped = {
            name: gzip.compress(body, 6) for name, body in self.files.items() if not name.endswith(_PACKED_ALREADY)
        }
        self._line, self._free_at = Lock(), 0.0

    def wait_for_line(self, size: int) -> None:
        """All connections share one line. The browser's own throttle would miss workers' requests."""
        if self.bits_a_second:
            with self._line:
                self._free_at = due = max(self._free_at, perf_counter() - 0.005) + 8 * size / self.bits_a_second
            sleep(max(0, due - perf_counter()))


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    server: Host

    def do_GET(self) -> None:
        name = self.path.partition("?")[0].removeprefix("/")
        body = self.server.files.get(name)
        if body is None:
            return self.send_error(404)
        self.send_response(200)
        self.send_header("Content-Type", mimetypes.guess_type(name)[0] or "application/octet-stream")
        self.send_header("Cache-Control", "max-age=600")  # As GitHub Pages does.
        if self.server.compresses and name in self.server.gzipped:
            body = self.server.gzipped[name]
            self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        for start in range(0, len(body), _CHUNK):
            chunk = body[start : start + _CHUNK]
            self.server.wait_for_line(len(chunk))
            self.wfile.write(chunk)
            self.server.sent.append((name, len(chunk)))
        return None

    def handle(self) -> None:
        with suppress(ConnectionError):  # The page was closed.
            super().handle()

    def log_message(self, *_: object) -> None:
        pass


@contextmanager
def hosting(folder: Path) -> Iterator[Host]:
    with Host(folder) as host:
        Thread(target=host.serve_forever, daemon=True).start()
        try:
            yield host
        finally:
            host.shutdown()
