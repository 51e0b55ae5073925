use std::path::Path;

use anyhow::Result;

use super::types::JavaScript;
use crate::language::backend::Tools;
use crate::language::toolchain::{self, Probe, Tool, Toolchain};

impl Tools for JavaScript {
    fn tool(&self) -> Tool {
        Tool {
            variable: None,
            names: &["node", "nodejs"],
            install: "Install Node.js: `apt install nodejs` or `brew install node`.",
            companion: None,
        }
    }

    fn probe(&self, probe: &Probe) -> Result<Toolchain> {
        let facts = probe.ask(&["-p", r"process.execPath + '\n' + process.version"])?;
        let [program, version] = toolchain::lines(&facts)?;
        Ok(Toolchain {
            program: program.into(),
            version: format!("Node.js {}", version.trim_start_matches('v')),
            homes: toolchain::prefix(Path::new(program)).into_iter().collect(),
            ..Default::default()
        })
    }
}
