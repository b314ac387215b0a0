//! `report.html` in Chromium, driven by the keyboard through its debugging pipe.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use serde_json::{Value, json};

use super::class::{Class, NEVER_LOOSENS, RIGHT, edited};

const FLAGS: &str = "--headless --disable-gpu --disable-quic --no-first-run --disable-sync \
    --disable-background-networking --disable-component-update --remote-debugging-pipe";
const MARKUP: &str = "</pre></script><img src=x onerror=document.title=1>";
/// The names in the list that can be seen, in order.
const SHOWN: &str = "[...document.querySelectorAll('#list > *')].filter(it => it.checkVisibility())
    .map(it => it.querySelector('small').textContent).join(' ')";

struct Browser {
    process: Child,
    answers: BufReader<ChildStdout>,
    session: Option<Value>,
    calls: u64,
}

impl Browser {
    fn open(class: &Class) -> Self {
        let mut command = Command::new("sh");
        command.args(["-c", r#"exec chromium "$@" 3<&0 4>&1 >/dev/null 2>&1"#, "sh"]);
        command
            .args(FLAGS.split(' '))
            .arg(format!("--user-data-dir={}", class.path("profile").display()));
        command.args(rustix::process::geteuid().is_root().then_some("--no-sandbox"));
        let mut process = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let answers = BufReader::new(process.stdout.take().unwrap());
        let mut browser = Self { process, answers, session: None, calls: 0 };
        let mut tab = browser.call("Target.createTarget", json!({"url": "about:blank"}));
        tab["flatten"] = true.into();
        browser.session = Some(browser.call("Target.attachToTarget", tab)["sessionId"].take());
        browser.call("Emulation.setFocusEmulationEnabled", json!({"enabled": true}));
        let url = format!("file://{}", class.path("out/report.html").display());
        browser.call("Page.navigate", json!({"url": url}));
        browser.value(
            "new Promise(done => document.readyState == 'complete' ? done() : onload = done)",
        );
        browser
    }

    fn call(&mut self, method: &str, params: Value) -> Value {
        self.calls += 1;
        let mut call = json!({"id": self.calls, "method": method, "params": params});
        self.session.iter().for_each(|session| call["sessionId"] = session.clone());
        write!(self.process.stdin.as_mut().unwrap(), "{call}\0").unwrap();
        loop {
            let mut bytes = Vec::new();
            self.answers.read_until(0, &mut bytes).unwrap();
            assert_eq!(bytes.pop(), Some(0), "chromium has ended, or is not installed");
            let mut answer: Value = serde_json::from_slice(&bytes).unwrap();
            if answer["id"] == self.calls {
                assert!(answer["error"].is_null(), "{answer}");
                return answer["result"].take();
            }
        }
    }

    /// The value of an expression, once the page has done what it had put off.
    fn value(&mut self, script: &str) -> Value {
        let script = format!("new Promise(setTimeout).then(() => {script})");
        let params = json!({"expression": script, "returnByValue": true, "awaitPromise": true});
        let mut answer = self.call("Runtime.evaluate", params);
        assert!(answer["exceptionDetails"].is_null(), "{answer}");
        answer["result"]["value"].take()
    }

    /// Presses keys, given with spaces between them.
    fn press(&mut self, keys: &str) -> &mut Self {
        for key in keys.split(' ') {
            let (code, text) = match key {
                "Backspace" => (8, ""),
                "Tab" => (9, ""),
                "Enter" => (13, "\r"),
                letter => (0, letter),
            };
            for (kind, text) in [("keyDown", text), ("keyUp", "")] {
                let event =
                    json!({"type": kind, "key": key, "text": text, "windowsVirtualKeyCode": code});
                self.call("Input.dispatchKeyEvent", event);
            }
        }
        self
    }
}

impl Drop for Browser {
    fn drop(&mut self) {
        // It ends once its pipe is closed, which waiting does.
        let _ = self.process.wait();
    }
}

#[test]
#[ignore = "needs Chromium: make test-page"]
fn the_page_works_by_keyboard_and_at_phone_width() {
    let class = Class::new();
    let broken = format!("\n// {MARKUP} {}\nint main() {{ return unknown; }}\n", "long".repeat(99));
    for (who, name, source) in [
        ("Student Éa_1", "squares.c", RIGHT.into()),
        ("Student B_2", "squares.c", edited(NEVER_LOOSENS)),
        ("Student C <img src=x>_3", "squares.c", broken),
        ("Student D_4", "exam.7z", String::new()),
        ("Student E_5", "squares.c", RIGHT.into()),
        ("Student E_5", "main.c", RIGHT.into()),
        ("Student F_6", "squares.c", edited(&[("int row = 1;", "int row = 1")])),
    ] {
        class.write(&format!("class/{who}_assignsubmission_file/{name}"), source);
    }
    let (rows, _) = class.download(&["class", "--cases", "9"]);
    let mut page = Browser::open(&class);
    let texts = |query: &str| {
        format!("[...document.querySelectorAll('{query}')].map(it => it.textContent)")
    };
    assert_eq!(page.value(&texts("section:first-child small")), json!(["4", "3", "6", "5"]));
    assert_eq!(page.value("[document.images.length, document.title]"), json!([0, "Squares marks"]));
    assert_eq!(page.value("performance.getEntriesByType('resource').length"), 0);
    assert_eq!(rows[4]["review"], json!(["zero", "repair"]));
    assert_eq!(
        page.value(&texts("section:first-child :is(b, ins)")),
        json!(["100", "+    int row = 1;"])
    );

    // The first link leads to the list, and the third to the second student in the queue.
    page.press("Tab Tab Tab Enter");
    assert_eq!(page.value("document.activeElement.parentNode.open"), true);
    assert!(page.value(&texts("#list > [open] .source"))[0].as_str().unwrap().contains(MARKUP));
    assert_eq!(
        page.value(&texts("#list > [open] mark")),
        json!(["3", "int main() { return unknown; }"])
    );
    let tops = "new Set([...document.querySelectorAll('#list > [open] mark')].map(it => it.offsetTop)).size";
    assert_eq!(page.value(tops), 1);

    assert_eq!(page.value(SHOWN), "4 2 3 5 6 1");
    assert_eq!(page.press("/ e a").value(SHOWN), "4 1");
    assert_eq!(page.press("Backspace Backspace Tab Tab h").value(SHOWN), "5 1 2 3 6 4");
    assert_eq!(page.press("/ Tab n").value(SHOWN), "2");
    assert_eq!(page.value("document.querySelector('output').value"), "1 of 6");
    assert_eq!(page.press("Tab Tab Enter").value("document.activeElement.parentNode.open"), true);

    let phone = json!({"width": 360, "height": 700, "deviceScaleFactor": 1, "mobile": false});
    page.call("Emulation.setDeviceMetricsOverride", phone);
    page.value(
        "document.querySelectorAll('details').forEach(it => (it.hidden = false, it.open = true))",
    );
    assert_eq!(page.value("document.documentElement.scrollWidth <= innerWidth"), true);
}
