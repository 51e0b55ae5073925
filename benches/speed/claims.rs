//! How reliable the conclusions of `compare` are on this machine's real clock.

use serde_json::Value;

use crate::support::{Bench, reference, timed};
use crate::table;

const RUNS: usize = 10;
const TIME_CLAIMS: [(&str, &str); 4] =
    [("O(n!)", "consistent"), ("O(n^2)", "refuted"), ("O(n^3)", "refuted"), ("O(2^n)", "refuted")];
const PERMUTATIONS: &str = r#"class Solution:
    def solveNQueens(self, n):
        def safe(p):
            return all(abs(p[a] - p[b]) != a - b for a in range(n) for b in range(a))
        return [["." * c + "Q" + "." * (n - 1 - c) for c in p] for p in permutations(range(n)) if safe(p)]
"#;

pub fn run(bench: &Bench) {
    table::heading("claims: conclusions about a copy of conflict_sets");
    for (language, ending) in [("rust", "rs"), ("python", "py")] {
        if bench.toolchain(language).is_none() {
            return table::skipped(language, "no toolchain");
        }
        let file = format!("copy.{ending}");
        bench.write(&file, &reference(&format!("conflict_sets.{ending}")));
        let mut all = Vec::new();
        for (claim, verdict) in TIME_CLAIMS {
            let args =
                ["compare", &file, "--budget=3", "--space-claim=O(n^2)", "--time-claim", claim];
            let results: Vec<Value> =
                (0..RUNS).map(|_| timed(bench.kata(&args)).verified("accepted", 9)).collect();
            let held =
                results.iter().filter(|result| result["claims"]["time"]["verdict"] == verdict);
            table::tally(&format!("{language} {claim} {verdict}"), held.count(), RUNS, RUNS);
            all.extend(results);
        }
        let unrefuted =
            all.iter().filter(|result| result["claims"]["space"]["verdict"] != "refuted");
        table::tally(
            &format!("{language} space not refuted"),
            unrefuted.count(),
            all.len(),
            all.len(),
        );
        let alike = all.iter().filter(|result| result["most_like"]["clear"] == false);
        table::tally(
            &format!("{language} no clear difference"),
            alike.count(),
            all.len(),
            all.len() * 9 / 10,
        );
    }

    bench.write("permutations.py", PERMUTATIONS);
    let run = timed(bench.kata(&["compare", "permutations.py"]));
    let last = run.verified("accepted", 9)["rank"] == 4;
    table::tally("permutations ranked last", last.into(), 1, 1);
    table::ratio("its time, against the budget", (run.seconds, 10.0), 1.05);
}
