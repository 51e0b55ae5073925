//! The walkthrough of a problem other than N-Queens, in both players.

use serde_json::json;

use crate::browser::{Browser, IN_SIGHT};
use crate::support::*;
use crate::tmux::Terminal;

const PROBLEM: &str = "longest-substring-without-repeating-characters";

#[test]
#[ignore = "full run"]
fn the_terminal_player() {
    let desk = Desk::new().with("NO_COLOR", "1");
    let Some(terminal) = Terminal::open(&desk) else { return };
    let walked = desk.kata(&format!("walk {PROBLEM} --format json")).exits(0).json();
    terminal.run(&format!("stty -g > before; kata walk {PROBLEM}; echo ended $?"));
    let mut rows_of_s = Vec::new();
    for (step, frame) in (1..).zip(walked["frames"].as_array().unwrap()) {
        terminal.wait_for(&format!("step {step} of"));
        let sentence = text(&frame["narration"]);
        let words = || Vec::from_iter(terminal.screen().split_whitespace()).join(" ");
        eventually(sentence, || words().contains(sentence) && words().contains("q quit"));
        let screen = terminal.screen();
        assert!(screen.contains(&format!("▶{:>3}", frame["line"].to_string())), "{screen}");
        let row = |name: &str| screen.lines().position(|it| it.starts_with(&format!(" {name} ")));
        assert!(frame["variables"].as_object().unwrap().keys().all(|it| row(it).is_some()));
        assert!(screen.contains("s = \"abcbdae\"") && !screen.contains("solution"), "{screen}");
        rows_of_s.push(row("s"));
        terminal.press("Right");
    }
    assert!(rows_of_s.iter().all(|it| *it == rows_of_s[0]));

    terminal.press("2");
    terminal.wait_for("2/3  Slide the window");
    terminal.press("?");
    assert!(!terminal.wait_for("[x] written").contains("solution"));
    terminal.tmux(&["send-keys", "-l", "\x1b[<0;2;23M\x1b[<0;2;23m"]);
    terminal.wait_for("step 1 of");
    (0..5).for_each(|_| terminal.press("+"));
    terminal.press("Space");
    terminal.wait_for("playing 4×");
    terminal.wait_for("2/3");
    terminal.press("q");
    terminal.wait_for("ended 0");
    terminal.assert_restored();
}

/// Starting Chromium costs more than any of these, so they share it.
#[test]
#[ignore = "full run"]
fn the_page() {
    let desk = Desk::new();
    desk.kata(&format!("walk {PROBLEM} --html walk.html")).exits(0);
    let Some(mut browser) = Browser::open(&desk.path("walk.html")) else { return };
    for check in [
        it_shows_each_frame,
        its_keys_and_links_work,
        all_is_in_sight_and_nothing_jumps,
        every_form_has_pointers_and_marks,
        nodes_stay_as_others_come,
        long_names_stay_inside_their_picture,
        forced_colours_keep_the_marks,
        code_is_spoken_as_words,
        text_stays_text,
    ] {
        browser.resize(1280, 800);
        check(&mut browser, &desk);
    }
    browser.assert_quiet();
}

fn it_shows_each_frame(browser: &mut Browser, desk: &Desk) {
    let walked = desk.kata(&format!("walk {PROBLEM} --format json")).json();
    for (at, frame) in walked["frames"].as_array().unwrap().iter().enumerate() {
        let shown = browser.eval(&format!(
            "pauseAt({at}); [
                [...byId('narration').childNodes].map((it) => it.data ?? '`' + it.textContent + '`').join(''),
                +document.querySelector('.here').dataset.line,
                +byId('chapters').value,
                document.querySelectorAll('.shown .picture').length,
            ]"
        ));
        let pictures = frame["variables"].as_object().unwrap().len();
        assert_eq!(shown, json!([frame["narration"], frame["line"], frame["chapter"], pictures]));
    }
    let fixed = browser.eval("['file', 'example', 'solution'].map((id) => byId(id)?.textContent)");
    assert_eq!(fixed, json!(["last_seen.py", "Example s = \"abcbdae\"", null]));
}

fn its_keys_and_links_work(browser: &mut Browser, _: &Desk) {
    browser.go_to("step=1");
    browser.press("2", 50);
    browser.press("ArrowRight", 39);
    browser.wait_until("location.hash == '#step=4'");
    browser.reload();
    assert_eq!(browser.eval("player.position"), 3);
    (0..5).for_each(|_| browser.press("+", 187));
    browser.press(" ", 32);
    browser.wait_until("byId('speed').value == 4 && player.position > 3");
    browser.press("q", 81);
}

