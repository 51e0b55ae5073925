use super::{Class, reason};
use crate::model::text::count;
use crate::report::escape::markdown;

/// Rows past `max_bytes` are counted and left out.
pub fn report(class: &Class, max_bytes: usize) -> String {
    let mut text = format!("## kata\n\n{}.\n\n", class.summary());
    text += "| | submission | problem | score | verdict | detail |\n|---|---|---|--:|---|---|\n";
    for (at, graded) in class.results.iter().enumerate() {
        if text.len() > max_bytes {
            return text
                + &format!(
                    "\n{} not shown.\n",
                    count(class.results.len() - at, "more submission")
                );
        }
        let (result, mark) = (&graded.result, if class.passes(graded) { "✓" } else { "✗" });
        let [file, problem, detail] =
            [&result.solution, &result.problem, &reason(graded)].map(|text| markdown(text));
        text += &format!(
            "| {mark} | {file} | {problem} | {} | {} | {detail} |\n",
            graded.score,
            result.verdict.words()
        );
    }
    text
}
