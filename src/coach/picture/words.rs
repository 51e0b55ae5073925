//! A value as the text of one cell.

use crate::coach::trace::Variable;
use crate::coach::trace::shape::{Seen, Shape};
use crate::model::Value;
use crate::model::text::{one_line, shorten};

const MAX_WIDTH: usize = 400;

pub fn seen(variable: &Variable) -> Seen<'_> {
    Seen { value: &variable.value, shape: &variable.shape }
}

/// As the website writes it; but a node inside something else is named by its value.
pub fn cell(item: Seen) -> String {
    let joined = |items: Vec<String>, between: &str| shorten(&items.join(between), MAX_WIDTH);
    match (item.shape, item.value.items()) {
        (Shape::Tree | Shape::Chain { .. }, []) => "null".into(),
        (Shape::Tree, [root, ..]) => format!("node({})", written(root)),
        (Shape::Graph(nodes), _) => format!("node({})", written(&nodes[0].0)),
        (Shape::Chain { .. }, nodes) => joined(nodes.iter().map(written).collect(), "→"),
        (Shape::List(..), _) => {
            format!("[{}]", joined(item.items().into_iter().flatten().map(cell).collect(), ","))
        }
        _ => written(item.value),
    }
}

/// For a sentence, where a string has no quotes.
pub fn in_words(variable: &Variable) -> String {
    variable.value.as_text().map_or_else(|| cell(seen(variable)), one_line)
}

pub fn written(value: &Value) -> String {
    match value {
        Value::Int(number) => number.to_string(),
        _ => one_line(&value.preview(MAX_WIDTH)),
    }
}

/// A string without its quotes, where it can be seen without them.
pub fn bare(value: &Value) -> String {
    match value.as_text() {
        Some(" ") => "␣".into(),
        Some(text) if !text.trim().is_empty() => shorten(&one_line(text), MAX_WIDTH),
        _ => written(value),
    }
}
