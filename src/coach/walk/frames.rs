//! Turns shots into what a player shows: a sentence, a line and pictures.

use std::ops::Range;

use indexmap::IndexMap;
use serde::Serialize;
use serde_json::Value as Json;

use super::cues::{Cue, key_of, labels_of};
use super::shots::{Shot, Variables};
use crate::coach::picture::{Artist, Form, Picture, Scene, bare, in_words};
use crate::coach::trace::notation::variable;
use crate::model::text::one_line;
use crate::model::{Language, Value};
use crate::problem::script::{Narration, View};
use crate::problem::sentence::Sentence;

#[derive(Serialize)]
pub struct Walkthrough {
    /// Its id.
    pub problem: String,
    pub title: String,
    pub approach: String,
    /// As the website writes it; for a class, as calls.
    pub input: String,
    /// The reference, whose lines the frames name.
    pub file: String,
    pub language: Language,
    pub source: String,
    /// Their titles. Each has a frame.
    pub chapters: Vec<String>,
    /// There is at least one.
    pub frames: Vec<Frame>,
}

#[derive(Serialize)]
pub struct Frame {
    /// From 1.
    pub chapter: usize,
    /// On one line. Code is between backticks.
    pub narration: String,
    pub line: usize,
    /// Those that are drawn.
    pub variables: IndexMap<String, Value>,
    #[serde(skip)]
    pub pictures: Vec<Picture>,
}

impl Walkthrough {
    /// The positions of a chapter's frames. It counts from 0.
    pub fn span(&self, chapter: usize) -> Range<usize> {
        let start = |chapter| self.frames.partition_point(|it| it.chapter <= chapter);
        start(chapter)..start(chapter + 1)
    }
}

/// With the titles of the chapters that the run reached.
pub fn frames(
    narration: &Narration,
    cues: &[Cue],
    source: &str,
    shots: &[Shot],
) -> (Vec<String>, Vec<Frame>) {
    let artist = Artist::new(Language::NARRATED, source);
    let written = narration.chapters.iter().map(|it| it.title.as_str());
    let titles = Vec::from_iter(["The idea"].into_iter().chain(written).chain(["The result"]));
    let (mut chapters, mut frames, mut reached) = (Vec::new(), Vec::<Frame>::new(), None);
    for shot in shots {
        let cue = &cues[shot.cue];
        // A step of an earlier chapter may come round again, and the walk does not go back.
        if reached < Some(cue.chapter) {
            reached = Some(cue.chapter);
            chapters.push(one_line(titles[cue.chapter]));
        }
        let earlier = frames.last().map_or(&[][..], |it| &it.pictures);
        let (variables, pictures) = drawn(&artist, &narration.show, shot, earlier);
        let mut values = shot.values.iter();
        for sentence in &cue.sentences {
            frames.push(Frame {
                chapter: chapters.len(),
                narration: lead(shot.skipped) + &said(sentence, &mut values),
                line: shot.line,
                variables: variables.clone(),
                pictures: pictures.clone(),
            });
        }
    }
    (chapters, frames)
}

fn lead(skipped: usize) -> String {
    match skipped {
        0 => String::new(),
        1 => "One more step goes the same way. ".into(),
        _ => format!("{skipped} more steps go the same way. "),
    }
}

fn said<'a>(sentence: &Sentence, values: &mut impl Iterator<Item = &'a Json>) -> String {
    let mut text = sentence.words[0].clone();
    for (words, json) in sentence.words[1..].iter().zip(values) {
        let value = variable("", Some(json));
        // Between backticks, an empty string or a space must still be seen.
        let is_quoted = text.ends_with('`') && words.starts_with('`');
        let is_blank = value.value.as_text().is_some_and(|it| it.trim().is_empty());
        text += &if is_quoted && is_blank { bare(&value.value) } else { in_words(&value) };
        text += words;
    }
    one_line(&text)
}

fn drawn(
    artist: &Artist,
    views: &[View],
    shot: &Shot,
    earlier: &[Picture],
) -> (IndexMap<String, Value>, Vec<Picture>) {
    let read = |variables: &Variables| {
        Vec::from_iter(variables.iter().map(|(name, json)| variable(name, Some(json))))
    };
    let (before, after) = (shot.before.as_ref().map(read), read(&shot.after));
    let scene = Scene {
        function_line: shot.function_line,
        line: shot.line,
        before: &Vec::from_iter(before.as_ref().unwrap_or(&after)),
        after: &Vec::from_iter(&after),
        has_run: before.is_some(),
        next_line: shot.next,
    };
    let (mut variables, mut pictures) = (IndexMap::new(), Vec::new());
    for (at, view) in views.iter().enumerate() {
        let key = key_of(view);
        let Some(shown) = after.iter().find(|it| it.name == key) else { continue };
        let mut picture = artist.picture_as(&scene, shown, view.look);
        picture.name = one_line(&view.name);
        let [rows, columns] = labels_of(view).map(|labels| {
            let found = labels.and_then(|(key, _)| after.iter().find(|it| it.name == key));
            let pieces = found.and_then(|it| it.value.pieces()).unwrap_or_default();
            Vec::from_iter(pieces.iter().map(|it| it.as_text().map_or_else(|| bare(it), one_line)))
        });
        (picture.drawing.row_labels, picture.drawing.column_labels) = (rows, columns);
        if let Some(old) = earlier.iter().find(|it| it.name == picture.name) {
            picture.follow(&old.drawing);
        }
        direct(&mut picture, view, shot.places.get(at).map_or(&[], Vec::as_slice));
        variables.insert(view.name.clone(), shown.value.clone());
        pictures.push(picture);
    }
    (variables, pictures)
}

fn direct(picture: &mut Picture, view: &View, places: &[Json]) {
    let mut places = places.iter().map(|json| variable("", Some(json)).value);
    if let Some(pointers) = &view.point {
        picture.forget_pointers();
        let is_row = picture.drawing.form == Form::List;
        let are_items = pointers.iter().filter(|(name, it)| !is_row || name != it);
        picture.emphasis.item_names = are_items.map(|(name, _)| name.clone()).collect();
        pointers.keys().zip(&mut places).for_each(|(name, place)| picture.point(name, &place));
    }
    if view.window.is_some()
        && let (Some(low), Some(high)) = (places.next(), places.next())
    {
        picture.frame(&low, &high);
    }
    places.for_each(|place| picture.mark(&place));
}
