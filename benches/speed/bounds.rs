//! The Python and Rust references against their own stated bounds, and against lower ones.

use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};

use serde_json::Value;

use crate::support::{Bench, manifest, timed};
use crate::table;

/// Each then runs on a busy machine, which makes the test harder as well as shorter.
const AT_ONCE: usize = 2;
/// The second is for a problem with a stated bound that the first left undecided.
const SECONDS_A_REFERENCE: [usize; 2] = [2, 12];
const BOUNDS: [&str; 2] = ["time", "space"];

/// One `compare`: a problem's references in one language.
struct Job {
    problem: String,
    language: &'static str,
    references: Vec<Reference>,
    /// With those that kata shows beside them.
    entrants: usize,
}

struct Reference {
    approach: String,
    file: String,
    /// For time and for space, the bound below the stated one.
    lower: [Option<String>; 2],
}

/// What came of a stated bound, and of the one below it if there is any.
struct Outcome {
    about: String,
    stated: Value,
    lower: Value,
}

pub fn run(bench: &Bench) {
    table::heading("bounds: the stated bounds of the Python and Rust references");
    if ["python", "rust"].iter().any(|language| bench.toolchain(language).is_none()) {
        return table::skipped("bounds", "no toolchain");
    }
    let (jobs, next) = (jobs(bench), AtomicUsize::new(0));
    let work = || {
        let taken = std::iter::from_fn(|| jobs.get(next.fetch_add(1, Ordering::Relaxed)));
        Vec::from_iter(taken.flat_map(|job| decide(bench, job)))
    };
    let all: Vec<_> = std::thread::scope(|scope| {
        let workers = [(); AT_ONCE].map(|()| scope.spawn(work));
        workers.into_iter().flat_map(|worker| worker.join().expect("it ends")).collect()
    });
    for (at, what) in BOUNDS.into_iter().enumerate() {
        let outcomes = || all.iter().map(|pair| &pair[at]);
        let stated =
            |verdict: &str| outcomes().filter(|it| it.stated["verdict"] == verdict).count();
        let (total, lower) = (all.len(), outcomes().filter(|it| !it.lower.is_null()).count());
        table::tally(&format!("{what} not refuted"), total - stated("refuted"), total, total);
        table::tally(
            &format!("{what} consistent"),
            stated("consistent"),
            total,
            (total * 9).div_ceil(10),
        );
        let refuted = outcomes().filter(|it| it.lower["verdict"] == "refuted").count();
        table::tally(&format!("lower {what} refuted"), refuted, lower, (lower * 9).div_ceil(10));
    }
    for outcome in all.iter().flatten() {
        for (claim, wanted) in [(&outcome.stated, "consistent"), (&outcome.lower, "refuted")] {
            if !claim.is_null() && claim["verdict"] != wanted {
                println!(
                    "  {} {} {}: {}",
                    outcome.about, claim["claim"], claim["verdict"], claim["message"]
                );
            }
        }
    }
}

/// `KATA_BOUNDS` keeps the files whose path holds one of its words. Without it, Rust is left out
/// of the many problems that have a single reference in it.
fn jobs(bench: &Bench) -> Vec<Job> {
    let wanted = std::env::var("KATA_BOUNDS").unwrap_or_default();
    let is_wanted = |it: &Reference| wanted.split(' ').any(|word| it.file.contains(word));
    let mut jobs = Vec::new();
    for problem in
        timed(bench.kata(&["list"])).json()["problems"].as_array().expect("there is a list")
    {
        let problem = text(&problem["id"]);
        let [python, rust] = ["py", "rs"].map(|ending| references(&problem, ending));
        let lacks = |one: &[Reference], other: &[Reference]| {
            other.iter().any(|theirs| one.iter().all(|own| own.approach != theirs.approach))
        };
        let entrants = |one: &[Reference], other: &[Reference]| {
            one.len() + if lacks(one, other) { other.len() } else { 0 }
        };
        let counts = [entrants(&python, &rust), entrants(&rust, &python)];
        let rust = if wanted.is_empty() && rust.len() == 1 { Vec::new() } else { rust };
        for ((language, mut references), entrants) in
            [("python", python), ("rust", rust)].into_iter().zip(counts)
        {
            references.retain(is_wanted);
            if !references.is_empty() {
                jobs.push(Job { problem: problem.clone(), language, references, entrants });
            }
        }
    }
    jobs
}

