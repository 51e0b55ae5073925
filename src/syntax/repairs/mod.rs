//! Small edits that may mend a file, in any language. Each file here proposes one family of them.
//!
//! An edit has a cost: about 1 for the slips that people make every day, and 6 for a long shot.
//! It need not be well typed, or even well formed, since every one is tried.

mod additions;
mod analogies;
pub(super) mod answers;
mod branches;
pub(super) mod calls;
pub(super) mod changes;
pub(super) mod collections;
pub(super) mod comparators;
pub(super) mod conditions;
mod constants;
mod directions;
mod endings;
mod entries;
mod exchanges;
mod flow;
mod formulas;
mod guards;
mod hazards;
mod idioms;
mod intent;
pub(super) mod layout;
mod leftovers;
mod literals;
mod lookups;
mod marks;
mod memo;
mod mistake;
mod operators;
mod order;
mod progress;
pub(super) mod proposals;
mod questions;
mod rounds;
pub(super) mod spelling;
mod stale;
mod steps;
mod tables;
#[cfg(test)]
mod tests;
pub(super) mod types;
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
    let plainer = source.dialect().repairs.plainer.map(|it| it(Part::root(&Outline::of(source))));
    let plainer = plainer.map(|text| source.with_tree_of(Source::parse(source.language, text)));
    let outline = Outline::of(plainer.as_ref().unwrap_or(source));
    let root = Part::root(&outline);
    let mut out = Proposals::new(root);
    for part in root.descendants().take_while(|_| is_wanted()) {
        if part.is_token() {
            operators::of_token(&mut out, part);
            continue;
        }
        operators::of_expression(&mut out, part);
        constants::propose(&mut out, part);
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
        analogies::propose(&mut out, part);
        branches::propose(&mut out, part);
        entries::propose(&mut out, part);
        hazards::propose(&mut out, part);
        lookups::propose(&mut out, part);
        marks::propose(&mut out, part);
        progress::propose(&mut out, part);
        stale::propose(&mut out, part);
        literals::propose(&mut out, part);
        endings::propose(&mut out, part);
        exchanges::propose(&mut out, part);
        formulas::propose(&mut out, part);
        steps::propose(&mut out, part);
    }
    literals::alphabet(&mut out, root);
    let intent = Intent::of(root, &out.names);
    out.finish(|repair| intent.extra_cost(repair))
}
