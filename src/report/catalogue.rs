//! Problems and topics as `show` presents them.

use serde_json::{Value as Json, json};

use super::markdown;
use super::page::{Page, unbroken};
use crate::model::Signature;
use crate::model::plan::{Function, Plan};
use crate::model::text::printable;
use crate::problem::{Problem, Topic};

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

pub fn topic(page: &mut Page, topic: &Topic) {
    page.heading(&topic.title);
    markdown::draw(page, &topic.about);
}

pub fn summary_json(problem: &Problem) -> Json {
    json!({
        "id": problem.id,
        "title": problem.title,
        "difficulty": problem.difficulty,
        "topic": problem.topic,
        "lists": problem.lists,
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
