use anyhow::Result;
use clap_complete::Shell;

use super::status::Status;
use crate::report::console;

/// Print a completion script for your shell
#[derive(clap::Args)]
#[command(after_help = "Examples:
  source <(kata completions bash)
  kata completions fish > ~/.config/fish/completions/kata.fish")]
pub struct Args {
    /// The shell that will read the script
    shell: Shell,
}

impl Args {
    pub fn run(self, mut command: clap::Command) -> Result<Status> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut command, "kata", &mut script);
        console::print(&String::from_utf8_lossy(&script))?;
        Ok(Status::Passed)
    }
}
