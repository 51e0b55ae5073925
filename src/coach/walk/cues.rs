//! Ties a narration's sentences to the lines of its reference.

use anyhow::Result;
use serde::Serialize;
use serde_json::json;

use crate::catalogue::PackFile;
use crate::model::text::with_commas;
use crate::problem::script::{Narration, Script, Step, View};
use crate::problem::sentence::Sentence;

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Time {
    Opening,
    Before,
    After,
    Closing,
}

pub struct Cue {
    pub time: Time,
    /// The opening and the closing are wherever the run begins and ends.
    pub line: Option<usize>,
    pub when: Option<String>,
    /// A frame for each.
    pub sentences: Vec<Sentence>,
    /// From 0, which is the opening's.
    pub chapter: usize,
}

pub fn cues(script: &Script, narration: &Narration, reference: &PackFile) -> Result<Vec<Cue>> {
    let at_an_end = |time, sentences: &[Sentence], chapter| Cue {
        time,
        line: None,
        when: None,
        sentences: sentences.to_vec(),
        chapter,
    };
    let mut cues = vec![at_an_end(Time::Opening, &narration.opening, 0)];
    for (chapter, written) in (1..).zip(&narration.chapters) {
        for step in &written.steps {
            let (time, line) = place_of(script, step, reference)?;
            let (when, sentences) = (step.when.clone(), vec![step.say.clone()]);
            cues.push(Cue { time, line: Some(line), when, sentences, chapter });
        }
    }
    cues.push(at_an_end(Time::Closing, &narration.closing, narration.chapters.len() + 1));
    Ok(cues)
}

fn place_of(script: &Script, step: &Step, reference: &PackFile) -> Result<(Time, usize)> {
    let (time, start) = match (&step.before, &step.after) {
        (Some(start), None) => (Time::Before, start),
        (None, Some(start)) => (Time::After, start),
        _ => {
            return Err(
                script.fault(quoted(&step.say), "give this step one of `after` and `before`")
            );
        }
    };
    let numbered = (1..).zip(reference.text.lines());
    let found = numbered.filter(|(_, line)| line.trim_start().starts_with(start.trim()));
    let (lines, file) = (Vec::from_iter(found.map(|(number, _)| number)), &reference.name);
    let message = match (&lines[..], step.nth) {
        ([line], None) => return Ok((time, *line)),
        (_, Some(nth)) if (1..=lines.len()).contains(&nth) => return Ok((time, lines[nth - 1])),
        ([], _) => format!("no line of {file} starts with `{start}`; copy the start of one"),
        _ => format!(
            "in {file}, `{start}` starts line {}; write more of it, or choose one with `nth`, from 1",
            with_commas(&lines)
        ),
    };
    Err(script.fault(start, message))
}

/// Enough of its first words to find it by, though YAML may have folded the rest.
pub fn quoted(sentence: &Sentence) -> &str {
    const LETTERS: usize = 30;
    let first = sentence.words.iter().find(|it| it.len() > 3).unwrap_or(&sentence.words[0]);
    first.char_indices().nth(LETTERS).map_or(&**first, |(at, _)| &first[..at]).trim()
}

/// What a shot calls a picture's value. One that is no variable must not be taken for one.
pub fn key_of(view: &View) -> String {
    let mark = "=".repeat(view.namesakes + usize::from(view.value.is_some() || view.namesakes > 0));
    mark + &view.name
}

/// The key and the expression of its rows' labels, and of its columns'.
pub fn labels_of(view: &View) -> [Option<(String, &String)>; 2] {
    [("rows", &view.rows), ("columns", &view.columns)].map(|(side, labels)| {
        Some((format!("{}={} {side}", "=".repeat(view.namesakes), view.name), labels.as_ref()?))
    })
}

/// All that the recorder is told.
pub fn for_the_recorder(cues: &[Cue], views: &[View]) -> String {
    let cue = |cue: &Cue| {
        let values = Vec::from_iter(cue.sentences.iter().flat_map(|it| &it.expressions));
        json!({"time": cue.time, "line": cue.line, "when": cue.when, "values": values})
    };
    let view = |view: &View| {
        let pointers = view.point.iter().flat_map(|it| it.values());
        json!({
            "key": key_of(view),
            "value": view.value.as_ref().unwrap_or(&view.name),
            "places": Vec::from_iter(pointers.chain(view.window.iter().flatten())),
            "mark": view.mark,
            "when": view.when,
        })
    };
    let labels = views.iter().flat_map(labels_of).flatten().map(|(key, value)| {
        json!({"key": key, "value": value, "places": [], "mark": null, "when": null})
    });
    let (cues, views) = (cues.iter().map(cue), views.iter().map(view).chain(labels));
    json!({"cues": Vec::from_iter(cues), "show": Vec::from_iter(views)}).to_string()
}
