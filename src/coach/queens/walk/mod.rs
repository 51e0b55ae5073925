//! The walkthrough: one list of frames, which every player shows.
//!
//! A chapter is a few frames of ideas, then perhaps a search, then perhaps a closing idea. Search
//! frames are made on demand from the recorded steps, since n=9 has 190,000 of them.

mod frame;
mod lessons;
mod listing;
pub mod narration;
mod step;
mod tally;

use std::ops::Range;

pub use frame::{Cue, Frame, Kind, Labels};
pub use listing::Listing;

use crate::coach::queens::search::{Method, Move, Trace, trace};

pub struct Walk {
    pub n: usize,
    pub chapters: Vec<Chapter>,
}

pub struct Chapter {
    pub title: &'static str,
    pub opening: Vec<Frame>,
    pub search: Option<(Method, Trace)>,
    pub closing: Vec<Frame>,
}

impl Chapter {
    fn len(&self) -> usize {
        self.opening.len()
            + self.search.as_ref().map_or(0, |(_, trace)| trace.steps.len())
            + self.closing.len()
    }

    /// Its share of the seek bar. By length, the short chapters would vanish at n=9, and the
    /// page needs room for each one's title.
    pub fn weight(&self) -> usize {
        if self.search.is_some() { 4 } else { 3 }
    }
}

impl Walk {
    pub fn new(n: usize) -> Self {
        let traces = Method::ALL.map(|method| trace(n, method));
        let ideas = |title, opening| Chapter { title, opening, search: None, closing: Vec::new() };
        let (problem, costs) = (lessons::problem(n, &traces[0]), tally::costs(n, &traces));
        let mut chapters = vec![
            ideas("How a queen attacks", lessons::attacks(n)),
            ideas("Backtracking", lessons::backtracking(n)),
            ideas("The problem", problem),
        ];
        for ((method, trace), title) in Method::ALL.into_iter().zip(traces).zip([
            "Scanning the board",
            "Conflict sets",
            "Bitmasks",
        ]) {
            let (opening, closing) =
                (lessons::approach(n, method), vec![tally::summary(n, method, &trace)]);
            chapters.push(Chapter { title, opening, search: Some((method, trace)), closing });
        }
        chapters.push(ideas("What each costs", costs));
        Self { n, chapters }
    }

    pub fn len(&self) -> usize {
        self.chapters.iter().map(Chapter::len).sum()
    }

    /// The positions of a chapter's frames.
    pub fn span(&self, chapter: usize) -> Range<usize> {
        let start = self.chapters[..chapter].iter().map(Chapter::len).sum();
        start..start + self.chapters[chapter].len()
    }

    fn chapter_at(&self, position: usize) -> usize {
        (0..self.chapters.len()).rfind(|&chapter| self.span(chapter).start <= position).unwrap_or(0)
    }

    /// The chapter of an approach, and its search.
    pub fn search(&self, method: Method) -> (usize, &Trace) {
        let searches = self
            .chapters
            .iter()
            .enumerate()
            .filter_map(|(at, chapter)| Some((at, chapter.search.as_ref()?)));
        searches
            .filter(|(_, (known, _))| *known == method)
            .map(|(at, (_, trace))| (at, trace))
            .next()
            .expect("every method has a chapter")
    }

    pub fn frame(&self, position: usize) -> Frame {
        let number = self.chapter_at(position);
        let (chapter, span) = (&self.chapters[number], self.span(number));
        let offset = position - span.start;
        let frame = match &chapter.search {
            _ if offset < chapter.opening.len() => chapter.opening[offset].clone(),
            Some((method, trace)) if span.end - position > chapter.closing.len() => {
                Frame::of_step(self.n, *method, &trace.steps[offset - chapter.opening.len()])
            }
            _ => chapter.closing[chapter.closing.len() - (span.end - position)].clone(),
        };
        Frame { chapter: number + 1, ..frame }
    }

    /// Where playing goes from `position`: up to `steps` on, but never past an explanation.
    pub fn advance(&self, position: usize, steps: usize) -> usize {
        let number = self.chapter_at(position);
        let (chapter, span) = (&self.chapters[number], self.span(number));
        let search = span.start + chapter.opening.len()..span.end - chapter.closing.len();
        if search.contains(&position) { search.end.min(position + steps) } else { position + 1 }
    }

    /// The next frame after `position` in which a search finds a board.
    pub fn next_solution(&self, position: usize) -> Option<usize> {
        self.chapters.iter().enumerate().find_map(|(at, chapter)| {
            let first = self.span(at).start + chapter.opening.len();
            let mut later = chapter
                .search
                .as_ref()?
                .1
                .steps
                .iter()
                .enumerate()
                .skip((position + 1).saturating_sub(first));
            later.find(|(_, step)| step.action == Move::Solve).map(|(offset, _)| first + offset)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_boards_are_both_and_not_all() {
        for n in 1..=5 {
            let walk = Walk::new(n);
            let said = String::from_iter((0..walk.len()).map(|at| walk.frame(at).narration));
            assert!(!said.contains("all 2 ") && !said.contains("all 1 "), "{n}");
            assert_eq!(said.contains("lists both boards"), n == 4);
        }
    }

    #[test]
    fn long_strides_pass_no_explanation() {
        let walk = Walk::new(6);
        let explains = |at: &usize| walk.frame(*at).cue.is_none();
        let next = |&at: &usize| Some(walk.advance(at, 97)).filter(|&at| at < walk.len());
        let visited: Vec<_> = std::iter::successors(Some(0), next).collect();
        assert!(visited.len() < walk.len() / 10);
        assert!(visited.into_iter().filter(explains).eq((0..walk.len()).filter(explains)));
    }

    #[test]
    fn next_solution_visits_each_board_of_each_search() {
        let walk = Walk::new(6);
        let stops: Vec<_> =
            std::iter::successors(walk.next_solution(0), |&at| walk.next_solution(at)).collect();
        assert_eq!(stops.len(), 3 * 4);
        assert!(stops.iter().all(|&at| walk.frame(at).kind == Kind::Solved));
    }
}
