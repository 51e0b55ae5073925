//! Instruments a file for `kata trace`: each named function tells the recorder of its call, its
//! steps and its result. Text is only ever inserted, and never a line break, so no line moves.

use super::Source;
use super::edit::apply;
use super::retreat::Layout;
pub use super::retreat::Objection;
use super::site::{Extent, STATE, Site, Wrap, insertions};
use super::steps::{Concessions, Steps, steps};

/// The walker of steps recurses.
const MAX_NESTING: usize = 200;
/// After so many failed builds, a variable that is blamed leaves its whole function.
const CAREFUL_BUILDS: usize = 4;
/// After so many, no more variables give way.
const VARIABLE_BUILDS: usize = 6;
/// After so many, functions no longer give way one by one.
const SINGLE_BUILDS: usize = 10;

/// As much tracing as a file is not yet known to refuse.
pub struct Tracing {
    text: String,
    /// The same, as the parser is to see it.
    source: Source,
    /// In the order of the text. There are none where the interpreter reports each call.
    sites: Vec<Site>,
    shapes: Vec<Wrap>,
    given: Concessions,
    layout: Layout,
    failed_builds: usize,
    /// Each variable that has left a function, with that function's number.
    dropped: Vec<(String, usize)>,
}

/// What a trace lacks. A function is its name and its line.
#[derive(Default)]
pub struct Missing<'a> {
    pub calls: Vec<(&'a str, usize)>,
    pub lines: Vec<(&'a str, usize)>,
    /// Each with the name of its function.
    pub variables: Vec<(&'a str, &'a str)>,
}

impl Tracing {
    pub fn new(file: &Source) -> Self {
        let (probes, text) = (&file.dialect().probes, file.text.clone());
        let readable = probes.steps.map_or_else(|| text.clone(), |it| (it.readable)(&text));
        let source = Source::parse(file.language, readable);
        let mut sites = (probes.sites)(&source);
        if source.nests_deeper_than(MAX_NESTING) {
            sites.iter_mut().for_each(|site| site.extent = Extent::Calls);
        }
        let shapes = probes.steps.map(|it| (it.shapes)(&source)).unwrap_or_default();
        let (given, layout, dropped) = Default::default();
        Self { text, source, sites, shapes, given, layout, failed_builds: 0, dropped }
    }

    pub fn instrumented(&mut self) -> String {
        let table = self.source.dialect().probes.steps.filter(|_| self.has(Extent::Lines));
        let found = table.map(|table| steps(&self.source, table, &self.sites, &self.given));
        let Steps { wraps: mut stepped, states, mentions } = found.unwrap_or_default();
        let mut wraps = self.shapes.clone();
        stepped.reverse();
        for (at, site) in self.sites.iter().enumerate().filter(|it| it.1.extent != Extent::Nothing)
        {
            let state = states.iter().find(|it| it.0 == at).map(|it| format!("{}; ", it.1));
            let before = site.opening.before.replace(STATE, &state.unwrap_or_default());
            wraps.push(Wrap { before, ..site.opening.clone() });
            wraps.extend(stepped.iter().filter(|it| it.0 == at).map(|it| it.1.clone()));
            wraps.extend(site.wraps.iter().cloned());
        }
        self.layout = Layout { edits: insertions(wraps), mentions };
        apply(&self.text, self.layout.edits.clone())
    }

    /// Gives up the least that may answer the compiler: some variables, or else a function's
    /// steps, or else its calls. False if nothing is left to give up.
    pub fn retreat(&mut self, objections: &[Objection]) -> bool {
        self.failed_builds += 1;
        self.failed_builds <= VARIABLE_BUILDS && self.drop_variables(objections)
            || self.failed_builds <= SINGLE_BUILDS && self.drop_blamed(objections)
            || self.drop_many()
    }

    pub fn missing(&self) -> Missing<'_> {
        let with = |extent| {
            let sites = self.sites.iter().filter(|site| site.extent == extent);
            sites.map(|site| (&*site.name, site.line)).collect()
        };
        let dropped = self.dropped.iter().filter(|it| self.sites[it.1].extent == Extent::Lines);
        let variables = dropped.map(|(name, at)| (&**name, &*self.sites[*at].name)).collect();
        Missing { calls: with(Extent::Nothing), lines: with(Extent::Calls), variables }
    }

    fn has(&self, extent: Extent) -> bool {
        self.sites.iter().any(|site| site.extent == extent)
    }

    fn drop_variables(&mut self, objections: &[Objection]) -> bool {
        let (tried, is_hasty) = (self.given.clone(), self.failed_builds > CAREFUL_BUILDS);
        let mut has_dropped = false;
        for objection in objections {
            let given = (&tried, &mut self.given);
            has_dropped |= self.layout.concede(&self.source, objection, given, is_hasty);
        }
        for mention in &self.layout.mentions {
            let named = (mention.name.clone(), mention.site);
            if self.given.within.contains(&(mention.id, mention.site))
                && !self.dropped.contains(&named)
            {
                self.dropped.push(named);
            }
        }
        has_dropped
    }

    fn drop_blamed(&mut self, objections: &[Objection]) -> bool {
        let (source, shapes) = (&self.source, self.shapes.len());
        let is_blamed = |offset| objections.iter().any(|it| it.line == source.line_at(offset));
        self.shapes
            .retain(|it| !is_blamed(if it.after.is_empty() { it.span.start } else { it.span.end }));
        if self.shapes.len() < shapes {
            return true;
        }
        // The last that holds a line is the innermost. Errors after the first may follow from it.
        let holder = |objection: &Objection| {
            let mut sites = self.sites.iter();
            sites.rposition(|it| it.extent != Extent::Nothing && it.holds(objection.line))
        };
        let Some(site) = objections.iter().find_map(holder).map(|at| &mut self.sites[at]) else {
            return false;
        };
        site.extent = if site.extent == Extent::Lines { Extent::Calls } else { Extent::Nothing };
        true
    }

    fn drop_many(&mut self) -> bool {
        if !std::mem::take(&mut self.shapes).is_empty() {
            return true;
        }
        let (has_lines, mut has_dropped) = (self.has(Extent::Lines), false);
        for site in &mut self.sites {
            if site.extent == Extent::Lines {
                (site.extent, has_dropped) = (Extent::Calls, true);
            } else if !has_lines && site.is_closure && site.extent == Extent::Calls {
                (site.extent, has_dropped) = (Extent::Nothing, true);
            }
        }
        has_dropped
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::model::Language;

    /// A function with a closure. A space is where a line may break, and `@` where noise may stand.
    fn sample(language: Language) -> &'static str {
        match language {
            Language::Rust => {
                "fn f( a: i32 ) -> Vec< i32 > { @ let g = | b | -> u8 { b @ }; return g( a ); @ }"
            }
            Language::Cpp => {
                "const map< int, int > * f( int a ) { @ auto g = [&]( int b ) { @ return b; }; return { a }; }"
            }
            Language::Java => {
                "class S { List< T > f( int a ) { @ F g = b -> b @ + 1; return g.h( a ); @ } }"
            }
            Language::Go => {
                "func\tf( a\tint, )\t( int, bool, )\t{ @ g\t:= func(b\tint)\tint{ @ }; }"
            }
            _ => "function* f( a, [ b ] ) { @ const g = c\t=> c @ + 1; return\tyield\tg( a ); @ }",
        }
    }

    /// A function with each kind of statement.
    fn statements(language: Language) -> &'static str {
        match language {
            Language::Rust => {
                "struct P { x: u8 } fn f( a: u8 ) { let b; 'o: for i in 0..a { @ if i > 1 { continue 'o } \
                 else if let Some( c ) = g( ) { b = c; break; } match i { 0 => g( ), _ => return, } } }"
            }
            Language::Cpp => {
                "struct P { int x; P( ) { } }; int f( int a ) { int b[ a ]; o: for ( int i : b ) @ \
                 if ( i ) continue; else do a--; while ( a ); switch ( a ) { case 1: goto o; } return a; }"
            }
            Language::Java => {
                "class S { int f( int a ) { int b; o: for ( ;; ) @ if ( a > 1 ) continue o; else do b = a--; \
                 while ( a > 0 ); switch ( a ) { case 1 -> a++; } try { } finally { } return a; } }"
            }
            Language::Go => {
                "func\tf( a\tint, )\tint{ o: for\ti\t:= range\ta{ @ if\tb\t:= i; b\t> 1{ continue\to }else\tif\ta>0{ \
                 break }; switch{ case\ta\t> 1: a--; } }; return\ta }"
            }
            _ => {
                "function f( a ) { let[ b ]= a; o: for ( var\ti\tof a ) @ if ( i ) continue\to; else do b--; \
                 while ( b ); switch ( a ) { case 1: break; } try { } catch { } return\tb }"
            }
        }
    }

    fn assert_no_line_moves(tracing: &mut Tracing) -> Result<(), TestCaseError> {
        let edited = tracing.instrumented();
        prop_assert_eq!(edited.split('\n').count(), tracing.text.split('\n').count());
        for (new, old) in edited.split('\n').zip(tracing.text.split('\n')) {
            prop_assert!(holds_in_order(new, old), "{old} became {new}");
        }
        Ok(())
    }

    fn holds_in_order(whole: &str, part: &str) -> bool {
        let mut rest = whole.chars();
        part.chars().all(|wanted| rest.any(|it| it == wanted))
    }

    proptest! {
        #![proptest_config(crate::model::seeded())]

        #[test]
        fn instrumenting_moves_no_line(
            gaps in prop::collection::vec(" | | |\n|\r\n| // 皇\n| /\\* \n \\*/ ", 40),
            noise in "|([(){};,\"\n]|return |皇|=>|->){0,4}",
        ) {
            for language in Language::ALL.into_iter().filter(|it| *it != Language::Python) {
                let words = sample(language).split(' ').zip(&gaps);
                let text: String = words.flat_map(|(word, gap)| [word, gap]).collect();
                let source = Source::parse(language, text.replace('@', &noise));
                let mut tracing = Tracing::new(&source);
                // JavaScript's grammar takes a comment of several lines for the end of a statement.
                let is_misread = matches!(language, Language::JavaScript | Language::TypeScript) && source.text.contains("/*");
                prop_assert!(!noise.is_empty() || is_misread || tracing.sites.len() == 2, "{}", source.text);
                assert_no_line_moves(&mut tracing)?;
            }
        }

        #[test]
        #[ignore = "full run"]
        fn steps_move_no_line_and_any_retreat_ends(
            gaps in prop::collection::vec(" | | |\n|\r\n| // 皇\n", 80),
            noise in "|||([(){};,\"\n]|break |else |皇){0,3}",
            blamed in prop::collection::vec((0..30usize, 0..4000usize, 0..4000usize), 1..4),
        ) {
            for language in Language::ALL.into_iter().filter(|it| *it != Language::Python) {
                let words = statements(language).split(' ').zip(&gaps);
                let text: String = words.flat_map(|(word, gap)| [word, gap]).collect();
                let mut tracing = Tracing::new(&Source::parse(language, text.replace('@', &noise)));
                assert_no_line_moves(&mut tracing)?;
                prop_assert!(!noise.is_empty() || tracing.layout.mentions.len() > 8, "{text}");
                let objection = |&(line, at, other): &(usize, usize, usize)| {
                    let (span, others) = (Some(at..at + 1), Vec::from_iter(Some(other..other + 1)));
                    Objection { line, span, others, ..Objection::default() }
                };
                while tracing.retreat(&Vec::from_iter(blamed.iter().map(objection))) {
                    prop_assert!(tracing.failed_builds <= SINGLE_BUILDS + 3);
                    assert_no_line_moves(&mut tracing)?;
                }
            }
        }
    }
}
