"""`smoke_web.py KATA HOME SOLUTION` loads the page of `kata web`, and submits through its calls."""

import json
import re
import signal
import subprocess
import sys
import zlib
from pathlib import Path
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

kata, home, solution = sys.argv[1:]
browser = build_opener(ProxyHandler({}), HTTPCookieProcessor())


def fetch(request):
    with browser.open(request, timeout=120) as response:
        return response.read()


def solve(url):
    site, token = url.split("/?token=")

    def call(name, **request):
        headers = {"Authorization": f"Bearer {token}"}
        lines = fetch(Request(f"{site}/calls/{name}", json.dumps(request).encode(), headers))
        last = json.loads(lines.splitlines()[-1])
        assert "result" in last, last
        return last["result"]

    script = re.search(r'src="(/files/[^"]+\.js)"', fetch(url).decode())
    assert script, "the page has no script"
    zlib.decompress(fetch(site + script[1]))

    problem, text = Path(solution).parent.name, Path(solution).read_text()
    opened = call("open", problem=problem, language="python", review=False)
    file = opened["file"]
    call("save", file=file, text=text, base=opened["content"]["version"])
    assert Path(home, "practice", file).read_text() == text
    result = call("submit", problem=problem, file=file, text=text)["results"][0]
    assert result["verdict"] == "accepted", result


command = [kata, "web", f"{home}/practice", "--port", "0", "--no-open", "--format", "json"]
environment = {"PATH": f"{home}/bin", "HOME": home}
with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE) as server:
    try:
        solve(json.loads(server.stdout.readline() or sys.exit("kata web did not start"))["url"])
    finally:
        server.send_signal(signal.SIGINT)
assert server.returncode == 130, f"kata web exited with {server.returncode}"
