//! How many faulty files `why` mends within its default budget.

use std::fs;
use std::path::{Path, PathBuf};

use regex_lite::Regex;

use crate::support::{Bench, median, timed};
use crate::table;

/// Each with its files' ending, and how many in ten must be mended.
const LANGUAGES: [(&str, &str, usize); 7] = [
    ("python", "py", 9),
    ("javascript", "js", 9),
    ("typescript", "ts", 6),
    ("java", "java", 6),
    ("cpp", "cpp", 6),
    ("go", "go", 6),
    ("rust", "rs", 6),
];
const FAULTS: usize = 20;
/// A pattern, and what its group becomes. These work on text, and share no code with `why`.
const SLIPS: [(&str, &str); 16] = [
    (" (<) ", "<="),
    (" (<=) ", "<"),
    (" (>) ", ">="),
    (" (>=) ", ">"),
    (" (==)=? ", "!="),
    (r" (\+) [a-z]", "-"),
    (" (-) [a-z]", "+"),
    (r"( [+-] 1)\b", ""),
    (r"[ (\[](0)[^.\w]", "1"),
    (r"[ (\[](1)[^.\w]", "0"),
    (r"\b(min)\(", "max"),
    (r"\b(max)\(", "min"),
    (" (&&) ", "||"),
    (" (and) ", "or"),
    (r"(?m)^\s*(while) ", "if"),
    (r"\[([a-z]\w*)\]", ANOTHER),
];
/// Stands for another name that the same pattern finds.
const ANOTHER: &str = "?";

#[derive(Default)]
struct Tally {
    faulty: usize,
    seconds: Vec<f64>,
    /// The fixes that `check` accepts.
    proven: usize,
}

impl Tally {
    /// Passes over a file that does not fail in one of the ways that are `wanted`.
    fn add(&mut self, bench: &Bench, path: &Path, text: &str, wanted: &[&str]) {
        let problem = path.strip_prefix(solutions()).ok().and_then(|it| it.iter().next()?.to_str());
        let file = format!("faulty.{}", path.extension().unwrap_or_default().display());
        let kata = |words: &[&str]| {
            timed(bench.kata(&[words, &[&file, "--problem", problem.unwrap_or_default()]].concat()))
        };
        bench.write(&file, text);
        let verdict =
            kata(&["check", "--time-limit", "1", "--no-pace"]).json()["results"][0]["verdict"]
                .take();
        if !wanted.iter().any(|it| verdict == *it) {
            return;
        }
        self.faulty += 1;
        let run = kata(&["why", "--reveal"]);
        match run.json()["results"][0]["fault"]["fixed_source"].as_str() {
            Some(fixed) => {
                bench.write(&file, fixed);
                self.seconds.push(run.seconds);
                self.proven += usize::from(kata(&["check", "--no-pace"]).output.status.success());
            }
            None => println!(
                "  not mended: {}",
                path.strip_prefix(solutions()).unwrap_or(path).display()
            ),
        }
    }

    fn print(self, label: &str, in_ten: usize) {
        table::tally(label, self.seconds.len(), self.faulty, (self.faulty * in_ten).div_ceil(10));
        table::tally(
            "  its fixes that pass check",
            self.proven,
            self.seconds.len(),
            self.seconds.len(),
        );
        if !self.seconds.is_empty() {
            table::amount("  median time to a fix", median(self.seconds), 10.0, "s");
        }
    }
}

fn solutions() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("solutions")
}

/// Those in the folder `inside` of each problem, by path.
fn files(inside: &str) -> Vec<PathBuf> {
    let listed =
        |folder: PathBuf| folder.read_dir().into_iter().flatten().flatten().map(|it| it.path());
    let mut all = Vec::from_iter(
        listed(solutions()).flat_map(|it| listed(it.join(inside))).filter(|it| it.is_file()),
    );
    all.sort_by(|a, b| a.as_os_str().cmp(b.as_os_str()));
    all
}

pub fn slips(bench: &Bench) {
    table::heading("slips: references with one wrong edit that `why` mends");
    for (language, ending, in_ten) in LANGUAGES {
        if bench.toolchain(language).is_none() {
            table::skipped(language, "it has no toolchain");
            continue;
        }
        let references = Vec::from_iter(
            files("").into_iter().filter(|it| it.extension().is_some_and(|it| it == ending)),
        );
        let mut tally = Tally::default();
        for turn in 0..FAULTS * 10 {
            // A prime stride spreads the turns over the whole catalogue.
            let path = &references[turn * 37 % references.len()];
            let text = fs::read_to_string(path).expect("it is text");
            let is_fast_enough = || {
                timed(bench.kata(&["check", "--time-limit", "1", &path.to_string_lossy()]))
                    .output
                    .status
                    .success()
            };
            if tally.faulty < FAULTS
                && let Some(faulty) =
                    slipped(&text, turn).filter(|_| ending != "py" || is_fast_enough())
            {
                tally.add(bench, path, &faulty, &["wrong-answer", "runtime-error"]);
            }
        }
        tally.print(language, in_ten);
    }
}

/// The kinds of slip take turns, as far as the text has a place for them.
fn slipped(text: &str, turn: usize) -> Option<String> {
    SLIPS.iter().cycle().skip(turn).take(SLIPS.len()).find_map(|&(pattern, wrong)| {
        let places = Vec::from_iter(
            Regex::new(pattern).ok()?.captures_iter(text).filter_map(|it| it.get(1)),
        );
        let place = places.get(turn % places.len().max(1))?;
        let another = || places.iter().map(|it| it.as_str()).find(|it| *it != place.as_str());
        let wrong = if wrong == ANOTHER { another()? } else { wrong };
        Some(format!("{}{wrong}{}", &text[..place.start()], &text[place.end()..]))
    })
}

pub fn known_wrong(bench: &Bench) {
    table::heading("wrong: known-wrong solutions with wrong answers that `why` mends");
    let step = if std::env::var_os("KATA_ALL_WRONG").is_some() { 1 } else { 2 };
    let mut tally = Tally::default();
    for path in files("wrong").into_iter().step_by(step) {
        let text = fs::read_to_string(&path).expect("it is text");
        tally.add(bench, &path, &text, &["wrong-answer"]);
    }
    tally.print("mended", 6);
}
