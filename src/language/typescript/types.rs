use crate::language::javascript::class;
use crate::model::Type;

pub struct TypeScript;

pub fn spell(ty: &Type) -> String {
    match ty {
        Type::Int | Type::Long | Type::Double => "number".into(),
        Type::Bool => "boolean".into(),
        Type::Char | Type::String => "string".into(),
        Type::Any => "any".into(),
        Type::Node(kind) => format!("{} | null", class(*kind)),
        Type::Array(element) | Type::List(element) => match **element {
            Type::Node(_) => format!("Array<{}>", spell(element)),
            _ => format!("{}[]", spell(element)),
        },
    }
}
