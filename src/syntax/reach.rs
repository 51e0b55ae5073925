//! Edits that make a file tell which of its statements it reaches.

use std::collections::BTreeSet;
use std::ops::Range;

use super::outline::Outline;
use super::part::Part;
use super::{Edit, Source};
use crate::model::Language;

/// Each statement prints its number on standard error the first time, after this mark.
const MARK: char = '@';

pub struct Reach {
    /// The file, with the function that the edits call.
    pub source: Source,
    pub edits: Vec<Edit>,
    /// By number, as they stand in the file without that function.
    pub statements: Vec<Range<usize>>,
}

impl Reach {
    pub fn of(source: &Source) -> Self {
        let (language, outline) = (source.language, Outline::of(source));
        let all = Part::root(&outline).descendants().flat_map(Part::statements);
        let marked = Vec::from_iter(all.filter(|it| {
            it.function().is_some()
                && !it.is("explicit_constructor_invocation")
                && (language != Language::Python || it.starts_its_line())
        }));
        let (before, after) = match language {
            Language::Python => (reporter(language, marked.len()) + "\n", String::new()),
            _ => (String::new(), format!("\n{}\n", reporter(language, marked.len()))),
        };
        let edit = |(number, it): (usize, &Part)| {
            let code = match language {
                Language::Python => format!("kataReach({number})\n{}", it.indent()),
                Language::Java => format!("KataReach.at({number}); "),
                Language::Cpp => format!("void kataReach(int); kataReach({number}); "),
                _ => format!("kataReach({number}); "),
            };
            let at = before.len() + it.start();
            Edit::new(at..at, code)
        };
        Self {
            edits: marked.iter().enumerate().map(edit).collect(),
            statements: marked.iter().map(|it| it.span()).collect(),
            source: Source::parse(language, format!("{before}{}{after}", source.text)),
        }
    }

    pub fn numbers_in(stderr: &str) -> BTreeSet<usize> {
        stderr.split(MARK).skip(1).filter_map(|it| it.lines().next()?.parse().ok()).collect()
    }
}

fn reporter(language: Language, count: usize) -> String {
    let code = match language {
        Language::Python => {
            "def kataReach(n, seen=set()): n in seen or seen.add(n) or __import__('os').write(2, b'MARK%d\\n' % n)"
        }
        Language::JavaScript | Language::TypeScript => {
            "function kataReach(n) { if (!kataReach[n]) { kataReach[n] = true; require('fs').writeSync(2, `MARK${n}\\n`); } }"
        }
        Language::Java => {
            "class KataReach { static boolean[] seen = new boolean[COUNT]; \
             static void at(int n) { if (!seen[n]) System.err.println(\"MARK\" + n); seen[n] = true; } }"
        }
        Language::Cpp => {
            "void kataReach(int n) { static bool seen[COUNT]; if (!seen[n]) fprintf(stderr, \"MARK%d\\n\", n); seen[n] = true; }"
        }
        Language::Go => {
            "var kataSeen [COUNT]bool\nfunc kataReach(n int) { if !kataSeen[n] { print(\"MARK\", n, \"\\n\") }; kataSeen[n] = true }"
        }
        Language::Rust => {
            "fn kataReach(n: usize) { static SEEN: [std::sync::Once; COUNT] = [const { std::sync::Once::new() }; COUNT]; \
             SEEN[n].call_once(|| eprintln!(\"MARK{n}\")) }"
        }
    };
    code.replace("COUNT", &(count + 1).to_string()).replace("MARK", &MARK.to_string())
}
