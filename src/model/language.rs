use std::path::Path;

use serde::{Deserialize, Serialize};

use super::text::snake_case;

/// In the order in which references are asked for answers: fastest first, but for the last two.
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
#[cfg_attr(test, derive(ts_rs::TS))]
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

/// How a file spells the function that a problem names in camel case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Naming {
    AsGiven,
    SnakeCase,
    /// As given, or with a capital that only exports it. A `_` may follow, to avoid a keyword.
    CapitalExports,
}

impl Naming {
    pub fn spell(self, name: &str) -> String {
        match self {
            Self::AsGiven | Self::CapitalExports => name.to_owned(),
            Self::SnakeCase => snake_case(name),
        }
    }
}

/// What the website makes of a value of the wrong type.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Typing {
    /// There can be none.
    Strict,
    /// 1 and 0 pass for booleans.
    Dynamic,
    /// Anything passes for a boolean, and text for a number.
    Coercing,
}

/// What the modules below `language` must know of one.
struct Row {
    /// The name in `--lang`.
    id: &'static str,
    title: &'static str,
    /// The usual one first.
    endings: &'static [&'static str],
    line_comment: &'static str,
    naming: Naming,
    typing: Typing,
    nodes_own_their_links: bool,
    tells_lists_from_arrays: bool,
    has_stray_files: bool,
}

impl Language {
    /// That of a new problem's files, for an author who has neither chosen one nor used one.
    pub const AUTHORED: Self = Self::Rust;
    /// For a learner who has no usual language, or where the website does not offer a problem in it.
    pub const FALLBACK: Self = Self::Python;
    /// A walkthrough follows the reference in this one.
    pub const NARRATED: Self = Self::Python;
    /// Mutants are made of the references in this one.
    pub const MUTATED: Self = Self::Python;
    /// An approach that is marked `too_slow` must run out of time in this one.
    pub const SLOWEST: Self = Self::Python;

    pub const ALL: [Self; 7] = [
        Self::Rust,
        Self::Cpp,
        Self::Java,
        Self::JavaScript,
        Self::Python,
        Self::Go,
        Self::TypeScript,
    ];

    fn row(self) -> &'static Row {
        match self {
            Self::Rust => &Row {
                id: "rust",
                title: "Rust",
                endings: &["rs"],
                line_comment: "//",
                naming: Naming::SnakeCase,
                typing: Typing::Strict,
                nodes_own_their_links: true,
                tells_lists_from_arrays: false,
                has_stray_files: false,
            },
            Self::Cpp => &Row {
                id: "cpp",
                title: "C++",
                endings: &["cpp", "cc", "cxx", "c++"],
                line_comment: "//",
                naming: Naming::AsGiven,
                typing: Typing::Strict,
                nodes_own_their_links: false,
                tells_lists_from_arrays: false,
                has_stray_files: false,
            },
            Self::Java => &Row {
                id: "java",
                title: "Java",
                endings: &["java"],
                line_comment: "//",
                naming: Naming::AsGiven,
                typing: Typing::Strict,
                nodes_own_their_links: false,
                tells_lists_from_arrays: true,
                has_stray_files: false,
            },
            Self::JavaScript => &Row {
                id: "javascript",
                title: "JavaScript",
                endings: &["js", "mjs", "cjs"],
                line_comment: "//",
                naming: Naming::AsGiven,
                typing: Typing::Coercing,
                nodes_own_their_links: false,
                tells_lists_from_arrays: false,
                has_stray_files: false,
            },
            Self::Python => &Row {
                id: "python",
                title: "Python",
                endings: &["py"],
                line_comment: "#",
                naming: Naming::AsGiven,
                typing: Typing::Dynamic,
                nodes_own_their_links: false,
                tells_lists_from_arrays: false,
                has_stray_files: false,
            },
            Self::Go => &Row {
                id: "go",
                title: "Go",
                endings: &["go"],
                line_comment: "//",
                naming: Naming::CapitalExports,
                typing: Typing::Strict,
                nodes_own_their_links: false,
                tells_lists_from_arrays: false,
                has_stray_files: true,
            },
            Self::TypeScript => &Row {
                id: "typescript",
                title: "TypeScript",
                endings: &["ts", "mts", "cts"],
                line_comment: "//",
                naming: Naming::AsGiven,
                typing: Typing::Coercing,
                nodes_own_their_links: false,
                tells_lists_from_arrays: false,
                has_stray_files: true,
            },
        }
    }

    pub fn id(self) -> &'static str {
        self.row().id
    }

    pub fn title(self) -> &'static str {
        self.row().title
    }

    pub fn ending(self) -> &'static str {
        self.row().endings[0]
    }

    /// What starts a comment that runs to the end of its line.
    pub fn line_comment(self) -> &'static str {
        self.row().line_comment
    }

    pub fn naming(self) -> Naming {
        self.row().naming
    }

    pub fn typing(self) -> Typing {
        self.row().typing
    }

    /// Nothing holds a running file to its types, and any value can be tested as a truth.
    pub fn is_dynamic(self) -> bool {
        self.typing() != Typing::Strict
    }

    /// Then the website's nodes cannot be shared, or linked in a circle.
    pub fn nodes_own_their_links(self) -> bool {
        self.row().nodes_own_their_links
    }

    /// Whether `List<T>` and `T[]` are different types in a signature.
    pub fn tells_lists_from_arrays(self) -> bool {
        self.row().tells_lists_from_arrays
    }

    /// Whether a student's folder may well hold files in it that are no attempts, such as settings.
    pub fn has_stray_files(self) -> bool {
        self.row().has_stray_files
    }

    pub fn of_file(path: &Path) -> Option<Self> {
        let ending = path.extension()?.to_str()?.to_ascii_lowercase();
        Self::ALL.into_iter().find(|language| language.row().endings.contains(&ending.as_str()))
    }
}
