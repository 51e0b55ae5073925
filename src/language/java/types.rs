use crate::model::Type;
use crate::syntax::{Source, java};

pub struct Java;

/// Put in front of the first line, so that no line moves.
pub const IMPORTS: &str = "import java.util.*; import java.util.function.*; \
    import java.util.stream.*; import java.util.concurrent.*; import java.util.concurrent.atomic.*; \
    import java.util.regex.*; import java.math.*; import java.io.*; import java.text.*; import java.time.*; ";

pub fn spell(ty: &Type, boxed: bool) -> String {
    let (primitive, class) = match ty {
        Type::Int => ("int", "Integer"),
        Type::Long => ("long", "Long"),
        Type::Double => ("double", "Double"),
        Type::Bool => ("boolean", "Boolean"),
        Type::Char => ("char", "Character"),
        Type::String => ("String", "String"),
        Type::Any => ("Object", "Object"),
        Type::Node(kind) => (kind.class(), kind.class()),
        Type::Array(element) => return format!("{}[]", spell(element, false)),
        Type::List(element) => return format!("List<{}>", spell(element, true)),
    };
    if boxed { class } else { primitive }.to_owned()
}

/// As code beside `source` must spell it, since the file may have node classes of its own.
pub fn spell_beside(source: &Source, ty: &Type, boxed: bool) -> String {
    match ty.node() {
        Some(kind) => {
            spell(ty, boxed).replace(kind.class(), &java::class_path(source, kind.class()))
        }
        None => spell(ty, boxed),
    }
}
