//! One hint at a time, under the verdict of `watch`.

use std::path::PathBuf;

use crate::app::{self, About, Context, Hint, Reveal};
use crate::model::text::one_line;
use crate::report::page::Page;
use crate::report::study;

#[derive(Default)]
pub struct HintPanel {
    pub problem: String,
    /// From 1.
    number: usize,
    total: usize,
    text: Option<String>,
    notes: Vec<String>,
}

impl HintPanel {
    /// The first that is new, or else the one after `shown`. After the last, it goes round again.
    pub fn next(
        shown: Option<&Self>,
        about: &About,
        pack: Option<PathBuf>,
        context: &Context,
    ) -> Self {
        let (problem, total) = (about.summary.id.clone(), about.hints);
        let mut panel = Self { problem: problem.clone(), total, ..Self::default() };
        if total == 0 {
            return panel;
        }
        let wanted = shown.map(|shown| shown.number % total + 1);
        let reveal = wanted.map_or(Reveal::OneMore, Reveal::AtLeast);
        match app::hint(&Hint { pack, problem: Some(problem), reveal }, context) {
            Ok(seen) => {
                panel.number = wanted.unwrap_or(seen.hints.len());
                panel.text = seen.hints[..].get(panel.number.saturating_sub(1)).cloned();
                panel.notes = seen.notes;
            }
            Err(error) => panel.notes = vec![error.message],
        }
        panel
    }

    pub fn draw(&self, page: &mut Page) {
        study::one_hint(page, self.text.as_deref(), self.number, self.total);
        self.notes.iter().for_each(|note| page.aside("", &one_line(note)));
    }
}
