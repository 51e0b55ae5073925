//! `kata compare`. Nothing here depends on how fast anything runs; that is the benchmark's job.

use crate::browser::Browser;
use crate::support::*;

/// N-Queens with few sizes, so that a large budget is reached by none of them.
fn small(desk: &Desk) {
    for file in ["problem.yaml", "cases.yaml", "statement.md"] {
        desk.write(
            &format!("pack/problems/n-queens/{file}"),
            read(&format!("problems/n-queens/{file}")),
        );
    }
    desk.write(
        "pack/problems/n-queens/sizes.yaml",
        "cases: [input: {n: 7}, input: {n: 8}, input: {n: 9}, input: {n: 10}]",
    );
    for file in ["board_scan.rs", "bitmask.rs", "bitmask.py"] {
        desk.write(&format!("pack/solutions/n-queens/{file}"), reference(file));
    }
}

#[test]
fn answers_are_checked_at_every_size() {
    let desk = Desk::new();
    small(&desk);
    let right = reference("bitmask.rs");
    desk.write("right.rs", &right).write("wrong.rs", right.replace("\"Q\"", "\"q\""));
    desk.write(
        "small.rs",
        right.replace("search.place(0, 0, 0);", "if n < 10 { search.place(0, 0, 0); }"),
    );
    let line = "compare right.rs small.rs wrong.rs --pack pack --budget 600 --time-claim O(n*k) --space-claim n^2";
    let results = &desk.kata(&format!("{line} --format json")).exits(1).json()["results"];
    assert_eq!(
        each(results, "verdict"),
        ["accepted", "accepted", "wrong-answer", "accepted", "accepted"]
    );
    assert_eq!(each(&results[0]["sizes"], "size"), [7, 8, 9, 10]);
    assert_eq!(each(&results[1]["sizes"], "size"), [7, 8, 9]);
    assert!(text(&results[1]["notes"][0]).contains("stays accepted, but is wrong on n=10"));
    assert!(
        results[0]["rank"].is_u64()
            && results[0]["growth"].is_f64()
            && results[2]["rank"].is_null()
    );
    assert!(
        results[0]["sizes"][0]["median_ns"].as_u64() > Some(0)
            && results[0]["sizes"][0]["spread"].is_f64()
    );
    assert_eq!(results[0]["claims"]["time"]["verdict"], "cannot-tell");
    assert_eq!(results[0]["claims"]["space"]["claim"], "n^2");
    assert_ne!(results[0]["claims"]["space"]["verdict"], "refuted");

    let run = desk.kata(line);
    run.says(&[
        "n is the side of the board",
        "right.rs: Time grows",
        "the best here is O(n!)",
        "has no variable k",
        "wrong.rs is not ranked",
        "for n+1",
        "cannot tell",
        "O(n!·n)",
    ])
    .never_says("proved");
    assert!(run.stdout.lines().all(|line| line.chars().count() <= 80), "{}", run.stdout);
}

#[test]
fn memory_beside_the_answer_can_refute_a_claim() {
    let desk = Desk::new();
    small(&desk);
    let hoard = "let _hoard = std::hint::black_box(vec![1u8; 4usize.pow(n as u32) * 40]);\nsearch.place(0, 0, 0);";
    desk.write("a.rs", reference("bitmask.rs").replace("search.place(0, 0, 0);", hoard));
    let result = desk.result("compare a.rs --pack pack --budget 600 --space-claim O(n)");
    assert_eq!(result["claims"]["space"]["verdict"], "refuted", "{}", result["claims"]);
}

