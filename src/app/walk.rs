//! The narrated walkthrough of N-Queens.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::steps::run::{named_problem, perform};
use super::{Context, Outcome};
use crate::catalogue::Pack;
use crate::coach::queens::search::{MAX_N, Method};
use crate::coach::queens::walk::{Frame, Listing, Walk};
use crate::model::Language;
use crate::problem::SpecialistName;

pub struct WalkRequest {
    pub pack: Option<PathBuf>,
    pub problem: Option<String>,
    /// The size of the board.
    pub n: usize,
    /// Without one, it is the whole walkthrough.
    pub approach: Option<Method>,
    pub language: Option<Language>,
}

/// Its frames are made as they are shown or serialised: at n=9 they would not fit in memory.
pub struct Walked {
    pub walk: Walk,
    pub approach: Option<Method>,
    pub language: Language,
    /// The code of each approach.
    pub listings: BTreeMap<Language, Vec<Listing>>,
}

pub fn walk(request: &WalkRequest, context: &Context) -> Outcome<Walked> {
    perform(context, |run| {
        let pack = run.pack(request.pack.as_deref())?;
        let problem = named_problem(&pack, request.problem.as_deref())?;
        ensure!(
            problem.specialist == Some(SpecialistName::Queens),
            "{} has no walkthrough; try `kata walk n-queens`",
            problem.title
        );
        ensure!((1..=MAX_N).contains(&request.n), "give a size from 1 to {MAX_N}");
        // The searches mirror the built-in references, so those are the code to show.
        let references = Pack::BuiltIn.references(&named_problem(&Pack::BuiltIn, None)?)?;
        let listings = Language::ALL.map(|it| Ok((it, Listing::all(&references, it)?)));
        Ok(Walked {
            walk: Walk::new(request.n),
            approach: request.approach,
            language: run.language(request.language),
            listings: listings.into_iter().collect::<Result<_>>()?,
        })
    })
}

impl Walked {
    /// The positions of the frames that were asked for.
    pub fn span(&self) -> Range<usize> {
        match self.approach {
            Some(approach) => self.walk.span(self.walk.search(approach).0),
            None => 0..self.walk.len(),
        }
    }

    /// The listing that a frame is about, and its line.
    pub fn code_of(&self, frame: &Frame) -> Option<(&Listing, usize)> {
        let listing = &self.listings[&self.language][frame.approach? as usize];
        Some((listing, listing.cues[&frame.cue?]))
    }
}

impl Serialize for Walked {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        let (_, search) = self.walk.search(self.approach.unwrap_or(Method::BoardScan));
        let titles = Vec::from_iter(self.walk.chapters.iter().map(|chapter| chapter.title));
        let mut fields = out.serialize_map(None)?;
        fields.serialize_entry("n", &self.walk.n)?;
        fields.serialize_entry("totals", &search.totals)?;
        fields.serialize_entry("chapters", &titles)?;
        fields.serialize_entry("frames", &Frames(self))?;
        fields.end()
    }
}

struct Frames<'a>(&'a Walked);

#[derive(Serialize)]
struct PlacedFrame<'a> {
    #[serde(flatten)]
    frame: Frame,
    file: Option<&'a str>,
    line: Option<usize>,
}

impl Serialize for Frames<'_> {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_seq(self.0.span().map(|position| {
            let frame = self.0.walk.frame(position);
            let (listing, line) = self.0.code_of(&frame).unzip();
            PlacedFrame { frame, file: listing.map(|listing| listing.file.as_str()), line }
        }))
    }
}
