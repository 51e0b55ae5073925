//! Tells which problem a file solves. With no evidence, or conflicting evidence, it asks.
//!
//! The evidence, strongest first: a stamp or a plug-in's header; the name of the file or its
//! folder; and which function is a helper of which.

use anyhow::{Error, Result, anyhow, bail};

use super::entry::Entry;
use super::header::{Claim, Kind, claims};
use super::index::Index;
use super::names;
use super::pack::Pack;
use super::reading::{Reading, SourceFile, is_slip_for};
use super::roles::{Roles, is_in_solution};
use crate::model::text::{identifiers, letters_of, likeness, one_line, shorten};
use crate::syntax::{Function, Submission};

/// Of the comments that name a problem.
const MAX_CLAIMS: usize = 100;
const BRING_IT: &str = "`kata list` shows the problems that kata has. For any other, paste its examples into a comment, or name its statement with --examples FILE.";

/// A function that bears a problem's name, or nearly does.
struct Candidate<'a> {
    entry: &'a Entry,
    function: &'a Function,
    is_slip: bool,
    served_by: Option<String>,
}

impl Index<'_> {
    /// The id of the problem that `file` solves, in a language that the website offers for it.
    pub fn detect(&self, file: SourceFile) -> Result<String> {
        let id = self.place(file)?;
        if file.language.nodes_own_their_links() && file.text.contains("Node") {
            self.pack.read_problem(&id)?.require_judgeable(file.language, file.text)?;
        }
        Ok(id)
    }

    /// Whether `file` is meant as a solution, although it may be misspelt or fit several problems.
    pub fn is_attempt(&self, file: SourceFile) -> bool {
        let reading = self.reading(file);
        let is_meant = |it: &Candidate| {
            it.served_by.is_none()
                && !it.function.is_doubtful
                && it.function.takes.contains(&it.entry.parameters)
                && (!it.is_slip || names::words(&it.entry.function).len() > 1 && !it.entry.is_class)
        };
        self.candidates(&reading).iter().any(is_meant)
            || claims(reading.submission.whole()).iter().any(|claim| claim.kind != Kind::Link)
            || self.place(file).is_ok()
    }

    /// Whether a stamp or a plug-in's header names a problem of the pack.
    pub fn is_claimed(&self, file: SourceFile) -> bool {
        let claims = claims(Submission::read(file.language, file.text).whole());
        claims.iter().any(|claim| claim.kind != Kind::Link && self.id_of(&claim.name).is_ok())
    }

    /// The ids of all the problems whose function `file` defines as its own.
    pub fn possible(&self, file: SourceFile) -> Vec<String> {
        let reading = self.reading(file);
        let own = entry_points(&self.candidates(&reading)).into_iter().map(|it| it.id.clone());
        let mut ids = Vec::from_iter(self.place(file).ok().into_iter().chain(own));
        ids.sort();
        ids.dedup();
        ids
    }

    fn reading<'a>(&self, file: SourceFile<'a>) -> Reading<'a> {
        let classes = self.entries.iter().filter(|entry| entry.is_class);
        Reading::of(file, classes.flat_map(Entry::names))
    }

    fn place(&self, file: SourceFile) -> Result<String> {
        let reading = self.reading(file);
        let candidates = self.candidates(&reading);
        // A plug-in's header stands outside the part that is submitted.
        let claims = claims(reading.submission.whole());
        if let Some((claim, id)) = self.claimed(&reading, &claims, &candidates)? {
            let said =
                || format!("Line {} names that problem; correct it if it is wrong.", claim.line);
            let defined = reading.require(&self.pack.read_problem(&id)?);
            return defined.map(|()| id).map_err(|error| anyhow!("{error}\n\n{}", said()));
        }
        let mut defined: Vec<&Entry> = (candidates.iter())
            .filter(|it| !it.function.is_nested && (!it.is_slip || it.served_by.is_none()))
            .map(|it| it.entry)
            .collect();
        defined.dedup_by_key(|entry| &entry.id);
        if reading.has_default_export() {
            defined = self.entries.iter().collect();
        }
        let named = reading.named_by_path(&defined).unwrap_or_else(|| {
            let links = claims.iter().filter_map(|claim| self.find(&claim.name));
            links.filter(|entry| defined.contains(entry)).collect()
        });
        if let [only] = named[..] {
            if !candidates.iter().any(|it| it.entry == only && !it.is_slip) {
                reading.require(&self.pack.read_problem(&only.id)?)?;
            }
            return Ok(only.id.clone());
        }
        self.refuse_if_broken(&reading)?;
        let possible = if named.is_empty() { entry_points(&candidates) } else { named };
        match possible[..] {
            [only] if self.is_by_chance(&reading, only)? => {
                Err(self.unplaced(&reading, &candidates)?)
            }
            [only] => Ok(only.id.clone()),
            [] => Err(self.unplaced(&reading, &candidates)?),
            _ => Err(reading.undecided(possible.iter().map(|entry| &*entry.id))),
        }
    }

    /// Anyone may call a function `solve`. Its parameters' names must agree too, and the file's.
    fn is_by_chance(&self, reading: &Reading, entry: &Entry) -> Result<bool> {
        if entry.function != "solve" || !self.pack.is_built_in(&entry.id) {
            return Ok(false);
        }
        let is_written = |name: &str| identifiers(reading.file.text).any(|word| word == name);
        let fields = self.pack.read_problem(&entry.id)?.signature.fields;
        Ok(reading.named_by_path(&Vec::from_iter(&self.entries)).is_some()
            || !fields.iter().all(|field| is_written(&field.name)))
    }

    /// An alias gives way to a problem that has it as its own name, as one that was added may.
    fn names_of<'a>(&'a self, entry: &'a Entry) -> impl Iterator<Item = &'a str> {
        let is_free = |alias: &&str| self.entries.iter().all(|other| other.function != **alias);
        [&*entry.function].into_iter().chain(entry.aliases().filter(is_free))
    }

    /// Those of one problem stand together.
    fn candidates<'a>(&'a self, reading: &'a Reading) -> Vec<Candidate<'a>> {
        let named = self.entries.iter().flat_map(|entry| {
            self.names_of(entry).map(move |name| (entry, reading.name_of(entry, name)))
        });
        let (entries, spelt): (Vec<_>, Vec<_>) = named.unzip();
        let is_known = |function: &Function| spelt.contains(&function.name);
        let roles = Roles::new(&reading.functions, is_known);
        // As in `subsets = Solution().subsetsWithDup(...)`.
        let holds_a_result = |function: &Function| {
            function.is_doubtful
                && !reading.submission.source.is_flawed
                && !is_in_solution(function)
                && (roles.has_solution_class || function.calls.iter().any(|it| spelt.contains(it)))
        };
        let mut candidates = Vec::new();
        for (entry, name) in entries.into_iter().zip(&spelt) {
            for function in reading.functions.iter().filter(|it| !holds_a_result(it)) {
                let is_slip = function.name != *name;
                if !is_slip || is_slip_for(function, name) && !is_known(function) {
                    let served_by = roles.served_by(function);
                    candidates.push(Candidate { entry, function, is_slip, served_by });
                }
            }
        }
        candidates
    }

    /// The problem that a stamp or a plug-in's header names.
    fn claimed<'c>(
        &self,
        reading: &Reading,
        claims: &'c [Claim],
        candidates: &[Candidate],
    ) -> Result<Option<(&'c Claim, String)>> {
        let mut found = Vec::<(&Claim, String)>::new();
        for claim in claims.iter().filter(|claim| claim.kind != Kind::Link).take(MAX_CLAIMS) {
            // A teacher's pack may hold a known problem under an id of its own, with no number.
            let may_be_renamed = || {
                let is_known = Index::of(&Pack::BuiltIn).find(&claim.name).is_some();
                (is_known || claim.kind == Kind::PlugIn)
                    && candidates.iter().any(|it| it.entry.leetcode.is_none())
            };
            match self.id_of(&claim.name) {
                Ok(id) if found.iter().all(|(_, other)| *other != id) => found.push((claim, id)),
                Err(_) if !may_be_renamed() => bail!(
                    "{}:{}: this line names the problem `{}`, which is unknown.\n\n{BRING_IT} \
                     If it is in a pack, add --pack DIR.",
                    one_line(reading.file.name),
                    claim.line,
                    shorten(&one_line(&names::slug(&claim.name)), 80),
                ),
                _ => {}
            }
        }
        match found.len() {
            0 | 1 => Ok(found.pop()),
            _ => Err(reading.undecided(found.iter().map(|(_, id)| &**id))),
        }
    }

    /// For a file whose examples may tell among the problems that share its function.
    pub fn refuse_if_any_is_broken_for(&self, file: SourceFile) -> Result<()> {
        if self.broken.is_empty() { Ok(()) } else { self.refuse_if_broken(&self.reading(file)) }
    }

    /// A problem that cannot be read may be the one that the file solves. The slip may be in any
    /// key, so every word of its manifest is taken for its function's name, and so is its id.
    fn refuse_if_broken(&self, reading: &Reading) -> Result<()> {
        for id in &self.broken {
            let manifest = self.pack.manifest(id)?;
            let is_named = |it: &Function| {
                let name = letters_of(&it.name);
                !it.is_nested
                    && identifiers(&manifest).chain([&**id]).any(|word| letters_of(word) == name)
            };
            let source = &reading.submission.source;
            let is_class = |word: &str| {
                word != "Solution" && !word.ends_with("Node") && source.declares_type(word)
            };
            if self.entries.is_empty()
                || reading.functions.iter().any(is_named)
                || identifiers(&manifest)
                    .filter(|it| it.starts_with(char::is_uppercase))
                    .any(is_class)
            {
                self.pack.read_problem(id)?;
            }
        }
        Ok(())
    }

    /// Says why the file is no problem's, as nearly as that can be told.
    fn unplaced(&self, reading: &Reading, candidates: &[Candidate]) -> Result<Error> {
        let slip = (candidates.iter().filter(|it| it.is_slip && it.served_by.is_none()))
            .max_by_key(|it| (likeness(&it.function.name, &it.entry.function) * 1000.0) as u32);
        let named = reading.named_by_path(&Vec::from_iter(&self.entries)).unwrap_or_default();
        let only = self.entries.first().filter(|_| self.entries.len() + self.broken.len() == 1);
        let borrowed = candidates.iter().find(|it| !it.is_slip);
        let meant = slip.map(|it| it.entry).or(named.first().copied()).or(only);
        if let Some(entry) = meant.filter(|entry| borrowed.is_none_or(|it| it.entry != *entry)) {
            let missing = reading.missing(&self.pack.read_problem(&entry.id)?);
            return Ok(anyhow!("{missing}\n\nIs it another problem? {BRING_IT}"));
        }
        let hint = match (borrowed, self.broken.first()) {
            (Some(Candidate { entry, function, served_by, .. }), _) => format!(
                "\n\n`{}` on line {} {}. If the file does solve {}, add --problem {}.",
                function.name,
                function.line,
                served_by
                    .as_ref()
                    .map_or("takes other arguments than that problem's".into(), |it| {
                        format!("is taken for a helper of {}", one_line(it))
                    }),
                one_line(&entry.title),
                one_line(&entry.id),
            ),
            // It may be that one's, so its error comes first.
            (None, Some(id)) => self.pack.read_problem(id).map(|_| String::new())?,
            (None, None) => String::new(),
        };
        let found = match reading.main_function() {
            Some(function) => {
                format!("no problem has the function `{}`", shorten(&one_line(&function.name), 60))
            }
            None => "it defines no function".into(),
        };
        Ok(anyhow!(
            "{} solves an unknown problem: {found}.{hint}\n\n{BRING_IT}",
            one_line(reading.file.name)
        ))
    }
}

