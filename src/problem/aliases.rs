//! The `aliases` key of a manifest: how other websites name and declare the problem.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::written_signature::Name;
use crate::model::intervals::{Form, Intervals};
use crate::model::plan::Plan;
use crate::model::{Signature, Type};

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields, expecting = "aliases such as {names: [hasDuplicate]}")]
pub struct Aliases {
    /// Of the function, or of the class.
    names: Vec<Name>,
    /// From a field's name to its other one.
    params: BTreeMap<String, Name>,
    pub slugs: Vec<String>,
    /// The parameter whose pairs may be taken as objects.
    intervals: Option<String>,
}

impl Aliases {
    pub(super) fn add_to(&self, signature: &mut Signature) -> Result<(), String> {
        signature.aliases = self.names.iter().map(|Name(name)| name.clone()).collect();
        for (name, Name(other)) in &self.params {
            if signature.fields.iter().any(|field| field.is_called(other)) {
                return Err(format!("params: `{other}` names a parameter already; choose another"));
            }
            let field =
                signature.fields.iter_mut().find(|it| it.name == *name && it.alias.is_none());
            let field = field.ok_or(format!(
                "params: `{name}` must name a parameter that has no `field` of its own"
            ))?;
            field.alias = Some(other.clone());
        }
        let Some(name) = &self.intervals else { return Ok(()) };
        let misplaced = || {
            format!(
                "`intervals: {name}` must name an int[][] parameter of a function that returns its answer"
            )
        };
        let Plan::Function { function, kept: None, intervals, .. } = &mut signature.plan else {
            return Err(misplaced());
        };
        let pairs = Type::array_of(Type::array_of(Type::Int));
        let at = function.params.iter().position(|it| it.name == *name && it.ty == pairs);
        *intervals = Some(Intervals { at: at.ok_or_else(misplaced)?, form: Form::Pairs });
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use crate::problem::Problem;

    #[test]
    fn a_faulty_alias_is_refused_with_its_fix() {
        let table = [
            ("{names: ['two words']}", "is not a name"),
            ("{name: [other]}", "unknown field `name`"),
            ("{params: {size: n}}", "`size` must name a parameter"),
            ("{params: {spans: k}}", "`k` names a parameter already"),
            ("{intervals: k}", "must name an int[][] parameter"),
        ];
        for (aliases, said) in table {
            let text = format!(
                "schema: 1\ntitle: T\naliases: {aliases}\nsignature:\n  name: f\n  returns: int\n  \
                 params: [{{name: spans, type: 'int[][]'}}, {{name: k, type: int}}]"
            );
            let error = format!("{:#}", Problem::parse("t", "t.yaml", &text).unwrap_err());
            assert!(error.contains("t.yaml") && error.contains(said), "{aliases}: {error}");
        }
    }
}