fn text(value: &Value) -> String {
    value.as_str().expect("it is a string").to_owned()
}

fn references(problem: &str, ending: &str) -> Vec<Reference> {
    let manifest = manifest(problem);
    let reference = |approach: &Value| {
        let file = format!("solutions/{problem}/{}.{ending}", text(&approach["id"]));
        let lower = BOUNDS.map(|what| text(&approach[what])).map(|bound| {
            // Where every input has one size, O(1) is true too.
            lower(&bound).filter(|_| manifest["fixed_size"] != true || bound != "O(n)")
        });
        let exists = Path::new(env!("CARGO_MANIFEST_DIR")).join(&file).exists();
        exists.then(|| Reference { approach: text(&approach["id"]), file, lower })
    };
    let approaches = manifest["approaches"].as_array().expect("there are approaches");
    approaches.iter().filter_map(reference).collect()
}

/// A polynomial for an exponential bound, and otherwise one that is lower by a factor of a variable.
fn lower(bound: &str) -> Option<String> {
    match bound {
        _ if bound == "O(1)" || bound.starts_with("O(log") => None,
        // One variable, which may not be n.
        _ if bound.trim_matches(['O', '(', ')']).chars().all(|c| c.is_ascii_alphabetic()) => {
            Some("O(1)".into())
        }
        _ if ["ⁿ", "!", "^d", "C("].iter().any(|sign| bound.contains(sign)) => {
            Some("O(n^3)".into())
        }
        _ => Some(format!("O({}/n)", &bound[1..])),
    }
}

fn decide(bench: &Bench, job: &Job) -> Vec<[Outcome; 2]> {
    let first = compare(bench, job, SECONDS_A_REFERENCE[0]);
    if first.iter().flatten().all(|it| it.stated["verdict"] != "cannot-tell") {
        return first;
    }
    compare(bench, job, SECONDS_A_REFERENCE[1])
}

/// Every lower bound is claimed of every reference, which costs no more measuring.
fn compare(bench: &Bench, job: &Job, seconds: usize) -> Vec<[Outcome; 2]> {
    let budget = (seconds * job.entrants).to_string();
    let mut command =
        bench.kata(&["compare", &job.problem, "--lang", job.language, "--budget", &budget]);
    for reference in &job.references {
        for (what, lower) in BOUNDS.iter().zip(&reference.lower) {
            command.args(lower.iter().map(|bound| format!("--{what}-claim={bound}")));
        }
    }
    let report = timed(command).json();
    let results = report["results"].as_array().expect("there are results");
    let outcomes = |Reference { approach, file, lower }: &Reference| {
        let is_it = |it: &&Value| it["approach"] == **approach && it["language"] == job.language;
        let result = results.iter().find(is_it).expect("each reference is shown");
        assert_eq!(result["verdict"], "accepted", "{file}");
        [0, 1].map(|at| {
            let (what, claims) = (BOUNDS[at], &result["claims"]);
            let more = claims[format!("more_{what}")].as_array().into_iter().flatten();
            let mut claims = more.chain([&claims[what]]);
            let lower =
                lower[at].as_ref().and_then(|bound| claims.find(|it| it["claim"] == **bound));
            Outcome {
                about: format!("{} {what}", file.trim_start_matches("solutions/")),
                stated: result["stated"][what].clone(),
                lower: lower.cloned().unwrap_or_default(),
            }
        })
    };
    job.references.iter().map(outcomes).collect()
}
