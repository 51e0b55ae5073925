//! JUnit XML: a suite for each submission, and a test for each case.
//!
//! The crate leaves in some characters that XML forbids, so all text is made printable first.

use std::time::Duration;

use anyhow::Result;
use quick_junit::{NonSuccessKind, Report, TestCase, TestCaseStatus, TestSuite};

use super::Class;
use crate::grade::Graded;
use crate::model::Verdict;
use crate::model::text::{one_line, printable};

/// GitLab reads no larger file.
const MAX_BYTES: usize = 30_000_000;

pub fn report(class: &Class) -> Result<String> {
    let whole = write(class, true)?;
    if whole.len() <= MAX_BYTES { Ok(whole) } else { write(class, false) }
}

/// `in_full` keeps the prints, and all lines of a message.
fn write(class: &Class, in_full: bool) -> Result<String> {
    let mut report = Report::new("kata");
    report.add_test_suites(class.results.iter().map(|graded| suite(graded, in_full)));
    report.set_time(report.test_suites.iter().flat_map(|suite| suite.time).sum());
    // Jenkins's schema allows this count on a suite, but not on the whole.
    Ok(report.to_string()?.replacen(&format!(" skipped=\"{}\"", report.skipped), "", 1))
}

fn suite(graded: &Graded, in_full: bool) -> TestSuite {
    let (result, file) = (&graded.result, &graded.source.name.shown);
    let test = |name: &str, status, time_ns| {
        let mut test = TestCase::new(one_line(name), status);
        test.set_classname(file).set_time(Duration::from_nanos(time_ns));
        test
    };
    let mut suite = TestSuite::new(file);
    if let Some(score) = graded.score {
        suite.add_property(("score", &*score.to_string()));
    }
    // Otherwise a file that never ran would show nothing but skipped tests.
    if matches!(
        result.verdict,
        Verdict::CompileError | Verdict::InvalidSubmission | Verdict::NotJudged
    ) {
        suite.add_test_case(test("build", status(result.verdict, &result.message, in_full), 0));
    }
    for case in &result.cases {
        let mut test = test(&case.name, status(case.verdict, &case.message, in_full), case.time_ns);
        let kept = |text: &str| (in_full && !text.is_empty()).then(|| printable(text).into());
        (test.system_out, test.system_err) = (kept(&case.stdout), kept(&case.stderr));
        suite.add_test_case(test);
    }
    suite.set_time(suite.test_cases.iter().flat_map(|test| test.time).sum());
    suite
}

fn status(verdict: Verdict, message: &str, in_full: bool) -> TestCaseStatus {
    let mut status = match verdict {
        Verdict::Accepted => return TestCaseStatus::success(),
        Verdict::Skipped => TestCaseStatus::skipped(),
        Verdict::WrongAnswer => TestCaseStatus::non_success(NonSuccessKind::Failure),
        _ => TestCaseStatus::non_success(NonSuccessKind::Error),
    };
    status.set_type(verdict.id()).set_message(one_line(message.lines().next().unwrap_or_default()));
    if in_full && !message.is_empty() {
        status.set_description(printable(message));
    }
    status
}
