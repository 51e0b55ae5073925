//! What results say of a problem.

use serde::{Serialize, Serializer};
use serde_json::{Value as Json, json};

use crate::catalogue::Pack;
use crate::model::Signature;
use crate::model::plan::{Function, Plan};
use crate::problem::{Approach, Problem, Variables};
use crate::runner::Suite;

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Summary {
    pub id: String,
    pub title: String,
    pub difficulty: Option<String>,
    pub topic: Option<String>,
    pub lists: Vec<String>,
    pub tags: Vec<String>,
    pub pattern: Option<String>,
    pub leetcode: Option<u32>,
    pub importance: Option<u8>,
    pub prerequisites: Vec<String>,
    #[serde(serialize_with = "as_in_a_pack")]
    #[cfg_attr(test, ts(skip))]
    pub signature: Signature,
}

#[derive(Clone, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct About {
    #[serde(flatten)]
    pub summary: Summary,
    /// Where candidates say that they met it.
    pub reported: Option<String>,
    /// In Markdown.
    pub statement: String,
    /// How many it has.
    pub hints: usize,
}

/// The bounds that a problem states for its references.
#[derive(Clone, Serialize)]
pub struct Theory {
    pub title: String,
    pub variables: Variables,
    pub approaches: Vec<Approach>,
}

impl Summary {
    pub(in crate::app) fn of(problem: &Problem) -> Self {
        Self {
            id: problem.id.clone(),
            title: problem.title.clone(),
            difficulty: problem.difficulty.clone(),
            topic: problem.topic.clone(),
            lists: problem.lists.clone(),
            tags: problem.tags.clone(),
            pattern: problem.pattern.clone(),
            leetcode: problem.leetcode,
            importance: problem.importance,
            prerequisites: problem.prerequisites.clone(),
            signature: problem.signature.clone(),
        }
    }
}

impl About {
    /// A verdict needs no statement, so the fault of one that cannot be read stands in its place.
    pub(in crate::app) fn of_suite(Suite { pack, problem, .. }: &Suite) -> Self {
        Self::read(pack, problem).unwrap_or_else(|error| Self::new(problem, format!("{error:#}")))
    }

    pub(in crate::app) fn read(pack: &Pack, problem: &Problem) -> anyhow::Result<Self> {
        Ok(Self::new(problem, pack.statement(problem)?))
    }

    pub(in crate::app) fn new(problem: &Problem, statement: String) -> Self {
        let (summary, reported) = (Summary::of(problem), problem.reported.clone());
        Self { summary, reported, statement, hints: problem.hints.len() }
    }
}

impl Theory {
    pub(in crate::app) fn of(problem: &Problem) -> Self {
        let (variables, approaches) = (problem.variables.clone(), problem.approaches.clone());
        Self { title: problem.title.clone(), variables, approaches }
    }
}

fn as_in_a_pack<S: Serializer>(signature: &Signature, out: S) -> Result<S::Ok, S::Error> {
    signature_json(signature).serialize(out)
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
