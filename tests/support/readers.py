"""One way to drive Chromium and Firefox. Playwright cannot drive Debian's Firefox, so Marionette does."""

import json
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager, suppress

FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")
_PREFERENCES = {"marionette.port": 0, "network.dns.disabled": True, "network.proxy.type": 0}
_KEYS = {"Enter": "\ue007", "Tab": "\ue004", "Escape": "\ue00c"}


class _Reader:
    """A subclass has `go`, `back`, `js`, `click`, `point`, `type` and `press`."""

    def until(self, function, *arguments):
        """The first true value of a JavaScript function."""
        deadline, problem = time.monotonic() + 40, None
        while time.monotonic() < deadline:
            try:
                if found := self.js(function, *arguments):
                    return found
            except Exception as error:  # the page is still loading
                problem = error
            time.sleep(0.1)
        raise AssertionError(f"Never true: {function} {arguments}. {problem or ''}")

    def text(self, selector):
        return self.until("s => document.querySelector(s)?.textContent", selector)


class ChromiumReader(_Reader):
    def __init__(self, page):
        self.page, self.go, self.back, self.press = page, page.goto, page.go_back, page.keyboard.press

    def js(self, function, *arguments):
        return self.page.evaluate(f"given => ({function})(...given)", arguments)

    def click(self, selector):
        self.page.locator(selector).first.click()

    def point(self, x, y, click=False):
        (self.page.mouse.click if click else self.page.mouse.move)(x, y)

    def type(self, text):
        self.page.keyboard.type(text)


class FirefoxReader(_Reader):
    def __init__(self, stream):
        self._stream = stream
        self._read()
        self._ask("NewSession")
        self._ask("SetWindowRect", width=1280, height=800)

    def _read(self):
        length = b"".join(iter(lambda: self._stream.read(1) or b":", b":"))
        return json.loads(self._stream.read(int(length)))

    def _ask(self, command, **parameters):
        data = json.dumps([0, 0, f"WebDriver:{command}", parameters]).encode()
        self._stream.write(b"%d:%s" % (len(data), data))
        self._stream.flush()
        *_, error, result = self._read()
        assert not error, error["message"]
        return result and result.get("value")

    def go(self, url):
        self._ask("Navigate", url=url)

    def back(self):
        self.js("() => history.back()")

    def js(self, function, *arguments):
        return self._ask("ExecuteScript", script=f"return ({function})(...arguments)", args=arguments)

    def click(self, selector):
        self.until("s => document.querySelector(s)?.checkVisibility()", selector)
        (element,) = self._ask("FindElement", using="css selector", value=selector).values()
        self._ask("ElementClick", id=element)

    def point(self, x, y, click=False):
        steps = [{"type": "pointerMove", "x": round(x), "y": round(y)}]
        steps += [{"type": step, "button": 0} for step in ("pointerDown", "pointerUp") if click]
        self._ask("PerformActions", actions=[{"type": "pointer", "id": "mouse", "actions": steps}])

    def type(self, text):
        steps = [{"type": step, "value": key} for key in text for step in ("keyDown", "keyUp")]
        self._ask("PerformActions", actions=[{"type": "key", "id": "keys", "actions": steps}])

    def press(self, key):
        self.type(_KEYS[key])


@contextmanager
def firefox(profile):
    lines = (f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in _PREFERENCES.items())
    (profile / "user.js").write_text("".join(lines))
    command = [FIREFOX, "--headless", "--marionette", "--no-remote", "--profile", profile]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            port, deadline = None, time.monotonic() + 120
            while not port:
                assert process.poll() is None and time.monotonic() < deadline, "Firefox did not start."
                time.sleep(0.1)
                with suppress(OSError, ValueError):
                    port = int((profile / "MarionetteActivePort").read_text())
            with socket.create_connection(("127.0.0.1", port), 120) as link, link.makefile("rwb") as stream:
                yield FirefoxReader(stream)
        finally:
            process.terminate()
