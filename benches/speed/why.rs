//! How often `why` points at the line that a teacher would, on a labelled set of slips.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use crate::support::{Bench, timed};
use crate::table;

const LANGUAGES: [(&str, &str); 7] = [
    ("python", "py"),
    ("javascript", "js"),
    ("typescript", "ts"),
    ("java", "java"),
    ("cpp", "cpp"),
    ("go", "go"),
    ("rust", "rs"),
];

#[derive(Clone, Copy, Default)]
struct Score {
    right: usize,
    wrong: usize,
    nothing: usize,
}

pub fn run(bench: &Bench) {
    table::heading("why: labelled slips at whose line `why` points");
    let own = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/slips");
    let folder = std::env::var_os("KATA_SLIPS").map_or(own, PathBuf::from);
    let path = folder.join("labels.json");
    let Ok(text) = fs::read_to_string(&path) else {
        return table::skipped("all", &format!("{} cannot be read", path.display()));
    };
    let labels: BTreeMap<String, Vec<u64>> = serde_json::from_str(&text).unwrap_or_else(|error| {
        panic!("{} must give each file its list of lines: {error}", path.display())
    });

    let (mut all, mut misses) = (Score::default(), Vec::new());
    for (language, ending) in LANGUAGES {
        let files = Vec::from_iter(labels.iter().filter_map(|(file, lines)| {
            Some((file, file.strip_suffix(&format!(".{ending}"))?, lines))
        }));
        if files.is_empty() {
            continue;
        }
        if bench.toolchain(language).is_none() {
            table::skipped(language, "it has no toolchain");
            continue;
        }
        let mut score = Score::default();
        for (file, problem, lines) in files {
            bench.write(file, &fs::read_to_string(folder.join(file)).expect(file));
            let result =
                timed(bench.kata(&["why", file, "--problem", problem])).json()["results"][0].take();
            let named: Option<Vec<u64>> =
                serde_json::from_value(result["fault"]["lines"].clone()).ok();
            match named {
                Some(named) if named.iter().all(|it| lines.contains(it)) => score.right += 1,
                Some(named) => {
                    score.wrong += 1;
                    misses.push(format!("wrong: {file}, {named:?} for {lines:?}"));
                }
                None => {
                    score.nothing += 1;
                    let outcome = result["search"]["outcome"].as_str().unwrap_or_default();
                    misses.push(format!("{outcome}: {file}"));
                }
            }
        }
        let Score { right, wrong, nothing } = score;
        table::note(
            language,
            &format!("{right} right, {wrong} wrong, {nothing} with nothing found"),
        );
        all = Score {
            right: all.right + right,
            wrong: all.wrong + wrong,
            nothing: all.nothing + nothing,
        };
    }

    let files = all.right + all.wrong + all.nothing;
    table::tally("lines right", all.right, files, (files * 9).div_ceil(10));
    table::at_most("lines wrong", all.wrong, files, files / 60);
    table::note("nothing found", &format!("{:>10}", format!("{}/{files}", all.nothing)));
    misses.iter().for_each(|it| println!("  {it}"));
}
