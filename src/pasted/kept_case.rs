//! A case without names or types, so that it suits a problem's declaration in any language.

use serde::{Deserialize, Deserializer};

use crate::model::{Signature, Value};
use crate::problem::{Case, flow, typed_case};

/// The distance between two examples takes quadratic time.
const MAX_COMPARED: usize = 200;

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a case, with `input:` and `expected:`")]
pub struct KeptCase {
    pub input: Vec<Value>,
    #[serde(default, deserialize_with = "even_if_null")]
    pub expected: Option<Value>,
    /// The file that holds it, as long as one does.
    pub from: Option<String>,
}

fn even_if_null<'de, D: Deserializer<'de>>(input: D) -> Result<Option<Value>, D::Error> {
    Value::deserialize(input).map(Some)
}

impl KeptCase {
    pub fn of(case: &Case) -> Self {
        let expected = case.expected.clone().filter(|_| !case.is_unanswered);
        Self { input: case.input.clone(), expected, from: None }
    }

    pub fn typed(&self, signature: &Signature) -> Result<Case, String> {
        typed_case(signature, &self.input, self.expected.as_ref())
    }

    pub fn has_input_of(&self, other: &Self) -> bool {
        let plain_input =
            |case: &Self| Vec::from_iter(case.input.iter().map(|it| plain(it, false)));
        plain_input(self) == plain_input(other)
    }

    pub fn agrees_with(&self, other: &Self) -> bool {
        let answers = self.expected.as_ref().zip(other.expected.as_ref());
        self.has_input_of(other) && answers.is_none_or(|(a, b)| plain(a, true) == plain(b, true))
    }

    /// It has the same input, or at most a third of its values differ.
    pub fn is_edit_of(&self, other: &Self) -> bool {
        let [own, others] = [self, other].map(|case| {
            let mut all = Vec::new();
            case.input.iter().chain(&case.expected).for_each(|value| add_leaves(value, &mut all));
            all
        });
        self.has_input_of(other)
            || 3 * strsim::generic_levenshtein(&own, &others) <= own.len().max(others.len())
    }

    /// As an item of a list in YAML.
    pub(super) fn written(&self) -> String {
        let mut text = format!("  - input: {}\n", flow(&Value::List(self.input.clone())));
        text.extend(self.expected.iter().map(|it| format!("    expected: {}\n", flow(it))));
        let from = self.from.iter().map(|path| flow(&Value::Text(path.as_str().into())));
        text.extend(from.map(|path| format!("    from: {path}\n")));
        text
    }
}

/// Without what depends on the declaration: 2.0 is 2.
fn plain(value: &Value, is_sorted: bool) -> Value {
    match value {
        Value::Double(number) if number.fract() == 0.0 => Value::Int(*number as i64),
        Value::List(items) => {
            let mut items = Vec::from_iter(items.iter().map(|item| plain(item, is_sorted)));
            if is_sorted {
                items.sort();
            }
            Value::List(items)
        }
        other => other.clone(),
    }
}

fn add_leaves(value: &Value, all: &mut Vec<Value>) {
    match value.as_list() {
        _ if all.len() == MAX_COMPARED => {}
        Some(items) => items.iter().for_each(|item| add_leaves(item, all)),
        None => all.push(plain(value, false)),
    }
}
