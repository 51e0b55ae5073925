//! What each command is given: the options for all commands, and a way to call `app` and print.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::Result;
use clap::{ColorChoice, ValueEnum};
use serde::Serialize;

use crate::app::{Context, Noted, Outcome};
use crate::model::files::{self, shown};
use crate::model::output;
use crate::model::shell::{shell, with_pack};
use crate::report::live::Live;
use crate::report::page::Page;
use crate::report::{console, json};

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Format {
    Text,
    Json,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Options for every command")]
pub struct Global {
    /// What to print
    #[arg(long, global = true, default_value = "text")]
    format: Format,
    /// When to use colour
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto")]
    color: ColorChoice,
    /// Use this folder's problems in place of the built-in ones
    #[arg(long, global = true, value_name = "DIR")]
    pack: Option<PathBuf>,
}

impl Global {
    /// Goes on in `folder`, with the same pack.
    pub fn enter(&mut self, folder: &Path) -> Result<()> {
        self.pack = self.pack.as_deref().map(output::real_path);
        files::enter(folder)
    }
}

pub struct Session {
    pub is_json: bool,
    pub pack: Option<PathBuf>,
    /// Ctrl-C cancels it.
    pub context: Context,
    pub live: Arc<Live>,
}

impl Session {
    pub fn new(global: Global) -> Self {
        console::choose_colour(global.color);
        let is_json = global.format == Format::Json;
        Self {
            is_json,
            pack: global.pack,
            context: Context::usual(),
            live: Live::new(is_json).into(),
        }
    }

    /// With its progress and its notes shown as they come.
    pub fn call<T>(&self, call: impl FnOnce(&Context) -> Outcome<T>) -> Result<Noted<T>> {
        let live = Arc::clone(&self.live);
        let outcome = call(&self.context.clone().heard_by(move |event| live.show(event)));
        self.live.clear();
        Ok(outcome?)
    }

    /// Prints `result` as JSON, or else the text that `draw` makes.
    pub fn present(&self, result: &impl Serialize, draw: impl FnOnce(&mut Page)) -> Result<()> {
        if self.is_json { json::print(result) } else { console::show(draw) }
    }

    /// `command`, for the same pack.
    pub fn suggest(&self, command: &str) -> String {
        with_pack(command, self.pack.as_deref())
    }
}

pub fn write_page(path: &Path, html: &str) -> Result<()> {
    output::replace(path, html)?;
    console::note(&format!("wrote {}", shown(path)));
    Ok(())
}

/// The command line as it was given, with the command `other` in place of `own`.
pub fn same_arguments(own: &str, other: &str) -> String {
    let mut words =
        Vec::from_iter(std::env::args_os().skip(1).map(|word| shell(&word.to_string_lossy())));
    if let Some(command) = words.iter_mut().find(|word| *word == own) {
        *command = other.into();
    }
    format!("kata {}", words.join(" "))
}
