//! Problems as `list` and `show` present them.

use serde_json::{Value as Json, json};

use super::markdown;
use super::page::{Page, unbroken};
use super::table::Table;
use crate::model::Signature;
use crate::model::plan::{Function, Plan};
use crate::model::text::{one_line, printable};
use crate::problem::Problem;
use crate::study::Stage;

pub fn statement(page: &mut Page, problem: &Problem, statement: &str) {
    page.heading(&problem.title);
    let tags = Some(problem.tags.join(", ")).filter(|tags| !tags.is_empty());
    let pattern = problem.pattern.as_ref().map(|pattern| format!("{pattern} pattern"));
    let number = problem.leetcode.map(|number| format!("LeetCode {number}"));
    let facts: Vec<String> = [problem.difficulty.clone(), tags, pattern, number]
        .into_iter()
        .flatten()
        .map(|fact| unbroken(&fact))
        .collect();
    if !facts.is_empty() {
        page.aside("", &printable(&facts.join(" · ")));
    }
    if let Some(reported) = &problem.reported {
        page.aside("", &format!("Reported from {}.", printable(reported)));
    }
    markdown::draw(page, statement);
}

/// Without the tags, which would give the approach away.
pub fn bare_statement(page: &mut Page, problem: &Problem, statement: &str) {
    page.heading(&problem.title);
    markdown::draw(page, statement);
}

pub fn list(page: &mut Page, problems: &[(Problem, Stage)]) {
    let mut table = Table::new(["id", "status", "level", "no.", "title"]).align_right([3]);
    for (problem, stage) in problems {
        let number = problem.leetcode.map_or(String::new(), |number| number.to_string());
        let difficulty = problem.difficulty.as_deref().unwrap_or_default();
        table.row([
            one_line(&problem.id),
            super::history::stage(*stage),
            one_line(difficulty),
            number,
            one_line(&problem.title),
        ]);
    }
    table.draw(page);
}

pub fn summary_json(problem: &Problem) -> Json {
    json!({
        "id": problem.id,
        "title": problem.title,
        "difficulty": problem.difficulty,
        "tags": problem.tags,
        "pattern": problem.pattern,
        "leetcode": problem.leetcode,
        "signature": signature_json(&problem.signature),
    })
}

/// A class has the fields of a function too: those of its constructor.
fn signature_json(Signature { plan, .. }: &Signature) -> Json {
    let describe = |Function { name, params, returns }: &Function| {
        let params = params.iter().map(|it| json!({"name": it.name, "type": it.ty.to_string()}));
        let returns = returns.as_ref().map_or("void".into(), ToString::to_string);
        json!({"name": name, "params": params.collect::<Json>(), "returns": returns})
    };
    let mut json = describe(plan.functions()[0]);
    json["answer"] = Json::Null;
    match plan {
        Plan::Class(class) => json["methods"] = class.methods.iter().map(describe).collect(),
        // A copy's original is kept only to be checked.
        Plan::Function { function, kept: Some(at), .. }
            if function.returns.as_ref().is_none_or(|ty| ty.node().is_none()) =>
        {
            json["answer"] = function.params[*at].name.as_str().into();
        }
        Plan::Function { .. } => {}
    }
    json
}
