//! A walkthrough's chapters, and where each step is on the seek bar.

use std::ops::Range;

pub struct Chapter {
    pub title: String,
    /// The positions of its frames.
    pub span: Range<usize>,
    /// Its share of the bar.
    pub weight: usize,
}

pub struct Contents {
    pub chapters: Vec<Chapter>,
}

impl Contents {
    pub fn steps(&self) -> usize {
        self.chapters.last().map_or(0, |it| it.span.end)
    }

    /// From 0.
    pub fn chapter_at(&self, position: usize) -> usize {
        self.chapters.iter().rposition(|it| it.span.start <= position).unwrap_or(0)
    }

    /// How far along the seek bar a position is, from 0 to 1.
    pub fn share_at(&self, position: usize) -> f64 {
        let weights = |all: &[Chapter]| all.iter().map(|it| it.weight).sum::<usize>() as f64;
        let at = self.chapter_at(position);
        let Chapter { span, weight, .. } = &self.chapters[at];
        let within = (position - span.start) as f64 / span.len() as f64;
        (weights(&self.chapters[..at]) + within * *weight as f64) / weights(&self.chapters)
    }

    pub fn position_at(&self, share: f64) -> usize {
        let (mut low, mut high) = (0, self.steps());
        while high - low > 1 {
            let middle = low.midpoint(high);
            *(if self.share_at(middle) <= share { &mut low } else { &mut high }) = middle;
        }
        low
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bar_leads_back_to_the_same_frame() {
        let chapter = |(span, weight)| Chapter { title: String::new(), span, weight };
        let all =
            Contents { chapters: [(0..5, 3), (5..900, 4), (900..901, 3)].map(chapter).into() };
        assert!((0..901).all(|position| all.position_at(all.share_at(position)) == position));
        assert_eq!((all.position_at(-1.0), all.position_at(1.0)), (0, 900));
    }
}
