use crate::model::Type;

pub struct Python;

pub fn spell(ty: &Type) -> String {
    match ty {
        Type::Int | Type::Long => "int".into(),
        Type::Double => "float".into(),
        Type::Bool => "bool".into(),
        Type::Char | Type::String => "str".into(),
        Type::Any => "object".into(),
        Type::Node(kind) => format!("Optional[{}]", kind.class()),
        Type::Array(element) | Type::List(element) => format!("List[{}]", spell(element)),
    }
}
