//! At each step, a trace's variables are those that an oracle sees in Python's own frames.

use std::collections::BTreeMap;
use std::process::Command;

use kata::app::{self, OneCase};
use serde_json::Value;

use super::trace_programs::{CRASHES, PROGRAMS};
use crate::common::samples::write_tour;
use crate::support::*;

/// `None` for a value of which the trace has only the start.
type Shown<'a> = BTreeMap<&'a str, Option<&'a Value>>;

/// Traces `source`, and holds it against the oracle. Gives the trace and how many values were equal.
fn watched(desk: &Desk, source: &str, case: &str) -> (Value, usize) {
    let (oracle, out) = (repo("tests/fixtures/trace/oracle.py"), desk.path("moments"));
    desk.write("moments", "");
    let source =
        format!("{source}\nexec(open({oracle:?}).read(), dict(SOLUTION=globals(), OUT={out:?}))\n");
    let subject = desk.subject("mine.py", &source);
    let told = Told::data(app::trace(&subject, &OneCase::Named(case.into()), &desk.context));
    assert!(!told.result()["notes"].to_string().contains("differently"), "{source}");
    let moments = desk.read("moments");
    let moments = Vec::from_iter(moments.lines().map(|it| serde_json::from_str(it).unwrap()));
    let equal = compare(&told.json, &moments).unwrap_or_else(|fault| panic!("{fault}\n{source}"));
    assert!(told.json["steps"][0].is_object(), "{source}\n{}", told.result());
    (told.json, equal)
}

fn updated<'a>(shown: &Shown<'a>, holder: &'a Value, field: &str) -> Shown<'a> {
    let (mut shown, values) = (shown.clone(), holder[field].as_object().unwrap());
    let is_whole = holder["shortened"] == false;
    shown.extend(values.iter().map(|(name, it)| (name.as_str(), is_whole.then_some(it))));
    for name in holder["gone"].as_array().into_iter().flatten() {
        shown.remove(text(name)).unwrap();
    }
    shown
}

/// How many values were compared, if all are true and none is missing.
fn agreeing(shown: &Shown, moment: &Value) -> Option<usize> {
    let mut equal = 0;
    for (name, value) in shown {
        if let Some((real, value)) = moment["may"].get(name)?.get(0).zip(*value) {
            equal += (real == value).then_some(1)?;
        }
    }
    moment["must"].as_array()?.iter().all(|it| shown.contains_key(text(it))).then_some(equal)
}

/// Each step is one of the oracle's moments, in order, and no moment is left out without a reason.
fn compare(trace: &Value, moments: &[Value]) -> Result<usize, String> {
    let mut calls = trace["calls"].as_array().unwrap().iter().peekable();
    let mut steps = trace["steps"].as_array().unwrap().iter().peekable();
    // By the oracle's number for a call: the trace's, its variables, and its last step's line.
    let (mut frames, mut equal) = (BTreeMap::<_, (&Value, Shown, &Value)>::new(), 0);
    for moment in moments {
        let (kind, number) = (text(&moment["kind"]), moment["call"].as_u64());
        if kind == "enough" {
            return Ok(equal);
        } else if kind == "process" {
            frames.clear();
        } else if kind == "call" {
            let is_it = |call: &&Value| {
                call["function"] == moment["name"] || call["line"] == moment["line"]
            };
            let is_callback = ["<listcomp>", "<genexpr>"].contains(&text(&moment["name"]));
            if let Some(call) = calls.next_if(|call| !is_callback && is_it(call)) {
                let shown = updated(&Shown::new(), call, "variables");
                equal += agreeing(&shown, moment).ok_or(format!("{call}\nis not {moment}"))?;
                frames.insert(number, (&call["id"], shown, &Value::Null));
            }
        } else if let Some((id, shown, line)) = frames.get_mut(&number) {
            let is_it = |step: &&Value| {
                (&step["call"], &step["line"]) == (*id, &moment["line"])
                    && step["finished"] == (kind == "step")
                    && agreeing(&updated(shown, step, "changed"), moment).is_some()
            };
            if let Some(step) = steps.next_if(is_it) {
                (*shown, *line) = (updated(shown, step, "changed"), &step["line"]);
                equal += agreeing(shown, moment).unwrap();
                if steps.peek().is_none() && step["finished"] == false {
                    break;
                }
                continue;
            }
            let is_told = (moment["is_resumed"] == true || **line == moment["line"])
                && agreeing(shown, moment).is_some();
            if !(is_told || moment["goes_on"] == true || moment["is_signal"] == true) {
                return Err(format!("{moment}\nis not {:?}\nafter {shown:?}", steps.peek()));
            }
        }
    }
    steps.chain(calls).next().map_or(Ok(equal), |it| Err(format!("{it} never happened")))
}

