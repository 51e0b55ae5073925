//! What a problem promises about one parameter.

use serde::Deserialize;

use crate::model::Value;

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, expecting = "constraints such as {min: 1, max: 9}")]
pub struct Constraint {
    /// Bounds on every number in the value.
    pub min: Option<i64>,
    pub max: Option<i64>,
}

impl Constraint {
    /// How `value` breaks the constraint, if it does.
    pub fn breach(&self, value: &Value) -> Option<String> {
        value.find_in_leaves(&|leaf| {
            let beyond = |bound: Option<i64>, side| {
                bound.filter(|&bound| match leaf {
                    Value::Int(number) => number.cmp(&bound) == side,
                    Value::Double(number) => number.partial_cmp(&(bound as f64)) == Some(side),
                    _ => false,
                })
            };
            let low = beyond(self.min, std::cmp::Ordering::Less);
            let high = beyond(self.max, std::cmp::Ordering::Greater);
            low.map(|min| format!("{leaf} is below {min}"))
                .or(high.map(|max| format!("{leaf} is above {max}")))
        })
    }
}
