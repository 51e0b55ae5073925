//! `problem.yaml`.

use std::collections::BTreeMap;
use std::marker::PhantomData;

use anyhow::{Result, bail, ensure};
use serde::{Deserialize, Serialize};

use super::aliases::Aliases;
use super::constraints::{Constraint, odd_edge, parts_of};
use super::variables::Variables;
use super::yaml;
use crate::model::text::one_line;
use crate::model::{CALLS, Contract, Language, NodeKind, Order, Overflow, Signature, Type, Value};

const SCHEMA: u32 = 1;
const MAX_RANDOM_INPUTS: usize = 100_000;
const MAX_RANDOM_SCALE: usize = 64;

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a problem with schema, title and signature")]
pub struct Problem {
    /// The name of the problem's folder.
    #[serde(skip)]
    pub id: String,
    schema: u32,
    pub title: String,
    pub signature: Signature,
    #[serde(default)]
    pub aliases: Aliases,
    #[serde(default)]
    pub ignore_order: Order,
    #[serde(default)]
    pub overflow: Overflow,
    /// Several answers may be right, and the problem's `checker` tells which.
    #[serde(default)]
    pub checker: bool,
    /// One answer is right, and the problem's `checker` only says which rule a wrong one breaks.
    #[serde(default)]
    pub rules: bool,
    /// Several answers may be right, and nothing tells which. A difference comes with a warning.
    #[serde(default)]
    pub several_answers: bool,
    /// Its cases are only a statement's examples, and the verdict says so.
    #[serde(default)]
    pub examples_only: bool,
    /// How many are tried after the listed cases.
    #[serde(default)]
    pub random_inputs: usize,
    /// How much longer than its least length a list is drawn from the constraints.
    pub random_length: Option<usize>,
    /// Valid inputs are all that the constraints and the validator allow, and a solution is quick
    /// on this many times the usual length. The generator takes sizes up to as many times 100.
    #[serde(default)]
    pub random_scale: usize,
    pub topic: Option<String>,
    /// The study lists that it is on.
    #[serde(default)]
    pub lists: Vec<String>,
    pub difficulty: Option<String>,
    #[serde(default)]
    pub tags: Vec<String>,
    pub pattern: Option<String>,
    pub leetcode: Option<u32>,
    /// Its name in the website's address, where that is not its id.
    pub slug: Option<String>,
    /// Where candidates say that they met it.
    pub reported: Option<String>,
    /// Seconds a case.
    pub time_limit: Option<f64>,
    /// What one element of the answer is called: "board".
    item: Option<String>,
    pub specialist: Option<SpecialistName>,
    #[serde(default)]
    pub constraints: BTreeMap<String, Constraint>,
    /// Its place in the track; problems without one come last.
    pub order: Option<u32>,
    /// From 1, for a rare trick, to 5, for the central problem of a pattern.
    pub importance: Option<u8>,
    /// The ids of the problems to do before it.
    #[serde(default)]
    pub prerequisites: Vec<String>,
    /// From a nudge to nearly the answer.
    #[serde(default)]
    pub hints: Vec<String>,
    #[serde(default)]
    pub edge_cases: Vec<String>,
    /// What learners usually ask.
    #[serde(default)]
    pub questions: Vec<Question>,
    /// What an interviewer asks next.
    #[serde(default)]
    pub follow_ups: Vec<Question>,
    /// What a bound may name, and what each means.
    #[serde(default)]
    pub variables: Variables,
    /// Every input has one size, so O(1) is true of any solution.
    #[serde(default)]
    pub fixed_size: bool,
    /// The bound that an interviewer expects. Without it there is no pace.
    pub expected_time: Option<String>,
    /// Slowest first.
    #[serde(default)]
    pub approaches: Vec<Approach>,
}

/// Built-in knowledge of one problem.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SpecialistName {
    Queens,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields, expecting = "an approach with id, idea, time, space and why")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Approach {
    pub id: String,
    pub idea: String,
    pub time: String,
    pub space: String,
    /// One line, for tables.
    pub why: String,
    /// It is right, and runs out of time on the largest inputs.
    #[serde(default)]
    pub too_slow: bool,
    /// It passes, and is a power of some variable worse than is expected.
    #[serde(default)]
    pub slower: bool,
    #[serde(default)]
    pub steps: Vec<String>,
    pub time_why: Option<String>,
    pub space_why: Option<String>,
    pub notes: Option<String>,
}

