//! One approach's narration with its reference: it records a run, and plays one.

use anyhow::{Context, Error, Result, bail, ensure};

use super::cues::{Cue, cues, for_the_recorder, key_of, labels_of, quoted};
use super::frames::{Walkthrough, frames};
use super::shots::{self, Fault, Shot};
use super::stored;
use super::summary::summed_up;
use crate::catalogue::{Pack, PackFile};
use crate::coach::trace::{Narrated, Recorder};
use crate::inputs::OwnPrograms;
use crate::model::digest::short_digest;
use crate::model::text::{one_line, with_commas};
use crate::model::{Language, Value};
use crate::problem::script::{Narration, Script};
use crate::problem::{Case, Problem, parse_input};
use crate::runner::{Helpers, Limits, Runner, Solution};

const MAX_CALL: usize = 60;

pub struct Guide<'a> {
    pack: &'a Pack,
    problem: &'a Problem,
    script: &'a Script,
    /// For the faults of this approach.
    own_part: Script,
    narration: &'a Narration,
    reference: PackFile,
    cues: Vec<Cue>,
}

impl<'a> Guide<'a> {
    /// Without `approach`, it is the script's first.
    pub fn new(
        pack: &'a Pack,
        problem: &'a Problem,
        script: &'a Script,
        approach: Option<&str>,
    ) -> Result<Self> {
        let narration = script.approaches.iter().find(|it| approach.is_none_or(|id| id == it.id));
        let narration = narration.with_context(|| {
            let known = with_commas(script.approaches.iter().map(|it| &it.id));
            format!("that approach has no walkthrough; choose from {known}")
        })?;
        let mut references = pack.references(problem)?.into_iter();
        let reference = references
            .find(|it| it.language == Language::NARRATED && it.stem == narration.id)
            .ok_or_else(|| {
                let (id, ending) = (&narration.id, Language::NARRATED.ending());
                script.fault(
                    id,
                    format!("there is no solutions/{}/{id}.{ending}; add it", problem.id),
                )
            })?;
        let own_part = script.about(&narration.id);
        let cues = cues(&own_part, narration, &reference)?;
        Ok(Self { pack, problem, script, own_part, narration, reference, cues })
    }

    /// The script's example, if the pack has its frames and they are of this very run.
    pub fn stored(&self) -> Result<Option<Walkthrough>> {
        let text = self.pack.frames(self.problem)?.unwrap_or_default();
        let shots = stored::read(&self.fingerprint(), &text).filter(|it| self.is_whole(it));
        Ok(shots.map(|shots| self.walkthrough(&self.script.input, &shots)))
    }

    /// Without `input`, it is the script's example.
    pub fn play(&self, runner: &Runner, input: Option<&str>) -> Result<Walkthrough> {
        let shots = self.summed_up_run(runner, input)?;
        Ok(self.walkthrough(input.unwrap_or(&self.script.input), &shots))
    }

    /// What `frames.jsonl` should hold.
    pub fn to_store(&self, runner: &Runner) -> Result<String> {
        Ok(stored::write(&self.fingerprint(), &self.summed_up_run(runner, None)?))
    }

    /// Every step must be said, and every picture drawn, on the script's inputs or on `cases`.
    pub fn check(&self, runner: &Runner, cases: &[Case]) -> Result<()> {
        let written = [&self.script.input].into_iter().chain(&self.script.tries);
        let mut inputs = written.map(|it| self.own_input(it)).collect::<Result<Vec<_>>>()?;
        inputs.extend(cases.iter().map(|case| case.input.clone()));
        let mut shots = Vec::new();
        for input in inputs {
            shots.extend(self.record(runner, input)?.into_iter().flatten());
        }
        self.require_each_used(&shots)
    }

    fn require_each_used(&self, shots: &[Shot]) -> Result<()> {
        if let Some(at) = (0..self.cues.len()).find(|&at| shots.iter().all(|it| it.cue != at)) {
            let fix = "this is never said; mend its line or its `when`, or add an input to `tries`";
            return Err(self.own_part.fault(quoted(&self.cues[at].sentences[0]), fix));
        }
        let fault = |text: &str, what: &str| self.own_part.fault(text, format!("`{text}` {what}"));
        for (at, view) in self.narration.show.iter().enumerate() {
            let values = [(key_of(view), &view.name)].into_iter();
            for (key, text) in values.chain(labels_of(view).into_iter().flatten()) {
                if shots.iter().all(|it| !it.after.contains_key(&key)) {
                    return Err(fault(text, "never has a value to draw"));
                }
            }
            let pointers = view.point.iter().flat_map(|it| it.values());
            let wanted = pointers.chain(view.window.iter().flatten()).chain(&view.mark);
            for (place, text) in wanted.enumerate() {
                let mut places = shots.iter().filter_map(|it| it.places.get(at)?.get(place));
                if places.all(|it| it.is_null()) {
                    return Err(fault(text, &format!("never points into `{}`", view.name)));
                }
            }
        }
        Ok(())
    }

