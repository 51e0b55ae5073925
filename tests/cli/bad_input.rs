//! Bad input gets exit status 2, and a message with the file, the place and the fix.

use crate::support::*;

#[test]
fn a_file_that_cannot_be_judged() {
    let desk = Desk::new();
    desk.write("empty.rs", " \n")
        .write("binary.rs", b"\x7fELF\0\x01")
        .write("notes.txt", "x")
        .write("folder.rs/a", "");
    desk.write("huge.rs", "/".repeat(2 << 20))
        .write("comment.rs", "// fn solve_n_queens(n: i32) {}");
    assert!(desk.program("mkfifo").arg("pipe.rs").status().unwrap().success());
    let table = [
        ("gone.rs", "no such file"),
        ("empty.rs", "is empty"),
        ("binary.rs", "binary"),
        ("notes.txt", ".rs"),
        ("folder.rs", "is a folder"),
        ("pipe.rs", "not a regular file"),
        ("huge.rs", "1 MiB"),
        ("comment.rs", "it defines no function"),
    ];
    for (file, words) in table {
        let run = desk.kata(&format!("check {file} --format json"));
        assert_eq!(run.exits(2).says(&[file, words]).stdout, "");
    }
}

#[test]
fn a_cases_file_that_cannot_be_read() {
    let bomb = format!(
        "cases:\n- name: &a [{}]\n- name: &b [{}]\n",
        "x,".repeat(10_000),
        "*a,".repeat(10_000)
    );
    let table: [(&str, &[&str]); 22] = [
        ("```yaml\ncases: []\n```", &["c.yaml:1", "Markdown fence"]),
        ("cases:\n- input: {n: '4'}", &["c.yaml:2", "without quotes"]),
        ("cases:\n- input:\u{a0}{n: 4}", &["c.yaml:2", "no-break"]),
        ("cases:\n- input: {n: 4}\n  points:\n", &["c.yaml:3", "give the key a value"]),
        ("cases: []", &["no cases"]),
        ("# later\n", &["no cases"]),
        ("cases:\n  - input: {n: 4\n  - input: {n: 5}", &["c.yaml:3", "brackets"]),
        ("cases:\n\t- input: {n: 4}", &["c.yaml:2", "tab"]),
        ("cases:\n  - input:\n\t  n: 4", &["c.yaml:3", "tab"]),
        ("cases:\n- input: {n: 4}\n  input: {n: 5}", &["c.yaml:3", "`input` is given twice"]),
        ("cases:\n- input:\n    n: 4\n    n: 5", &["c.yaml:4", "`n` is given twice"]),
        ("cases:\n- input: {n: four}", &["c.yaml:2", "whole number"]),
        ("cases:\n- input: {n: 4.5}", &["c.yaml:2", "whole number"]),
        ("cases:\n- input: {n: 2147483648}", &["c.yaml:2", "out of range for int"]),
        (
            "cases:\n- input: {n: 1234567890123456789012345678901234567890}",
            &["c.yaml:2", "out of range"],
        ),
        ("cases:\n- input: {m: 4}", &["c.yaml:2", "unknown key `m`; use n"]),
        ("cases:\n- input: {}", &["c.yaml:2", "`n` is missing"]),
        ("cases:\n- input: {n: 1}\n  expected: [Q]", &["c.yaml:3", "a list"]),
        ("cases:\n- input: {n: 1}\n  expect: []", &["c.yaml:3", "expected"]),
        ("- input: {n: 1}", &["cases:"]),
        (&bomb, &["aliases"]),
        (&"[".repeat(500_000), &["c.yaml:1", "nested"]),
    ];
    let desk = Desk::new();
    for (yaml, words) in table {
        desk.write("c.yaml", yaml)
            .kata("run --cases c.yaml")
            .exits(2)
            .says(&["c.yaml"])
            .says(words);
    }
}

#[test]
fn a_cases_file_reads_alike_however_it_was_saved() {
    let desk = Desk::new();
    desk.write("a.rs", reference("bitmask.rs"));
    let windows = "\u{feff}---\r\ncases:\r\n  - input: {n: 1}\r\n    expected: &one [[Q]]\r\n  - {input: {n: 1}, expected: *one}";
    for bytes in
        [windows.into(), windows.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>()]
    {
        desk.write("c.yaml", bytes).kata("check a.rs --cases c.yaml").exits(0).says(&["2 of 2"]);
    }
}

#[test]
fn a_pack_that_cannot_be_read() {
    let desk = Desk::new();
    desk.kata("list --pack nowhere").exits(2).says(&["nowhere is not a pack"]);
    let table = [
        ("signature: {name: f, params: [], returns: float}", "problem.yaml:3"),
        ("signature: {name: 'f();', params: [], returns: int}", "is not a name"),
        ("signature: {name: f, params: [], returns: void}", "answer: PARAM"),
        ("signature: {name: f, params: [], returns: int}\nignore-order: all", "ignore_order"),
        ("signature: {name: f, params: [], returns: int}\ntime_limit: -1", "time_limit"),
    ];
    for (manifest, words) in table {
        desk.problem("p", manifest, &[])
            .kata("list --pack pack")
            .exits(2)
            .says(&["problem.yaml", words]);
    }
    let untitled = "schema: 1\ntitle:\nsignature: {name: f, params: [], returns: int}";
    desk.write("pack/problems/p/problem.yaml", untitled)
        .kata("list --pack pack")
        .exits(2)
        .says(&["title is empty"]);
    desk.write("pack/problems/p/problem.yaml", "schema: 2\nnovelty: 1")
        .kata("list --pack pack")
        .exits(2)
        .says(&["upgrade"]);
}

#[test]
fn bad_arguments() {
    let desk = Desk::new();
    desk.kata("run nqueen").exits(2).says(&["did you mean `n-queens`"]);
    desk.kata("show zebra").exits(2).says(&["kata list"]);
    for flags in [
        "--time-limit 0",
        "--time-limit nan",
        "--time-limit -1",
        "--memory-limit 0",
        "--lang cobol",
    ] {
        desk.kata(&format!("run {flags}")).exits(2).says(&[flags.split(' ').next().unwrap()]);
    }
}

#[test]
fn a_missing_toolchain_is_never_a_verdict() {
    for ending in ["rs", "py", "java", "cpp", "js"] {
        let desk = Desk::new().with("PATH", "/nowhere").with("JAVA_HOME", "").with("CXX", "");
        desk.write(&format!("a.{ending}"), reference(&format!("bitmask.{ending}")));
        desk.kata(&format!("check a.{ending}")).exits(2).says(&["not on PATH", "Install"]);
        desk.kata(&format!("doctor --lang {ending}")).exits(2).says(&["missing", "Install"]);
    }
    for (variable, language) in [("RUSTC", "rust"), ("CXX", "cpp"), ("JAVA_HOME", "java")] {
        Desk::new()
            .with(variable, "/nowhere")
            .kata(&format!("run --lang {language}"))
            .exits(2)
            .says(&[variable]);
    }
    Desk::new().with("RUSTC", "false").kata("run").exits(2).says(&["does not work"]);
}