#[derive(Clone, Debug, Deserialize, Serialize)]
#[serde(deny_unknown_fields, expecting = "a question with its answer")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Question {
    pub question: String,
    pub answer: String,
}

impl Problem {
    pub fn parse(id: &str, file: &str, text: &str) -> Result<Self> {
        let newer = |schema| {
            anyhow::anyhow!(
                "{file} has schema {schema}, and this kata reads {SCHEMA}; upgrade kata"
            )
        };
        let mut problem = match yaml::load(file, text, PhantomData::<Self>) {
            Ok(problem) if problem.schema != SCHEMA => return Err(newer(problem.schema)),
            Ok(problem) => problem,
            // A newer file may have newer keys; its version is the better thing to report.
            Err(error) => {
                return Err(match yaml::load(file, text, PhantomData::<Versioned>) {
                    Ok(Versioned { schema }) if schema != SCHEMA => newer(schema),
                    _ => error,
                });
            }
        };
        problem.id = id.to_owned();
        if problem.title.trim().is_empty() {
            bail!("{file}: the title is empty; give the problem one");
        }
        if problem.time_limit.is_some_and(|seconds| !(0.001..=86_400.0).contains(&seconds)) {
            bail!("{file}: time_limit must be from 0.001 to 86400 seconds");
        }
        if problem.importance.is_some_and(|importance| !(1..=5).contains(&importance)) {
            bail!("{file}: importance must be from 1, for a rare problem, to 5, for a central one");
        }
        if problem.random_inputs > MAX_RANDOM_INPUTS {
            bail!("{file}: random_inputs must be at most {MAX_RANDOM_INPUTS}; 1000 is usual");
        }
        if problem.random_scale > MAX_RANDOM_SCALE {
            bail!("{file}: random_scale must be at most {MAX_RANDOM_SCALE}");
        }
        if problem.checker && problem.rules {
            bail!("{file}: a checker either judges or only explains; keep `checker` or `rules`");
        }
        if let Some(key) = problem.checker_key()
            && problem.signature.plan.called_class().is_some()
        {
            bail!("{file}: a list of calls cannot have a checker; remove `{key}`");
        }
        if let Err(fault) = problem.aliases.add_to(&mut problem.signature) {
            bail!("{file}: aliases: {fault}");
        }
        if let Some(key) = problem.checker_key()
            && *problem.signature.answer.leaf() == Type::Any
        {
            bail!("{file}: a tree's `next` links have one right answer; remove `{key}`");
        }
        if let Some(fault) = problem.variables.fault() {
            bail!("{file}: variables: {fault}");
        }
        if let Some(fault) = problem.fault_in_constraints() {
            bail!("{file}: constraints: {fault}");
        }
        Ok(problem)
    }

