//! The forms that real files take. The learner never edits a file to suit kata.

use crate::in_every_language;
use crate::support::*;

in_every_language!(
    every_form_is_accepted,
    compile_errors_name_the_learners_line,
    a_wrong_signature_shows_the_right_one,
    neighbours_change_nothing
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
                "#define endl '\\n'\nauto modern = std::popcount(7u) + ranges::max({1, 2}) + set<int>{}.contains(1);",
                "#define int long long\nsigned main() {}",
            ),
        ],
        _ => vec![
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
    desk.kata(&format!("check {file}"))
        .exits(1)
        .says(&["compile error", &place])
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
    if ending != "js" {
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
