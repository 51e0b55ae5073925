//! A pack: the built-in one, perhaps under the personal one, or a folder named with `--pack`.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use anyhow::{Context, Result, bail};

use super::embedded;
use super::topics::Topics;
use crate::model::files::{self, Stray};
use crate::model::{Home, Language};
use crate::problem::script::Script;
use crate::problem::{
    Case, Ladder, MAX_YAML_MIB, Problem, parse_cases, parse_ladders, parse_topics,
};

const TOPICS: &str = "topics.yaml";
pub const FRAMES: &str = "frames.jsonl";

#[derive(Clone, Debug)]
pub enum Pack {
    BuiltIn,
    Folder(PathBuf),
    /// The personal pack in this folder, over the built-in one.
    Layered(PathBuf),
    /// Texts by path, for a problem that was only pasted.
    InMemory(Arc<BTreeMap<String, String>>),
}

/// A source file that comes with a problem.
#[derive(Clone, Debug)]
pub struct PackFile {
    /// The file's name without its ending: for a reference, its approach.
    pub stem: String,
    pub name: String,
    pub language: Language,
    pub text: String,
}

impl Pack {
    pub fn open(folder: Option<&Path>) -> Result<Self> {
        let Some(folder) = folder else { return Ok(Self::BuiltIn) };
        let pack = Self::Folder(folder.to_owned());
        pack.children("problems")?;
        if pack.ids().is_empty() {
            bail!(
                "{} is not a pack; name the folder that holds problems/ID/problem.yaml",
                files::shown(folder)
            );
        }
        Ok(pack)
    }

    /// The built-in problems, and the learner's own if there are any.
    pub fn with_personal(home: &Home) -> Result<Self> {
        let Some(root) = home.personal_pack() else { return Ok(Self::BuiltIn) };
        files::list(&root)?;
        let is_empty = files::list(&root.join("problems"))?.is_empty();
        Ok(if is_empty { Self::BuiltIn } else { Self::Layered(root) })
    }

    pub fn is_personal(&self, id: &str) -> bool {
        matches!(self, Self::Layered(root) if root.join("problems").join(id).is_dir())
    }

    pub fn is_built_in(&self, id: &str) -> bool {
        matches!(self, Self::BuiltIn | Self::Layered(_)) && !self.is_personal(id)
    }

    /// Of a layered pack, the layer with the problem that `path` belongs to.
    fn layer(&self, root: &Path, path: &str) -> Self {
        match path.split('/').nth(1).is_some_and(|id| self.is_personal(id)) {
            true => Self::Folder(root.to_owned()),
            false => Self::BuiltIn,
        }
    }

    pub fn ids(&self) -> Vec<String> {
        // That the folder can be read was seen when the pack was opened.
        let mut ids = self.children("problems").unwrap_or_default();
        match self {
            Self::BuiltIn => ids.retain(|id| id != TOPICS),
            Self::Folder(root) => ids.retain(|id| root.join("problems").join(id).is_dir()),
            Self::Layered(root) => {
                ids = [Self::BuiltIn.ids(), Self::Folder(root.clone()).ids()].concat();
                ids.sort();
                ids.dedup();
            }
            Self::InMemory(_) => {}
        }
        ids
    }

    pub(super) fn manifest(&self, id: &str) -> Result<String> {
        self.read(&format!("problems/{id}/problem.yaml"))
    }

    pub(super) fn read_problem(&self, id: &str) -> Result<Problem> {
        Problem::parse(id, &self.shown(&format!("problems/{id}/problem.yaml")), &self.manifest(id)?)
    }

    /// Enough to list it. A built-in manifest has all of that before its constraints.
    fn outline(&self, id: &str) -> Result<Problem> {
        if !self.is_built_in(id) {
            return self.read_problem(id);
        }
        let manifest = self.manifest(id)?;
        Problem::parse(id, id, manifest.split("\nconstraints:").next().unwrap_or_default())
    }

    pub fn topics(&self) -> Result<Topics> {
        if !self.children("problems")?.iter().any(|name| name == TOPICS) {
            return Ok(Topics::default());
        }
        let path = format!("problems/{TOPICS}");
        parse_topics(&self.shown(&path), &self.read(&path)?).map(Topics)
    }

    /// The problems, perhaps without their constraints and notes, in the order in which to learn them.
    pub fn outlines(&self) -> Result<Vec<Problem>> {
        let mut problems =
            self.ids().iter().map(|id| self.outline(id)).collect::<Result<Vec<_>>>()?;
        let topics = self.topics()?;
        problems.sort_by_cached_key(|Problem { topic, order, .. }| {
            let place = topic.as_ref().and_then(|id| topics.place(id));
            (place.unwrap_or(usize::MAX), topic.clone(), order.unwrap_or(u32::MAX))
        });
        Ok(problems)
    }

    pub fn statement(&self, problem: &Problem) -> Result<String> {
        self.read(&format!("problems/{}/statement.md", problem.id))
    }

    /// Empty for a problem that has none, which can be judged all the same.
    pub fn statement_if_any(&self, problem: &Problem) -> Result<String> {
        Ok(self.optional(problem, "statement.md")?.map(|(_, text)| text).unwrap_or_default())
    }

