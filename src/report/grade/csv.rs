use super::{Class, reason};
use crate::report::escape::csv;

pub fn report(class: &Class) -> String {
    let mut text = String::from("solution,problem,language,verdict,score,passed,total,message\r\n");
    for graded in class.results {
        let result = &graded.result;
        let words = [&result.solution, &result.problem, result.language.id(), result.verdict.id()]
            .map(csv)
            .join(",");
        text += &format!(
            "{words},{},{},{},{}\r\n",
            graded.score,
            result.passed,
            result.total,
            csv(&reason(graded))
        );
    }
    text
}
