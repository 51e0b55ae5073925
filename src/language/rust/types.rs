use crate::model::plan::Plan;
use crate::model::{NodeKind, Type, snake_case};
use crate::syntax::Source;

pub struct Rust;

pub fn spell(ty: &Type) -> String {
    match ty {
        Type::Int => "i32".into(),
        Type::Long => "i64".into(),
        Type::Double => "f64".into(),
        Type::Bool => "bool".into(),
        Type::Char => "char".into(),
        Type::String | Type::Any => "String".into(),
        Type::Array(element) | Type::List(element) => format!("Vec<{}>", spell(element)),
        Type::Node(NodeKind::List) => "Option<Box<ListNode>>".into(),
        Type::Node(kind) => format!("Option<Rc<RefCell<{}>>>", kind.class()),
    }
}

/// For generated code, which cannot count on the file's imports.
pub fn spell_in_full(ty: &Type) -> String {
    spell(ty).replace("Rc<RefCell<", "::std::rc::Rc<::std::cell::RefCell<")
}

/// LeetCode lends the argument that holds the answer, and every list to a function that returns
/// nothing.
pub fn is_lent(plan: &Plan, at: usize) -> bool {
    matches!(plan, Plan::Function { function, kept, .. } if *kept == Some(at)
        || function.returns.is_none() && function.params[at].ty.element().is_some())
}

/// Whether the file itself asks for a reference there, as some problems on the website do.
pub fn is_borrowed(source: &Source, plan: &Plan, at: usize) -> bool {
    let name = snake_case(&plan.entry_point().name);
    let own = source.functions().into_iter().rfind(|function| function.name == name);
    let params = own.map(|function| source.declaration(&function).params).unwrap_or_default();
    params.get(at).and_then(|param| param.ty.as_deref()).is_some_and(|ty| ty.starts_with("&mut"))
}
