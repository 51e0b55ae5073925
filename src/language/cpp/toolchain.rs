use std::collections::BTreeMap;
use std::env;
use std::path::PathBuf;

use anyhow::{Context as _, Result};

use super::features::FEATURES;
use super::types::Cpp;
use crate::language::backend::Tools;
use crate::language::toolchain::{self, Probe, Tool, Toolchain};
use crate::process::Launch;

const STANDARDS: [&str; 7] = ["c++26", "c++2c", "c++23", "c++2b", "c++20", "c++2a", "c++17"];

impl Tools for Cpp {
    fn tool(&self) -> Tool {
        Tool {
            variable: Some(("CXX", "")),
            names: &["g++", "clang++", "c++"],
            install: "Install a C++ compiler: `apt install g++` or `xcode-select --install`; or set CXX.",
            companion: None,
        }
    }

    fn probe(&self, probe: &Probe) -> Result<Toolchain> {
        let about = probe.ask(&["--version"])?;
        let mut flags = probe.flags.clone();
        let standards = STANDARDS.map(|standard| format!("-std={standard}"));
        let accepted =
            |flag: &String| probe.ask(&[flag, "-fsyntax-only", "-xc++", "/dev/null"]).is_ok();
        flags.push(
            standards.into_iter().find(accepted).context("the compiler does not accept C++17")?,
        );
        let listing = ["-include", "version", "-dM", "-E", "-xc++", "/dev/null"];
        let macros =
            probe.run(Launch::new(&probe.found).args(&flags).args(listing)).unwrap_or_default();
        let major = probe.ask(&["-dumpversion"]).unwrap_or_default();
        let major: u32 = major.trim().split('.').next().and_then(|it| it.parse().ok()).unwrap_or(0);
        let is_clang = about.contains("clang");
        // clang 18 has the first of the features, and does not say so.
        let features = FEATURES.iter().enumerate().filter(|(at, it)| {
            macros.contains(&format!("{} ", it.test)) || is_clang && major >= 18 && *at == 0
        });
        flags.extend(
            match is_clang {
                true => ["-ferror-limit=5", "-gdwarf-4", "-fno-color-diagnostics"],
                // Merging look-alike failure paths would blame the wrong line for a crash.
                false => ["-fmax-errors=5", "-fno-crossjumping", "-fno-tree-tail-merge"],
            }
            .map(str::to_owned),
        );
        Ok(Toolchain {
            program: probe.found.clone(),
            version: toolchain::lines::<1>(&about)?[0].to_owned(),
            flags,
            homes: toolchain::prefix(&probe.found).into_iter().collect(),
            // In half years: g++ has a release each spring, and clang one each spring and autumn.
            age_rank: if is_clang { major + 10 } else { 2 * major },
            facts: features.map(|(_, it)| (it.test.into(), "defined".into())).collect(),
            ..Default::default()
        })
    }

    /// Whoever sets `CXX` wants no other.
    fn rivals(&self) -> Vec<PathBuf> {
        if env::var("CXX").is_ok_and(|chosen| !chosen.trim().is_empty()) {
            return Vec::new();
        }
        let is_compiler = |name: &str| {
            let stem = name.trim_end_matches(|c: char| c.is_ascii_digit()).trim_end_matches('-');
            matches!(stem, "g++" | "clang++")
        };
        let mut by_name = BTreeMap::new();
        for folder in env::split_paths(&env::var_os("PATH").unwrap_or_default()) {
            let files = folder.read_dir().into_iter().flatten().flatten();
            for file in files.filter(|it| it.file_name().to_str().is_some_and(is_compiler)) {
                by_name.entry(file.file_name()).or_insert(file.path());
            }
        }
        by_name.into_values().filter(|path| path.is_absolute()).collect()
    }
}
