use super::backend::Backend;
use super::{cpp, go, java, javascript, python, rust, typescript};
use crate::model::Language;

pub fn backend(language: Language) -> &'static dyn Backend {
    match language {
        Language::Rust => &rust::Rust,
        Language::Cpp => &cpp::Cpp,
        Language::Java => &java::Java,
        Language::JavaScript => &javascript::JavaScript,
        Language::Python => &python::Python,
        Language::Go => &go::Go,
        Language::TypeScript => &typescript::TypeScript,
    }
}
