//! Instruments a file for `kata trace`: each named function tells the recorder of its call and of
//! its result. Text is only ever inserted, and never a line break, so no line moves.

use std::cmp::Reverse;

use super::Source;
use super::edit::{Edit, apply};
pub use super::site::Site;
use super::site::Wrap;

/// In the order of the text. There are none where the interpreter reports each call.
pub fn sites(source: &Source) -> Vec<Site> {
    (source.dialect().probes.sites)(source)
}

pub fn instrumented(source: &Source, sites: &[Site]) -> String {
    let mut wraps = Vec::from_iter(sites.iter().flat_map(|site| &site.wraps));
    wraps.sort_by_key(|wrap| (wrap.span.start, Reverse(wrap.span.end)));
    let closing = |wrap: &Wrap| Edit::new(wrap.span.end..wrap.span.end, &wrap.after);
    // Edits at one place keep their order, so an inner wrap must be closed before an outer one.
    let (mut edits, mut open) = (Vec::new(), Vec::<&Wrap>::new());
    for wrap in wraps {
        while let Some(ended) = open.pop_if(|it| it.span.end <= wrap.span.start) {
            edits.push(closing(ended));
        }
        edits.push(Edit::new(wrap.span.start..wrap.span.start, &wrap.before));
        open.push(wrap);
    }
    edits.extend(open.into_iter().rev().map(closing));
    apply(&source.text, edits)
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
                let sites = sites(&source);
                // JavaScript's grammar takes a comment of several lines for the end of a statement.
                let is_misread = matches!(language, Language::JavaScript | Language::TypeScript) && source.text.contains("/*");
                prop_assert!(!noise.is_empty() || is_misread || sites.len() == 2, "{}", source.text);
                let edited = instrumented(&source, &sites);
                prop_assert_eq!(edited.split('\n').count(), source.text.split('\n').count());
                for (new, old) in edited.split('\n').zip(source.text.split('\n')) {
                    prop_assert!(holds_in_order(new, old), "{old} became {new}");
                }
            }
        }
    }
}
