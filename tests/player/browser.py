"""Drives a private headless Chromium over its debugging pipe, with no socket and no network."""

import base64
import json
import os
import select
import subprocess
import time
from pathlib import Path

TIMEOUT = 60
KEY_CODES = {"ArrowLeft": 37, "ArrowUp": 38, "ArrowRight": 39, "ArrowDown": 40, "Enter": 13}


class Browser:
    def __init__(self, folder):
        # Chromium takes commands on descriptor 3 and answers on 4.
        command = [
            "sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null', "sh",
            "chromium", "--headless", "--no-sandbox", "--disable-gpu", "--disable-dev-shm-usage",
            "--remote-debugging-pipe", f"--user-data-dir={folder}/profile", "--no-first-run",
            "--disable-background-networking", "--disable-component-update", "--disable-sync",
            "--disable-extensions", "--host-resolver-rules=MAP * ~NOTFOUND", "--lang=en-US",
            "about:blank",
        ]
        environment = {
            "PATH": os.environ["PATH"], "HOME": str(folder), "DBUS_SESSION_BUS_ADDRESS": "disabled:"
        }
        self.process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL,
            env=environment, bufsize=0,
        )
        self.pending = b""
        self.last_id = 0
        self.session = {}
        self.events = []

        target = self.call("Target.createTarget", url="about:blank")
        self.session = self.call("Target.attachToTarget", flatten=True, **target)
        for domain in "Page", "Runtime", "Network":
            self.call(f"{domain}.enable")

    def close(self):
        self.send({"id": 0, "method": "Browser.close"})
        try:
            self.process.wait(10)
        except subprocess.TimeoutExpired:
            self.process.kill()
            self.process.wait()
        self.process.stdin.close()
        self.process.stdout.close()

    def send(self, message):
        data = json.dumps(message).encode() + b"\0"
        while data:
            data = data[self.process.stdin.write(data):]

    def receive(self):
        while b"\0" not in self.pending:
            is_ready = select.select([self.process.stdout], [], [], TIMEOUT)[0]
            chunk = self.process.stdout.read(1 << 20) if is_ready else b""
            assert chunk, "Chromium has ended, or does not answer"
            self.pending += chunk
        message, self.pending = self.pending.split(b"\0", 1)
        return json.loads(message)

    def call(self, method, **params):
        self.last_id += 1
        self.send({"id": self.last_id, "method": method, "params": params, **self.session})
        while (message := self.receive()).get("id") != self.last_id:
            self.events.append(message)
        assert "error" not in message, message
        return message["result"]

    def heard(self, method):
        return [event["params"] for event in self.events if event.get("method") == method]

    def evaluate(self, script):
        answer = self.call(
            "Runtime.evaluate", expression=script, returnByValue=True, awaitPromise=True
        )
        assert "exceptionDetails" not in answer, answer
        return answer["result"].get("value")

    def wait_for(self, condition):
        deadline = time.monotonic() + TIMEOUT
        while not self.evaluate(f"Boolean({condition})"):
            assert time.monotonic() < deadline, f"never true: {condition}"
            self.evaluate("new Promise(done => setTimeout(done, 10))")

    def open(self, page):
        n_loads = len(self.heard("Page.loadEventFired"))
        self.call("Page.navigate", url=Path(page).resolve().as_uri())
        while len(self.heard("Page.loadEventFired")) == n_loads:
            self.events.append(self.receive())

    def resize(self, width, height, is_phone=False):
        self.call(
            "Emulation.setDeviceMetricsOverride", width=width, height=height,
            deviceScaleFactor=2 if is_phone else 1, mobile=is_phone,
        )
        self.call("Emulation.setTouchEmulationEnabled", enabled=is_phone)

    def press(self, code, shift=False):
        key = {"Space": " "}.get(code, code[3:].lower() if code.startswith("Key") else code)
        for kind in "keyDown", "keyUp":
            self.call(
                "Input.dispatchKeyEvent", type=kind, code=code, key=key, modifiers=8 * shift,
                windowsVirtualKeyCode=KEY_CODES.get(code, 0), text="\r" if code == "Enter" else "",
            )

    def touch(self, *points):
        """A tap for one point, and a swipe through several."""
        for i, (x, y) in enumerate(points):
            kind = "touchMove" if i else "touchStart"
            self.call("Input.dispatchTouchEvent", type=kind, touchPoints=[{"x": x, "y": y}])
        self.call("Input.dispatchTouchEvent", type="touchEnd", touchPoints=[])

    def save_screenshot(self, path):
        Path(path).write_bytes(base64.b64decode(self.call("Page.captureScreenshot")["data"]))
