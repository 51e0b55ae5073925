//! The walkthrough's page as people meet it: on phones, by link, at speed and in forced colours.

use serde_json::{Value, json};

use crate::browser::{Browser, IN_SIGHT};
use crate::support::*;
use crate::walk::page;

/// Starting Chromium costs more than any of these, so they share it.
#[test]
#[ignore = "full run"]
fn the_page_in_use() {
    let desk = Desk::new();
    let Some(mut browser) = page(&desk) else { return };
    for check in [
        a_link_survives_a_reload,
        a_bad_link_opens_the_page,
        menus_leave_the_keys_to_the_player,
        the_bar_has_the_keys_of_a_slider,
        chapters_are_always_at_hand,
        small_screens_show_board_narration_and_line,
        variables_follow_the_marked_line,
        forced_colours_keep_the_board,
        top_speed_skips_no_explanation,
    ] {
        browser.resize(1280, 800);
        check(&mut browser);
    }
    browser.assert_quiet();
}

/// The n, the step and the language that are shown.
fn place(browser: &mut Browser) -> Value {
    browser.eval("[+byId('n').value, +byId('bar').ariaValueNow, byId('language').value]")
}

fn choose(browser: &mut Browser, menu: &str, value: &str) {
    browser.eval(&format!(
        "{{ const menu = byId('{menu}'); menu.focus(); menu.value = '{value}';
            menu.dispatchEvent(new Event('change')) }}"
    ));
}

fn a_link_survives_a_reload(browser: &mut Browser) {
    assert_eq!(browser.eval("location.hash"), "");
    choose(browser, "n", "8");
    choose(browser, "language", "rust");
    browser.eval("pauseAt(1999)");
    browser.wait_until("location.hash == '#n=8&step=2000&lang=rust'");
    browser.reload();
    assert_eq!(place(browser), json!([8, 2000, "rust"]));
    assert_eq!(browser.eval("byId('file').textContent"), "board_scan.rs");
}

fn a_bad_link_opens_the_page(browser: &mut Browser) {
    for (hash, expected) in [
        ("n=5&step=40&lang=go", json!([5, 40, "go"])),
        ("n=10&step=-3&lang=cobol", json!([4, 1, "python"])),
        (&format!("n=0&step={}", "9".repeat(400)), json!([4, 233, "python"])),
        ("n=2.5&step=0&lang=constructor", json!([4, 1, "python"])),
        ("%E0%A4%A&&=&n=length&step=1e2", json!([4, 1, "python"])),
    ] {
        browser.go_to(hash);
        assert_eq!(place(browser), expected, "{hash}");
    }
}

fn menus_leave_the_keys_to_the_player(browser: &mut Browser) {
    // Only the menu of n keeps the digits.
    choose(browser, "n", "5");
    browser.eval("openChapter(2)");
    browser.press("6", 54);
    assert_eq!(browser.eval("[byId('n').value, currentChapter().number]"), json!(["6", 2]));
    choose(browser, "n", "8");
    for (menu, value) in [("language", "java"), ("speed", "1"), ("chapters", "1")] {
        choose(browser, menu, value);
        browser.press("6", 54);
        let state = browser.eval("[currentChapter().number, byId('n').value, byId('speed').value]");
        assert_eq!(state, json!([6, "8", "1"]), "{menu}");
    }
    // From the keyboard, a menu keeps the keys that work it.
    choose(browser, "n", "8");
    browser.press("ArrowUp", 38);
    browser.press("ArrowLeft", 37);
    assert_eq!(browser.eval("[byId('n').value, document.activeElement.id]"), json!(["6", "n"]));
    // After a click, it keeps none.
    browser.click_on("byId('n').labels[0]", 2.0);
    choose(browser, "n", "8");
    browser.press("ArrowRight", 39);
    let state = browser.eval("[byId('n').value, player.position - currentChapter().start]");
    assert_eq!(state, json!(["8", 1]));
}

fn the_bar_has_the_keys_of_a_slider(browser: &mut Browser) {
    browser.eval("load(4, 1); pauseAt(100); byId('bar').focus()");
    for (key, code, position) in [
        ("ArrowUp", 38, 101),
        ("PageUp", 33, 124),
        ("ArrowDown", 40, 123),
        ("PageDown", 34, 100),
        ("ArrowLeft", 37, 99),
        ("Home", 36, 0),
    ] {
        browser.press(key, code);
        assert_eq!(browser.eval("player.position"), position, "{key}");
    }
}

fn chapters_are_always_at_hand(browser: &mut Browser) {
    let opened = "[currentChapter().number, player.position - currentChapter().start]";
    browser.eval("load(8, 4); nextSolution()");
    assert_eq!(browser.eval(&format!("({IN_SIGHT})('#contents')")), true);
    browser.click_on("byId('contents').children[5]", 20.0);
    assert_eq!(browser.eval(opened), json!([6, 0]));
    for (width, miss) in [(1280, 4.0), (390, -3.0)] {
        browser.resize(width, 800);
        for at in 1..7 {
            browser.click_on(&format!("byId('bar').children[{at}]"), miss);
            assert_eq!(browser.eval(opened), json!([at + 1, 0]), "at width {width}");
        }
    }
    choose(browser, "chapters", "5");
    assert_eq!(browser.eval(opened), json!([5, 0]));
}

