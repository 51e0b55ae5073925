//! Conditions that ask too much or too little, and cases that are not asked about at all.

use super::Mistake;
use super::layout::{before, guarded, negated, operand, statement, truth};
use super::proposals::Proposals;
use crate::model::Language;
use crate::syntax::names::{Holds, is_arithmetic};
use crate::syntax::part::Part;

pub fn propose<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    let language = part.language();
    if let Some([left, operator, right]) = part.binary()
        && matches!(operator.text(), "and" | "or" | "&&" | "||")
    {
        out.replace(part, left.text(), Mistake::Condition, 2.3);
        out.replace(part, right.text(), Mistake::Condition, 2.3);
        out.swap(left, right, Mistake::Swapped, 3.2);
        for side in [left, right].into_iter().filter(|it| it.binary().is_none()) {
            out.replace(side, negated(side), Mistake::Condition, 2.4);
        }
    }
    let is_answer = part.parent().is("return_statement");
    let is_truth = [true, false].into_iter().any(|it| truth(language, it) == part.text());
    if part.role() == "condition" || is_answer && part.binary().is_some() && !is_arithmetic(part) {
        let condition = part.bare();
        out.replace(condition, negated(condition), Mistake::Condition, 2.2);
        let joins = if language == Language::Python { ["and", "or"] } else { ["&&", "||"] };
        let is_either = condition.binary().is_some_and(|[_, it, _]| it.text() == joins[1]);
        for (test, cost) in tests(out, condition) {
            let own = if is_either { operand(condition) } else { condition.text().into() };
            out.replace(condition, format!("{test} {} {own}", joins[0]), Mistake::Condition, cost);
            out.replace(
                condition,
                format!("{} {} {test}", condition.text(), joins[1]),
                Mistake::Condition,
                cost,
            );
        }
    } else if is_answer && is_truth {
        for (test, cost) in tests(out, part) {
            out.replace(part, test, Mistake::MissingCase, cost - 0.8);
        }
    }
    if part.is_function() {
        edge_case(out, part);
    }
}

/// Simple things to ask about the variables at `place`, each with its cost.
fn tests(out: &Proposals, place: Part) -> Vec<(String, f32)> {
    let language = place.language();
    let variables = Vec::from_iter(out.names.visible_at(place).into_iter().take(9));
    let mut tests = Vec::new();
    for (at, variable) in variables.iter().enumerate() {
        let cost = 4.2 + 0.1 * at as f32;
        tests.extend(emptiness(language, variable.name, variable.holds).map(|it| (it, cost)));
        for other in
            variables[at + 1..].iter().filter(|it| it.holds.max(variable.holds) <= Holds::Number)
        {
            let compared = ["==", "!=", "<", ">", "<=", ">="]
                .map(|it| format!("{} {it} {}", variable.name, other.name));
            tests.extend(compared.map(|it| (it, cost + 1.4)));
        }
        for other in
            variables[at + 1..].iter().filter(|it| it.is_parameter && variable.is_parameter)
        {
            let [own, others] = [variable.name, other.name].map(|it| length(language, it));
            tests.push((format!("{own} == {others}"), cost + 0.6));
        }
    }
    let own = out.expressions.iter().filter(|it| it.binary().is_some() && !is_arithmetic(**it));
    tests.extend(own.filter(|it| out.fits(**it, place)).map(|it| (it.text().to_owned(), 4.8)));
    tests
}

fn length(language: Language, name: &str) -> String {
    match language {
        Language::Python | Language::Go => format!("len({name})"),
        Language::JavaScript | Language::TypeScript | Language::Java => format!("{name}.length"),
        Language::Cpp => format!("{name}.size()"),
        Language::Rust => format!("{name}.len()"),
    }
}

/// That a variable is empty, zero or null, and that it is not.
fn emptiness(language: Language, name: &str, holds: Holds) -> impl Iterator<Item = String> {
    let compared = |left: &str, right| [format!("{left} == {right}"), format!("{left} != {right}")];
    match (language, holds) {
        (Language::Python, _) => [format!("not {name}"), name.to_owned()],
        (Language::Java, Holds::Collection) => {
            [format!("{name}.isEmpty()"), format!("!{name}.isEmpty()")]
        }
        (_, Holds::Collection) => compared(&length(language, name), "0"),
        (Language::Java, Holds::Node) => compared(name, "null"),
        (Language::Go, Holds::Node) => compared(name, "nil"),
        (Language::Rust, Holds::Node) => [format!("{name}.is_none()"), format!("{name}.is_some()")],
        (Language::Java | Language::Go | Language::Rust, _) => compared(name, "0"),
        _ => [format!("!{name}"), name.to_owned()],
    }
    .into_iter()
}

/// An early answer for an argument that is empty, or has one item.
fn edge_case<'a>(out: &mut Proposals<'a>, function: Part<'a>) {
    let Some(first) = function.body().and_then(|it| it.statements().first().copied()) else {
        return;
    };
    let language = function.language();
    let nothing = match language {
        Language::Python => "None,[],\"\"",
        Language::JavaScript | Language::TypeScript => "null,[],\"\"",
        Language::Java => "null,new ArrayList<>(),\"\"",
        Language::Cpp => "{}",
        Language::Go => "nil,\"\"",
        Language::Rust => "Default::default()",
    };
    let own = out
        .names
        .visible_at(first)
        .into_iter()
        .filter(|it| it.is_parameter && it.binding.function() == Some(function));
    for (name, holds) in Vec::from_iter(own.map(|it| (it.name, it.holds))) {
        let answers =
            nothing.split(',').chain(["0", "1", truth(language, true), truth(language, false)]);
        let empty = emptiness(language, name, holds).next().unwrap_or_default();
        let single = (format!("{} == 1", length(language, name)), format!("{name}[0]"));
        for (test, answer) in answers.map(|it| (empty.clone(), it.to_owned())).chain([single]) {
            let code = guarded(first, &test, &statement(language, &format!("return {answer}")));
            out.add(first, vec![before(first, &code)], Mistake::MissingCase, 4.3);
        }
    }
}
