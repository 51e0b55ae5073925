//! What has been learnt about a problem, in a file of its own under `kept/` in kata's folder.

use std::fs::{self, File};
use std::marker::PhantomData;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde::Deserialize;

use super::identity::{Identity, Sighting};
use super::kept_case::KeptCase;
use crate::catalogue::Pack;
use crate::model::digest::short_digest;
use crate::model::files::{self, Stray, shown};
use crate::model::output::{self, real_path};
use crate::model::{Home, Value};
use crate::problem::{MAX_YAML_MIB, load_yaml};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Kept {
    pub identity: Identity,
    /// Those that its pack lacks.
    pub examples: Vec<KeptCase>,
    /// The inputs on which `stress` found a failure.
    pub found: Vec<KeptCase>,
    /// Those that the learner chose to keep.
    pub chosen: Vec<KeptCase>,
}

/// A list whose last item was deleted by hand reads as null.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "`examples:`, `found:`, `chosen:` and `identity:`")]
struct Written {
    identity: Option<Identity>,
    examples: Option<Vec<KeptCase>>,
    found: Option<Vec<KeptCase>>,
    chosen: Option<Vec<KeptCase>>,
}

impl Kept {
    pub const FOLDER: &str = "kept";

    /// A pack on disk has a folder of its own, since its ids may be those of other problems.
    pub fn path(home: &Home, pack: &Pack, id: &str) -> Option<PathBuf> {
        let mut path = home.join(Self::FOLDER)?;
        if let Pack::Folder(root) = pack
            && Some(real_path(root)) != home.personal_pack().as_deref().map(real_path)
        {
            path.push(short_digest(real_path(root).as_os_str().as_encoded_bytes()));
        }
        Some(path.join(format!("{id}.yaml")))
    }

    pub fn of(home: &Home, pack: &Pack, id: &str) -> Result<Self> {
        let path = Self::path(home, pack, id).filter(|path| path.exists());
        path.map_or(Ok(Self::default()), |path| Self::read(&path))
    }

    /// With their ids. Those of packs on disk are not among them.
    pub fn all(home: &Home) -> Result<Vec<(String, Self)>> {
        let paths = home
            .join(Self::FOLDER)
            .map(|folder| files::list(&folder))
            .transpose()?
            .unwrap_or_default();
        let mut all = Vec::new();
        for path in paths.iter().filter(|path| path.extension().is_some_and(|it| it == "yaml")) {
            let id = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
            all.push((id, Self::read(path)?));
        }
        Ok(all)
    }

    /// Holds other katas off until it is dropped. Where there can be no lock, nothing can be written.
    pub fn lock(home: &Home) -> Option<File> {
        let folder = home.join(Self::FOLDER)?;
        let lock = fs::create_dir_all(&folder).and_then(|()| File::open(folder)).ok()?;
        lock.lock().ok().map(|()| lock)
    }

    fn read(path: &Path) -> Result<Self> {
        Self::parse(&shown(path), &files::read_text(path, MAX_YAML_MIB, Stray::Refuse)?)
    }

    pub fn parse(file: &str, text: &str) -> Result<Self> {
        let Written { identity, examples, found, chosen } = load_yaml(file, text, PhantomData)?;
        Ok(Self {
            identity: identity.unwrap_or_default(),
            examples: examples.unwrap_or_default(),
            found: found.unwrap_or_default(),
            chosen: chosen.unwrap_or_default(),
        })
    }

    pub fn write(&self, home: &Home, pack: &Pack, id: &str) -> Result<()> {
        let path =
            Self::path(home, pack, id).context("there is no folder for it; set KATA_HOME")?;
        output::replace(&path, &self.written())
    }

    pub fn written(&self) -> String {
        let mut text =
            String::from("# These cases run with the problem's own. Delete any that is wrong.\n");
        for (key, cases) in
            [("examples", &self.examples), ("found", &self.found), ("chosen", &self.chosen)]
        {
            text += &format!("{key}:\n");
            text.extend(cases.iter().map(KeptCase::written));
        }
        if self.identity != Identity::default() {
            let json = Value::Other(serde_json::json!(self.identity).to_string().as_str().into());
            text += &format!("identity: {}\n", crate::problem::flow(&json));
        }
        text
    }

    pub fn sighting(&self) -> Sighting {
        Sighting { identity: self.identity.clone(), examples: self.examples.clone() }
    }

