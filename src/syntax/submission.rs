//! The part of a file that is judged: a plug-in's region, and the last of several solutions.

use std::ops::Range;

use super::edit::blanked;
use super::replaced::{Repeat, Replaced};
use super::{Source, hidden, region};
use crate::model::Language;

pub struct Submission {
    /// The file with the rest blanked, so that its lines keep their numbers.
    pub source: Source,
    pub repeats: Vec<Repeat>,
    /// The file as it was saved, if that differs.
    whole: Option<Source>,
    /// Earlier `Solution` classes that can stay in the text, but are not called.
    shadowed: Vec<Range<usize>>,
}

impl Submission {
    pub fn read(language: Language, text: &str) -> Self {
        let (mut source, mut whole) = (Source::parse(language, text.to_owned()), None);
        let mut leave_out = |source: &mut Source, spans: Vec<Range<usize>>| {
            if !spans.is_empty() {
                let rest = Source::parse(language, blanked(&source.text, spans));
                whole.get_or_insert(std::mem::replace(source, rest));
            }
        };
        let outside = region::outside(&source);
        leave_out(&mut source, outside);
        let stand_ins = hidden::stand_ins(&source);
        leave_out(&mut source, stand_ins);
        let Replaced { repeats, clashing, mut shadowed } =
            (source.dialect().judged.replaced)(&source);
        shadowed.sort_by_key(|span| span.start);
        leave_out(&mut source, clashing);
        Self { source, repeats, whole, shadowed }
    }

    pub fn whole(&self) -> &Source {
        self.whole.as_ref().unwrap_or(&self.source)
    }

    /// Those that can be called.
    pub fn functions(&self) -> Vec<super::Function> {
        let mut functions = self.source.functions();
        functions.retain(|function| {
            let next = self.shadowed.partition_point(|span| span.end <= function.span.start);
            self.shadowed.get(next).is_none_or(|span| function.span.start < span.start)
        });
        for function in &mut functions {
            if let Some(name) = hidden::usual_name(&self.source, function) {
                function.name = name;
            }
        }
        functions
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::syntax::{go, highlight, java, javascript};

    const PIECES: &str = "([\"'`\\\\/*#(){};\n \u{a0}]|r#|f\\(|皇|def |fn |func |func main|package p|type T struct|class Solution ?[:{]|\
        impl Solution \\{|export default |import a|public |const f=x=>|\n#if 0\n|\n#endif\n|\
        \n(//|#) @lc code=(start|end)\n){0,30}";

    proptest! {
        #![proptest_config(crate::model::seeded())]

        #[test]
        fn no_text_moves_a_line(text in PIECES) {
            let lines = |text: &str| text.matches('\n').count();
            for language in Language::ALL {
                let submission = Submission::read(language, &text);
                let source = &submission.source;
                prop_assert_eq!((source.text.len(), lines(&source.text)), (text.len(), lines(&text)));
                prop_assert!(submission.functions().iter().all(|it| it.line <= 1 + lines(&text)));
                prop_assert_eq!(lines(&javascript::as_script(source)), lines(&text));
                prop_assert_eq!(lines(&java::in_any_file(source)), lines(&text));
                prop_assert_eq!(lines(&go::as_part_of_main(source)), lines(&text));
                prop_assert!(go::unbound_selectors(source).iter().all(|it| text.contains(it.owner)));
                prop_assert_eq!(highlight(language, &text).len(), 1 + lines(text.trim_end()));
            }
        }
    }
}
