//! The three files of a problem, made from a statement and the learner's file.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, anyhow};

use super::function::Interface;
use super::identity::{Identity, Sighting, full_path};
use super::unjudgeable::require_judgeable;
use super::{KeptCase, Statement, limits};
use crate::catalogue::{Pack, SourceFile, entry_points_of};
use crate::judge::normalise_answer;
use crate::model::text::{capitalised, one_line};
use crate::model::{AnswerIs, NodeKind, Order, Signature, Type, Value, snake_case};
use crate::problem::{Case, Problem, flow, typed_case, write_entry};

const MAX_ID: usize = 60;

pub struct Draft {
    /// Made from the title, until another is given.
    pub id: String,
    /// What is not judged, each with its line, and what had to be guessed.
    pub notes: Vec<String>,
    /// The constraints that random inputs cannot keep to, each with its line.
    pub unread_limits: Vec<String>,
    pub sighting: Sighting,
    problem: Problem,
    manifest: String,
    cases: String,
    statement: String,
}

impl Draft {
    /// `order` overrules what the statement says.
    pub fn new(statement: &Statement, file: SourceFile, order: Option<Order>) -> Result<Self> {
        require_judgeable(statement, file)?;
        let (examples, name) = (statement.examples()?, one_line(file.name));
        let (submission, functions) = entry_points_of(file);
        let interface =
            Interface { file: &name, source: &submission.source, functions: &functions };
        let lines = match interface.class(examples)? {
            Some(lines) => lines,
            None => interface.function(examples)?,
        };
        let signature = format!("signature:\n{lines}");
        let bare = Problem::parse("", "", &format!("schema: 1\ntitle: t\n{signature}"));
        let mut problem = bare.map_err(|error| {
            anyhow!("{name}: its declaration and the examples make no problem that kata can judge ({error:#})")
        })?;
        let names = Vec::from_iter(problem.signature.fields.iter().map(|field| &*field.name));
        let cases = examples.iter().map(|example| {
            typed_case(&problem.signature, &example.values(&names), example.answer())
                .map_err(|fault| statement.fault(example.line, &fault))
        });
        let cases = cases.collect::<Result<Vec<_>>>()?;
        let unread_limits = limits::read(statement, &mut problem, &cases);

        let heading = statement.heading();
        let words = snake_case(&problem.signature.plan.entry_point().name);
        let title =
            (heading.title).unwrap_or(Vec::from_iter(words.split('_').map(capitalised)).join(" "));
        let mut manifest =
            format!("schema: 1\ntitle: {}\n", flow(&Value::Text(title.as_str().into())));
        manifest.extend(heading.number.map(|number| format!("leetcode: {number}\n")));
        manifest.extend(heading.difficulty.map(|level| format!("difficulty: {level}\n")));
        manifest += &signature;
        manifest += &answer_rules(statement, &problem.signature, &cases, order);
        manifest += "examples_only: true\noverflow: error\n";
        if !problem.constraints.is_empty() {
            manifest += "constraints:\n";
            manifest
                .extend(problem.constraints.iter().map(|(name, it)| format!("  {name}: {it}\n")));
        }
        let from = Some(full_path(&statement.name));
        let sighting = Sighting {
            identity: Identity::of(&problem.signature, Some(statement)).met_in(file),
            examples: cases
                .iter()
                .map(|it| KeptCase { from: from.clone(), ..KeptCase::of(it) })
                .collect(),
        };
        Ok(Self {
            sighting,
            id: id_from(&title),
            notes: statement
                .omissions()
                .into_iter()
                .chain(interface.guess(&problem.signature))
                .collect(),
            unread_limits,
            manifest,
            cases: written(&problem.signature, &cases),
            statement: statement.markdown(),
            problem,
        })
    }

    /// Whether `known` would give the file what it was not written for, although their functions
    /// share a name and the examples suit both: a binary tree for an n-ary one, or any tree for a
    /// codec of search trees.
    pub fn differs_from(&self, known: &Problem) -> bool {
        let is_nary = |it: &Problem| it.signature.plan.nodes().contains(&NodeKind::Nary);
        let stores_search_trees = |it: &Problem| {
            it.signature.answer_is == AnswerIs::Decoded
                && it.constraints.values().any(|constraint| constraint.sorted)
        };
        is_nary(&self.problem) != is_nary(known)
            || stores_search_trees(&self.problem) && !stores_search_trees(known)
    }

