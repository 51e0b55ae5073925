use std::path::Path;

use serde::{Deserialize, Serialize};

/// Fastest first: that is the order in which references are asked for answers.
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
}

impl Language {
    pub const ALL: [Self; 5] = [Self::Rust, Self::Cpp, Self::Java, Self::JavaScript, Self::Python];

    /// The name in `--lang`, the name in prose, and the file endings, the usual one first.
    fn names(self) -> (&'static str, &'static str, &'static [&'static str]) {
        match self {
            Self::Rust => ("rust", "Rust", &["rs"]),
            Self::Cpp => ("cpp", "C++", &["cpp", "cc", "cxx", "c++"]),
            Self::Java => ("java", "Java", &["java"]),
            Self::JavaScript => ("javascript", "JavaScript", &["js", "mjs", "cjs"]),
            Self::Python => ("python", "Python", &["py"]),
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

    /// What starts a comment that runs to the end of its line.
    pub fn line_comment(self) -> &'static str {
        if self == Self::Python { "#" } else { "//" }
    }

    pub fn of_file(path: &Path) -> Option<Self> {
        let ending = path.extension()?.to_str()?.to_ascii_lowercase();
        Self::ALL.into_iter().find(|language| language.names().2.contains(&ending.as_str()))
    }
}
