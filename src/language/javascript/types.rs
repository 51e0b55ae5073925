use crate::model::{NodeKind, Type};

pub struct JavaScript;

/// The DOM has a `Node`, so the website calls its own `_Node`.
pub fn class(kind: NodeKind) -> &'static str {
    if kind.is_called_node() { "_Node" } else { kind.class() }
}

pub fn spell(ty: &Type) -> String {
    match ty {
        Type::Int | Type::Long | Type::Double => "number".into(),
        Type::Bool => "boolean".into(),
        Type::Char => "character".into(),
        Type::String => "string".into(),
        Type::Any => "any".into(),
        Type::Node(kind) => class(*kind).into(),
        Type::Array(element) | Type::List(element) => format!("{}[]", spell(element)),
    }
}
