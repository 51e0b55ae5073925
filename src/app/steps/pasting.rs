//! Tells whether a file is judged as a problem that kata has, or on examples that were pasted.

use std::path::PathBuf;

use anyhow::Result;

use super::chosen::Chosen;
use super::examples::{Examples, has_reference};
use super::recognising::{added_problem, id_for};
use super::run::Run;
use crate::catalogue::{Index, Pack, SourceFile};
use crate::model::Order;
use crate::model::files::{self, Stray};
use crate::model::text::one_line;
use crate::pasted::{Draft, Identity, Kept, Sighting, Statement, Unjudgeable};
use crate::problem::Problem;

pub const MAX_STATEMENT_MIB: u64 = 1;

/// Where a statement comes from, besides the comments of the learner's file.
#[derive(Clone)]
pub enum Pasted {
    File(PathBuf),
    /// From standard input.
    Text(String),
    /// Into a form.
    Typed(String),
}

/// What the learner pasted or said, besides their file.
#[derive(Clone, Default)]
pub struct Pasting {
    pub statement: Option<Pasted>,
    pub order: Option<Order>,
}

impl Pasting {
    /// The one that was named comes first, and then that in the file's comments.
    pub(in crate::app) fn statements(&self, file: SourceFile) -> Result<Vec<Statement>> {
        let named = match &self.statement {
            Some(Pasted::File(path)) => {
                let text = files::read_text(path, MAX_STATEMENT_MIB, Stray::Replace)?;
                Some(Statement::read(&files::shown(path), &text))
            }
            Some(Pasted::Text(text)) => Some(Statement::read("standard input", text)),
            Some(Pasted::Typed(text)) => Some(Statement::read("the statement", text)),
            None => None,
        };
        Ok(named.into_iter().chain(Statement::in_comments(file)).collect())
    }

    pub(in crate::app) fn draft(&self, file: SourceFile) -> Result<Draft> {
        let statement = self.statements(file)?.into_iter().next();
        Draft::new(&statement.unwrap_or_else(|| Statement::read(file.name, "")), file, self.order)
    }

    /// For a file that is known to solve `problem`.
    pub(super) fn known(
        &self,
        run: &Run,
        pack: &Pack,
        mut problem: Problem,
        file: SourceFile,
    ) -> Result<Chosen> {
        if let Some(order) = self.order.filter(|_| problem.examples_only) {
            problem.ignore_order = order;
        }
        let statements = self.statements(file)?;
        let examples = Examples::read(run.runner()?, pack, &problem, &statements)?;
        if !pack.is_personal(&problem.id) {
            return Chosen::new(run, pack, problem, examples, None);
        }
        let identity = Identity::of(&problem.signature, None).met_in(file);
        let seen = Sighting { identity, examples: examples.seen.clone() };
        let _lock = Kept::lock(run.home);
        Chosen::new(run, pack, problem, examples, Some(&seen))
    }

    pub(super) fn choose(&self, run: &Run, pack: &Pack, file: SourceFile) -> Result<Chosen> {
        let (index, statements) = (Index::of(pack), self.statements(file)?);
        let known = |id: &str| self.known(run, pack, pack.problem(id)?, file);
        let is_named = self.statement.is_some();
        if statements.is_empty() || !is_named && index.is_claimed(file) {
            return known(&index.detect(file)?);
        }
        index.refuse_if_any_is_broken_for(file)?;
        let (possible, draft) =
            (index.possible(file), Draft::new(&statements[0], file, self.order));
        let draft = match draft {
            Err(refusal) if refusal.is::<Unjudgeable>() => return Err(refusal),
            draft => draft,
        };
        if let Ok(draft) = &draft
            && let Some(id) = added_problem(run.home, pack, &possible, &draft.sighting)?
        {
            return known(&id);
        }
        if is_named {
            return pasted(run, pack, &index, draft?, &statements[1..]);
        }
        let (mut fitting, mut unread, mut contradicted) = (Vec::new(), Vec::new(), None);
        for id in &possible {
            let problem = pack.problem(id)?;
            if draft.as_ref().is_ok_and(|draft| draft.differs_from(&problem)) {
                continue;
            }
            let examples = Examples::read(run.runner()?, pack, &problem, &statements)?;
            let is_personal = pack.is_personal(id);
            // With nothing but examples, an added problem is known by its identity alone.
            let is_ruled_out = is_personal
                && draft.is_ok()
                && problem.examples_only
                && !has_reference(pack, &problem)?;
            let is_trusted =
                if is_personal { !problem.examples_only } else { !pack.is_built_in(id) };
            if examples.fit(is_trusted) && !is_ruled_out {
                fitting.push(id);
            } else {
                unread.extend(examples.seen.is_empty().then_some(id));
                contradicted = contradicted.or(Some(problem.title));
            }
        }
        match (fitting.iter().find(|id| pack.is_personal(id)), index.detect(file), &fitting[..]) {
            (Some(own), ..) => return known(own),
            (_, Ok(id), _) if fitting.contains(&&id) => return known(&id),
            (_, _, [only]) => return known(only),
            (_, Err(undecided), [_, _, ..]) => return Err(undecided),
            // Notes that suit neither that problem nor the file's own declaration say nothing.
            (_, Ok(id), _) if draft.is_err() && unread.contains(&&id) => return known(&id),
            _ => {}
        }
        let mut chosen = pasted(run, pack, &index, draft?, &[])?;
        chosen.own.notes.extend(contradicted.map(|title| {
            format!("The examples are not those of {}, whose function has the same name, so only they are judged.", one_line(&title))
        }));
        Ok(chosen)
    }
}

/// A problem of its own. `others` may have more examples for it.
fn pasted(
    run: &Run,
    pack: &Pack,
    index: &Index,
    mut draft: Draft,
    others: &[Statement],
) -> Result<Chosen> {
    // A problem that cannot be read may be this one, with more cases.
    index.require_whole()?;
    let _lock = Kept::lock(run.home);
    draft.id = id_for(run.home, pack, &draft)?;
    let pack = draft.pack();
    let problem = pack.problem(&draft.id)?;
    let mut examples = Examples::read(run.runner()?, &pack, &problem, others)?;
    let mut listed = pack.cases(&problem)?;
    listed.retain(|case| examples.cases.iter().all(|it| it.input != case.input));
    examples.cases.extend(listed);
    examples.notes.splice(..0, draft.notes);
    draft.sighting.examples.append(&mut examples.new);
    examples.new.clone_from(&draft.sighting.examples);
    let chosen = Chosen::new(run, &pack, problem, examples, Some(&draft.sighting))?;
    Ok(Chosen { unread_limits: draft.unread_limits, ..chosen })
}
