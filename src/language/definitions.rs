//! Finds a file's own definition of a problem's function.

use crate::model::plan::{self, Plan, SOLUTION_CLASS};
use crate::model::{Naming, snake_case};
use crate::syntax::{Function, Source};

/// Whether `own` is the file's spelling of the function that a problem calls `name`.
pub fn is_called(source: &Source, own: &Function, name: &str) -> bool {
    own.name == name
        || match source.language.naming() {
            Naming::AsGiven => false,
            Naming::SnakeCase => own.name == snake_case(name),
            Naming::CapitalExports => own.name.strip_suffix('_') == Some(name),
        }
}

/// The one of the file's functions that is likeliest to be called for `wanted`.
pub fn definition<'a>(
    source: &Source,
    defined: &'a [Function],
    wanted: &plan::Function,
) -> Option<&'a Function> {
    let named = defined.iter().filter(|own| is_called(source, own, &wanted.name));
    named.max_by_key(|own| standing(own, wanted))
}

/// The type that the file gives to the parameter `at` of the plan's function, if it gives one.
pub fn written_type(source: &Source, plan: &Plan, at: usize) -> String {
    let defined = source.functions();
    let own = definition(source, &defined, plan.entry_point());
    own.map(|own| type_in(source, own, at)).unwrap_or_default()
}

pub fn type_in(source: &Source, own: &Function, at: usize) -> String {
    let param = source.declaration(own).params.into_iter().nth(at);
    param.and_then(|param| param.ty).unwrap_or_default()
}

/// Higher for one that is likelier to be the entry point.
pub fn standing(own: &Function, wanted: &plan::Function) -> [bool; 4] {
    let is_in_solution = own.class.as_deref() == Some(SOLUTION_CLASS);
    [!own.is_nested, is_in_solution, own.takes.contains(&wanted.params.len()), !own.is_doubtful]
}
