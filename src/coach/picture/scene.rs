//! What a picture is made from, besides the source.

use crate::coach::trace::Variable;
use crate::syntax::usage::Usage;

#[derive(Clone, Copy)]
pub struct Scene<'a> {
    /// Where the call's function is defined.
    pub function_line: usize,
    /// The line that has just run, or that the call stands at.
    pub line: usize,
    /// The call's variables. Where no line has run, these are the same as `after`.
    pub before: &'a [&'a Variable],
    pub after: &'a [&'a Variable],
    /// The line is known to have run to its end.
    pub has_run: bool,
    /// The next that runs in this call.
    pub next_line: Option<usize>,
}

/// The one that the source means by `name`. A local hides a field.
pub(super) fn find<'a>(variables: &[&'a Variable], name: &str) -> Option<&'a Variable> {
    let exact = variables.iter().find(|it| it.name == name);
    exact.or_else(|| variables.iter().find(|it| Usage::means(name, &it.name))).copied()
}

impl Scene<'_> {
    pub(super) fn changes(&self, name: &str) -> bool {
        let [before, after] = [self.before, self.after].map(|it| Some(&find(it, name)?.value));
        before != after
    }
}
