//! Small edits that may mend a file, in any language. Each file here proposes one family of them.
//!
//! An edit has a cost: about 1 for the slips that people make every day, and 6 for a long shot.
//! It need not be well typed, or even well formed, since every one is tried.

mod additions;
mod answers;
pub(super) mod calls;
pub(super) mod collections;
pub(super) mod comparators;
mod conditions;
mod flow;
mod guards;
mod intent;
pub(super) mod layout;
mod leftovers;
mod memo;
mod mistake;
mod operators;
mod order;
pub(super) mod proposals;
mod questions;
mod rounds;
pub(super) mod spelling;
mod tables;
mod undo;
mod values;
mod width;
mod wording;

pub use mistake::Mistake;
pub use proposals::Repair;

use self::intent::Intent;
use self::proposals::Proposals;
use super::Source;
use super::outline::Outline;
use super::part::Part;

/// The cheapest first. It stops early once `is_wanted` says no.
pub fn repairs(source: &Source, is_wanted: impl Fn() -> bool) -> Vec<Repair> {
    let outline = Outline::of(source);
    let root = Part::root(&outline);
    let mut out = Proposals::new(root);
    for part in root.descendants().take_while(|_| is_wanted()) {
        if part.is_token() {
            operators::of_token(&mut out, part);
            continue;
        }
        operators::of_expression(&mut out, part);
        values::propose(&mut out, part);
        additions::propose(&mut out, part);
        width::propose(&mut out, part);
        calls::propose(&mut out, part);
        collections::propose(&mut out, part);
        guards::propose(&mut out, part);
        conditions::propose(&mut out, part);
        flow::propose(&mut out, part);
        order::propose(&mut out, part);
        leftovers::propose(&mut out, part);
        undo::propose(&mut out, part);
        answers::propose(&mut out, part);
        memo::propose(&mut out, part);
        tables::propose(&mut out, part);
        rounds::propose(&mut out, part);
        comparators::propose(&mut out, part);
    }
    let intent = Intent::of(root, &out.names);
    out.finish(|repair| intent.extra_cost(repair))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::model::Language;
    use crate::syntax::apply;

    const PIECES: &str = "(def f\\(a, b\\):\n |void f\\(int a\\) \\{|fn f\\(a: u8\\) \\{|func f\\(a int\\) \\{|\
        function f\\(a\\) \\{|if |for a in |while |else|return |f\\(a\\)|a\\[b\\]|a\\.add\\(b\\)|a = |'皇'|\
        9223372036854775807|[ab01<+*,:;(){}\n \u{a0}]){0,24}";

    proptest! {
        #![proptest_config(crate::model::seeded())]

        #[test]
        fn every_repair_changes_the_text_at_a_place_in_it(text in PIECES, language in 0..Language::ALL.len()) {
            let source = Source::parse(Language::ALL[language], text.clone());
            let all = repairs(&source, || true);
            prop_assert!(all.is_sorted_by(|a, b| a.cost <= b.cost));
            for repair in all {
                prop_assert!(!repair.places.is_empty() && repair.places.iter().all(|&at| at <= text.len()));
                prop_assert_ne!(&apply(&text, repair.edits), &text);
            }
        }
    }
}