/// The problems whose function the file offers as its own, and not as a helper.
fn entry_points<'a>(candidates: &[Candidate<'a>]) -> Vec<&'a Entry> {
    let fits = |it: &Candidate| it.function.takes.contains(&it.entry.parameters);
    // A plain word such as `partition` says little alone.
    let is_telling = |it: &Candidate| fits(it) || names::words(&it.entry.function).len() > 1;
    let mut left: Vec<_> = candidates
        .iter()
        .filter(|it| !it.is_slip && it.served_by.is_none() && is_telling(it))
        .collect();
    let rank = |it: &Candidate| (!it.function.is_doubtful, fits(it), is_in_solution(it.function));
    let best = left.iter().map(|it| rank(it)).max();
    left.retain(|it| Some(rank(it)) == best);
    left.dedup_by_key(|it| &it.entry.id);
    left.iter().map(|it| it.entry).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Their helpers bear the names of other problems' functions: `merge`, `isPalindrome`, `Trie`.
    #[test]
    fn every_file_of_the_built_in_pack_is_placed_by_what_it_defines() {
        let (pack, mut misplaced) = (Pack::BuiltIn, Vec::new());
        let index = Index::of(&pack);
        for entry in &index.entries {
            let is_shared =
                index.entries.iter().filter(|it| it.function == entry.function).count() > 1;
            let problem = pack.problem(&entry.id).unwrap();
            for file in [pack.references(&problem), pack.known_wrong(&problem)]
                .into_iter()
                .flat_map(Result::unwrap)
            {
                let name = if is_shared { &file.name.replace("/wrong", "") } else { "/a/mine" };
                let found =
                    index.detect(SourceFile { name, language: file.language, text: &file.text });
                if found.as_ref().ok() != Some(&entry.id) {
                    misplaced.push(format!("{}: {found:?}", file.name));
                }
            }
        }
        assert_eq!(misplaced, [""; 0]);
    }
}
