//! `kata compare`: its flags and its page.

use crate::browser::Browser;
use crate::common::samples::write_small_queens;
use crate::support::*;

#[test]
fn claims_may_be_repeated_and_a_wrong_file_fails_the_run() {
    let desk = Desk::new();
    write_small_queens(&desk);
    let right = reference("bitmask.rs");
    desk.write("pack/problems/n-queens/sizes.yaml", "cases: [input: {n: 4}]")
        .write("right.rs", &right)
        .write("wrong.rs", right.replace("\"Q\"", "\"q\""));
    let line = "compare --pack pack --budget 600 --format json";
    let run = desk
        .kata(&format!("{line} right.rs --time-claim n^3 --space-claim n^2 --space-claim O(1)"));
    let claims = &run.exits(0).json()["results"][0]["claims"];
    let made = [&claims["time"], &claims["space"], &claims["more_space"][0]];
    assert_eq!(made.map(|it| text(&it["claim"])), ["n^3", "n^2", "O(1)"]);
    desk.kata(&format!("{line} wrong.rs")).exits(1);
}

#[test]
fn bad_claims_and_places_are_refused_before_any_work() {
    let desk = Desk::new();
    desk.write("a.rs", reference("bitmask.rs"));
    desk.kata("compare a.rs --time-claim fast").exits(2).says(&["--time-claim", "O(n log n)"]);
    desk.kata("compare --html a.rs").exits(2).says(&["named like a solution"]);
    assert_eq!(desk.read("a.rs"), reference("bitmask.rs"));
}

#[test]
#[ignore = "full run"]
fn the_page_keeps_names_and_sources_as_text() {
    let desk = Desk::new();
    write_small_queens(&desk);
    let (name, bait) =
        ("</script><img src=x>.rs", "// </script></pre><script>window.bitten = 1</script>");
    desk.write(&format!("x{name}"), format!("{bait}\n{}", reference("bitmask.rs")));
    let mut compare =
        desk.command("compare --pack pack --budget 600 --time-claim n! --html out/page.html");
    Run::from(compare.arg(format!("x{name}")).output().unwrap()).exits(0);

    let Some(mut browser) = Browser::open(&desk.path("out/page.html")) else { return };
    let shown = browser.eval("document.body.innerText");
    assert!(
        [name, bait, "Time grows", "O(n!·n)"].iter().all(|part| text(&shown).contains(part)),
        "{shown}"
    );
    assert_eq!(browser.eval("document.querySelectorAll('script, img').length"), 0);
    assert_eq!(browser.eval("document.querySelectorAll('figure polyline').length"), 6);
    browser.resize(375, 700);
    assert_eq!(browser.eval("document.documentElement.scrollWidth <= innerWidth"), true);
    browser.assert_quiet();
}

#[test]
#[ignore = "full run"]
fn the_page_reads_on_a_phone_and_on_paper() {
    if !speaks("py") {
        return;
    }
    let desk = Desk::new();
    write_small_queens(&desk);
    desk.write(
        "pack/problems/n-queens/sizes.yaml",
        "cases: [input: {n: 4}, input: {n: 6}, input: {n: 7}]",
    );
    for file in ["board_scan.py", "conflict_sets.py", "conflict_sets.rs"] {
        desk.write(&format!("pack/solutions/n-queens/{file}"), reference(file));
    }
    let long = format!("{}/b.py", "folder".repeat(20));
    desk.write("a.rs", format!("    // {}\n{}", "long ".repeat(40), reference("bitmask.rs")))
        .write(&long, reference("bitmask.py"))
        .write("c.py", "def solveNQueens(n): return []");
    let flags = "--pack pack --budget 600 --time-claim n! --html page.html";
    desk.kata(&format!("compare a.rs {long} c.py {flags}")).exits(1);
    let Some(mut browser) = Browser::open(&desk.path("page.html")) else { return };
    let shown = browser.eval("document.body.innerText");
    for part in [
        "yours, Python",
        "1 in Rust",
        "within one language",
        "n: the side of the board",
        "Input: n = 1",
    ] {
        assert!(text(&shown).contains(part), "no {part} in {shown}");
    }
    let lines =
        "[...document.querySelectorAll('figure:first-child .line polyline')].map(getComputedStyle)";
    assert_eq!(
        browser.eval(&format!("new Set({lines}.map(it => it.stroke + it.strokeDasharray)).size")),
        8
    );
    assert_eq!(
        browser.eval(&format!("{lines}.filter(it => parseFloat(it.strokeWidth) > 3).length")),
        2
    );
    let gaps = "const [c, b, a] = [...document.querySelectorAll('.size')].map(it => +it.getAttribute('x'));
        Math.round((b - a) / (c - b))";
    assert_eq!(browser.eval(gaps), 2);

    let overflows = "[...document.querySelectorAll('main, main :not(svg *)')].filter(it =>
        it.getBoundingClientRect().right > innerWidth || it.scrollWidth > it.clientWidth + 1 && it.clientWidth).length";
    browser.resize(390, 844);
    assert_eq!(browser.eval(overflows), 0);
    assert_eq!(
        browser.eval("document.querySelector('.size').getBoundingClientRect().height >= 12"),
        true
    );
    assert_eq!(
        browser.eval("document.querySelector('.prose td:last-child').clientWidth > 300"),
        true
    );
    // The first line is indented, and too long.
    let wraps = "const line = document.querySelector('pre span'), range = new Range();
        range.setStart(line.firstChild, 4);
        range.setEnd(line.firstChild, 150);
        const [first, next] = new Set([...range.getClientRects()].filter(it => it.width > 20));
        [next.top > first.top && next.left > first.left, getComputedStyle(line, '::before').content]";
    assert_eq!(browser.eval(wraps), serde_json::json!([true, "counter(line)"]));
    browser.resize(700, 844);
    assert_eq!(browser.eval(overflows), 0);
    // A4 less its margins.
    browser.resize(718, 1000);
    browser.print_media();
    assert_eq!(browser.eval(overflows), 0);
    browser.assert_quiet();
}
