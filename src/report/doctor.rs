//! What `kata doctor` found.

use std::collections::BTreeSet;

use super::page::Page;
use super::table::Table;
use super::verdict::mark;
use crate::language::INSTALL_COMMAND;
use crate::model::Verdict;
use crate::model::text::{one_line, printable, with_commas};
use crate::runner::Health;

pub fn draw(page: &mut Page, findings: &[Health]) {
    let mut table = Table::new(["language", "trial", "toolchain"]);
    for health in findings {
        let (verdict, trial) = if health.works {
            (Verdict::Accepted, "passes")
        } else if health.missing {
            (Verdict::Skipped, "missing")
        } else {
            (Verdict::RuntimeError, "fails")
        };
        let version = one_line(health.version.as_deref().unwrap_or_default());
        table.row([
            health.language.title().to_owned(),
            format!("{} {trial}", mark(verdict)),
            version,
        ]);
    }
    table.draw(page);
    for advice in findings.iter().filter_map(|health| health.advice.as_ref()) {
        page.gap();
        page.wrapped("", &printable(advice));
    }
    let libraries = findings.iter().flat_map(|health| &health.libraries);
    let absent = BTreeSet::from_iter(libraries.filter(|it| !it.installed).map(|it| it.name));
    if !absent.is_empty() {
        page.gap();
        page.wrapped(
            "",
            &format!("The website also has {}. If your files need them:", with_commas(absent)),
        );
        page.next_command(INSTALL_COMMAND);
    }
}
