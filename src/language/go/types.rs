use crate::model::plan::Class;
use crate::model::text::capitalised;
use crate::model::{NodeKind, Type};

pub struct Go;

/// Its keywords, and the names that a function or a parameter cannot take without harm.
const RESERVED: &str = "break case chan const continue default defer else fallthrough for func go \
                        goto if import init interface main map package panic range return select \
                        struct switch type var";

pub fn spell(ty: &Type) -> String {
    match ty {
        Type::Int => "int".into(),
        Type::Long => "int64".into(),
        Type::Double => "float64".into(),
        Type::Bool => "bool".into(),
        Type::Char => "byte".into(),
        Type::String | Type::Any => "string".into(),
        Type::Array(element) | Type::List(element) => format!("[]{}", spell(element)),
        Type::Node(kind) => format!("*{}", kind.class()),
    }
}

pub fn identifier(name: &str) -> String {
    let mark = if RESERVED.split(' ').any(|word| word == name) { "_" } else { "" };
    format!("{name}{mark}")
}

/// The website gives every method a capital, except those of the tree codecs.
pub fn method_name(class: &Class, name: &str) -> String {
    if class.is_codec && name.ends_with("serialize") { name.to_owned() } else { capitalised(name) }
}

/// The fields of a node that lead to others.
pub fn link_fields(kind: NodeKind) -> Vec<String> {
    kind.links().iter().copied().chain(kind.link_list()).map(capitalised).collect()
}
