//! Chooses a file's dialect.

use super::dialect::Dialect;
use super::part::Part;
use super::repairs::spelling::Spelling;
use super::{Source, cpp, go, java, javascript, python, rust, typescript};
use crate::model::Language;

fn dialect(language: Language) -> &'static Dialect {
    match language {
        Language::Rust => &rust::DIALECT,
        Language::Cpp => &cpp::DIALECT,
        Language::Java => &java::DIALECT,
        Language::JavaScript => &javascript::DIALECT,
        Language::Python => &python::DIALECT,
        Language::Go => &go::DIALECT,
        Language::TypeScript => &typescript::DIALECT,
    }
}

impl Source {
    pub fn parse(language: Language, text: String) -> Self {
        let grammar = &dialect(language).grammar;
        Self::parse_with(language, text, &(grammar.parser)(), grammar.readable)
    }

    pub(super) fn dialect(&self) -> &'static Dialect {
        dialect(self.language)
    }
}

impl Part<'_> {
    pub fn dialect(self) -> &'static Dialect {
        self.source.dialect()
    }

    pub fn spelling(self) -> &'static Spelling {
        &self.dialect().repairs.spelling
    }
}
