use std::path::PathBuf;

use anyhow::Result;

use super::session::Session;
use super::status::Status;
use crate::model::files::shown;
use crate::model::output::real_path;
use crate::report::{console, json};
use crate::web::Server;

/// Practise in the browser, with the statement beside an editor
#[derive(clap::Args)]
#[command(after_help = "Examples:
  kata web                      your solutions go into the current folder
  kata web ~/practice
  kata web --port 0 --no-open --format json")]
pub struct Args {
    /// Where your solutions are kept [default: the current folder]
    pub folder: Option<PathBuf>,
    /// 0 takes any free one [default: 5151, or the next that is free]
    #[arg(long, value_name = "N")]
    port: Option<u16>,
    /// Only print the address
    #[arg(long)]
    no_open: bool,
}

impl Args {
    /// The folder has been entered.
    pub fn run(self, session: &Session) -> Result<Status> {
        let server = Server::bind(self.port, session.pack.clone(), &session.context)?;
        if session.is_json {
            json::print_line(serde_json::json!({"url": server.url()}))?;
        } else {
            console::show(|page| {
                page.line(format!("kata is at {}", server.url()));
                let folder = shown(&real_path(".".as_ref()));
                page.aside("", &format!("Your solutions are files in {folder}. Ctrl-C stops it."));
            })?;
        }
        if !self.no_open && server.open_browser().is_err() {
            console::note("no browser could be opened; open that address yourself");
        }
        server.run().map(|()| Status::Passed)
    }
}
