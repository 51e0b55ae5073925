//! The slips that only Go allows.

use crate::syntax::Edit;
use crate::syntax::edit::filled;
use crate::syntax::part::{Call, Part};
use crate::syntax::repairs::Mistake;
use crate::syntax::repairs::layout::after;
use crate::syntax::repairs::proposals::Proposals;
use crate::syntax::repairs::types::Type;

/// A loop that gets positions for items, and a method that gets a copy of its object.
pub(super) fn of_part<'a>(out: &mut Proposals<'a>, part: Part<'a>) {
    if let Some(only) =
        part.field("left").filter(|it| part.is("range_clause") && it.items().len() == 1)
    {
        out.add(only, vec![Edit::new(only.start()..only.start(), "_, ")], Mistake::Keys, 1.6);
    }
    // A map gives 0 for a key that it lacks, and for one under which 0 is stored.
    if let Some([cell, _, zero]) = part.binary().filter(|_| part.role() == "condition")
        && zero.text() == "0"
        && cell.indexing().is_some_and(|(all, _)| out.type_of(all) == Some(Type::Map))
    {
        let edits = vec![Edit::new(part.span(), format!("_, ok := {}; ok", cell.text()))];
        out.add(cell, edits, Mistake::Falsy, 1.8);
    }
    // An item is read at an end of a queue or a stack, and stays there.
    if let Some((all, at)) = part.indexing().map(|(all, at)| (all.text(), at.text()))
        && let Some(step) = part.statement().filter(|it| it.is_one_line() && it.is_in_a_loop())
        && (at == "0" || at.starts_with(&format!("len({all})")))
    {
        let rest = filled(part.spelling().trimmed[usize::from(at != "0")], &[all]);
        out.add_about(
            all,
            step,
            vec![after(step, &format!("{all} = {rest}"))],
            Mistake::NotUpdated,
            2.5,
        );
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
    // A heap's own methods do not keep it in order.
    if let Some(own) =
        call.receiver.filter(|it| matches!(name, "Push" | "Pop") && it.text() != "heap")
    {
        let rest = String::from_iter(call.arguments.iter().map(|it| format!(", {}", it.text())));
        for address in ["", "&"] {
            out.replace(
                part,
                format!("heap.{name}({address}{}{rest})", own.text()),
                Mistake::Function,
                1.6,
            );
        }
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
