//! A home of one's own to call the library in.

use std::path::Path;
use std::sync::LazyLock;

use kata::app::{self, Checked, Code, Context, Error, Judging, Outcome, Subject};
use kata::model::{Home, Language};
use kata::report::page::Page;
use serde::Serialize;
use serde_json::Value;
use tempfile::TempDir;

pub use crate::common::*;

/// Every desk branches from it, and so shares its builds and suites.
static ROOT: LazyLock<Context> = LazyLock::new(|| {
    colored::control::set_override(false);
    Context::new(Home::at("/dev/null"), Some(CACHE.into()))
});

pub struct Desk {
    folder: TempDir,
    pub context: Context,
}

impl Folder for Desk {
    fn root(&self) -> &Path {
        self.folder.path()
    }
}

impl Desk {
    pub fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self { context: ROOT.branch().at_home(Home::at(folder.path().join(".home"))), folder }
    }

    /// With the desk's `pack/`, if it has one.
    pub fn judging(&self) -> Judging {
        Judging { pack: Some(self.path("pack")).filter(|it| it.exists()), ..Judging::default() }
    }

    pub fn subject(&self, name: &str, text: &str) -> Subject {
        Subject { code: Code::new(name, text), judging: self.judging() }
    }

    pub fn check(&self, name: &str, text: &str) -> Told {
        self.check_with(name, text, |_| {})
    }

    pub fn check_with(&self, name: &str, text: &str, change: impl FnOnce(&mut Judging)) -> Told {
        let mut subject = self.subject(name, text);
        change(&mut subject.judging);
        let draw = |page: &mut Page, checked: &Checked| {
            kata::report::check::draw(page, checked, &format!("kata why {name}"));
        };
        Told::new(app::check(&subject, &self.context), draw)
    }

    /// A solution that `show` declares for `problem`, with `body` in place of the dots.
    pub fn declared(&self, problem: &str, ending: &str, body: &str) -> String {
        let (pack, problem) = (self.judging().pack, Some(problem.to_owned()));
        let request = app::Show { pack, problem, language: Some(language(ending)) };
        app::show(&request, &self.context).unwrap().problem.declaration.replace("...", body)
    }
}

pub fn language(ending: &str) -> Language {
    Language::of_file(Path::new(&format!("a.{ending}"))).unwrap()
}

/// What came of a use, as data and as the text that a terminal of 80 columns would show.
pub struct Told {
    /// Null after an error.
    pub json: Value,
    pub error: Option<Error>,
    /// The page alone.
    pub page: String,
    /// With the notes and the error.
    pub text: String,
}

impl Told {
    pub fn new<T: Serialize>(outcome: Outcome<T>, draw: impl FnOnce(&mut Page, &T)) -> Self {
        let mut page = Page::with_width(80);
        let (json, notes, error) = match outcome {
            Ok(noted) => {
                draw(&mut page, &noted.value);
                (serde_json::to_value(&noted).unwrap(), noted.notes, None)
            }
            Err(error) => (Value::Null, error.notes.clone(), Some(error)),
        };
        let (page, message) = (page.text().to_owned(), error.iter().map(|it| it.message.clone()));
        let text = Vec::from_iter(notes.into_iter().chain([page.clone()]).chain(message));
        Self { json, error, page, text: text.join("\n") }
    }

    /// For a use whose page does not matter.
    pub fn data<T: Serialize>(outcome: Outcome<T>) -> Self {
        Self::new(outcome, |_, _| {})
    }

    /// The first.
    #[track_caller]
    pub fn result(&self) -> &Value {
        assert!(self.error.is_none(), "{}", self.text);
        &self.json["results"][0]
    }

    /// `verdict` is as JSON has it.
    #[track_caller]
    pub fn is(&self, verdict: &str) -> &Self {
        assert_eq!(self.result()["verdict"], verdict, "\n{}", self.text);
        self
    }

    #[track_caller]
    pub fn passes(&self) -> &Self {
        self.is("accepted")
    }

    /// With any verdict that counts against the solution.
    #[track_caller]
    pub fn fails(&self) -> &Self {
        let verdict = text(&self.result()["verdict"]);
        assert!(!["accepted", "skipped", "not-judged"].contains(&verdict), "{}", self.text);
        self
    }

    /// There is an error, and no result.
    #[track_caller]
    pub fn is_refused(&self) -> &Self {
        let kind = self.error.as_ref().map(|error| error.kind);
        assert!(kind.is_some_and(|kind| kind != app::ErrorKind::Internal), "{}", self.text);
        self
    }

    #[track_caller]
    pub fn says(&self, parts: &[&str]) -> &Self {
        assert_says(&self.text, parts);
        self
    }

    #[track_caller]
    pub fn never_says(&self, part: &str) -> &Self {
        assert!(!self.text.contains(part), "{part:?} in:\n{}", self.text);
        self
    }
}
