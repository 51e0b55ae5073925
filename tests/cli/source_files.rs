//! The forms that real files take. The learner never edits a file to suit kata.

use crate::in_every_language;
use crate::support::*;

in_every_language!(
    every_form_is_accepted,
    compile_errors_name_the_learners_line,
    a_wrong_signature_shows_the_right_one,
    neighbours_change_nothing,
    only_a_plug_ins_region_is_judged,
    the_last_of_several_solutions_is_judged,
    a_no_break_space_is_named
);

fn forms(ending: &str) -> Vec<String> {
    let plain = reference(&format!("conflict_sets.{ending}"));
    let around = |before: &str, after: &str| format!("{before}\n{plain}\n{after}");
    let changed = |from: &str, to: &str| {
        assert!(plain.contains(from), "{from}");
        plain.replace(from, to)
    };
    match ending {
        "rs" => vec![
            around(
                "//! Mine.\n#![deny(warnings)]\nuse std::collections::HashSet;\nstruct Solution;",
                "fn main() { panic!() }\n#[cfg(test)]\nmod tests { use super::*; #[test] fn t() {} } // end",
            ),
            around("use crate::Solution;", "fn gen() {}"),
            around(
                "// struct Solution;",
                "mod local { pub struct Solution {} }\nfn f(a: Option<u8>) { if let Some(b) = a && b > 0 {} }",
            ),
            around("const P: &str = r\"C:\\\"; /* a /* } */ { */", "const Q: char = '{';"),
            changed("row + n - 1 - col", "row - col + n - 1").replace("pub fn", "fn"),
        ],
        "py" => vec![
            changed("list[list[str]]", "List[List[str]]"),
            around(
                "from __future__ import annotations\nimport json\nfrom dataclasses import dataclass\n@dataclass\nclass A:\n    a: int",
                "if __name__ == '__main__':\n    raise SystemExit(3)",
            ),
            around(
                "assert pow(2, 3, 5) == 3 and inf > math.pi and Counter('aa')['a'] == 2 and copy.deepcopy(deque()) == collections.deque()\nassert bisect([1], 1) == bisect.bisect_right([1], 1) == bisect_right([1], 1) and heapq.heappush is heappush\nassert reduce and lru_cache and functools and itertools.product is product and Optional and typing",
                "",
            ),
            format!("class Outer:\n{}", textwrap::indent(&plain, "    ")),
            changed("return boards", "return tuple(map(tuple, boards))"),
        ],
        "java" => vec![
            format!(
                "package a.b;\nimport java.util.List;\n{}",
                changed(
                    "class Solution {",
                    "public final class Solution {\n public static void main(String[] a) { System.exit(3); }"
                )
            ),
            around("public class Outer { static class Middle { private", "} }"),
            around(
                "import org.junit.jupiter.api.Test;\nimport static org.junit.jupiter.api.Assertions.*;",
                "public class Main { @Test void t() { assertEquals(1, 1); }\n Function<Integer, Object> f = n -> IntStream.range(0, n).boxed().collect(Collectors.toList()); } // 皇后",
            ),
        ],
        "cpp" => vec![
            around(
                "#include <bits/stdc++.h>\n#include <vector>\nusing namespace std;",
                "int main() { Solution().solveNQueens(1'0); abort(); } // end",
            ),
            around(
                "#if 0\nit's not { C++\n#endif\n#define rep(i, n) for (int i = 0; i < n; ++i)\nnamespace mine {",
                "int f() { rep(i, 3) {} return 0; } }\n#define a first\n#define read(x) cin >> x\n#define string }",
            ),
            around(
                "#define endl '\\n'\nauto modern = std::popcount(7u) + ranges::max({1, 2}) + set<int>{}.contains(1);",
                "#define int long long\nsigned main() {}",
            ),
        ],
        "go" => vec![
            around(
                "//go:build ignore\n\npackage queens\n\nimport (\n\t\"fmt\"\n\tm \"math\"\n)",
                "func main() { fmt.Println(m.Pi); panic(1) } // end",
            ),
            around(
                "package main",
                "func TestIt(t *testing.T) { t.Log(sha256.Size, rand.IntN(2)) }",
            ),
            around(
                "const raw = `sort.Ints {`",
                "func f(heap, list struct{ Len int }) int { return heap.Len + list.Len }\ntype maps struct{}\nfunc new(a int) int { return min(a, 1) }",
            ),
            changed("solveNQueens", "SolveNQueens"),
            changed("func solveNQueens(", "var solveNQueens = func("),
        ],
        "ts" => vec![
            around(
                "enum Side { Left, Right }\nclass Node<T> { constructor(public name: T, readonly side = Side.Left) {} }",
                "let loose: number = null; const f = (x) => console.log(new Node(x), process.argv); // end",
            ),
            around(
                "interface Array<T> { last(): T }\nconst name = 1, length = Object.groupBy;",
                "declare const console: any;",
            ),
            changed(
                "function solveNQueens",
                "import assert from 'node:assert';\nexport function solveNQueens",
            ) + "assert(true);",
            changed("function solveNQueens", "export default function"),
            changed("function solveNQueens", "export const solveNQueens = function "),
            changed("function solveNQueens", "class Solution { public solveNQueens")
                + "}\nexport {};",
        ],
        _ => vec![
            around("const strip = (s) => s.replace(/[`{]/g, '');", "const show = (s) => `${s}`;"),
            changed(
                "var solveNQueens = function (n)",
                "class Solution { static solveNQueens = function (n)",
            ) + "}",
            changed(
                "var solveNQueens = function (n)",
                "export default class Solution { solveNQueens = (n) =>",
            ) + "}",
            changed(
                "var solveNQueens = function (n)",
                "import fs, {\nreadSync as r } from 'fs';\nr.name;\nexport default function (n)",
            ),
            changed("var solveNQueens = function (n)", "function solveNQueens(n, extra = [])")
                + "module.exports = { solveNQueens };\nif (require.main === module) process.exit(3);",
            changed(
                "var solveNQueens = function (n)",
                "'use strict';\nconst solveNQueens = (n) =>",
            ) + "describe('x', () => { throw 1; }); // end",
            changed(
                "var solveNQueens = function (n)",
                "import assert from 'node:assert';\nexport const solveNQueens = n =>",
            ) + "assert(true);\nexport default solveNQueens;",
        ],
    }
}

