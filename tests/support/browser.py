"""A built site on loopback under a sub-path, as on GitHub Pages, and Chromium to read it."""

import shutil
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from playwright.sync_api import sync_playwright

SUB_PATH = "/some/project"
CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")


class _Handler(SimpleHTTPRequestHandler):
    def translate_path(self, path):
        inside = path.startswith(SUB_PATH + "/")
        return super().translate_path(path.removeprefix(SUB_PATH) if inside else "/outside/the/site")

    def log_message(self, *args):
        pass


@contextmanager
def served(site):
    """The URL of the site's root."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Handler, directory=site)) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}{SUB_PATH}/"
        finally:
            server.shutdown()


@contextmanager
def chromium():
    """The Chromium on PATH, or else the one that `playwright install chromium` fetched."""
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM)
        try:
            yield browser
        finally:
            browser.close()


def search(page, query):
    """Type into the site's search box. Returns the results, one for each record or page."""
    box = page.locator("input[name=query]")
    box.click()
    box.fill(query)
    box.press("End")  # Material searches when a key is released
    return page.locator(".md-search-result__item")
