//! Whatever a submission prints or is called stays text in every report.

use serde_json::json;

use crate::support::*;

const REPORTS: &str = "--junit r.xml --markdown r.md --csv r.csv";
const NAME: &str = "=1+1,\"a|<b>&\n::error::x ##[x].rs";

fn hostile(desk: Desk) -> Desk {
    let body = r###"use std::io::Write;
std::io::stdout().write_all(b"\0\x1b[2J\xff\xef\xbf\xbf]]>\n::add-mask::x\n##[error]x").unwrap();
assert!(n < 9, "\0\n::warning::x ##[error] 100%");
vec![]"###;
    desk.write(NAME, declared(&desk, "n-queens", "rs", body));
    desk.write("broken.rs", declared(&desk, "n-queens", "rs", "nonsense\n::std::x"));
    desk.write("invalid.rs", "x").write("right.rs", reference("bitmask.rs"));
    desk
}

#[test]
fn tables_hold_and_no_cell_is_a_formula() {
    let desk = hostile(Desk::new());
    desk.kata(&format!("grade . {REPORTS}")).exits(1).never_says("\x1b");
    let (csv, markdown) = (desk.read("r.csv"), desk.read("r.md"));
    assert_eq!(csv.lines().count(), 5);
    assert!(
        csv.contains(
            r#""'=1+1,""a|<b>&\n::error::x ##[x].rs",n-queens,rust,wrong-answer,22.22,2,9,"#
        ),
        "{csv}"
    );
    let rows: Vec<_> = markdown.lines().filter(|line| line.starts_with('|')).collect();
    assert!(
        rows.len() == 6
            && rows.iter().all(|row| row.matches('|').count() == 7)
            && !markdown.contains('<')
    );
}

#[test]
fn junit_is_valid_and_another_parser_reads_it() {
    let desk = hostile(Desk::new());
    desk.kata(&format!("grade . {REPORTS}")).exits(1);
    if has("junitparser") {
        let parser =
            |args: &[&str]| Run::from(desk.program("junitparser").args(args).output().unwrap());
        parser(&["merge", "r.xml", "merged.xml"]).exits(0);
        assert!(
            desk.read("merged.xml").contains(r#"tests="29" failures="6" errors="3" skipped="9""#)
        );
        parser(&["verify", "r.xml"]).exits(1);
    }
    match std::env::var("JUNIT_SCHEMA") {
        Ok(schema) if has("xmllint") => {
            Run::from(
                desk.program("xmllint")
                    .args(["--noout", "--schema", &schema, "r.xml"])
                    .output()
                    .unwrap(),
            )
            .exits(0);
        }
        _ => skip("JUNIT_SCHEMA does not name junit-10.xsd"),
    }
}

#[test]
fn only_katas_own_lines_are_workflow_commands() {
    let desk = hostile(
        Desk::new().with("GITHUB_ACTIONS", "true").with("GITHUB_STEP_SUMMARY", "summary.md"),
    );
    for format in ["text", "json"] {
        desk.write("summary.md", "earlier\n");
        let run = desk.kata(&format!("grade . --format {format}"));
        let log = format!("{}{}", run.stdout, run.never_says("##[").stderr);
        let commands: Vec<_> =
            log.lines().filter(|line| line.trim_start().starts_with("::")).collect();
        assert_eq!(commands.len(), 3, "{log}");
        assert!(commands[0].starts_with("::error file==1+1%2C\"a|<b>&%0A%3A%3Aerror"), "{log}");
        assert!(commands[1].starts_with("::error file=broken.rs,line=3,"), "{log}");
        assert!(
            desk.read("summary.md").starts_with("earlier\n")
                && desk.read("summary.md").contains("| right.rs |")
        );
    }
    assert_eq!(desk.result("grade .")["solution"], NAME);
}

#[test]
fn hidden_cases_reach_no_report() {
    let desk = Desk::new().with("GITHUB_ACTIONS", "true");
    desk.actor("rs", &[]);
    let case = |what: &str, expected: i32, graded: bool| json!({"input": {"what": what}, "expected": expected, "graded": graded});
    desk.write(
        "c.yaml",
        cases_yaml(&[
            case("open", 4, false),
            case("SECRET", 987_654_321_i32, true),
            case("later", 1, false),
            case("SECRETS", 1, true),
        ]),
    );
    let body = r#"static SEEN: std::sync::Mutex<String> = std::sync::Mutex::new(String::new());
let mut seen = SEEN.lock().unwrap();
*seen += &what;
println!("saw {seen}");
assert!(what.len() % 2 == 0, "{seen}");
what.len() as i32"#;
    desk.write("a.rs", declared(&desk, "act --pack pack", "rs", body));
    let line = format!("grade a.rs --pack pack --cases c.yaml {REPORTS}");
    desk.kata(&line).says(&["SECRET", "987654321"]);
    for format in ["text", "json"] {
        let run = desk.kata(&format!("{line} --hide-cases --format {format}"));
        let everything =
            [run.stdout, run.stderr, desk.read("r.xml"), desk.read("r.md"), desk.read("r.csv")]
                .concat();
        assert!(
            !everything.contains("SECRET") && !everything.contains("987654321"),
            "{everything}"
        );
    }
    let cases = &desk.result(&format!("{line} --hide-cases"))["cases"];
    assert_eq!(each(cases, "name"), ["what=\"open\"", "case 2", "what=\"later\"", "case 4"]);
    assert_eq!(cases[0]["stdout"], "saw open\n");
}

#[test]
fn annotations_stay_within_what_github_shows() {
    let desk = Desk::new().with("GITHUB_ACTIONS", "true");
    for at in 0..12 {
        desk.write(&format!("{at}.rs"), "x");
    }
    let run = desk.kata("grade .");
    assert_eq!(run.says(&["3 more submissions failed"]).stdout.matches("::error ").count(), 10);
}

#[test]
fn no_report_replaces_an_input() {
    let desk = Desk::new();
    desk.actor("rs", &["fine"]);
    let (cases, own) = (desk.read("pack/problems/act/cases.yaml"), "pack/problems/act/cases.yaml");
    desk.write("c.yaml", &cases);
    std::os::unix::fs::symlink("c.yaml", desk.path("link.csv")).unwrap();
    for report in ["c.yaml", "new/../c.yaml", "link.csv", own] {
        for command in ["grade actor.rs --csv", "compare actor.rs --html"] {
            let run = desk.kata(&format!("{command} {report} --pack pack --cases c.yaml"));
            run.exits(2).says(&["would replace it"]);
        }
    }
    assert_eq!([desk.read("c.yaml"), desk.read(own)], [cases.clone(), cases]);
    desk.kata("grade actor.rs --pack pack --csv r --junit ./r").exits(2).says(&["two reports"]);
}