fn tour_desk() -> Desk {
    let desk = Desk::new();
    write_tour(&desk);
    desk
}

fn are_true(programs: &[(&str, &[&str])]) {
    let desk = tour_desk();
    for (source, parts) in programs {
        let trace = watched(&desk, source, "tree").0;
        assert_eq!(trace["results"][0]["verdict"], "accepted", "{source}");
        assert_says(&format!("{}{}", trace["calls"], trace["steps"]), parts);
    }
}

#[test]
fn shared_lists_and_fields_are_true() {
    are_true(&PROGRAMS[..PROGRAMS.len() / 2]);
}

#[test]
fn generators_and_caught_exceptions_are_true() {
    are_true(&PROGRAMS[PROGRAMS.len() / 2..]);
}

#[test]
fn a_crash_is_the_last_step() {
    let desk = tour_desk();
    for (source, function) in CRASHES {
        let trace = watched(&desk, source, "tree").0;
        let (steps, mark) = (trace["steps"].as_array().unwrap(), &trace["marks"][0]);
        let (last, line) = (steps.last().unwrap(), line_of(source, "# crash"));
        assert!(last["line"] == line && last["finished"] == false, "{last}\n{source}");
        assert!(mark["kind"] == "stop" && mark["call"] == last["call"], "{mark}\n{source}");
        let call = &trace["calls"][last["call"].as_u64().unwrap() as usize];
        assert!(call["function"] == *function && call["finished"] == false, "{call}\n{source}");
        let is_waiting = |step: &&Value| {
            source
                .lines()
                .nth(step["line"].as_u64().unwrap() as usize - 1)
                .unwrap()
                .ends_with("# waits")
        };
        assert_eq!(steps.iter().find(is_waiting), None, "{source}");
    }
}

#[test]
#[ignore = "full run"]
fn each_python_is_true() {
    for version in ["3.8", "3.12", "3.13", "3.14"] {
        let Some(folder) = other_toolchain(&format!("python{version}")) else { continue };
        // A process has one toolchain for a language.
        let run = Command::new(std::env::current_exe().unwrap())
            .args(["uses::trace_truth::", "--test-threads=1"])
            .env("PATH", format!("{folder}:{}", std::env::var("PATH").unwrap()))
            .output()
            .unwrap();
        let said = String::from_utf8_lossy(&run.stdout);
        assert!(said.contains("ok. 3 passed"), "{version}: {said}");
    }
}

/// One reference of each problem, on one of its first cases.
#[test]
#[ignore = "full run"]
fn the_packs_references_are_true() {
    let (desk, mut programs, mut equal) = (Desk::new(), 0, 0);
    for folder in std::fs::read_dir(repo("solutions")).unwrap().flatten() {
        let problem = folder.file_name().into_string().unwrap();
        let Some(source) = any_reference(&problem, "py") else { continue };
        // The two runs must pick the same pivots.
        let source = format!("# kata: {problem}\nimport random\nrandom.seed(1)\n{source}");
        // The refusal lists the cases.
        let (subject, case) = (desk.subject("mine.py", &source), OneCase::Named("?".into()));
        let refusal = Told::data(app::trace(&subject, &case, &desk.context)).error.unwrap().message;
        let names = refusal.split_once("one of: ").unwrap().1.split("; ");
        equal += watched(&desk, &source, names.take(2).last().unwrap()).1;
        programs += 1;
    }
    println!("{equal} values in {programs} references");
    assert!(programs > 100 && equal > 10_000);
}
