//! JUnit XML: a suite for each submission, and a test for each case.

use super::Class;
use crate::grade::Graded;
use crate::model::Verdict;
use crate::model::text::one_line;
use crate::report::escape::html;

struct Test<'a> {
    name: &'a str,
    verdict: Verdict,
    message: &'a str,
    seconds: f64,
    prints: [&'a str; 2],
}

/// The element that a verdict adds to a test.
fn element(verdict: Verdict) -> Option<&'static str> {
    match verdict {
        Verdict::Accepted => None,
        Verdict::Skipped => Some("skipped"),
        Verdict::WrongAnswer => Some("failure"),
        _ => Some("error"),
    }
}

fn tests(graded: &Graded) -> Vec<Test<'_>> {
    let result = &graded.result;
    let cases = result.cases.iter().map(|case| Test {
        name: &case.name,
        verdict: case.verdict,
        message: &case.message,
        seconds: case.time_ns as f64 / 1e9,
        prints: [&case.stdout, &case.stderr],
    });
    // Otherwise a file that never ran would show nothing but skipped tests.
    let unrun = matches!(result.verdict, Verdict::CompileError | Verdict::InvalidSubmission);
    let build = Test {
        name: "build",
        verdict: result.verdict,
        message: &result.message,
        seconds: 0.0,
        prints: [""; 2],
    };
    unrun.then_some(build).into_iter().chain(cases).collect()
}

fn totals<'a>(tests: impl Iterator<Item = &'a Test<'a>> + Clone) -> String {
    let with = |name| tests.clone().filter(|test| element(test.verdict) == Some(name)).count();
    let seconds = tests.clone().fold(0.0, |sum, test| sum + test.seconds);
    format!(
        r#"tests="{}" failures="{}" errors="{}" time="{seconds:.3}""#,
        tests.clone().count(),
        with("failure"),
        with("error")
    )
}

pub fn report(class: &Class) -> String {
    let attribute = |text: &str| html(&one_line(text));
    let suites: Vec<_> = class.results.iter().map(tests).collect();
    let mut xml = format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"kata\" {}>\n",
        totals(suites.iter().flatten())
    );
    for (graded, tests) in class.results.iter().zip(&suites) {
        let file = attribute(&graded.result.solution);
        let skipped = tests.iter().filter(|test| test.verdict == Verdict::Skipped).count();
        xml += &format!(
            "  <testsuite name=\"{file}\" {} skipped=\"{skipped}\">\n",
            totals(tests.iter())
        );
        xml += &format!(
            "    <properties><property name=\"score\" value=\"{}\"/></properties>\n",
            graded.score
        );
        for test in tests {
            xml += &format!(
                "    <testcase name=\"{}\" classname=\"{file}\" time=\"{:.3}\">",
                attribute(test.name),
                test.seconds
            );
            if let Some(tag) = element(test.verdict) {
                let summary = attribute(test.message.lines().next().unwrap_or_default());
                xml += &format!(
                    "<{tag} type=\"{}\" message=\"{summary}\">{}</{tag}>",
                    test.verdict.id(),
                    html(test.message)
                );
            }
            for (tag, text) in ["system-out", "system-err"]
                .into_iter()
                .zip(test.prints)
                .filter(|(_, text)| !text.is_empty())
            {
                xml += &format!("<{tag}>{}</{tag}>", html(text));
            }
            xml += "</testcase>\n";
        }
        xml += "  </testsuite>\n";
    }
    xml + "</testsuites>\n"
}
