//! The walkthrough of N-Queens, which has a search of its own.

use std::collections::BTreeMap;
use std::ops::Range;

use anyhow::{Context, Result, ensure};
use serde::ser::SerializeMap;
use serde::{Serialize, Serializer};

use super::run::named_problem;
use crate::catalogue::Pack;
use crate::coach::queens::search::{MAX_N, Method};
use crate::coach::queens::walk::{Frame, Listing, Walk};
use crate::model::Language;
use crate::model::text::with_commas;

/// Its frames are made as they are shown or serialised: at n=9 they would not fit in memory.
pub struct QueensWalk {
    pub walk: Walk,
    /// Without one, it is the whole walkthrough.
    pub approach: Option<Method>,
    pub language: Language,
    /// The code of each approach.
    pub listings: BTreeMap<Language, Vec<Listing>>,
}

impl QueensWalk {
    pub(in crate::app) fn new(
        n: usize,
        approach: Option<&str>,
        language: Language,
    ) -> Result<Self> {
        ensure!((1..=MAX_N).contains(&n), "give a size from 1 to {MAX_N}");
        let method = |id| {
            let known = with_commas(Method::ALL.map(Method::id));
            let found = Method::ALL.into_iter().find(|it| it.id() == id);
            found.with_context(|| format!("there is no such approach; choose from {known}"))
        };
        let approach = approach.map(method).transpose()?;
        // The searches mirror the built-in references, so those are the code to show.
        let references = Pack::BuiltIn.references(&named_problem(&Pack::BuiltIn, None)?)?;
        let listings = Language::ALL.map(|it| Ok((it, Listing::all(&references, it)?)));
        let listings = listings.into_iter().collect::<Result<_>>()?;
        Ok(Self { walk: Walk::new(n), approach, language, listings })
    }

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

impl Serialize for QueensWalk {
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

struct Frames<'a>(&'a QueensWalk);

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
