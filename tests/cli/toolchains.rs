//! Toolchains that are older, newer or poorer than the website's.

use std::os::unix::fs::PermissionsExt;

use crate::support::*;

const EXPLICIT_THIS: &str =
    "auto sum = [](this auto&& sum, int n) -> int { return n ? n + sum(n - 1) : 0; };";

#[test]
#[ignore = "full run"]
fn the_newest_cpp_compiler_builds_what_the_usual_one_cannot() {
    if !has("g++-12") || !has("clang++-19") {
        return;
    }
    let body = format!("{EXPLICIT_THIS}\nreturn sum(x) == 1;");
    let desk = Desk::new().with("CXX", "");
    checked(&desk, "cpp", "", &body).exits(0);
    desk.kata("grade mine.cpp --pack pack").exits(0);
    desk.kata("debug mine.cpp --pack pack --keep kept").exits(0);
    let slip = checked(&desk, "cpp", "", &format!("{EXPLICIT_THIS}\nreturn summ(x) == 1;"));
    slip.exits(1).says(&["mine.cpp:6", "summ"]);

    let old = Desk::new().with("CXX", "g++-12");
    let run = checked(&old, "cpp", "", &body);
    run.exits(2).says(&["too old for `this auto&&` on line 5", "g++ 14 or clang 18"]);
    let run = checked(&old, "cpp", "", "return !views::enumerate(vector{x}).empty();");
    run.exits(2).says(&["too old for `views::enumerate`", "g++ 13"]);
    checked(&old, "cpp", "", "return format(x);").exits(1).says(&["compile error"]);
}

#[test]
fn a_type_error_is_a_compile_error() {
    if speaks("ts") {
        let run = checked(&Desk::new(), "ts", "", "const word: string = x; return true;");
        run.exits(1).says(&["compile error", "mine.ts:3:11", "not assignable to type 'string'"]);
    }
}

#[test]
#[ignore = "full run"]
fn a_node_that_strips_types_is_enough() {
    let Some(node) = other_toolchain("node22") else { return };
    let desk = Desk::new().with("PATH", &node).with("KATA_LIBRARIES", "");
    let import = "import type { A } from 'a';\nexport interface B {}";
    let run = checked(&desk, "ts", import, "const word: string = x; return true;");
    run.exits(0).says(&["Types were not checked"]);
    desk.kata("grade mine.ts --pack pack").exits(0);

    let own = "enum Side { Left }\n\n\nclass Box { constructor(public side: Side) {} }";
    checked(&desk, "ts", own, "return new Box(Side.Left).side === 0;").exits(0);
    let run = checked(&desk, "ts", own, "return [new Box(0)][x].side === 0;");
    run.exits(1).says(&["runtime error", "mine.ts:6"]);
    checked(&desk, "ts", "", "return 1 +* 2;").exits(1).says(&["compile error", "mine.ts"]);
}

#[test]
fn doctor_passes_with_only_python_and_fails_for_one_that_is_named_or_broken() {
    let Some(python) = other_toolchain("python3.13") else { return };
    let desk = Desk::new().with("JAVA_HOME", "").with("CXX", "");
    let path = format!("{python}:{}", desk.path("bin").display());
    let (bare, desk) =
        (Desk::new().with("JAVA_HOME", "").with("CXX", ""), desk.with("PATH", &path));
    let install = |name: &str, says: &str| {
        desk.write(name, format!("#!/bin/sh\necho '{says}' >&2; exit 1\n"));
        std::fs::set_permissions(desk.path(name), PermissionsExt::from_mode(0o755)).unwrap();
    };
    install("bin/javac", "Unable to locate a Java Runtime.");
    let found = desk.kata("doctor --format json").exits(0).json();
    assert_eq!(each(&found["toolchains"], "missing"), [true, true, true, true, false, true, true]);
    desk.kata("doctor --lang go --lang py").exits(2).says(&["not ready: Go."]);
    install("bin/g++", "Segmentation fault");
    desk.kata("doctor").exits(2).says(&["not ready: C++."]);
    bare.with("PATH", "/nowhere").kata("doctor").exits(2).says(&["no language is installed"]);
}

#[test]
fn a_missing_toolchain_is_a_fault_of_verify_in_ci() {
    let Some(python) = other_toolchain("python3.13") else { return };
    let desk = Desk::new().with("PATH", &python).with("CI", "true");
    desk.kata("new biggest --pack pack --lang py").exits(0);
    desk.kata("verify pack").says(&["cannot run Java", "cannot run Go"]);
}

#[test]
#[ignore = "full run"]
fn deep_recursion_works_on_every_python() {
    let start = "@lru_cache(None)\ndef cached(n): return n and 1 + cached(n - 1)
def plain(n): return n and 1 + plain(n - 1)
def through_max(n): return n and 1 + max(map(through_max, [n - 1]))";
    let body = "return cached(100_000) == plain(100_000) == 2 * through_max(50_000)";
    let others = ["3.8", "3.12", "3.13", "3.14"].map(|it| other_toolchain(&format!("python{it}")));
    let own = std::env::var("PATH").ok().filter(|_| speaks("py"));
    for path in others.into_iter().chain([own]).flatten() {
        let desk = Desk::new().with("PATH", &path);
        checked(&desk, "py", start, body).exits(0);
        checked(&desk, "py", start, "return cached(-1)").exits(1).says(&["stack overflow"]);
    }
}
