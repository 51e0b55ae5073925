use std::path::PathBuf;

use anyhow::{Context as _, Result};

use super::types::Java;
use crate::language::backend::Tools;
use crate::language::toolchain::{Probe, Tool, Toolchain};

impl Tools for Java {
    fn tool(&self) -> Tool {
        Tool {
            variable: Some(("JAVA_HOME", "/bin/javac")),
            names: &["javac"],
            install: "Install a JDK, 11 or newer: `apt install default-jdk` or `brew install openjdk`; or set JAVA_HOME.",
            companion: None,
        }
    }

    fn probe(&self, probe: &Probe) -> Result<Toolchain> {
        let settings = probe.ask(&["-J-XshowSettings:properties", "-version"])?;
        let setting = |name: &str| {
            let value = settings
                .lines()
                .find_map(|line| line.trim().strip_prefix(name)?.strip_prefix(" = "));
            value.with_context(|| format!("javac did not report its {name}"))
        };
        let home = PathBuf::from(setting("java.home")?);
        Ok(Toolchain {
            program: home.join("bin/javac"),
            version: format!("JDK {}", setting("java.version")?),
            homes: vec![home],
            ..Default::default()
        })
    }
}
