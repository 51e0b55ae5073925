//! Tells which of another machine's own problems are problems here, whatever their ids.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use anyhow::Result;

use crate::app::steps::recognising::sighting_of;
use crate::catalogue::Pack;
use crate::model::Home;
use crate::model::files;
use crate::pasted::{Kept, Sighting};
use crate::study::backup::Renames;

struct OwnProblem {
    /// The files that say which problem it is.
    texts: [Option<Vec<u8>>; 3],
    /// `None` if it cannot be read.
    sighting: Option<Sighting>,
}

/// The problem that `path` belongs to, with what stands before and after its id.
pub fn problem_in(path: &str) -> Option<[&str; 3]> {
    let names = Vec::from_iter(path.splitn(4, '/'));
    let (start, id) = match names[..] {
        ["pack", kind @ ("problems" | "solutions"), id, _] => ("pack/".len() + kind.len() + 1, id),
        [Kept::FOLDER, file] => (Kept::FOLDER.len() + 1, file.strip_suffix(".yaml")?),
        _ => return None,
    };
    Some([&path[..start], id, &path[start + id.len()..]])
}

impl OwnProblem {
    fn read(home: &Home, pack: &Pack, id: &str) -> Self {
        let paths = [
            format!("pack/problems/{id}/problem.yaml"),
            format!("pack/problems/{id}/statement.md"),
            format!("{}/{id}.yaml", Kept::FOLDER),
        ];
        let sighting = if pack.is_personal(id) {
            pack.problem(id).and_then(|problem| sighting_of(home, pack, &problem))
        } else {
            Kept::of(home, pack, id).map(|kept| kept.sighting())
        };
        Self { texts: paths.map(|path| fs::read(home.join(&path)?).ok()), sighting: sighting.ok() }
    }

    fn is(&self, other: &Self) -> bool {
        let defining = if self.texts[0].is_some() { 0..2 } else { 0..3 };
        let both = self.sighting.as_ref().zip(other.sighting.as_ref());
        self.texts[defining.clone()] == other.texts[defining]
            || both.is_some_and(|(own, other)| own.likeness(other).is_some())
    }
}

/// A built-in problem's id means the same everywhere.
fn own_problems(home: &Home, mut ids: BTreeSet<String>) -> Result<BTreeMap<String, OwnProblem>> {
    let (pack, built_in) = (Pack::with_personal(home)?, Pack::BuiltIn.ids());
    ids.retain(|id| !built_in.contains(id));
    Ok(ids.into_iter().map(|id| (id.clone(), OwnProblem::read(home, &pack, &id))).collect())
}

/// `paths` are those of the `other` side's files.
pub fn renames(home: &Home, other: &Home, paths: &[String]) -> Result<Renames> {
    let mut ids = BTreeSet::from_iter(Pack::with_personal(home)?.ids());
    for path in files::list(&home.join(Kept::FOLDER).unwrap_or_default())? {
        ids.extend(
            path.file_name().and_then(|name| name.to_str()?.strip_suffix(".yaml")).map(Into::into),
        );
    }
    let others = paths.iter().filter_map(|path| Some(problem_in(path)?[1].to_owned()));
    let (mut unmatched, mut others) =
        (own_problems(home, ids.clone())?, own_problems(other, others.collect())?);
    let taken = BTreeSet::from_iter(ids.iter().chain(others.keys()).cloned());

    // What cannot be read cannot be shown to be another problem.
    others.retain(|id, other| {
        let is_same =
            |own: &OwnProblem| own.is(other) || own.sighting.is_none() || other.sighting.is_none();
        !(unmatched.get(id).is_some_and(is_same) && unmatched.remove(id).is_some())
    });
    let mut renames = Renames::new();
    for (id, other) in others {
        if let Some(same) = unmatched.iter().find(|(_, own)| own.is(&other)).map(|it| it.0.clone())
        {
            unmatched.remove(&same);
            renames.insert(id, same);
        } else if ids.contains(&id) {
            let is_free =
                |it: &String| !taken.contains(it) && renames.values().all(|new| new != it);
            let free = (2..).map(|number| format!("{id}-{number}")).find(is_free);
            renames.insert(id, free.unwrap_or_default());
        }
    }
    Ok(renames)
}
