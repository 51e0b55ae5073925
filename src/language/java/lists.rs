//! Websites differ on where Java has an array and where a `List`, so the file's own word counts.

use super::types::spell;
use crate::model::Type;
use crate::model::plan::{self, Plan};
use crate::syntax::{Function, Source};

pub fn take_own_lists(source: &Source, defined: &[Function], plan: &mut Plan) {
    let class = plan.class_name().to_owned();
    let functions = match plan {
        Plan::Function { function, .. } => std::slice::from_mut(function),
        Plan::Class(class) => &mut class.methods[..],
    };
    for function in functions {
        let is_it = |own: &&Function| {
            own.name == function.name
                && own.class.as_ref() == Some(&class)
                && own.takes.contains(&function.params.len())
        };
        // Among overloads, the problem's own types choose.
        if let [own] = Vec::from_iter(defined.iter().filter(is_it))[..] {
            take_from(source, own, function);
        }
    }
}

fn take_from(source: &Source, own: &Function, function: &mut plan::Function) {
    let declared = source.declaration(own);
    let params =
        function.params.iter_mut().zip(declared.params).map(|(it, own)| (&mut it.ty, own.ty));
    for (ty, written) in params.chain(function.returns.as_mut().map(|ty| (ty, declared.returns))) {
        let written: String = written.unwrap_or_default().split_whitespace().collect();
        if let Some(own) = shaped_like(ty, &written).filter(|own| spell(own, false) == written) {
            *ty = own;
        }
    }
}

/// `ty`, with an array or a list at each level as `written` has it.
fn shaped_like(ty: &Type, written: &str) -> Option<Type> {
    let Some(element) = ty.element() else { return Some(ty.clone()) };
    if let Some(inner) = written.strip_suffix("[]") {
        return shaped_like(element, inner).map(Type::array_of);
    }
    let inner = written.strip_prefix("List<")?.strip_suffix('>')?;
    Some(Type::List(shaped_like(element, inner)?.into()))
}
