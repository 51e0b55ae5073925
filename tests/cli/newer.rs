//! Code that is newer than the toolchain which a variable names.

use serde_json::json;

use crate::support::*;

/// Each row is a body, the exit code, and something that is said. Only verdicts are recorded.
fn judged(desk: &Desk, ending: &str, rows: &[(&str, i32, &str)]) {
    for (body, code, said) in rows.iter().filter(|row| row.1 == 2) {
        checked(desk, ending, "", body).exits(*code).says(&[said]);
    }
    assert_eq!(desk.kata("history --format json").json()["attempts"], json!([]));
    for (body, code, said) in rows.iter().filter(|row| row.1 != 2) {
        checked(desk, ending, "", body).exits(*code).says(&[said]);
    }
}

#[test]
#[ignore = "full run"]
fn python() {
    let Some(python) = other_toolchain("python3.8") else { return };
    let matching = "match x:\n            case 1: return True";
    let rows = [
        ("return cache(abs)(x) == 1", 2, "`cache`"),
        ("return reduce(lcm, [x, 1]) == 1", 2, "Python 3.9"),
        ("return not any(itertools.pairwise([x]))", 2, "Python 3.10"),
        ("return x.bit_count() == 1", 2, "`bit_count`"),
        ("from heapq import heappush_max", 2, "Python 3.14"),
        ("import graphlib", 2, "`graphlib`"),
        ("return bisect_left([1], x, key=abs) == 0", 2, "`key=` in `bisect`"),
        ("return any(zip([x],\n [x], strict=True))", 2, "`zip(strict=)`"),
        ("return Counter('a') <= Counter('ab')", 2, "comparing `Counter`s"),
        ("return isinstance(x, int | str)", 2, "`|` on types"),
        ("Row = list[int]", 2, "`list[int]`"),
        (matching, 2, "too old for `match`"),
        ("import numpy as np", 2, "-m pip install numpy"),
        ("def inner(a: list[int]) -> TreeNode | None: pass\n        return True", 0, "accepted"),
        (&format!("{matching}\n        y = = 1"), 1, "compile error"),
        ("return cache[x]", 1, "NameError"),
        ("return self.cache(x)", 1, "AttributeError"),
        ("return [x].bit_count()", 1, "AttributeError"),
        ("return list[x]", 1, "TypeError"),
        ("return zip([x], strcit=True)", 1, "TypeError"),
        ("import nunpy", 1, "ModuleNotFoundError"),
    ];
    judged(&Desk::new().with("PATH", &python), "py", &rows);
}

#[test]
#[ignore = "full run"]
fn cpp() {
    if !has("g++-12") {
        return;
    }
    let harmed = "auto all = views::iota(0, x)\n| ranges::to<vector>();\nreturn all.size() == 1;";
    let rows = [
        (harmed, 2, "too old for `ranges::to`"),
        ("vector<int> all; all.append_range(all); return true;", 2, "g++ 15"),
        ("println(\"{}\", x);\nreturn true", 1, "expected ';'"),
        ("println(\"{}\", x); return y;", 1, "line 5 has an error"),
        ("return views::zipp(vector{x}).empty();", 1, "compile error"),
    ];
    judged(&Desk::new().with("CXX", "g++-12"), "cpp", &rows);
}