fn all_is_in_sight_and_nothing_jumps(browser: &mut Browser, _: &Desk) {
    for (width, height) in [(1280, 800), (800, 600), (863, 360), (390, 844), (360, 640)] {
        browser.resize(width, height);
        let faults = browser.eval(&format!(
            "{{ const layouts = new Set();
                const faults = range(player.walk.length).flatMap((position) => {{
                    pauseAt(position);
                    const fixed = document.querySelectorAll('.place, #code, .is-list .shown .cell');
                    layouts.add(JSON.stringify([...fixed].map((it) => it.getBoundingClientRect())));
                    const parts = ['#pictures .is-list', '.is-map', '.scalars', '#narration', '.here', '#speed'];
                    return parts.filter((part) => !({IN_SIGHT})(part)).map((part) => `${{part}} at ${{position}}`);
                }});
                [faults, layouts.size, document.documentElement.scrollWidth <= innerWidth] }}"
        ));
        assert_eq!(faults, json!([[], 1, true]), "{width}×{height}");
    }
}

fn every_form_has_pointers_and_marks(browser: &mut Browser, _: &Desk) {
    let lacking = browser.eval(
        "['list', 'stack', 'queue', 'deque', 'set', 'map', 'chain', 'table', 'heap', 'tree', 'graph'].filter((form) => {
            const children = form === 'tree' ? [[1, null], [null, null]] : undefined;
            const drawing = { form, cells: ['7', '8'], columns: 2, children, edges: [] };
            const drawn = make('div', '', ...drawPicture(drawing, { read: [1], pointers: [['here', 0]] }));
            return !(drawn.querySelector('.pointer')?.textContent.includes('here') && drawn.querySelector('.read')?.textContent === '8');
        })",
    );
    assert_eq!(lacking, json!([]));
}

fn nodes_stay_as_others_come(browser: &mut Browser, _: &Desk) {
    let moved = browser.eval(
        "[[{ form: 'heap', cells: ['x'] }, { cells: ['x', 'a', 'b'] }],
          [{ form: 'tree', cells: ['x'], children: [[null, null]] }, { cells: ['x', 'a'], children: [[1, null], [null, null]] }],
          [{ form: 'trie', cells: ['•', 'x'], depths: [0, 1], notes: ['', ''] }, { cells: ['•', 'a', 'x'], depths: [0, 1, 1], notes: ['', 'end', ''] }],
          [{ form: 'graph', cells: ['x'], edges: [] }, { cells: ['a', 'b', 'x'] }],
        ].filter(([small, growth]) => {
            const both = [small, { ...small, ...growth }];
            const place = (drawing) => [...drawPicture(drawing, {}, both)[0].querySelectorAll('g')].find((it) => it.textContent === 'x').innerHTML;
            return place(both[0]) !== place(both[1]);
        })",
    );
    assert_eq!(moved, json!([]));
}

fn long_names_stay_inside_their_picture(browser: &mut Browser, _: &Desk) {
    let cut = browser.eval(
        "['list', 'chain', 'table', 'heap'].flatMap((form) => [0, 1, 2].filter((at) => {
            const pointers = [['a_longish_name', at], ['another', at]];
            const emphasis = form === 'table' ? { pointers: [['r', 0]], columns: pointers } : { pointers };
            DATA.frames = [{ pictures: [{ name: 'a', drawing: { form, cells: ['1', '2', '3'], columns: 3 }, emphasis }] }];
            byId('pictures').replaceChildren(makePlace(['a']));
            byId('pictures').style.fontSize = '20px';
            const outer = document.querySelector('.picture').getBoundingClientRect();
            return [...document.querySelectorAll('.pointer')].some((label) => {
                const text = new Range();
                text.selectNodeContents(label);
                const { left, right } = text.getBoundingClientRect();
                return left < outer.left - 1 || right > outer.right + 1;
            });
        }).map((at) => `${form} ${at}`))",
    );
    assert_eq!(cut, json!([]));
    browser.reload();
}

fn forced_colours_keep_the_marks(browser: &mut Browser, _: &Desk) {
    for forced in ["active", "none"] {
        let features = json!([{"name": "forced-colors", "value": forced}]);
        browser.call("Emulation.setEmulatedMedia", json!({"features": features}));
        let kept = browser.eval(
            "{ const style = (selector) => getComputedStyle(byId('pictures').querySelector(selector));
               [style('.cell.changed').backgroundColor !== style('.cell:not(.changed)').backgroundColor,
                style('.read').outlineStyle === 'dashed', style('.window').boxShadow !== 'none'] }",
        );
        assert_eq!(kept, json!([true, true, true]), "forced colours: {forced}");
    }
}

fn code_is_spoken_as_words(browser: &mut Browser, _: &Desk) {
    let said = browser.eval(
        "speechSynthesis.speak = (it) => (window.said = it.text); byId('speed').value = 1;
         byId('speak').checked = true; pauseAt(0); said",
    );
    assert!(text(&said).contains("stretch of abcbdae in"), "{said}");
}

fn text_stays_text(browser: &mut Browser, desk: &Desk) {
    if !has("python3") {
        return;
    }
    desk.kata(&format!("walk {PROBLEM} --html own.html --input s=\"</script><i>`&lt;\"")).exits(0);
    browser.visit(&desk.path("own.html"));
    let shown = browser.eval("[byId('example').textContent, document.querySelector('i')]");
    assert!(text(&shown[0]).contains("</script><i>`&lt;") && shown[1].is_null(), "{shown}");
    assert!(text(&browser.eval("byId('narration').textContent")).contains("</script><i>"));
}