fn small_screens_show_board_narration_and_line(browser: &mut Browser) {
    browser.eval("load(9, 1)");
    for (width, height) in [(802, 293), (863, 360), (667, 375), (390, 844), (360, 640), (768, 1024)]
    {
        browser.resize(width, height);
        let faults = browser.eval(&format!(
            "player.walk.chapters.flatMap(({{ start, opening, search }}) => {{
                const steps = search ? [search.solved[0] - 1, search.solved[0]] : [];
                return [start, ...steps.map((step) => start + opening.length + step)];
            }}).flatMap((position) => {{
                const {{ cue }} = show(player.walk, position);
                const parts = ['#board', '#narration', '#chapters', '#speed', ...(cue ? ['.here'] : [])];
                const faults = parts.filter((part) => !({IN_SIGHT})(part));
                if (document.querySelector('.square').offsetWidth < 20) faults.push('small squares');
                if (document.documentElement.scrollWidth > innerWidth) faults.push('too wide');
                return faults.map((fault) => `${{fault}} at ${{position}}`);
            }})"
        ));
        assert_eq!(faults, json!([]), "{width}×{height}");
    }
}

fn variables_follow_the_marked_line(browser: &mut Browser) {
    browser.go_to("n=4&step=184");
    assert_eq!(browser.eval("byId('facts').lastChild.textContent"), "0000");
    // The first queen of the conflict sets, with her flags set.
    let lines = browser.eval(
        "DATA.languages.map(({ id }) => {
            loadCode(id);
            openChapter(5);
            seek(player.position + currentChapter().opening.length);
            return [document.querySelectorAll('#facts .set').length, document.querySelector('.here').textContent];
        })",
    );
    assert_eq!(lines.as_array().unwrap().len(), 7);
    for line in lines.as_array().unwrap() {
        assert!(line[0] == 3 && text(&line[1]).to_lowercase().contains("true"), "{line}");
    }
}

fn forced_colours_keep_the_board(browser: &mut Browser) {
    browser.go_to("n=6&step=1667");
    for forced in ["active", "none"] {
        let features = json!([{"name": "forced-colors", "value": forced}]);
        browser.call("Emulation.setEmulatedMedia", json!({"features": features}));
        let alike = browser.eval(
            "{ const style = (selector, part) => getComputedStyle(document.querySelector(selector), part);
               const fill = (selector, part) => style(selector, part).backgroundColor;
               const key = (name) => style(`#legend .${name}`, '::before').backgroundImage;
               const { color, borderTopColor, outlineColor } = style('#tree');
               Object.entries({
                   squares: fill('.square') === fill('.square.odd'),
                   queen: fill('.queen') === fill('.queen', '::before'),
                   tried: style('.current').boxShadow === 'none',
                   lit: style('.lit').backgroundImage === 'none',
                   bar: style('#bar div').backgroundImage === 'none',
                   flags: fill('dd .set') === fill('dd span:not(.set)'),
                   branches: new Set([color, borderTopColor, outlineColor]).size < 3,
                   legend: !(key('active').includes(color) && key('fruitful').includes(borderTopColor) && key('spent').includes(outlineColor)),
               }).filter(([, lost]) => lost) }",
        );
        assert_eq!(alike, json!([]), "forced colours: {forced}");
    }
}

/// It takes the page's clock, so it comes last.
fn top_speed_skips_no_explanation(browser: &mut Browser) {
    let played = browser.eval(
        "{ const timers = [];
           window.setTimeout = (run, ms) => timers.push({ run, ms });
           window.clearTimeout = () => {};
           load(8, 1);
           byId('speed').value = 2048;
           togglePlay();
           const stays = [];
           while (player.playing) {
               const { chapter, step } = player.walk.locate(player.position);
               // The middle of a search is all alike, and slow to draw.
               if (step > 100 && step < chapter.search.length - 200) seek(player.position + chapter.search.length - 200 - step);
               const { run, ms } = timers[player.timer - 1];
               if (!player.walk.frame(player.position).cue) stays.push(ms);
               run();
           }
           const explanations = player.walk.chapters.flatMap(({ opening, closing }) => [...opening, ...closing]);
           ({ seen: stays.length + 1, all: explanations.length, shortest: Math.min(...stays), last: byId('narration').textContent }) }",
    );
    assert_eq!(played["seen"], played["all"]);
    assert!(played["shortest"].as_f64() > Some(1000.0), "{played}");
    assert!(text(&played["last"]).contains("92 boards"), "{played}");
}