fn every_form_is_accepted(ending: &str) {
    let desk = Desk::new();
    for form in forms(ending) {
        desk.write(&format!("51.n-queens.{ending}"), &form);
        let result = desk.result(&format!("check 51.n-queens.{ending}"));
        assert_eq!(result["verdict"], "accepted", "{form}\n{}", text(&result["message"]));
    }
}

fn compile_errors_name_the_learners_line(ending: &str) {
    let desk = Desk::new();
    let source = declared(&desk, "n-queens", ending, "return 1 +* HERE +;");
    let file = format!("mine.{ending}");
    let place = format!("{file}:{}", line_of(&source, "HERE"));
    desk.write(&file, &source);
    // Python and JavaScript are not built, and their drivers give only the place.
    let quoted = if matches!(ending, "py" | "js") { &*place } else { "HERE" };
    desk.kata(&format!("check {file}"))
        .exits(1)
        .says(&["compile error", &place, quoted])
        .never_says("kata_");

    // The last bracket missing, so that the error is where kata's own code would begin.
    let whole = reference(&format!("bitmask.{ending}"));
    desk.write(&file, &whole[..whole.rfind(['}', ')']).unwrap()]);
    desk.kata(&format!("check {file}"))
        .exits(1)
        .says(&["compile error", &format!("{file}:")])
        .never_says("kata_");
}

