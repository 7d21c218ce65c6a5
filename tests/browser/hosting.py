"""Builds the site and serves it on loopback, gzipped as a static host would."""

import fcntl
import gzip
import mimetypes
import os
import subprocess
import sys
import threading
from contextlib import contextmanager
from functools import lru_cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import unquote, urlsplit

from docs._tools.content.layout import ROOT

COMPRESSED_TYPES = (".html", ".css", ".js", ".mjs", ".json", ".svg", ".xml", ".txt")
# Evaluated in a page: the bytes that it has received, as they were sent.
TRANSFERRED = "performance.getEntries().reduce((sum, e) => sum + (e.encodedBodySize ?? 0), 0)"
# Hidden, so that MkDocs leaves it when it clears the folder.
ADDRESS_FILE = ".address"
compress = lru_cache(maxsize=None)(lambda body: gzip.compress(body, 6))


def build_site(directory, url, *options):
    command = [sys.executable, "-m", "mkdocs", "build", "--site-dir", directory, *options]
    subprocess.run(command, cwd=ROOT, env={**os.environ, "SITE_URL": url}, check=True)


def build_once(directory, url):
    """The first worker to ask builds, and the others wait for it."""
    directory.mkdir(parents=True, exist_ok=True)
    with (directory / ADDRESS_FILE).open("a") as address:
        fcntl.flock(address, fcntl.LOCK_EX)
        if not address.seek(0, os.SEEK_END):
            build_site(directory, url, "--strict")
            address.write(url)


def serve_shared(directory):
    """Under a sub-path, and on the port for which `build_once` built, if it has."""
    address = directory / ADDRESS_FILE
    port = address.exists() and urlsplit(address.read_text()).port
    return serve(directory, "/some/path/", port or 0)


@contextmanager
def serve(directory, prefix="/", port=0):
    """Yields the address at which `directory` is served."""

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            path = unquote(urlsplit(self.path).path)
            file = directory / path.removeprefix(prefix).lstrip("/")
            file = file / "index.html" if path.endswith("/") else file
            found = path.startswith(prefix) and file.is_file()
            file = file if found else directory / "404.html"
            body = file.read_bytes()
            self.send_response(200 if found else 404)
            self.send_header("Content-Type", mimetypes.guess_type(file)[0] or "application/zip")
            if file.suffix in COMPRESSED_TYPES and "gzip" in self.headers["Accept-Encoding"]:
                body = compress(body)
                self.send_header("Content-Encoding", "gzip")
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", port), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.1], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}{prefix}"
        finally:
            server.shutdown()