    /// Takes in what a file shows, with those of its examples that are `new` to the problem's pack.
    /// An example that was edited gives way to its successor, and one that was only removed stays.
    pub fn learn(&mut self, seen: &Sighting, new: &[KeptCase]) {
        self.identity.update(&seen.identity);
        let is_among =
            |case: &KeptCase, cases: &[KeptCase]| cases.iter().any(|it| it.has_input_of(case));
        let added = Vec::from_iter(new.iter().filter(|it| !is_among(it, &self.examples)));
        let was_here = |old: &KeptCase| {
            let is_renamed = |path: &String| !Path::new(path).exists();
            old.from.is_some() && seen.examples.iter().any(|it| it.from == old.from)
                || old.from.as_ref().is_some_and(is_renamed) && !seen.examples.is_empty()
        };
        let (here, mut kept): (Vec<_>, Vec<_>) = self.examples.drain(..).partition(was_here);
        let removed = Vec::from_iter(here.iter().filter(|old| !is_among(old, &seen.examples)));
        let is_edited = |old: &KeptCase| {
            removed.len() <= added.len() || added.iter().any(|it| it.is_edit_of(old))
        };
        let left = removed.iter().filter(|old| old.expected.is_some() && !is_edited(old));
        kept.extend(left.map(|old| KeptCase { from: None, ..(*old).clone() }));
        kept.retain(|old| !is_among(old, new));
        self.examples = [kept, new.to_vec()].concat();
    }

    /// Takes in the cases of another machine. False if one has another answer here, which stays.
    pub fn merge(&mut self, other: Self) -> bool {
        if self.identity == Identity::default() {
            self.identity = other.identity;
        }
        let mut is_whole = true;
        for (own, cases) in [
            (&mut self.examples, other.examples),
            (&mut self.found, other.found),
            (&mut self.chosen, other.chosen),
        ] {
            for case in cases {
                match own.iter().find(|it| it.has_input_of(&case)) {
                    Some(known) => is_whole &= known.agrees_with(&case),
                    None => own.push(KeptCase { from: None, ..case }),
                }
            }
        }
        is_whole
    }

    /// They stay together, since the last may fail only after the others.
    pub fn add_found(&mut self, cases: Vec<KeptCase>) {
        self.found.retain(|old| !cases.iter().any(|it| it.has_input_of(old)));
        self.found.extend(cases);
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    /// What is kept after a file has held each of `saves`, whose examples are `input>answer`.
    fn kept_after(saves: &[&str]) -> String {
        let example = |text: &str| {
            let (input, answer) = text.split_once('>').unwrap();
            let input = vec![Value::Int(input.parse().unwrap())];
            KeptCase {
                input,
                expected: answer.parse().ok().map(Value::Int),
                from: Some("/".into()),
            }
        };
        let mut kept = Kept::default();
        for save in saves {
            let examples = Vec::from_iter(save.split(' ').map(example));
            kept.learn(&Sighting { examples: examples.clone(), ..Sighting::default() }, &examples);
        }
        let text = |it: &KeptCase| format!("{}>{}", it.input[0], it.expected.as_ref().unwrap());
        Vec::from_iter(kept.examples.iter().map(text)).join(" ")
    }

    #[test]
    fn an_edited_example_is_replaced_and_a_removed_one_stays() {
        assert_eq!(kept_after(&["1>2", "1>3"]), "1>3");
        assert_eq!(kept_after(&["1>2 5>6", "1>2 7>8"]), "1>2 7>8");
        assert_eq!(kept_after(&["1>2 5>6", "1>2"]), "5>6 1>2");
        assert_eq!(kept_after(&["1>2 5>6", "1>2", "1>2 7>8"]), "5>6 1>2 7>8");
        assert_eq!(kept_after(&["1>2 5>", "1>2"]), "1>2");
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 64, ..crate::model::seeded() })]

        #[test]
        fn what_is_written_reads_back(text in "(null|true|1|[é👑\"'\\\\#:, \n\\[])*", number: i64, real in -1e300..1e300, has_answer: bool) {
            let input = vec![Value::Text(text.as_str().into()), Value::Int(number), Value::List(vec![Value::Double(real), Value::Null])];
            let case = KeptCase { input, expected: has_answer.then_some(Value::Null), from: Some(text.clone()) };
            let identity = serde_json::from_value(serde_json::json!({"title": text})).unwrap();
            let kept = Kept { identity, examples: vec![case.clone()], found: Vec::new(), chosen: vec![case] };
            prop_assert_eq!(Kept::parse("k", &kept.written()).unwrap(), kept);
        }
    }
}
