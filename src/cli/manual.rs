//! Makes the manual page from the help texts and `manual.roff`, and holds `docs/kata.1` to them.

use std::path::Path;
use std::{env, fs};

use clap::{Arg, Command, CommandFactory};
use clap_mangen::Man;
use clap_mangen::roff::{Roff, bold, roman};
use regex_lite::Regex;

const FRAME: &str = include_str!("manual.roff");
const WRITE: &str = "WRITE_MANUAL=1 cargo test --lib manual";

fn page() -> String {
    let mut kata = super::Cli::command().disable_help_subcommand(true);
    kata.build();
    let commands = kata.get_subcommands().filter(|command| !command.is_hide_set());
    let page = FRAME
        .replace("@NOTE@", &format!("Made from the help texts and src/cli/manual.roff by: {WRITE}"))
        .replace("@VERSION@", env!("CARGO_PKG_VERSION"))
        .replace("@ABOUT@", &about(&kata))
        .replace("@OPTIONS@\n", &options(kata.clone()))
        .replace("@COMMANDS@\n", &commands.cloned().map(section).collect::<String>());
    // The source stays ASCII, which every `man` can read.
    let spelt = |c: char| if c.is_ascii() { c.into() } else { format!("\\[u{:04X}]", c as u32) };
    page.chars().map(spelt).collect()
}

fn about(command: &Command) -> String {
    command.get_long_about().or(command.get_about()).unwrap().to_string()
}

fn section(command: Command) -> String {
    let usage = command.clone().render_usage().to_string();
    let mut head = Roff::new();
    head.control("SS", [command.get_name()]).text([bold(usage.trim_start_matches("Usage: "))]);
    for paragraph in about(&command).split("\n\n") {
        head.control("PP", []).text([roman(format!("{}.", paragraph.trim_end_matches('.')))]);
    }
    let after = command.get_after_long_help().or(command.get_after_help());
    let tail = after.map_or(String::new(), |text| examples(&text.to_string()));
    let own = command.mut_args(|arg| {
        let is_common = arg.is_global_set() || arg.get_id() == "help";
        if is_common { arg.hide(true) } else { arg }
    });
    head.to_roff() + &options(own) + &tail
}

/// An indented line is a command, perhaps with a remark beside it. A page is narrower than the
/// help, so the remark goes below.
fn examples(text: &str) -> String {
    let mut roff = Roff::new();
    for paragraph in text.split("\n\n") {
        roff.control("PP", []).control("PD", ["0"]);
        for line in paragraph.lines() {
            let Some(example) = line.strip_prefix("  ") else {
                roff.text([roman(line)]);
                continue;
            };
            let (command, remark) = example.split_once("  ").unwrap_or((example, ""));
            roff.control("TP", []).text([bold(command)]);
            if !remark.is_empty() {
                roff.text([roman(remark.trim())]);
            }
        }
        roff.control("PD", []);
    }
    roff.to_roff()
}

/// As `--help` has them, where clap_mangen would spend two lines on each.
fn with_choices_in_line(arg: Arg) -> Arg {
    let choices = arg.get_possible_values();
    let names: Vec<_> =
        choices.iter().filter(|it| !it.is_hide_set()).map(|it| it.get_name()).collect();
    if names.is_empty() || choices.iter().any(|it| it.get_help().is_some()) {
        return arg;
    }
    let help = format!("{} [possible values: {}]", arg.get_help().unwrap(), names.join(", "));
    arg.help(help).hide_possible_values(true)
}

/// clap_mangen writes a page for each command, so its preamble and headings are left out.
fn options(command: Command) -> String {
    let mut written = Vec::new();
    Man::new(command.mut_args(with_choices_in_line)).render_options_section(&mut written).unwrap();
    let written = String::from_utf8(written).unwrap();
    let lines = written.lines().skip_while(|line| *line != ".TP");
    lines.filter(|line| !line.starts_with(".SH")).flat_map(|line| [line, "\n"]).collect()
}

#[test]
fn the_page_is_current() {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("docs/kata.1");
    if env::var_os("WRITE_MANUAL").is_some() {
        fs::write(&path, page()).unwrap();
    }
    assert!(fs::read_to_string(path).unwrap() == page(), "docs/kata.1 is stale; run: {WRITE}");
}

#[test]
fn the_page_has_katas_own_variables_and_those_of_the_toolchains() {
    let named = Regex::new(r#"(?:var|folder_in)\("(KATA_\w+)"|variable: Some\(\("(\w+)""#).unwrap();
    let files = ignore::Walk::new(concat!(env!("CARGO_MANIFEST_DIR"), "/src")).flatten();
    let code: String = files.filter_map(|file| fs::read_to_string(file.path()).ok()).collect();
    let mut names: Vec<_> = named.captures_iter(&code).map(|it| it.extract::<1>().1[0]).collect();
    assert!(names.contains(&"KATA_HOME") && names.contains(&"CXX"));
    names.retain(|name| !FRAME.contains(&format!(".B {name}\n")));
    assert_eq!(names, [""; 0], "src/cli/manual.roff lacks these");
}
