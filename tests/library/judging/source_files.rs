//! The forms that real files take. The learner never edits a file to suit kata.

use super::{check_on, check_within};
use crate::in_every_language;
use crate::support::*;

in_every_language!(
    every_form_is_accepted,
    compile_errors_name_the_learners_line,
    a_wrong_signature_shows_the_right_one,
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
        let told = desk.check(&format!("51.n-queens.{ending}"), &form);
        assert_eq!(told.result()["verdict"], "accepted", "{form}\n{}", told.text);
    }
}

fn compile_errors_name_the_learners_line(ending: &str) {
    let desk = Desk::new();
    let source = desk.declared("n-queens", ending, "return 1 +* HERE +;");
    let file = format!("mine.{ending}");
    let place = format!("{file}:{}", line_of(&source, "HERE"));

    // Python and JavaScript are not built, and their drivers give only the place.
    let quoted = if matches!(ending, "py" | "js") { &*place } else { "HERE" };
    desk.check(&file, &source).fails().says(&["compile error", &place, quoted]).never_says("kata_");

    // The last bracket missing, so that the error is where kata's own code would begin.
    let whole = reference(&format!("bitmask.{ending}"));
    desk.check(&file, &whole[..whole.rfind(['}', ')']).unwrap()])
        .fails()
        .says(&["compile error", &format!("{file}:")])
        .never_says("kata_");
}

fn a_wrong_signature_shows_the_right_one(ending: &str) {
    let desk = Desk::new();
    let (right, file) = (desk.declared("n-queens", ending, "..."), format!("mine.{ending}"));
    let source = reference(&format!("bitmask.{ending}"));
    let misnamed = source.replace("ueens(", "ueen(").replace("ueens =", "ueen =");
    desk.check(&file, &misnamed).is_refused().says(&[&file, "has no function", &right]);
    if !matches!(ending, "js" | "ts") {
        let source = source.replace("ueens(n int)", "ueens(n int, k int)");
        let source = source.replace("class Solution", "class Answer").replace("n: i32", "n: usize");
        desk.check(&file, &source).fails().says(&[&right]).never_says("kata_");
    }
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
        let source = format!("{before}\n{mark} {open}\n{solution}{mark} {close}\n{after}\n");
        desk.check(&file, &source).passes();
    }
}

fn the_last_of_several_solutions_is_judged(ending: &str) {
    let (desk, file) = (Desk::new(), format!("mine.{ending}"));
    let earlier = desk.declared("n-queens", ending, "notWritten()");
    let last = reference(&format!("bitmask.{ending}")).replace("var solve", "const solve");
    let told = desk.check(&file, &format!("{earlier}\n{last}"));
    assert!(text(&told.passes().result()["notes"][0]).contains("more than once"));
}

fn a_no_break_space_is_named(ending: &str) {
    let (desk, file) = (Desk::new(), format!("mine.{ending}"));
    let plain = reference(&format!("bitmask.{ending}"));
    let pasted = format!("{} fine\u{a0}here\n{}", comment(ending), plain.replace("  ", "\u{a0} "));
    let told = desk.check(&file, &pasted);
    // Some compilers take it for a space, and then there is nothing to say.
    if !matches!(ending, "js" | "ts") && told.result()["verdict"] != "accepted" || ending == "py" {
        let place = format!("{file}:{}: ", line_of(&pasted, "\u{a0} "));
        told.fails().says(&[&place, "no-break space (U+00A0)"]);
    } else {
        told.passes();
    }
}

#[test]
fn a_no_break_space_in_yaml_is_named() {
    let cases = "cases:\n  - input: {n: 2}\n\u{a0}   expected:\n      []\n  - input: {n: 3}\n";
    check_on(&Desk::new(), "a.rs", &reference("bitmask.rs"), cases)
        .is_refused()
        .says(&["cases.yaml:3", "no-break space (U+00A0)"]);
}

fn permuting(answer: &str) -> Told {
    check_within(&Desk::new(), "a.py", &format!("def permute(nums):\n    return {answer}"), 1.0)
}

#[test]
fn python_may_return_what_iterates_for_a_list() {
    if !speaks("py") {
        return;
    }

    for (answer, kind) in [
        ("permutations(nums)", "permutations"),
        ("set(permutations(nums))", "set"),
        ("dict.fromkeys(permutations(nums)).keys()", "dict_keys"),
        ("[deque(order) for order in permutations(nums)]", "deque"),
    ] {
        let told = permuting(answer);
        let result = told.result();
        assert_eq!(result["verdict"], "accepted", "{answer}");
        assert!(text(&result["notes"][0]).contains(&format!("`{kind}`")));
    }
    // The order inside a permutation matters, and a set has none.
    assert_eq!(permuting("[set(order) for order in permutations(nums)]").result()["passed"], 0);
}

#[test]
#[ignore = "full run"]
fn an_endless_iterator_meets_the_time_limit() {
    if speaks("py") {
        permuting("(x for x in count() if x < 0)").is("time-limit");
    }
}

#[test]
#[ignore = "full run"]
fn signed_overflow_in_cpp_is_an_error_where_the_problem_says_so() {
    if !speaks("cpp") {
        return;
    }
    let desk = Desk::new();
    let cases = [serde_json::json!({"input": {"n": i32::MAX}, "expected": -2})];
    let signature = "signature: {name: twice, params: [{name: n, type: int}], returns: int}";
    let source = "struct Solution { int twice(int n) {\nreturn n * 2; } };";
    desk.problem("twice", signature, &cases).check("a.cpp", source).passes();
    let told = desk
        .problem("twice", &format!("{signature}\noverflow: error"), &cases)
        .check("a.cpp", source);
    told.fails().says(&["signed integer overflow", "32 bits", "a.cpp:2"]);
}