    /// The key by which it asks for a checker, if it does.
    pub fn checker_key(&self) -> Option<&'static str> {
        self.checker.then_some("checker").or(self.rules.then_some("rules"))
    }

    pub fn fault_in_constraints(&self) -> Option<String> {
        let mut all = self.constraints.iter();
        all.find_map(|(name, it)| Some(format!("{name}: {}", self.constraint_fault(name, it)?)))
    }

    /// All that a constraint can be about.
    pub fn constrained(&self) -> Vec<(&str, &Type)> {
        let Signature { fields, plan, .. } = &self.signature;
        match plan.called_class() {
            Some(_) => (plan.functions().into_iter().flat_map(|function| &function.params))
                .map(|param| (&*param.name, &param.ty))
                .chain([(CALLS, &fields[0].ty)])
                .collect(),
            None => fields.iter().map(|field| (&*field.name, &field.ty)).collect(),
        }
    }

    fn constraint_fault(&self, name: &str, constraint: &Constraint) -> Option<String> {
        let (named, plan) = (self.constrained(), &self.signature.plan);
        let Some(at) = named.iter().position(|(own, _)| *own == name) else {
            return Some("this is not a parameter; use a name from the signature".into());
        };
        // Those of a class's methods may be bounded by those of its constructor.
        let earlier = &named[..plan.called_class().map_or(at, |class| class.order().min(at))];
        let measured = &named[..plan.called_class().map_or(named.len(), |class| class.order())];
        constraint.fault(|bound| match parts_of(bound) {
            (bound, true, _) => measured
                .iter()
                .any(|(name, ty)| *name == bound && (ty.levels() > 0 || **ty == Type::String)),
            (bound, ..) => earlier
                .iter()
                .any(|(name, ty)| *name == bound && matches!(ty, Type::Int | Type::Long)),
        })
    }

    /// Fails if the website does not offer the problem in `language`.
    pub fn require_offered_in(&self, language: Language) -> Result<()> {
        ensure!(
            self.signature.is_offered_in(language),
            "LeetCode does not offer {} in {}, whose nodes there cannot be linked in this way; \
             use another language, as with --lang python",
            one_line(&self.title),
            language.title()
        );
        Ok(())
    }

    /// The same, unless `text` is in a form that can be judged all the same.
    pub fn require_judgeable(&self, language: Language, text: &str) -> Result<()> {
        if self.signature.can_judge(language, text) {
            Ok(())
        } else {
            self.require_offered_in(language)
        }
    }

    /// The value of a bound that names a parameter: another one, or the constructor's.
    pub fn bound(&self, input: &[Value], bound: &str) -> Option<i64> {
        let (name, is_length, added) = parts_of(bound);
        let value = match self.signature.plan.called_class() {
            Some(class) => {
                let at = class.constructor.params.iter().position(|param| param.name == name)?;
                input.get(1)?.items().first()?.items().get(at)?
            }
            None => input.get(self.signature.fields.iter().position(|it| it.name == name)?)?,
        };
        let number = if is_length { value.length()? as i64 } else { value.as_int()? };
        Some(number.saturating_add(added))
    }

    pub fn contract(&self) -> Contract {
        let signature = self.signature.clone();
        Contract { signature, order: self.ignore_order, overflow: self.overflow }
    }

    pub fn item(&self) -> &str {
        self.item.as_deref().unwrap_or("item")
    }

    pub fn approach(&self, id: &str) -> Option<&Approach> {
        self.approaches.iter().find(|approach| approach.id == id)
    }

    pub fn is_too_slow(&self, approach: &str) -> bool {
        self.approach(approach).is_some_and(|approach| approach.too_slow)
    }

    /// How `input` breaks the problem's constraints, if it does.
    pub fn breach(&self, input: &[Value]) -> Option<String> {
        let breach = |name: &str, ty: &Type, value: &Value| {
            let odd = || (*ty == Type::Node(NodeKind::Graph)).then(|| odd_edge(value))?;
            let declared = self.constraints.get(name).and_then(|constraint| {
                let unequal = constraint
                    .same_length_as
                    .as_ref()
                    .filter(|bound| self.bound(input, bound) != value.length().map(|it| it as i64));
                (unequal.map(|bound| format!("its length is not {bound}"))).or_else(|| {
                    constraint.breach(value, ty, constraint.bounds(|name| self.bound(input, name)))
                })
            });
            Some(format!("{name}: {}", declared.or_else(odd)?))
        };
        let Signature { fields, plan, .. } = &self.signature;
        if let Some(fault) = self.signature.fault(input) {
            return Some(fault);
        }
        if plan.called_class().is_none() {
            return fields
                .iter()
                .zip(input)
                .find_map(|(it, value)| breach(&it.name, &it.ty, value));
        }
        let calls = self.signature.calls(input);
        let mut arguments = calls.iter().flat_map(|it| it.function.params.iter().zip(it.arguments));
        breach(CALLS, &fields[0].ty, &input[0])
            .or_else(|| arguments.find_map(|(param, value)| breach(&param.name, &param.ty, value)))
    }
}

#[derive(Deserialize)]
struct Versioned {
    schema: u32,
}
