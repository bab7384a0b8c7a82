"""A built site on loopback under a sub-path, as on GitHub Pages, and Chromium to read it."""

import shutil
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from axe_playwright_python.sync_playwright import Axe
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


def accessibility_findings(page):
    """axe-core's serious and critical findings in Gatebook's markup: the article and the search results."""
    page.evaluate(Axe().axe_script)
    found = page.evaluate(
        "axe.run('.md-content__inner, dialog, .md-search-result__article', {resultTypes: ['violations']})"
    )
    return [
        f"{rule['id']}: {node['html'][:160]}: {node['failureSummary']}"
        for rule in found["violations"]
        for node in rule["nodes"]
        if node["impact"] in ("serious", "critical")
    ]


@contextmanager
def watched(browser, root, **options):
    """A page that must end with no script error, dialog, failed request or request outside the site."""
    problems = []

    def refuse(route):
        problems.append(f"requested {route.request.url}")
        route.abort()

    def dismiss(dialog):
        problems.append(f"opened a dialog: {dialog.message}")
        dialog.dismiss()

    with browser.new_context(**options) as context:
        context.set_default_timeout(60_000)
        context.route(lambda url: not url.startswith(root), refuse)
        context.on("response", lambda r: r.status < 400 or problems.append(f"{r.status} for {r.url}"))
        context.on("weberror", lambda error: problems.append(f"script error: {error.error}"))
        context.on("dialog", dismiss)
        yield context.new_page()
    assert not problems, problems
