//! What the website makes of a value of the wrong type, in the languages that allow one.
//!
//! Returning nothing is never an answer, so a forgotten `return` cannot pass for `false`.

use crate::model::plan::Plan;
use crate::model::{Language, Type, Typing, Value};

/// How JavaScript's driver writes what no conversion can make an answer.
const NO_ANSWER: [&str; 4] = ["undefined", "<Promise>", "<Function>", "<Boolean>"];

/// Gives each part that a driver `sent` its declared type, where the website would. If any changed,
/// gives a note on the first.
pub fn read_loosely(plan: &Plan, language: Language, sent: &mut Value) -> Option<String> {
    let coerces = match language.typing() {
        Typing::Strict => return None,
        Typing::Dynamic => false,
        Typing::Coercing => true,
    };
    let mut reader = Reader { coerces, note: None };
    let parts = match sent {
        Value::List(parts) if plan.sends_a_list_of_parts() => &mut parts[..],
        only => std::slice::from_mut(only),
    };
    parts.iter_mut().zip(plan.parts()).for_each(|(part, ty)| reader.read(part, &ty));
    reader.note
}

struct Reader {
    coerces: bool,
    note: Option<String>,
}

impl Reader {
    fn read(&mut self, value: &mut Value, ty: &Type) {
        match (&mut *value, ty) {
            (Value::List(items), Type::Array(element) | Type::List(element)) => {
                items.iter_mut().for_each(|item| self.read(item, element));
            }
            // In a table of nodes, only a node's value can be text.
            (Value::List(table), Type::Node(_)) => {
                table.iter_mut().for_each(|cell| self.replace(cell, whole_number));
            }
            (_, Type::Bool) if self.coerces => self.replace(value, truth_in_javascript),
            (_, Type::Bool) => self.replace(value, one_or_zero),
            (_, Type::Int | Type::Long) if self.coerces => self.replace(value, whole_number),
            (_, Type::Double) if self.coerces => self.replace(value, fraction),
            _ => {}
        }
    }

    fn replace(&mut self, value: &mut Value, convert: fn(&Value) -> Option<Value>) {
        let Some(read) = convert(value) else { return };
        self.note.get_or_insert_with(|| {
            let kind = if matches!(read, Value::Bool(_)) { "boolean" } else { "number" };
            format!(
                "{} in the answer was read as {read}, as on the website. A real {kind} is safer.",
                value.preview(20)
            )
        });
        *value = read;
    }
}

fn truth_in_javascript(value: &Value) -> Option<Value> {
    Some(Value::Bool(match value {
        Value::Bool(_) => return None,
        Value::Other(words) if NO_ANSWER.contains(&&**words) => return None,
        Value::Other(words) => &**words != "NaN",
        Value::Null => false,
        Value::Int(number) => *number != 0,
        Value::Double(number) => *number != 0.0,
        Value::Text(text) => !text.is_empty(),
        Value::List(_) => true,
    }))
}

fn one_or_zero(value: &Value) -> Option<Value> {
    value.as_int().filter(|number| matches!(number, 0 | 1)).map(|number| Value::Bool(number == 1))
}

/// Only text that is the number as it would be printed: not `"03"` or `"+3"`.
fn whole_number(value: &Value) -> Option<Value> {
    let text = value.as_text()?;
    text.parse().ok().filter(|number: &i64| number.to_string() == text).map(Value::Int)
}

fn fraction(value: &Value) -> Option<Value> {
    value.as_text()?.parse().ok().filter(|number: &f64| number.is_finite()).map(Value::Double)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Language::{Java, JavaScript, Python, TypeScript};
    use crate::model::Signature;

    #[test]
    fn only_what_the_website_converts_is_converted() {
        let table = [
            (
                JavaScript,
                "bool[]",
                r#"[1,0,-1,null,"",[],{"other":"<Object>"},{"other":"NaN"}]"#,
                "[true,false,true,false,false,true,true,false]",
            ),
            (TypeScript, "int[][]", r#"[["3",4],["-12"]]"#, "[[3,4],[-12]]"),
            (JavaScript, "double", r#""2.50000""#, "2.5"),
            (JavaScript, "ListNode", r#"[-1,"7",1,-1]"#, "[-1,7,1,-1]"),
            (Python, "TreeNode", r#"[-1,"7",2,-1,-1]"#, "[-1,7,2,-1,-1]"),
            (Python, "bool[]", "[1,0]", "[true,false]"),
            // The rest stay as they are.
            (JavaScript, "bool[]", r#"[true,{"other":"undefined"},{"other":"<Promise>"}]"#, ""),
            (JavaScript, "int[]", r#"["03","+3"," 3","","3.0","x",true,null,2.5,[3]]"#, ""),
            (JavaScript, "double[]", r#"["NaN","inf",""]"#, ""),
            (JavaScript, "string[]", "[3,true,null]", ""),
            (JavaScript, "char[]", "[3]", ""),
            (JavaScript, "int[]", r#""3""#, ""),
            (Python, "bool[]", r#"[null,2,"",[]]"#, ""),
            (Python, "int[]", r#"["3",2.0,true]"#, ""),
            (Java, "bool", "1", ""),
        ];
        for (language, ty, sent, read) in table {
            let plan = Signature::new("f", [], Type::parse(ty).unwrap()).plan;
            let parse = |json| serde_json::from_str::<Value>(json).unwrap();
            let mut value = parse(sent);
            let note = read_loosely(&plan, language, &mut value);
            assert_eq!(value, parse(if read.is_empty() { sent } else { read }), "{sent}");
            assert_eq!(note.is_none(), read.is_empty(), "{sent}");
        }
    }
}
