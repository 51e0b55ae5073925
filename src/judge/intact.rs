//! What a solution changed in the nodes that it was only to copy.

use super::links::Found;
use crate::model::NodeKind;
use crate::model::nodes::Nodes;
use crate::model::text::{shorten, with_commas};

/// Where a link leads.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Target {
    Nothing,
    /// A place in the original.
    Own(usize),
    /// A node that the solution made, with its value.
    New(i64),
}

/// The first change, going out from the first node. Nodes go by their origin and not by their value,
/// since a link that now leads into the copy reads just as it did. `first` is the origin of that node.
pub(super) fn change(before: &Nodes, after: &Found, first: usize) -> Option<String> {
    let kind = after.kind;
    let place = |at: usize| after.origins[at]?.checked_sub(first).filter(|&it| it < before.0.len());
    let target = |link: &Option<usize>| match *link {
        None => Target::Nothing,
        Some(at) => place(at).map_or(Target::New(after.value(at)), Target::Own),
    };
    let named = |target: &Target| match *target {
        Target::Nothing => "null".to_owned(),
        Target::New(value) => format!("a new {value}"),
        Target::Own(at) if kind.link_list().is_some() => before.0[at].value.to_string(),
        Target::Own(at) => format!("{} (index {at})", before.0[at].value),
    };
    let listed = |targets: &[Target]| shorten(&with_commas(targets.iter().map(named)), 60);
    after.nodes.0.iter().enumerate().find_map(|(at, now)| {
        let was = &before.0[place(at)?];
        let node = || place(at).map(|own| named(&Target::Own(own)));
        if now.value != was.value {
            return Some(format!("node {} now has the value {}", node()?, now.value));
        }
        let mut old =
            Vec::from_iter(was.links.iter().map(|it| it.map_or(Target::Nothing, Target::Own)));
        let mut new = Vec::from_iter(now.links.iter().map(target));
        if kind == NodeKind::Graph {
            old.sort();
            new.sort();
        }
        if let Some(field) = kind.link_list().filter(|_| old != new) {
            let (old, new) = (listed(&old), listed(&new));
            return Some(format!("the `{field}` of {} were [{old}], and are [{new}]", node()?));
        }
        let side = old.iter().zip(&new).position(|(old, new)| old != new)?;
        let (field, old, new) = (kind.links()[side], named(&old[side]), named(&new[side]));
        Some(format!("the `{field}` of {} was {old}, and is {new}", node()?))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_change_is_named() {
        let (graph, list) =
            ((NodeKind::Graph, "[[2,3],[1],[1]]"), (NodeKind::Random, "[[7,1],[7,null]]"));
        let table = [
            (graph, "[0,1,2,1,2, 2,3,1,0, 1,2,1,0]", None),
            (graph, "[0,1,2,1,2, 1,2,1,0, 2,-3,1,0]", Some("node 3 now has the value -3")),
            (graph, "[0,1,1,1, 1,2,1,0]", Some("the `neighbors` of 1 were [2, 3], and are [2]")),
            (
                graph,
                "[0,1,2,1,2, 1,2,1,0, -1,3,1,0]",
                Some("the `neighbors` of 1 were [2, 3], and are [2, a new 3]"),
            ),
            (list, "[0,7,2,1,1, 1,7,2,-1,-1]", None),
            (
                list,
                "[0,7,2,1,1, -1,7,2,-1,-1]",
                Some("the `next` of 7 (index 0) was 7 (index 1), and is a new 7"),
            ),
            (
                list,
                "[0,7,2,1,1, 1,7,2,-1,0]",
                Some("the `random` of 7 (index 1) was null, and is 7 (index 0)"),
            ),
            (
                (NodeKind::Nary, "[1,null,2]"),
                "[0,1,0]",
                Some("the `children` of 1 were [2], and are []"),
            ),
        ];
        for ((kind, input), sent, wanted) in table {
            let before = Nodes::read(kind, &serde_json::from_str(input).unwrap()).unwrap();
            let after = Found::read(kind, &serde_json::from_str(sent).unwrap()).unwrap();
            assert_eq!(change(&before, &after, 0).as_deref(), wanted, "{sent}");
        }
    }
}
