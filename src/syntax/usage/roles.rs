//! What a collection is used as.

use super::loops::{Iteration, within};
use super::terms::{Access, Term, indexed, is_among, name_of, peeled};
use crate::syntax::part::Part;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Adds,
    /// Java's `push`, which puts an item at the front of a deque.
    Pushes,
    TakesFirst,
    TakesLast,
    /// `pop()`: the last of a list, but the first of a queue.
    Pops,
    /// A library keeps it in the order of a heap.
    Sifts,
    /// It is given two indices.
    Table,
    /// Each item lists a node's neighbours. Where those are pairs, the node has this place in them.
    Graph(usize),
}

/// What `part` does with a variable.
pub(super) fn role(part: Part) -> Option<(String, Role)> {
    if part.is("slice_expression") {
        return reslicing(part);
    }
    if let Some(access) = Access::of(part).filter(|it| it.indices.len() == 2) {
        return Some((access.name, Role::Table));
    }
    let call = part.call()?;
    let (name, first) = (call.name.text(), call.arguments.first().copied());
    let by_argument = match (call.receiver.map(Part::text), name.trim_start_matches("std::")) {
        (_, "heappush" | "heappop" | "heapify" | "heapreplace" | "heappushpop")
        | (_, "heappush_max" | "heappop_max" | "heapify_max")
        | (Some("heap"), "Push" | "Pop" | "Init") => first.map(|it| (it, Role::Sifts)),
        (None, "push_heap" | "pop_heap" | "make_heap") => {
            Some((first?.call()?.receiver?, Role::Sifts))
        }
        (None, "append") => first.map(|it| (it, Role::Adds)),
        _ => None,
    };
    if let Some((subject, role)) = by_argument {
        return Some((name_of(subject)?, role));
    }
    let role = match (name, first.map(Part::text)) {
        ("push", _) if part.is("method_invocation") => Role::Pushes,
        ("append" | "push" | "push_back" | "emplace_back" | "add" | "addLast", _)
        | ("offer" | "offerLast" | "extend" | "enqueue", _) => Role::Adds,
        ("popleft" | "shift" | "poll" | "pollFirst" | "removeFirst" | "pop_front", None)
        | ("dequeue", None)
        | ("pop" | "remove", Some("0")) => Role::TakesFirst,
        ("pop_back" | "pollLast" | "removeLast", None) | ("pop", Some("-1")) => Role::TakesLast,
        ("pop", None) if part.is("call") => Role::TakesLast,
        ("pop", None) => Role::Pops,
        ("remove", Some(index)) if index.replace(' ', "").ends_with(".size()-1") => Role::TakesLast,
        _ => return None,
    };
    Some((name_of(call.receiver?)?, role))
}

/// Go's `queue = queue[1:]` and `stack = stack[:len(stack)-1]`.
fn reslicing(slice: Part) -> Option<(String, Role)> {
    let name = name_of(slice.field("operand")?)?;
    let [left, ..] = slice.parent().parent().assignment()?;
    within(left).any(|it| name_of(it).as_ref() == Some(&name)).then_some(())?;
    match (slice.field("start").map(Part::text), slice.field("end").map(Term::of)) {
        (Some("1"), None) => Some((name, Role::TakesFirst)),
        (None, Some(Term::Operation(_, "-"))) => Some((name, Role::TakesLast)),
        _ => None,
    }
}

/// `for v in graph[u]`, where `v` is then treated as a node: looked up, visited or queued.
/// Gives the graph's name, the neighbour's, and its place among the loop's names.
pub(super) fn neighbours<'a>(
    Iteration { whole, names, over, is_numbered }: &Iteration<'a>,
    is_worklist: &dyn Fn(&str) -> bool,
) -> Option<(String, &'a str, usize)> {
    // A default may follow, as in `graph.get(u) ?? []`.
    let over = peeled(*over).binary().map_or(*over, |[left, ..]| left);
    let graph = Access::of(over).filter(|it| it.indices.len() == 1)?.name;
    let names = names.get(usize::from(*is_numbered)..)?;
    let own = whole.function().and_then(own_name);
    let is_node = |part: Part| {
        let around = part.ancestors().find(|it| peeled(*it) != part).unwrap_or(part);
        let user = part.ancestors().find(|it| it.call().is_some() || indexed(*it).is_some());
        let is_looked_up = user.and_then(indexed).is_some_and(|(_, index)| peeled(index) == part);
        let is_passed = user.and_then(Part::call).is_some_and(|call| {
            let list = call.receiver.or(call.arguments.first().copied()).and_then(name_of);
            Some(call.name.text()) == own || list.is_some_and(|it| is_worklist(&it))
        });
        let is_operand = around.binary().is_some() || around.member().is_some();
        let is_opened = indexed(around).is_some_and(|(list, _)| peeled(list) == part);
        is_looked_up || is_passed && !is_operand && !is_opened
    };
    let flows = |name: &&str| whole.descendants().any(|it| it.text() == *name && is_node(it));
    let place = names.iter().position(flows)?;
    Some((graph, names[place], place))
}

/// A function's name, or that of the variable which holds it.
fn own_name<'a>(function: Part<'a>) -> Option<&'a str> {
    let holder = function.ancestors().find(|it| !it.is("expression_list"))?;
    let declared = function.field("declarator").filter(|it| it.is("function_declarator"));
    let own = function.field("name").or(declared.and_then(|it| it.field("declarator")));
    let held = || ["name", "declarator", "left"].iter().find_map(|role| holder.field(role));
    own.or_else(held).map(Part::text)
}

/// `node = node[letter]`: a variable moves down into its own value, by a key.
pub(super) fn descends(part: Part) -> bool {
    let Some([left, _, right]) = part.assignment() else { return false };
    let is_keyed = |it: Part| {
        indexed(it).is_some()
            || it
                .call()
                .is_some_and(|it| is_among(it.name.text(), "setdefault entry computeIfAbsent"))
    };
    let first_name = within(right).find(|it| it.is_name());
    left.is_name()
        && first_name.map(Part::text) == Some(left.text())
        && right.binary().is_none()
        && within(right).any(is_keyed)
}
