use std::path::Path;

use serde::{Deserialize, Serialize};

/// In the order in which references are asked for answers: fastest first, and the optional ones last.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    clap::ValueEnum,
)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    #[value(alias = "rs")]
    Rust,
    #[value(alias = "c++")]
    Cpp,
    Java,
    #[value(name = "javascript", alias = "js")]
    JavaScript,
    #[value(alias = "py", alias = "python3")]
    Python,
    #[value(alias = "golang")]
    Go,
    #[value(name = "typescript", alias = "ts")]
    TypeScript,
}

impl Language {
    pub const ALL: [Self; 7] = [
        Self::Rust,
        Self::Cpp,
        Self::Java,
        Self::JavaScript,
        Self::Python,
        Self::Go,
        Self::TypeScript,
    ];

    /// The name in `--lang`, the name in prose, and the file endings, the usual one first.
    fn names(self) -> (&'static str, &'static str, &'static [&'static str]) {
        match self {
            Self::Rust => ("rust", "Rust", &["rs"]),
            Self::Cpp => ("cpp", "C++", &["cpp", "cc", "cxx", "c++"]),
            Self::Java => ("java", "Java", &["java"]),
            Self::JavaScript => ("javascript", "JavaScript", &["js", "mjs", "cjs"]),
            Self::Python => ("python", "Python", &["py"]),
            Self::Go => ("go", "Go", &["go"]),
            Self::TypeScript => ("typescript", "TypeScript", &["ts", "mts", "cts"]),
        }
    }

    pub fn id(self) -> &'static str {
        self.names().0
    }

    pub fn title(self) -> &'static str {
        self.names().1
    }

    pub fn ending(self) -> &'static str {
        self.names().2[0]
    }

    /// Scripts and packs that were written without these languages must keep passing. So a missing
    /// toolchain or a stray file is no fault here, unless the language is asked for.
    pub fn is_optional(self) -> bool {
        matches!(self, Self::Go | Self::TypeScript)
    }

    pub fn runs_on_node(self) -> bool {
        matches!(self, Self::JavaScript | Self::TypeScript)
    }

    /// What starts a comment that runs to the end of its line.
    pub fn line_comment(self) -> &'static str {
        if self == Self::Python { "#" } else { "//" }
    }

    pub fn of_file(path: &Path) -> Option<Self> {
        let ending = path.extension()?.to_str()?.to_ascii_lowercase();
        Self::ALL.into_iter().find(|language| language.names().2.contains(&ending.as_str()))
    }
}