    /// By name, as they stand in the problem's folder.
    pub fn files(&self) -> [(&'static str, &str); 3] {
        [
            ("problem.yaml", &self.manifest),
            ("cases.yaml", &self.cases),
            ("statement.md", &self.statement),
        ]
    }

    /// A pack of this one problem, which is on no disk.
    pub fn pack(&self) -> Pack {
        let path =
            |(name, text): (&str, &str)| (format!("problems/{}/{name}", self.id), text.to_owned());
        Pack::InMemory(BTreeMap::from(self.files().map(path)).into())
    }
}

/// The lines of the manifest that say which other answers are right, or may be.
fn answer_rules(
    statement: &Statement,
    signature: &Signature,
    cases: &[Case],
    order: Option<Order>,
) -> String {
    let sentences = statement.sentences();
    let order = match order.unwrap_or_else(|| sentences.order(answer_levels(signature))) {
        Order::All if tells_arrangements_apart(cases) => Order::Outer,
        order => order,
    };
    let is_an_answer = |list: Value| {
        cases.iter().any(|case| {
            let normal = |mut answer: Value| {
                normalise_answer(&mut answer, signature, &case.input, order);
                answer
            };
            case.expected.clone().map(normal) == Some(normal(list.clone()))
        })
    };
    let order_line = match order {
        Order::Fixed => "",
        Order::Outer => "ignore_order: outer\n",
        Order::Inner => "ignore_order: inner\n",
        Order::All => "ignore_order: all\n",
    };
    let has_several = sentences.allow_several_answers(is_an_answer);
    order_line.to_owned() + if has_several { "several_answers: true\n" } else { "" }
}

/// Says which order in the answer does not count, if there is one.
pub fn freed_order(problem: &Problem) -> Option<String> {
    let (order, levels) = (problem.ignore_order, answer_levels(&problem.signature));
    let free = match (order.frees_outer() && levels > 0, order.frees_inner() && levels > 1) {
        (false, false) => return None,
        (true, false) if levels == 1 => "The answer's items may be in any order",
        (true, false) => "The answer's lists may be in any order, but not the items in each",
        (false, true) => "The items in each list may be in any order, but not the lists",
        (true, true) => "The answer's lists, and the items in each, may be in any order",
    };
    Some(format!("{free}. --ignore-order=none makes all order count."))
}

/// How many lists deep the answer is; of a class, the deepest result.
fn answer_levels(signature: &Signature) -> usize {
    let Some(class) = signature.plan.called_class() else { return signature.answer.levels() };
    class.methods.iter().flat_map(|method| &method.returns).map(Type::levels).max().unwrap_or(0)
}

/// As permutations do: two items of one answer differ only in their own order.
fn tells_arrangements_apart(cases: &[Case]) -> bool {
    cases.iter().flat_map(|case| &case.expected).any(|answer| {
        let sorted = |item: &Value| {
            let mut items = item.as_list()?.to_vec();
            items.sort();
            Some(items)
        };
        let lists = BTreeSet::from_iter(answer.items().iter().filter(|it| it.as_list().is_some()));
        BTreeSet::from_iter(lists.iter().copied().map(sorted)).len() < lists.len()
    })
}

fn id_from(title: &str) -> String {
    let title = title.to_lowercase().replace('\'', "");
    let words = title.split(|c: char| !c.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let mut id = Vec::from_iter(words).join("-");
    id.truncate(MAX_ID);
    id.trim_end_matches('-').to_owned()
}

fn written(signature: &Signature, cases: &[Case]) -> String {
    let mut text = String::from("cases:\n");
    for (at, case) in cases.iter().enumerate() {
        text += &format!("  - name: example {}\n    input:\n", at + 1);
        let fields = signature.fields.iter().zip(&case.input);
        text.extend(fields.map(|(field, value)| write_entry(&field.name, value, 6)));
        text += &match &case.expected {
            Some(answer) => write_entry("expected", answer, 4),
            None => "    unanswered: true\n".into(),
        };
    }
    text
}