fn a_wrong_signature_shows_the_right_one(ending: &str) {
    let desk = Desk::new();
    let (right, file) = (declared(&desk, "n-queens", ending, "..."), format!("mine.{ending}"));
    let source = reference(&format!("bitmask.{ending}"));
    desk.write(&file, source.replace("ueens(", "ueen(").replace("ueens =", "ueen ="));
    desk.kata(&format!("check {file}")).exits(2).says(&[&file, "has no function", &right]);
    if !matches!(ending, "js" | "ts") {
        let source = source.replace("ueens(n int)", "ueens(n int, k int)");
        desk.write(
            &file,
            source.replace("class Solution", "class Answer").replace("n: i32", "n: usize"),
        );
        desk.kata(&format!("check {file}")).exits(1).says(&[&right]).never_says("kata_");
    }
}

fn neighbours_change_nothing(ending: &str) {
    let desk = Desk::new();
    let neighbours = [
        ("json.py", "raise SystemExit"),
        ("package.json", r#"{"type": "module"}"#),
        ("Solution.java", "broken"),
        ("vector", "#error"),
        ("go.mod", "go 9.0"),
        ("tsconfig.json", "broken"),
        ("rust-toolchain.toml", "[toolchain]\nchannel = 'none'"),
        ("problems/n-queens/cases.yaml", "cases: []"),
    ];
    for (name, contents) in neighbours {
        desk.write(name, contents);
    }
    desk.write(&format!("mine.{ending}"), reference(&format!("board_scan.{ending}")));
    let visible = || {
        let names =
            std::fs::read_dir(desk.path("")).unwrap().map(|entry| entry.unwrap().file_name());
        names.filter(|name| name != ".home").count()
    };
    let before = visible();
    desk.kata(&format!("check mine.{ending}")).exits(0).says(&["9 of 9"]);
    assert_eq!(visible(), before);
}

#[test]
fn a_file_reads_alike_however_it_was_saved() {
    let desk = Desk::new();
    let windows = format!("\u{feff}{}", reference("bitmask.rs").replace('\n', "\r\n"));
    let savings: [(&str, Vec<u8>); 4] = [
        ("my folder/八皇后 1.rs", windows.clone().into()),
        ("wide.RS", windows.encode_utf16().flat_map(u16::to_le_bytes).collect()),
        ("-latin.rs", [b"// caf\xe9\n", reference("bitmask.rs").as_bytes()].concat()),
        ("$(x) 'y'.rs", reference("bitmask.rs").into()),
    ];
    for (name, bytes) in savings {
        desk.write(name, bytes);
        Run::from(desk.command("check --").arg(name).output().unwrap()).exits(0).says(&[name]);
    }
}

#[test]
fn a_compiler_may_print_any_bytes() {
    let desk = Desk::new().with("RUSTC", "./noisy");
    desk.write("noisy", "#!/bin/sh\ncase \"$*\" in *program.rs*) printf '\\377\\033' >&2;; esac\nexec rustc \"$@\"\n");
    assert!(desk.program("chmod").args(["+x", "noisy"]).status().unwrap().success());
    desk.write("a.rs", declared(&desk, "n-queens", "rs", "nonsense"));
    desk.kata("check a.rs").exits(1).says(&["\u{fffd}\\x1b", "nonsense"]);
}

fn comment(ending: &str) -> &'static str {
    if ending == "py" { "#" } else { "//" }
}

fn only_a_plug_ins_region_is_judged(ending: &str) {
    let (desk, file, mark) = (Desk::new(), format!("mine.{ending}"), comment(ending));
    let (before, after) = match ending {
        "rs" => {
            ("use leetgo_rs::*;\nuse anyhow::Result;", "fn main() -> Result<()> { read_line() }")
        }
        "py" => ("from leetgo_py import *", "print(read_line())"),
        "java" => ("import editor.util.*;\npublic class Queens {", "Unknown field; }"),
        "cpp" => ("#include \"LC_IO.h\"", "int main() { LeetCodeIO::scan(cin); }"),
        "go" => (
            "package main\nimport (\n\"os\"\n. \"editor/testutils\"\n)",
            "func main() { ReadLine(os.Stdin) }",
        ),
        _ => ("require('editor');", "readLine();"),
    };
    let solution = reference(&format!("bitmask.{ending}"));
    for (open, close) in [
        ("@lc code=start", "@lc code=end"),
        ("leetcode submit region begin(Prohibit)", "leetcode submit region end(Prohibit)"),
    ] {
        desk.write(&file, format!("{before}\n{mark} {open}\n{solution}{mark} {close}\n{after}\n"));
        desk.kata(&format!("check {file}")).exits(0);
    }
}

