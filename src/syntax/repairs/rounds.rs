//! A loop that counts its rounds, and takes a last one in which nothing happens.

use super::Mistake;
use super::changes::test_of;
use super::layout::guarded;
use super::proposals::Proposals;
use crate::syntax::Edit;
use crate::syntax::names::Holds;
use crate::syntax::part::Part;

pub fn propose<'a>(out: &mut Proposals<'a>, whole: Part<'a>) {
    let Some(body) = whole.body().filter(|_| whole.is_loop()) else { return };
    let Some(test) = test_of(whole) else { return };
    if !body.descendants().any(Part::is_loop) {
        return;
    }
    let spelling = whole.spelling();
    for step in body.statements() {
        let Some(counter) = stepped(step, ["++", "+="]) else { continue };
        let left = body.descendants().filter_map(|it| stepped(it, ["--", "-="]));
        for left in left.filter(|it| out.fits(*it, whole)).collect::<Vec<_>>() {
            let more = format!(" {} {} > 0", spelling.and, left.text());
            let edits = vec![Edit::new(test.end()..test.end(), more)];
            out.add_about(counter.text(), test, edits, Mistake::ExtraRound, 1.0);
        }
        let queues = test.subtree().filter(|it| out.names.variable(*it).is_some());
        for queue in queues.filter(|it| out.holds(*it) != Holds::Number).collect::<Vec<_>>() {
            let [_, has_more] = spelling.emptiness(queue.text(), out.type_of(queue));
            let edits = vec![Edit::new(step.span(), guarded(step, &has_more, step.text()))];
            out.add_about(counter.text(), step, edits, Mistake::ExtraRound, 1.5);
        }
    }
}

/// The variable that the statement `step` changes with one of `signs`.
fn stepped<'a>(step: Part<'a>, signs: [&str; 2]) -> Option<Part<'a>> {
    let inner = if step.is("expression_statement") { *step.items().first()? } else { step };
    let pieces = inner.pieces();
    let has_sign = pieces.iter().any(|it| it.is_token() && signs.contains(&it.text()));
    inner.items().first().map(|it| it.bare()).filter(|it| has_sign && it.is_name())
}
