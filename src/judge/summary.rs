//! Puts a mismatch into a sentence.

use super::difference::{TreeDifference, first_index, is_same, place_in_tree};
use super::{Mismatch, misfit};
use crate::model::nodes::{END_OF_LEVEL, Node, Nodes};
use crate::model::text::{count, grouped, shorten, with_commas};
use crate::model::{NodeKind, Type, Value};
use crate::problem::Problem;

pub fn summarise(problem: &Problem, input: &[Value], mismatch: &Mismatch) -> String {
    let Mismatch { expected, actual, flaw, .. } = mismatch;
    if let Some(flaw) = flaw {
        return flaw.message.clone();
    }
    let fault = misfit(actual, &problem.signature.answer);
    let plain = format!("expected {}, got {}", expected.preview(40), actual.preview(40));
    if expected.as_list().is_none() || actual.as_list().is_none() {
        return match (expected.as_list(), fault) {
            (Some([_, ..]), _) => format!("expected a list, got {}", actual.preview(40)),
            (None, Some(fault)) if !matches!(actual, Value::Null) => format!("{plain}: {fault}"),
            _ => plain,
        };
    }
    let summary = match &problem.signature.answer {
        _ if problem.signature.plan.called_class().is_some() => of_calls(problem, input, mismatch),
        Type::Node(NodeKind::Tree) => of_trees(expected, actual),
        Type::Node(NodeKind::Graph) => of_graphs(expected, actual),
        Type::Node(NodeKind::Nary) => of_nary_trees(expected, actual),
        Type::Node(NodeKind::Multilevel) if actual.items().contains(&Value::Null) => None,
        Type::Node(_) => of_ordered(expected, actual, "node"),
        ty if *ty.leaf() == Type::Any => of_levels(expected, actual),
        _ => of_lists(problem, mismatch),
    };
    let summary = summary.unwrap_or(plain);
    fault.map_or(summary.clone(), |fault| format!("{summary}; {fault}"))
}

fn of_lists(problem: &Problem, mismatch: &Mismatch) -> Option<String> {
    let (Mismatch { expected, actual, .. }, noun) = (mismatch, problem.item());
    let (wanted, given, groups) = (expected.items().len(), actual.items().len(), mismatch.groups());
    if wanted == 0 {
        let got = if given == 1 { actual.preview(40) } else { count(given, noun) };
        return Some(format!("expected [], got {got}"));
    }
    if !problem.ignore_order.frees_outer() {
        let order = if groups.is_empty() {
            format!("the right {noun}s, in the wrong order; ")
        } else {
            String::new()
        };
        return Some(order + &of_ordered(expected, actual, noun)?);
    }
    let counts = groups.iter().map(|(label, items)| format!("{} {label}", grouped(items.len())));
    Some(format!(
        "expected {}, got {}: {}",
        count(wanted, noun),
        grouped(given),
        with_commas(counts)
    ))
}

fn of_ordered(expected: &Value, actual: &Value, noun: &str) -> Option<String> {
    let (wanted, given) = (expected.items(), actual.items());
    let at = first_index(expected, actual)?;
    let (mut place, mut pair) = (format!("index {}", grouped(at)), [wanted.get(at), given.get(at)]);
    if let [Some(row @ Value::List(cells)), Some(other @ Value::List(others))] = pair
        && cells.len() == others.len()
        && noun != "node"
        && let Some(column) = first_index(row, other)
    {
        (place, pair) = (format!("[{at}][{column}]"), [cells.get(column), others.get(column)]);
    }
    let [one, other] = pair.map(|item| item.map_or("nothing".into(), |item| item.preview(30)));
    let extent = match wanted.iter().zip(given).filter(|(a, b)| !is_same(a, b)).count() {
        _ if wanted.len() != given.len() => {
            format!(" ({}, not {})", count(given.len(), noun), grouped(wanted.len()))
        }
        1 => String::new(),
        differing => format!(" ({} of {} differ)", grouped(differing), count(wanted.len(), noun)),
    };
    Some(format!("at {place}, expected {one}, got {other}{extent}"))
}

fn of_trees(expected: &Value, actual: &Value) -> Option<String> {
    let TreeDifference { path, values, .. } = TreeDifference::of(expected, actual)?;
    let [one, other] = values.map(|value| value.map_or("no node".into(), |it| it.to_string()));
    Some(format!("at {}, expected {one}, got {other}", place_in_tree(&path?)))
}

fn of_nary_trees(expected: &Value, actual: &Value) -> Option<String> {
    let [Nodes(wanted), Nodes(given)] =
        [expected, actual].map(|tree| Nodes::read(NodeKind::Nary, tree).unwrap_or_default());
    let children = |node: &Node, nodes: &[Node]| {
        Value::List(node.links.iter().flatten().map(|&at| Value::Int(nodes[at].value)).collect())
    };
    let mut pairs = wanted.iter().zip(&given).take_while(|(one, other)| one.value == other.value);
    pairs.find_map(|(node, other)| {
        let (right, own) = (children(node, &wanted), children(other, &given));
        (right != own).then(|| {
            let (right, own) = (right.preview(30), own.preview(30));
            format!("node {} has the children {own}, expected {right}", node.value)
        })
    })
}

fn of_levels(expected: &Value, actual: &Value) -> Option<String> {
    let [wanted, given] =
        [expected, actual].map(|it| it.items().split(|item| item.as_text() == Some(END_OF_LEVEL)));
    let (at, (wanted, given)) =
        wanted.zip(given).enumerate().find(|(_, (one, other))| one != other)?;
    let chain = |level: &[Value]| {
        let values = Vec::from_iter(level.iter().take(20).map(Value::to_string));
        if level.is_empty() { "no node".into() } else { shorten(&values.join(" → "), 40) }
    };
    Some(format!(
        "on level {}, `next` leads through {}, expected {}",
        at + 1,
        chain(given),
        chain(wanted)
    ))
}

fn of_graphs(expected: &Value, actual: &Value) -> Option<String> {
    let at = first_index(expected, actual)?;
    let row =
        |graph: &Value| Some(graph.items().get(at).filter(|it| **it != Value::Null)?.preview(30));
    Some(match (at + 1, row(expected), row(actual)) {
        (node, Some(one), Some(other)) => {
            format!("node {node} has the neighbours {other}, expected {one}")
        }
        (node, Some(_), None) => format!("node {node} is missing"),
        _ => format!("expected {}, got more", count(expected.items().len(), "node")),
    })
}

fn of_calls(problem: &Problem, input: &[Value], mismatch: &Mismatch) -> Option<String> {
    let at = first_index(mismatch.expected, mismatch.actual)?;
    let call = *problem.signature.calls(input).get(at)?;
    let (expected, actual) = (mismatch.expected.items().get(at)?, mismatch.actual.items().get(at)?);
    let (call, expected, actual) = (call.preview(20), expected.preview(30), actual.preview(30));
    Some(format!("at call {}, {call} → {actual}, expected {expected}", grouped(at + 1)))
}
