//! That the edit for a slip is proposed, how likely it is held to be, and what is said of it.

use proptest::prelude::*;

use super::{Repair, repairs};
use crate::model::Language;
use crate::syntax::{Source, apply};

/// A search reaches all that cost less.
const LIKELY: f32 = 3.7;

fn parsed(ending: &str, text: &str) -> Source {
    let path = format!("a.{ending}");
    Source::parse(Language::of_file(path.as_ref()).expect("a known ending"), text.to_owned())
}

/// The cheapest repair after which the file has `code`, whatever its spaces.
fn giving(source: &Source, code: &str) -> Option<Repair> {
    let has_it = |repair: &Repair| {
        let fixed = apply(&source.text, repair.edits.clone());
        Vec::from_iter(fixed.split_whitespace()).join(" ").contains(code)
            && !Source::parse(source.language, fixed).is_flawed
    };
    repairs(source, || true).into_iter().find(has_it)
}

#[test]
fn each_kind_of_slip_has_a_likely_edit_on_its_line() {
    let mut faults = Vec::new();
    for kind in include_str!("kinds.txt").split("\n== ").skip(1) {
        let (head, text) = kind.split_once('\n').unwrap();
        let [ending, code, words] = Vec::from_iter(head.split(" ## "))[..] else {
            panic!("{head}")
        };
        let source = parsed(ending, &format!("{}\n", text.replace(" @", "")));
        let line = source.line_at(text.find(" @").unwrap());
        let found =
            giving(&source, code).map(|it| (source.line_at(it.shown[0]), it.words, it.cost));
        if !found.as_ref().is_some_and(|it| it.0 == line && it.1.contains(words) && it.2 < LIKELY) {
            faults.push(format!("{head}: {found:?}"));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}

#[test]
fn an_edit_that_spoils_an_idiom_comes_after_one_at_the_slip() {
    for (ending, text, natural, way_round) in [
        (
            "cpp",
            "void f(vector<int>& v) { int n = v.size(); for (int i = 0; i < n; i++) g(i); }",
            "i < n - 1",
            "v.size() - 1",
        ),
        (
            "js",
            "function f(n, x) { for (let i = 0; i < 32; i++) {\nx |= n;\nx <<= 1;\n} }",
            "x <<= 1; x |= n;",
            "i = 1;",
        ),
        (
            "py",
            "def f(t):\n if not t:\n  return 0\n a = f(t.left)\n if a < 0:\n  return a\n b = f(t.right)\n return b",
            "if b < 0: return b",
            "return 1",
        ),
        (
            "py",
            "def f(t):\n a = f(t.left)\n if a == -1:\n  return -1\n b = f(t.right)\n return b",
            "if b == -1: return -1",
            "a == -2: return -2",
        ),
        (
            "rs",
            "fn f(a: &[usize], mut x: usize) {\nloop {\nx = a[x];\nif g() {\nbreak;\n}\n}\nlet y = a[0];\n}",
            "let y = 0;",
            "x = a[x]; if g() { break; } } x = a[x];",
        ),
        (
            "rs",
            "fn f(a: &[usize], mut x: usize) {\nloop {\nx = a[x];\nif g() {\nbreak;\n}\n}\nlet y = a[0];\n}",
            "let y = 0;",
            "x = a[x]; if g() { x = a[x]; break;",
        ),
        ("java", "class S { double f(int a) { return a / 2; } }", "(double) a / 2", "a / 1"),
        (
            "rs",
            "fn f(h: H) -> i32 {\nlet a = h.take();\nlet b = h.take();\nif a != b { g(a - b); }\nh.pop().unwrap()\n}",
            "unwrap_or_default()",
            "a != b - 1",
        ),
        (
            "py",
            "def f(a):\n x = 0\n for i, v in enumerate(a):\n  x ^= i ^ v",
            "x = len(a)",
            "(i + 1) ^ v",
        ),
        (
            "js",
            "function f(r, c, h, w) { if (r < 0 || c < 0 || r >= h || c >= h) return; }",
            "c >= w",
            "c <= 0",
        ),
        (
            "py",
            "def f(n, k: int):\n far = [9] * n\n far[k] = 0\n while g():\n  far[a] = far[b]\n return max(far)",
            "max(far[1:])",
            "far[0] = 0",
        ),
        ("java", "class S { void f(int n, int a) { while (n-- > 0) g(a); } }", "g(a + 1)", "g(n)"),
        (
            "java",
            "class S { void f(int n) {\nint[] t = new int[n];\nfor (int i = 1; i < n; i++) { t[i] = t[0]; g(t[i]); }\n} }",
            "t[at] = 1",
            "g(t[i] + 1)",
        ),
        ("py", "def f(s, at):\n at += 1\n drop(s[at])", "drop(s[at]) at += 1", "s[at - 1]"),
        (
            "ts",
            "function f(s: string, t: string): boolean { return i < s.length && s[i] == t[i]; }",
            "s.length != t.length",
            "i <= s.length",
        ),
    ] {
        let source = parsed(ending, text);
        let [first, later] = [natural, way_round].map(|it| giving(&source, it).expect(it).cost);
        assert!(first <= later, "{natural} costs {first}, and {way_round} {later}");
    }
}

#[test]
fn a_step_that_is_moved_is_also_suspect_where_it_goes() {
    let text = "def f(a):\n for b in a:\n  f(b)\n seen.add(a)";
    let repair = giving(&parsed("py", text), "seen.add(a) for b").unwrap();
    assert_eq!(Vec::from_iter(repair.sites()), ["seen", "for"].map(|it| text.find(it).unwrap()));
}

#[test]
fn no_edit_mixes_declared_types() {
    let text = "class S { int f(int[] all, boolean is, int at, int to) { return all[at]; } }";
    let source = parsed("java", text);
    assert!(giving(&source, "all[to]").is_some());
    for code in ["all[is]", "all[all]", "at[at]"] {
        assert!(giving(&source, code).is_none(), "{code}");
    }
}

const PIECES: &str = "(def f\\(a, b\\):\n |void f\\(int a\\) \\{|fn f\\(a: u8\\) \\{|func f\\(a int\\) \\{|\
    function f\\(a\\) \\{|if |for a in |while |else|sort|a\\.next|not | in |return |f\\(a\\)|a\\[b\\]|a\\.add\\(b\\)|a = |'皇'|\
    9223372036854775807|[ab01<+*,:;(){}\n \u{a0}]){0,24}";

proptest! {
    #![proptest_config(crate::model::seeded())]

    #[test]
    fn every_repair_changes_the_text_at_a_place_in_it(text in PIECES, language in 0..Language::ALL.len()) {
        let source = Source::parse(Language::ALL[language], text.clone());
        let all = repairs(&source, || true);
        prop_assert!(all.is_sorted_by(|a, b| a.cost <= b.cost));
        for repair in all {
            prop_assert!(!repair.places.is_empty() && repair.places.iter().all(|&at| at <= text.len()));
            prop_assert_ne!(&apply(&text, repair.edits), &text);
        }
    }
}
