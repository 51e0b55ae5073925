use anyhow::{Context as _, Result};

use super::types::Cpp;
use crate::language::backend::Tools;
use crate::language::toolchain::{self, Probe, Tool, Toolchain};

const STANDARDS: [&str; 7] = ["c++26", "c++2c", "c++23", "c++2b", "c++20", "c++2a", "c++17"];

impl Tools for Cpp {
    fn tool(&self) -> Tool {
        Tool {
            variable: Some(("CXX", "")),
            names: &["g++", "clang++", "c++"],
            install: "Install a C++ compiler: `apt install g++` or `xcode-select --install`; or set CXX.",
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
        flags.extend(
            match about.contains("clang") {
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
            ..Default::default()
        })
    }
}
