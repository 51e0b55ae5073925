use std::path::PathBuf;

use anyhow::Result;

use super::types::Python;
use crate::language::backend::Tools;
use crate::language::toolchain::{self, Probe, Tool, Toolchain};

const DESCRIBE: &str = "import sys
if sys.version_info < (3, 8): sys.exit('kata needs Python 3.8 or newer')
for fact in sys.executable, sys.version.split()[0], sys.prefix, sys.base_prefix: print(fact)";

impl Tools for Python {
    fn tool(&self) -> Tool {
        Tool {
            variable: None,
            names: &["python3", "python"],
            install: "Install Python 3: `apt install python3` or `brew install python`.",
            companion: None,
        }
    }

    fn probe(&self, probe: &Probe) -> Result<Toolchain> {
        let facts = probe.ask(&["-E", "-c", DESCRIBE])?;
        let [program, version, prefix, base] = toolchain::lines(&facts)?;
        Ok(Toolchain {
            program: program.into(),
            version: format!("Python {version}"),
            // `site` can take longer than all the rest; the driver loads it if an import needs it.
            flags: ["-S", "-B", "-u", "-Xutf8"].map(str::to_owned).into(),
            homes: [prefix, base].map(PathBuf::from).into(),
            ..Default::default()
        })
    }
}
