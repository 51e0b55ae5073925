//! `kata --help`, with the commands in groups by who needs them.

use std::fmt::Write;

use clap::Command;

/// Every command, once.
const GROUPS: [(&str, &[&str]); 7] = [
    ("Solve a problem", &["web", "start", "check", "watch", "show", "add", "run"]),
    ("Find a fault", &["why", "trace", "debug", "stress"]),
    ("Learn from it", &["hint", "solutions", "walk", "compare"]),
    (
        "Prepare for an interview",
        &["list", "next", "plan", "mock", "history", "rate", "mark", "note"],
    ),
    ("Teach a class", &["grade", "init-ci"]),
    ("Write problems", &["new", "fill", "verify"]),
    ("Set up", &["doctor", "export", "import", "completions"]),
];
const NAME_WIDTH: usize = 13;
const WIDTH: usize = 80;

/// clap has one heading for all commands, so the list goes into its template.
pub fn grouped(kata: Command) -> Command {
    let (header, literal) = (*kata.get_styles().get_header(), *kata.get_styles().get_literal());
    let mut list = String::new();
    for (heading, names) in GROUPS {
        let _ = writeln!(list, "{header}{heading}:{header:#}");
        for name in names {
            let about = kata.find_subcommand(name).and_then(Command::get_about);
            let about = about.map(ToString::to_string).unwrap_or_default();
            let lines = textwrap::wrap(&about, WIDTH - NAME_WIDTH - 2);
            let about = lines.join(&format!("\n  {:NAME_WIDTH$}", ""));
            let _ = writeln!(list, "  {literal}{name:NAME_WIDTH$}{literal:#}{about}");
        }
        list.push('\n');
    }
    kata.help_template(format!(
        "{{about}}\n\n{{usage-heading}} {{usage}}\n\n{list}{header}Options:{header:#}\n{{options}}{{after-help}}"
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_is_in_one_group_and_in_that_order() {
        let kata = crate::cli::command();
        let names = Vec::from_iter(kata.get_subcommands().map(Command::get_name));
        assert_eq!(names, GROUPS.map(|(_, names)| names).concat());
    }
}
