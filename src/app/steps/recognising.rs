//! Gives a pasted problem its id: the one that it had before, or one that no other problem has.

use std::path::Path;

use anyhow::Result;

use crate::catalogue::{Pack, SourceFile};
use crate::model::{Home, Language};
use crate::pasted::{Draft, Identity, Kept, KeptCase, Sighting, Statement};
use crate::problem::Problem;
use crate::study::History;

/// Of the personal pack's problems among `ids`, the one that `seen` is.
pub fn added_problem(
    home: &Home,
    pack: &Pack,
    ids: &[String],
    seen: &Sighting,
) -> Result<Option<String>> {
    let mut alike = Vec::new();
    for id in ids.iter().filter(|id| pack.is_personal(id)) {
        let known = sighting_of(home, pack, &pack.problem(id)?)?;
        alike.extend(seen.likeness(&known).map(|likeness| (likeness, id)));
    }
    Ok(likeliest(alike).cloned())
}

/// All that is known of a problem of the personal pack.
pub fn sighting_of(home: &Home, pack: &Pack, problem: &Problem) -> Result<Sighting> {
    let statement = Statement::read("", &pack.statement_if_any(problem)?.replace("````text", ""));
    let mut known = Kept::of(home, pack, &problem.id)?.sighting();
    if known.identity == Identity::default() {
        known.identity = in_history(home, &problem.id).map(|it| it.identity).unwrap_or_default();
    }
    known.identity.update(&Identity::of(&problem.signature, Some(&statement)));
    known.examples.extend(pack.cases(problem)?.iter().map(KeptCase::of));
    Ok(known)
}

/// The first of those that are most alike.
fn likeliest<L: Ord + Copy, T>(alike: Vec<(L, T)>) -> Option<T> {
    alike.into_iter().rev().max_by_key(|(likeness, _)| *likeness).map(|(_, it)| it)
}

/// For a problem that is in no pack. Its attempts must not count for another.
pub fn id_for(home: &Home, pack: &Pack, draft: &Draft) -> Result<String> {
    let taken = [pack.ids(), Pack::with_personal(home)?.ids()].concat();
    let mut kept = Kept::all(home)?;
    kept.retain(|(id, _)| !taken.contains(id));
    let seen = &draft.sighting;
    let alike = kept.iter().filter_map(|(id, it)| Some((seen.likeness(&it.sighting())?, id)));
    if let Some(id) = likeliest(alike.collect()) {
        return Ok(id.clone());
    }
    let first = draft.id.clone() + if taken.contains(&draft.id) { "-pasted" } else { "" };
    let is_free = |id: &String| {
        !taken.contains(id)
            && kept.iter().all(|(other, _)| other != id)
            && in_history(home, id).is_none_or(|known| seen.likeness(&known).is_some())
    };
    let numbered = (2..).map(|number| format!("{first}-{number}"));
    Ok([first.clone()].into_iter().chain(numbered).find(is_free).unwrap_or_default())
}

/// The problem that the attempts under `id` were at, where their source tells. A history that
/// cannot be read is reported when the attempt is recorded.
fn in_history(home: &Home, id: &str) -> Option<Sighting> {
    let (name, text) = History::read(home).ok()?.telling_attempt(id).ok()??;
    let file =
        SourceFile { name: &name, language: Language::of_file(Path::new(&name))?, text: &text };
    Some(Draft::new(&Statement::in_comments(file)?, file, None).ok()?.sighting)
}
