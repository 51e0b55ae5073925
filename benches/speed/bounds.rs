//! Every Python and Rust reference against its own stated bounds, and against lower ones.

use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};

use serde_json::Value;

use crate::support::{Bench, manifest, timed};
use crate::table;

/// Each then runs on a busy machine, which makes the test harder as well as shorter.
const AT_ONCE: usize = 2;

struct Reference {
    problem: String,
    file: String,
    /// Of time, and of space.
    bounds: [String; 2],
    /// Then O(1) is true too.
    is_of_fixed_size: bool,
}

/// What came of a stated bound, and of the one below it if there is any.
struct Outcome {
    about: String,
    stated: Value,
    lower: Value,
}

pub fn run(bench: &Bench) {
    table::heading("bounds: each Python and Rust reference, at the default budget");
    if ["python", "rust"].iter().any(|language| bench.toolchain(language).is_none()) {
        return table::skipped("bounds", "no toolchain");
    }
    let (references, next) = (references(bench), AtomicUsize::new(0));
    let work = || {
        let taken = std::iter::from_fn(|| references.get(next.fetch_add(1, Ordering::Relaxed)));
        Vec::from_iter(taken.map(|reference| compare(bench, reference)))
    };
    let all: Vec<_> = std::thread::scope(|scope| {
        let workers = [(); AT_ONCE].map(|()| scope.spawn(work));
        workers.into_iter().flat_map(|worker| worker.join().expect("it ends")).collect()
    });
    for (at, what) in ["time", "space"].into_iter().enumerate() {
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

/// `KATA_BOUNDS` keeps the files whose path holds one of its words. Without it, the many problems
/// with a single Rust reference are left out, which would take an hour.
fn references(bench: &Bench) -> Vec<Reference> {
    let (root, wanted) =
        (Path::new(env!("CARGO_MANIFEST_DIR")), std::env::var("KATA_BOUNDS").unwrap_or_default());
    let text = |value: &Value| value.as_str().expect("it is a string").to_owned();
    let mut references = Vec::new();
    for problem in
        timed(bench.kata(&["list"])).json()["problems"].as_array().expect("there is a list")
    {
        let problem = text(&problem["id"]);
        let manifest = manifest(&problem);
        let approaches = manifest["approaches"].as_array().expect("there are approaches");
        let is_in_rust =
            |it: &&Value| root.join(format!("solutions/{problem}/{}.rs", text(&it["id"]))).exists();
        if wanted.is_empty() && approaches.iter().filter(is_in_rust).count() == 1 {
            continue;
        }
        for approach in approaches.iter().filter(|approach| approach["too_slow"] != true) {
            let files = ["py", "rs"]
                .map(|ending| format!("solutions/{problem}/{}.{ending}", text(&approach["id"])));
            let is_wanted = |file: &String| wanted.split(' ').any(|word| file.contains(word));
            for file in files.into_iter().filter(|file| root.join(file).exists() && is_wanted(file))
            {
                let bounds = ["time", "space"].map(|what| text(&approach[what]));
                let is_of_fixed_size = manifest["fixed_size"] == true;
                references.push(Reference {
                    problem: problem.clone(),
                    file,
                    bounds,
                    is_of_fixed_size,
                });
            }
        }
    }
    references
}

/// A polynomial for an exponential bound, and otherwise one that is lower by a factor of n.
fn lower(bound: &str) -> Option<String> {
    match bound {
        "O(1)" | "O(log n)" => None,
        _ if ["ⁿ", "!", "^d", "C("].iter().any(|sign| bound.contains(sign)) => {
            Some("O(n^3)".into())
        }
        _ => Some(format!("O({}/n)", &bound[1..])),
    }
}

fn compare(bench: &Bench, reference: &Reference) -> [Outcome; 2] {
    let Reference { problem, file, bounds, is_of_fixed_size } = reference;
    let path = format!("{}/{file}", env!("CARGO_MANIFEST_DIR"));
    let mut command = bench.kata(&["compare", &path, "--problem", problem]);
    for (flag, bound) in ["--time-claim", "--space-claim"].into_iter().zip(bounds) {
        let lower = lower(bound).filter(|_| !is_of_fixed_size || bound != "O(n)");
        for claim in [Some(bound.clone()), lower].into_iter().flatten() {
            command.args([flag, &claim]);
        }
    }
    let result = timed(command).json()["results"][0].take();
    assert_eq!(result["verdict"], "accepted", "{file}");
    ["time", "space"].map(|what| Outcome {
        about: format!("{} {what}", file.trim_start_matches("solutions/")),
        stated: result["claims"][what].clone(),
        lower: result["claims"][format!("more_{what}")][0].clone(),
    })
}
