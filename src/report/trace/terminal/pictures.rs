//! Chooses the pictures that the terminal shows. The rest of a step is said by its own row.

use colored::Colorize;

use crate::coach::picture::text::{self, Room};
use crate::coach::picture::{Artist, Form, Picture, Replay};
use crate::coach::trace::Trace;
use crate::coach::trace::findings::Finding;
use crate::model::text::{one_line, shorten};

/// Of one step's pictures, when all steps are shown.
const MAX_HEIGHT: usize = 48;

pub struct Gallery<'a> {
    pub trace: &'a Trace,
    pub replay: Replay<'a>,
    pub artist: Artist,
}

impl<'a> Gallery<'a> {
    pub fn of(trace: &'a Trace) -> Self {
        let artist = Artist::new(trace.result.language, &trace.source);
        Self { trace, replay: Replay::of(trace), artist }
    }

    /// What a step touched, where a picture says more than the row does.
    pub fn of_step(&self, at: usize, width: usize) -> Vec<String> {
        let mut pictures = self.artist.pictures(&self.replay.step(at));
        pictures.retain(|it| it.emphasis.is_touched() && rank(it) < PLAIN_ROW);
        text::pictures(&pictures, Room { width, height: MAX_HEIGHT })
    }

    /// The variables at a mark, or else as the run leaves them, under a line that says which.
    pub fn closing(&self, mark: Option<&Finding>, room: Room) -> Vec<String> {
        let Some((caption, mut pictures)) = self.last_scene(mark) else { return Vec::new() };
        pictures.retain(|it| rank(it) <= PLAIN_ROW);
        pictures.sort_by_key(rank);
        let inner = Room { width: room.width - 4, height: room.height.saturating_sub(1) };
        let lines = text::pictures(&pictures, inner);
        let caption = shorten(&format!("  {caption}"), room.width).dimmed().to_string();
        let caption = (!lines.is_empty()).then_some(caption);
        caption.into_iter().chain(lines.iter().map(|line| format!("    {line}"))).collect()
    }

    fn last_scene(&self, mark: Option<&Finding>) -> Option<(String, Vec<Picture>)> {
        let Trace { calls, cut, .. } = self.trace;
        let call = mark.map(|it| it.call).or(calls.iter().rposition(|it| it.parent.is_none()))?;
        let name = one_line(&calls[call].function);
        let last = self.replay.last_step(call);
        if mark.is_none()
            && (cut.is_some() || last.is_none_or(|it| it + 1 < self.trace.steps.len()))
        {
            let answer = self.artist.picture(&self.replay.start(call), &self.replay.answer(call)?);
            return Some((format!("At the end of {name}:"), vec![answer]));
        }
        last?;
        let (caption, scene) = match mark {
            Some(Finding { step: Some(at), .. }) => (
                format!("At the mark on line {}, in {name}:", self.trace.steps[*at].line),
                self.replay.step(*at),
            ),
            Some(Finding { is_at_end: false, .. }) => {
                (format!("As the marked {name} begins:"), self.replay.start(call))
            }
            // The last step that was kept is not the end.
            _ if cut.is_some() => return None,
            _ if calls[call].returned.is_none() => {
                (format!("Where {name} stops:"), self.replay.end(call))
            }
            _ => (format!("At the end of {name}:"), self.replay.end(call)),
        };
        let start = self.replay.start(call).after;
        let mut pictures = Vec::<Picture>::new();
        for variable in scene.after {
            let picture = self.artist.picture(&scene, variable);
            let is_argument = calls[call].arguments.iter().any(|it| it.name == variable.name);
            let is_as_given = is_argument
                && start.iter().any(|it| it.name == variable.name && it.value == variable.value);
            let is_result =
                calls[call].returned.as_ref().is_some_and(|it| it.value == variable.value);
            let is_drawn = pictures.iter().any(|it| it.drawing == picture.drawing);
            // The tree or another picture has these already.
            let is_known = is_as_given || is_drawn || is_result && rank(&picture) == PLAIN_ROW;
            // Where a lone counter ends says little.
            if !is_known || picture.emphasis.pointers.len() > usize::from(mark.is_none()) {
                pictures.push(picture);
            }
        }
        Some((caption, pictures))
    }
}

/// The rank of a row of cells that shows nothing but its items.
const PLAIN_ROW: usize = 3;

/// The lower, the more it says.
fn rank(Picture { drawing, emphasis, .. }: &Picture) -> usize {
    match drawing.form {
        _ if drawing.cells.is_empty() => PLAIN_ROW + 1,
        Form::Plain => PLAIN_ROW + 1,
        Form::Tree { .. } if drawing.cells.len() == 1 => PLAIN_ROW + 1,
        Form::List if !emphasis.pointers.is_empty() || !emphasis.read.is_empty() => 1,
        Form::List | Form::Set | Form::Chain => PLAIN_ROW,
        Form::Table { .. } | Form::Trie { .. } | Form::Graph { .. } | Form::Heap => 0,
        Form::Tree { .. } | Form::Stack | Form::Queue | Form::Deque | Form::Map => 2,
    }
}
