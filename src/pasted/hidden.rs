//! The signature of a problem whose examples end in a number that only a hidden call knows.

use anyhow::{Result, ensure};

use super::examples::Example;
use super::function::{Interface, plain_name};
use crate::model::hidden::{Hidden, HiddenCall};

impl Interface<'_> {
    /// The lines under `signature:`, if it is such a problem.
    pub(super) fn with_hidden_call(&self, examples: &[Example]) -> Result<Option<String>> {
        let [one, other] = &examples[0].arguments[..] else { return Ok(None) };
        let names = [one, other].map(|argument| argument.name.as_deref());
        let caller = |call: &HiddenCall| {
            let own =
                self.functions.iter().filter(|it| it.takes == (1..=1) && it.name != call.name);
            let mut own = own.map(|function| self.common_name(&function.name));
            let is_made =
                names.contains(&Some(call.secret)) && self.source.text.contains(call.name);
            own.clone().find(|name| name == call.caller).or(own.next().filter(|_| is_made))
        };
        let mut calls = Hidden::ALL.into_iter().map(Hidden::call);
        let Some((caller, call)) = calls.find_map(|call| Some((caller(&call)?, call))) else {
            return Ok(None);
        };
        // Those that are left are ones that kata can neither leave out nor override.
        if let Some(own) = self.functions.iter().find(|it| it.name == call.name) {
            ensure!(
                self.source.overrides_stand_ins(),
                "{}:{}: this `{}` would answer in place of the hidden one; remove it",
                self.file,
                own.line,
                call.name
            );
        }
        let most = names.into_iter().flatten().find(|name| *name != call.secret).unwrap_or("n");
        Ok(Some(format!(
            "  name: {caller}\n  params:\n    - {{name: {}, type: int}}\n    \
             - {{name: {}, type: int, behind: {}}}\n  returns: int\n",
            plain_name(Some(most.to_owned()), 0),
            call.secret,
            call.name
        )))
    }
}