fn the_last_of_several_solutions_is_judged(ending: &str) {
    let (desk, file) = (Desk::new(), format!("mine.{ending}"));
    let earlier = declared(&desk, "n-queens", ending, "notWritten()");
    let last = reference(&format!("bitmask.{ending}")).replace("var solve", "const solve");
    let result = desk.write(&file, format!("{earlier}\n{last}")).result(&format!("check {file}"));
    assert_eq!(result["verdict"], "accepted", "{}", text(&result["message"]));
    assert!(text(&result["notes"][0]).contains("more than once"));
}

fn a_no_break_space_is_named(ending: &str) {
    let (desk, file) = (Desk::new(), format!("mine.{ending}"));
    let plain = reference(&format!("bitmask.{ending}"));
    let pasted = format!("{} fine\u{a0}here\n{}", comment(ending), plain.replace("  ", "\u{a0} "));
    let run = desk.write(&file, &pasted).kata(&format!("check {file}"));
    // Some compilers take it for a space, and then there is nothing to say.
    if !matches!(ending, "js" | "ts") && run.code != Some(0) || ending == "py" {
        let place = format!("{file}:{}: ", line_of(&pasted, "\u{a0} "));
        run.exits(1).says(&[&place, "no-break space (U+00A0)"]);
    } else {
        run.exits(0);
    }
}

#[test]
fn a_no_break_space_in_yaml_is_named() {
    let desk = Desk::new();
    desk.write("a.rs", reference("bitmask.rs"));
    desk.write(
        "c.yaml",
        "cases:\n  - input: {n: 2}\n\u{a0}   expected:\n      []\n  - input: {n: 3}\n",
    );
    desk.kata("check a.rs --cases c.yaml").exits(2).says(&["c.yaml:3", "no-break space (U+00A0)"]);
}

#[test]
fn python_may_return_what_iterates_for_a_list() {
    if !speaks("py") {
        return;
    }
    let desk = Desk::new();
    let check = |answer: &str| {
        desk.write("a.py", format!("def permute(nums):\n    return {answer}"));
        desk.result("check a.py --time-limit 1")
    };
    for (answer, kind) in [
        ("permutations(nums)", "permutations"),
        ("set(permutations(nums))", "set"),
        ("dict.fromkeys(permutations(nums)).keys()", "dict_keys"),
        ("[deque(order) for order in permutations(nums)]", "deque"),
    ] {
        let result = check(answer);
        assert_eq!(result["verdict"], "accepted", "{answer}");
        assert!(text(&result["notes"][0]).contains(&format!("`{kind}`")));
    }
    // The order inside a permutation matters, and a set has none.
    assert_eq!(check("[set(order) for order in permutations(nums)]")["passed"], 0);
    assert_eq!(check("(x for x in count() if x < 0)")["verdict"], "time-limit");
}

#[test]
fn signed_overflow_in_cpp_is_an_error_where_the_problem_says_so() {
    if !speaks("cpp") {
        return;
    }
    let desk = Desk::new();
    let cases = [serde_json::json!({"input": {"n": i32::MAX}, "expected": -2})];
    let signature = "signature: {name: twice, params: [{name: n, type: int}], returns: int}";
    desk.write("a.cpp", "struct Solution { int twice(int n) {\nreturn n * 2; } };");
    desk.problem("twice", signature, &cases).kata("check a.cpp --pack pack").exits(0);
    let run = desk
        .problem("twice", &format!("{signature}\noverflow: error"), &cases)
        .kata("check a.cpp --pack pack");
    run.exits(1).says(&["signed integer overflow", "32 bits", "a.cpp:2"]);
}