    /// Its name for messages, and its Markdown.
    pub fn lesson(&self, problem: &Problem) -> Result<Option<(String, String)>> {
        self.optional(problem, "lesson.md")
    }

    pub fn script(&self, problem: &Problem) -> Result<Option<Script>> {
        let found = self.optional(problem, "walk.yaml")?;
        found.map(|(name, text)| Script::parse(&name, &text)).transpose()
    }

    /// The run that its walkthrough plays, as `fill` stored it.
    pub fn frames(&self, problem: &Problem) -> Result<Option<String>> {
        Ok(self.optional(problem, FRAMES)?.map(|(_, text)| text))
    }

    /// A file that a problem may lack: its name for messages, and its text.
    fn optional(&self, problem: &Problem, file: &str) -> Result<Option<(String, String)>> {
        let folder = format!("problems/{}", problem.id);
        if !self.children(&folder)?.iter().any(|name| name == file) {
            return Ok(None);
        }
        let path = format!("{folder}/{file}");
        Ok(Some((self.shown(&path), self.read(&path)?)))
    }

    pub fn cases(&self, problem: &Problem) -> Result<Vec<Case>> {
        let path = format!("problems/{}/cases.yaml", problem.id);
        parse_cases(&self.shown(&path), &self.read(&path)?, &problem.signature)
    }

    /// Inputs to time, from `sizes.yaml` or else from the problem's cases. There is at least one.
    pub fn ladders(&self, problem: &Problem) -> Result<Vec<Ladder>> {
        match self.optional(problem, "sizes.yaml")? {
            Some((name, text)) => parse_ladders(&name, &text, problem),
            None => Ok(vec![Ladder::of_cases(self.cases(problem)?, problem)]),
        }
    }

    /// The references in every language, in the order of the problem's approaches.
    pub fn references(&self, problem: &Problem) -> Result<Vec<PackFile>> {
        let mut references = self.sources(&format!("solutions/{}", problem.id))?;
        references.sort_by_key(|file| {
            let place = problem.approaches.iter().position(|approach| approach.id == file.stem);
            (file.language, place)
        });
        Ok(references)
    }

    pub fn known_wrong(&self, problem: &Problem) -> Result<Vec<PackFile>> {
        self.sources(&format!("solutions/{}/wrong", problem.id))
    }

    /// Right solutions that are slower than is expected, and are no approach.
    pub fn known_slower(&self, problem: &Problem) -> Result<Vec<PackFile>> {
        self.sources(&format!("solutions/{}/slower", problem.id))
    }

    /// The problem's `generator`, `maker`, `validator` or `checker`, in whichever language.
    pub fn helper(&self, problem: &Problem, stem: &str) -> Result<Option<PackFile>> {
        Ok(self
            .sources(&format!("problems/{}", problem.id))?
            .into_iter()
            .find(|file| file.stem == stem))
    }

    pub fn has_generator(&self, problem: &Problem) -> Result<bool> {
        Ok(self.helper(problem, "generator")?.is_some())
    }

    fn sources(&self, folder: &str) -> Result<Vec<PackFile>> {
        let mut sources = Vec::new();
        for file in self.children(folder)? {
            let Some(language) = Language::of_file(Path::new(&file)) else { continue };
            let path = format!("{folder}/{file}");
            sources.push(PackFile {
                stem: file.rsplit_once('.').map_or(&*file, |(stem, _)| stem).to_owned(),
                name: self.shown(&path),
                language,
                text: self.read(&path)?,
            });
        }
        Ok(sources)
    }

    fn shown(&self, path: &str) -> String {
        match self {
            Self::BuiltIn | Self::InMemory(_) => path.to_owned(),
            Self::Layered(root) => self.layer(root, path).shown(path),
            Self::Folder(root) => files::shown(&root.join(path)),
        }
    }

    fn read(&self, path: &str) -> Result<String> {
        match self {
            Self::BuiltIn => embedded::read(path),
            Self::Folder(root) => files::read_text(&root.join(path), MAX_YAML_MIB, Stray::Refuse),
            Self::Layered(root) => self.layer(root, path).read(path),
            Self::InMemory(texts) => {
                texts.get(path).cloned().with_context(|| format!("there is no {path}"))
            }
        }
    }

    /// The sorted names directly inside `folder`, without hidden ones.
    fn children(&self, folder: &str) -> Result<Vec<String>> {
        let mut names: Vec<String> = match self {
            Self::BuiltIn => embedded::children(folder),
            Self::Folder(root) => (files::list(&root.join(folder))?.iter())
                .filter_map(|path| Some(path.file_name()?.to_string_lossy().into_owned()))
                .collect(),
            Self::Layered(root) => self.layer(root, folder).children(folder)?,
            Self::InMemory(texts) => {
                let inside =
                    texts.keys().filter_map(|it| it.strip_prefix(folder)?.strip_prefix('/'));
                inside.filter_map(|rest| rest.split('/').next()).map(str::to_owned).collect()
            }
        };
        names.sort();
        names.dedup();
        Ok(names)
    }
}