#[test]
fn a_loop_beyond_the_cases_ends_with_the_budget() {
    let desk = Desk::new();
    desk.write(
        "a.rs",
        reference("bitmask.rs")
            .replace("search.place(0, 0, 0);", "while n > 9 {}\nsearch.place(0, 0, 0);"),
    );
    let result = desk.result("compare a.rs --budget 2 --time-limit 80000");
    assert_eq!(result["verdict"], "accepted");
    let sizes = each(&result["sizes"], "size");
    assert!(!sizes.is_empty() && sizes.iter().all(|size| size.as_u64() <= Some(9)), "{sizes:?}");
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
fn the_page_keeps_names_and_sources_as_text() {
    let desk = Desk::new();
    small(&desk);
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
fn a_cache_that_outlives_a_call_is_timed_on_first_calls() {
    if !speaks("py") {
        return;
    }
    let desk = Desk::new();
    small(&desk);
    let cached = "\n@cache\ndef boards(n): return First().solveNQueens(n)\ndef solveNQueens(n): return boards(n)\n";
    desk.write("a.py", reference("bitmask.py").replace("Solution", "First") + cached);
    desk.write("pack/problems/n-queens/sizes.yaml", "cases: [input: {n: 4}, input: {n: 5}]");
    let result = desk.result("compare a.py --pack pack --budget 600");
    assert!(text(&result["notes"][0]).contains("first call in a new process"), "{result}");
    assert_eq!(each(&result["sizes"], "size"), [4, 5]);
}

#[test]
fn a_claim_may_use_any_variable_and_give_reasons() {
    let desk = Desk::new();
    desk.write("a.rs", read("solutions/lru-cache/linked_list.rs"));
    let mut compare =
        desk.command("compare a.rs --budget 600 --format json --pack pack --space-claim");
    for file in ["problem.yaml", "cases.yaml"] {
        desk.write(
            &format!("pack/problems/lru/{file}"),
            read(&format!("problems/lru-cache/{file}")),
        );
    }
    let case = |n: usize, room: usize| {
        let calls =
            format!("calls: {{length: {n}, repeat: [put, get]}}, value: {{min: 0, max: 9}}");
        let shapes =
            format!("{calls}, capacity: {{min: {room}, max: {room}}}, key: {{min: 0, max: 9999}}");
        format!("{{size: {n}, variables: {{capacity: {room}}}, generate: {{{shapes}}}}}")
    };
    let [growing, fixed] =
        [|n| n / 10, |_| 50].map(|room| [500, 2000, 8000].map(|n| case(n, room(n))).join(", "));
    let sizes = format!(
        "cases: [{growing}]\nladders: [{{climbs: n, about: in a small one, cases: [{fixed}]}}]"
    );
    desk.write("pack/problems/lru/sizes.yaml", &sizes).write(
        "pack/problems/lru/cases.yaml",
        r#"cases: [{input: '["LRUCache"] [[1]]', expected: [null]}]"#,
    );
    let run =
        compare.args(["O(capacity), as old keys go", "--space-claim", "O(1)"]).output().unwrap();
    let result = &Run::from(run).exits(0).json()["results"][0];
    let claims = &result["claims"];
    assert_eq!(claims["space"]["claim"], "O(capacity)");
    assert_eq!(
        [&claims["space"]["verdict"], &claims["more_space"][0]["verdict"]],
        ["consistent", "refuted"]
    );
    assert!(
        text(&result["seen"]["space"]).contains("hardly grows with n in a small one"),
        "{result}"
    );

    desk.write("pack/problems/lru/sizes.yaml", sizes.replace("climbs: n", "climbs: z"));
    desk.kata("compare a.rs --pack pack").exits(2).says(&["sizes.yaml", "`z` is no variable"]);
}

#[test]
fn the_page_reads_on_a_phone_and_on_paper() {
    if !speaks("py") {
        return;
    }
    let desk = Desk::new();
    small(&desk);
    desk.write(
        "pack/problems/n-queens/sizes.yaml",
        "cases: [input: {n: 4}, input: {n: 6}, input: {n: 7}]",
    );
    for file in ["board_scan.py", "conflict_sets.py", "conflict_sets.rs"] {
        desk.write(&format!("pack/solutions/n-queens/{file}"), reference(file));
    }
    desk.write("a.rs", format!("// {}\n{}", "long ".repeat(40), reference("bitmask.rs")))
        .write("b.py", reference("bitmask.py"))
        .write("c.py", "def solveNQueens(n): return []");
    desk.kata("compare a.rs b.py c.py --pack pack --budget 600 --time-claim n! --html page.html")
        .exits(1);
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
    // A4 less its margins.
    browser.resize(718, 1000);
    browser.print_media();
    assert_eq!(browser.eval(overflows), 0);
    browser.assert_quiet();
}
