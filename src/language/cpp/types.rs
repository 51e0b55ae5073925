use crate::model::Type;
use crate::syntax::{Source, cpp};

pub struct Cpp;

pub fn spell(ty: &Type) -> String {
    match ty {
        Type::Long => "long long".into(),
        Type::Array(element) | Type::List(element) => format!("vector<{}>", spell(element)),
        Type::Node(kind) => format!("{}*", kind.class()),
        scalar => scalar.to_string(),
    }
}

/// As code at the end of `source` must spell it, since the file may have node classes of its own.
pub fn spell_after(source: &Source, ty: &Type) -> String {
    match ty.node() {
        Some(kind) => spell(ty).replace(kind.class(), &cpp::class_path(source, kind.class())),
        None => spell(ty),
    }
}