    fn summed_up_run(&self, runner: &Runner, input: Option<&str>) -> Result<Vec<Shot>> {
        let input = match input {
            Some(text) => self.valid_input(runner, text)?,
            None => self.own_input(&self.script.input)?,
        };
        let shots = self.record(runner, input)?;
        let others = self.script.approaches.iter().filter(|it| it.id != self.narration.id);
        let others = String::from_iter(others.map(|it| format!(", or --approach {}", it.id)));
        let fix = format!("this input takes too many steps to walk; try a smaller one{others}");
        Ok(summed_up(&shots.context(fix)?))
    }

    fn own_input(&self, text: &str) -> Result<Vec<Value>> {
        let first_line = text.lines().next().unwrap_or_default();
        parse_input(text, &self.problem.signature)
            .map_err(|error| self.script.fault(first_line, format!("{error:#}")))
    }

    /// The sentences are true only of an input that the problem allows.
    fn valid_input(&self, runner: &Runner, text: &str) -> Result<Vec<Value>> {
        let input = parse_input(text, &self.problem.signature)?;
        let limits = Limits::new(self.problem, None, None);
        match Helpers::new(runner, self.pack, self.problem, limits).breach(&input)? {
            Some(breach) => bail!("the problem does not allow this input: {breach}"),
            None => Ok(input),
        }
    }

    /// `None` if the run is too long to record.
    fn record(&self, runner: &Runner, input: Vec<Value>) -> Result<Option<Vec<Shot>>> {
        let limits = Limits::new(self.problem, None, None);
        let suite = &runner.suite(self.pack, self.problem.clone(), Vec::new(), limits)?;
        let case = &Case::new(&self.problem.signature, input);
        let solution = &Solution::reference(self.reference.clone());
        let Narrated { result, events, is_cut } = Recorder { runner, solution, suite, case }
            .narrated(&for_the_recorder(&self.cues, &self.narration.show))?;
        if is_cut {
            return Ok(None);
        }
        let shots = shots::read(&events, self.cues.len() - 1).map_err(|it| self.fault(it, case))?;
        ensure!(
            !result.verdict.is_failure() && self.is_whole(&shots),
            "{} does not get through {}: {}",
            solution.name,
            case.name,
            result.message
        );
        Ok(Some(shots))
    }

    fn fault(&self, Fault { cue, expression, error }: Fault, case: &Case) -> Error {
        let cue = &self.cues[cue];
        let what = expression.as_ref().map_or("a picture".into(), |it| format!("`{it}`"));
        let line = cue.line.map_or(String::new(), |it| format!(" at line {it}"));
        let (file, input) = (&self.reference.name, &case.name);
        let message = format!("{what} cannot be worked out{line} of {file}, on {input}: {error}");
        self.own_part.fault(expression.as_deref().unwrap_or(quoted(&cue.sentences[0])), message)
    }

    /// It goes from the opening to the closing, with a value for each expression.
    fn is_whole(&self, shots: &[Shot]) -> bool {
        let wanted = |cue: &Cue| cue.sentences.iter().map(|it| it.expressions.len()).sum::<usize>();
        let fits = |shot: &Shot| self.cues.get(shot.cue).map(wanted) == Some(shot.values.len());
        let ends = shots.first().zip(shots.last()).map(|(first, last)| [first.cue, last.cue]);
        ends == Some([0, self.cues.len() - 1]) && shots.iter().all(fits)
    }

    /// Of all that a run depends on. The words between the values may change freely.
    fn fingerprint(&self) -> String {
        let told = for_the_recorder(&self.cues, &self.narration.show);
        short_digest([&*self.reference.text, &self.script.input, &told].join("\0"))
    }

    fn in_words(&self, text: &str) -> String {
        let signature = &self.problem.signature;
        let input = parse_input(text, signature).unwrap_or_default();
        one_line(&match &signature.calls(&input)[..] {
            // A long grid can then be wrapped between its rows.
            [] => {
                Vec::from_iter(text.trim().lines().map(str::trim)).join(" ").replace("],[", "], [")
            }
            calls => with_commas(calls.iter().map(|call| call.preview(MAX_CALL))),
        })
    }

    fn walkthrough(&self, input: &str, shots: &[Shot]) -> Walkthrough {
        let (chapters, frames) = frames(self.narration, &self.cues, &self.reference.text, shots);
        Walkthrough {
            problem: self.problem.id.clone(),
            title: self.problem.title.clone(),
            approach: self.narration.id.clone(),
            input: self.in_words(input),
            file: self.reference.name.clone(),
            language: self.reference.language,
            source: self.reference.text.clone(),
            chapters,
            frames,
        }
    }
}
