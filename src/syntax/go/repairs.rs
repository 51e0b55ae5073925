//! The slips that only Go allows.

use crate::syntax::Edit;
use crate::syntax::part::{Call, Part};
use crate::syntax::repairs::Mistake;
use crate::syntax::repairs::proposals::Proposals;

/// A loop that gets positions for items, and a method that gets a copy of its object.
pub(super) fn of_part<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    if let Some(only) =
        part.field("left").filter(|it| part.is("range_clause") && it.items().len() == 1)
    {
        out.add(only, vec![Edit::new(only.start()..only.start(), "_, ")], Mistake::Keys, 1.6);
    }
    if part.parent().role() == "receiver"
        && let [name, owner] = part.items()[..]
        && owner.is("type_identifier")
    {
        let edits = vec![Edit::new(owner.start()..owner.start(), "*")];
        out.add_about(name.text(), part, edits, Mistake::UnseenChange, 1.0);
    }
}

pub(super) fn of_call<'a>(out: &mut Proposals<'a>, part: Part<'a>, call: &Call<'a>, name: &str) {
    // It has that many zeros already, where only room for them is meant.
    if let ("make", [_, size]) = (name, &call.arguments[..]) {
        out.add(part, vec![Edit::new(size.start()..size.start(), "0, ")], Mistake::Prefilled, 1.8);
    }
    // What `append` gives may share its array with what it was given.
    if name == "append" && part.parent().is("argument_list") {
        out.replace(part, format!("slices.Clone({})", part.text()), Mistake::MissingCopy, 1.8);
    }
    // A division of whole numbers is converted only once it is rounded.
    if let ("float64", [only]) = (name, &call.arguments[..])
        && let Some([left, "/", right]) = only.binary().map(|it| it.map(Part::text))
    {
        out.replace(part, format!("float64({left}) / float64({right})"), Mistake::Rounding, 1.4);
    }
}
