//! The CI workflows that `kata init-ci` writes.

use anyhow::{Result, bail};

use super::escape::shell;
use crate::model::text::one_line;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Provider {
    Github,
    Gitlab,
}

impl Provider {
    pub fn path(self) -> &'static str {
        match self {
            Self::Github => ".github/workflows/kata.yml",
            Self::Gitlab => ".gitlab-ci.yml",
        }
    }
}

/// A workflow that installs kata from `source`, a git URL or a folder, and grades `paths`.
pub fn workflow(
    provider: Provider,
    source: &str,
    revision: &str,
    paths: &[String],
) -> Result<String> {
    for word in paths.iter().map(String::as_str).chain([source, revision]) {
        // GitHub expands `${{` before any quoting applies.
        if word.is_empty()
            || word.starts_with('-')
            || word.contains("${{")
            || one_line(word) != word
        {
            bail!("`{}` cannot be put in a workflow safely; choose a plainer name", one_line(word));
        }
    }
    let mut grade: Vec<String> = paths.iter().map(|path| shell(path)).collect();
    let (version, install) = if source.contains(':') {
        (
            // The last line is a tag's commit; a commit's own id gives no line.
            r#"git ls-remote "$KATA_SOURCE" "$KATA_REVISION" "$KATA_REVISION^{}" | tail -n 1 | cut -f 1"#,
            r#"--git "$KATA_SOURCE" --rev "$VERSION" kata-harness"#,
        )
    } else {
        grade.push(format!("--exclude {}", shell(source)));
        (r#"git log -n 1 --format=%H -- "$KATA_SOURCE""#, r#"--path "$KATA_SOURCE""#)
    };
    grade.push(
        "--junit reports/junit.xml --markdown reports/grades.md --csv reports/grades.csv".into(),
    );

    let template = match provider {
        Provider::Github => include_str!("github.yml"),
        Provider::Gitlab => include_str!("gitlab.yml"),
    };
    // A JSON string is a YAML string.
    let quoted = |text: &str| serde_json::Value::from(text).to_string();
    let fill = |found: &regex_lite::Captures| match &found[1] {
        "SOURCE" => quoted(source),
        "REVISION" => quoted(revision),
        "VERSION" => version.into(),
        "INSTALL" => install.into(),
        _ => grade.join(" "),
    };
    Ok(regex_lite::Regex::new("@(SOURCE|REVISION|VERSION|INSTALL|GRADE)@")?
        .replace_all(template, fill)
        .into_owned())
}
