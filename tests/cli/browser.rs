//! Headless Chromium, spoken to over its debugging pipe. No port is opened.

use std::io::{BufRead, BufReader, Write};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::{Value, json};

use crate::support::{eventually, has};

const FLAGS: &str = "--headless --disable-gpu --disable-quic --no-first-run --disable-sync \
    --disable-background-networking --disable-component-update --remote-debugging-pipe";

/// True if the whole of an element is on the screen, with nothing over its corners.
pub const IN_SIGHT: &str = "(selector) => {
    const element = document.querySelector(selector);
    const { left, right, top, bottom } = element.getBoundingClientRect();
    const corners = [[left + 4, top + 4], [right - 4, bottom - 4]];
    return corners.every(([x, y]) => element.contains(document.elementFromPoint(x, y)));
}";

pub struct Browser {
    process: Child,
    replies: BufReader<ChildStdout>,
    session: Option<Value>,
    sent: u64,
    events: Vec<Value>,
    _profile: tempfile::TempDir,
}

impl Browser {
    pub fn open(page: &Path) -> Option<Self> {
        let program = std::env::var("CHROMIUM").unwrap_or("chromium".into());
        let profile = has(&program).then(|| tempfile::tempdir().unwrap())?;
        let mut process = Command::new("sh")
            .args(["-c", r#"exec "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1"#, "sh", &program])
            .args(FLAGS.split_whitespace())
            .args(rustix::process::geteuid().is_root().then_some("--no-sandbox"))
            .arg(format!("--user-data-dir={}", profile.path().display()))
            .arg("about:blank")
            .process_group(0)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .unwrap();
        let replies = BufReader::new(process.stdout.take().unwrap());
        let mut browser = Self {
            process,
            replies,
            session: None,
            sent: 0,
            events: Vec::new(),
            _profile: profile,
        };
        let target = browser.call("Target.createTarget", json!({"url": "about:blank"}));
        let attached = browser.call(
            "Target.attachToTarget",
            json!({"targetId": target["targetId"], "flatten": true}),
        );
        browser.session = Some(attached["sessionId"].clone());
        for domain in ["Runtime", "Log", "Network"] {
            browser.call(&format!("{domain}.enable"), json!({}));
        }
        browser.resize(1280, 800);
        browser.visit(page);
        Some(browser)
    }

    pub fn visit(&mut self, page: &Path) {
        self.eval("window.stale = true");
        self.call("Page.navigate", json!({"url": format!("file://{}", page.display())}));
        self.wait_until("!window.stale && document.readyState == 'complete'");
    }

    pub fn go_to(&mut self, hash: &str) {
        self.eval(&format!(
            "window.arrived = false;
             addEventListener('hashchange', () => (arrived = true), {{ once: true }});
             location.hash = '{hash}'"
        ));
        self.wait_until("arrived");
    }

    pub fn call(&mut self, method: &str, params: Value) -> Value {
        self.sent += 1;
        let mut request = json!({"id": self.sent, "method": method, "params": params});
        if let Some(session) = &self.session {
            request["sessionId"] = session.clone();
        }
        self.process.stdin.as_ref().unwrap().write_all(format!("{request}\0").as_bytes()).unwrap();
        loop {
            let mut bytes = Vec::new();
            self.replies.read_until(0, &mut bytes).unwrap();
            assert_eq!(bytes.pop(), Some(0), "Chromium has gone");
            let mut message: Value = serde_json::from_slice(&bytes).unwrap();
            if message["id"] == self.sent {
                assert!(message["error"].is_null(), "{method}: {message}");
                return message["result"].take();
            }
            self.events.push(message);
        }
    }

    pub fn resize(&mut self, width: u32, height: u32) {
        let metrics =
            json!({"width": width, "height": height, "deviceScaleFactor": 1, "mobile": false});
        self.call("Emulation.setDeviceMetricsOverride", metrics);
    }

    /// Presses and releases a key that types a character, or a named one with its `code`.
    pub fn press(&mut self, key: &str, code: u32) {
        let text = if key.chars().count() == 1 { key } else { "" };
        for kind in ["keyDown", "keyUp"] {
            let event =
                json!({"type": kind, "key": key, "text": text, "windowsVirtualKeyCode": code});
            self.call("Input.dispatchKeyEvent", event);
        }
    }

    /// A click with the slip of a pixel that a real one has.
    fn click(&mut self, x: f64, y: f64) {
        for (kind, x) in [("mousePressed", x), ("mouseMoved", x + 1.0), ("mouseReleased", x + 1.0)]
        {
            let event = json!({"type": kind, "x": x, "y": y, "button": "left", "clickCount": 1});
            self.call("Input.dispatchMouseEvent", event);
        }
    }

    /// Clicks `offset` pixels from the left edge of an element.
    pub fn click_on(&mut self, element: &str, offset: f64) {
        let edges = self.eval(&format!("{element}.getBoundingClientRect().toJSON()"));
        let [left, top] = ["left", "top"].map(|edge| edges[edge].as_f64().unwrap());
        self.click(left + offset, top + 4.0);
    }

    pub fn reload(&mut self) {
        self.eval("window.stale = true");
        self.call("Page.reload", json!({}));
        self.wait_until("!window.stale && document.readyState == 'complete'");
    }

    pub fn eval(&mut self, expression: &str) -> Value {
        let mut outcome =
            self.call("Runtime.evaluate", json!({"expression": expression, "returnByValue": true}));
        assert!(outcome["exceptionDetails"].is_null(), "{expression}: {outcome}");
        outcome["result"]["value"].take()
    }

    pub fn print_media(&mut self) {
        self.call("Emulation.setEmulatedMedia", json!({"media": "print"}));
    }

    pub fn wait_until(&mut self, condition: &str) {
        eventually(condition, || self.eval(condition) == true);
    }

    /// Nothing was logged or thrown, and nothing but the page itself was asked for.
    pub fn assert_quiet(&mut self) {
        self.eval("0");
        let is_noise = |event: &&Value| match event["method"].as_str().unwrap_or_default() {
            "Runtime.exceptionThrown" | "Runtime.consoleAPICalled" | "Log.entryAdded" => true,
            "Network.requestWillBeSent" => {
                let url = event["params"]["request"]["url"].as_str().unwrap();
                event["params"]["type"] != "Document" && !url.starts_with("data:")
            }
            _ => false,
        };
        assert_eq!(self.events.iter().find(is_noise), None);
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        let group = rustix::process::Pid::from_child(&self.process);
        let _ = rustix::process::kill_process_group(group, rustix::process::Signal::KILL);
        let _ = self.process.wait();
    }
}
