//! The part of a value that is worth drawing, with what differs marked. Reports draw it.

use serde::Serialize;

use super::difference::{TreeDifference, first_index, is_same, place_in_tree};
use crate::model::nodes::Nodes;
use crate::model::{Call, NodeKind, Role, Signature, Type, Value};

const CHAIN_NODES: usize = 16;
const TREE_LEVELS: usize = 7;
/// Above a tree's marked node, and before the marked item of anything else.
const CONTEXT: usize = 4;
const GRID_SIDE: usize = 12;
const GRAPH_ROWS: usize = 8;
const CALLS: usize = 10;
const TEXT_WIDTH: usize = 400;

#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum Figure {
    /// As the website writes it.
    Text(String),
    Chain(Chain),
    Tree(Tree),
    Grid(Grid),
    Graph(Graph),
    Calls(Calls),
}

/// A stretch of a linked list.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Chain {
    /// The index of the first that is kept.
    pub start: usize,
    pub values: Vec<i64>,
    /// For each, the index that its `random` leads to. Empty for a plain list.
    pub random: Vec<Option<usize>>,
    pub length: usize,
    /// The index and the value of the node that the last one links back to.
    pub cycle: Option<(usize, i64)>,
    /// An index, which may be just past the end.
    pub marked: Option<usize>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Tree {
    /// Where the top stands, if it is not the root.
    pub under: Option<String>,
    pub top: Option<Branch>,
    /// The number of nodes in the whole tree.
    pub size: usize,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Branch {
    /// `None` for a marked place that has no node.
    pub value: Option<i64>,
    pub is_marked: bool,
    pub leads_to_mark: bool,
    pub children: [Option<Box<Branch>>; 2],
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Grid {
    /// The row and the column of the first cell that is kept, and how many of each there are.
    pub start: [usize; 2],
    pub size: [usize; 2],
    /// Each with whether it is marked.
    pub cells: Vec<Vec<(Value, bool)>>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Graph {
    /// The index of the first row that is kept.
    pub start: usize,
    /// Each node's neighbours, or null if it is missing.
    pub rows: Vec<Value>,
    pub length: usize,
    pub marked: Option<usize>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "CallList"))]
pub struct Calls {
    /// The constructor, and the last calls.
    pub shown: Vec<ShownCall>,
    /// How many stand between the two.
    pub left_out: usize,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ShownCall {
    pub call: String,
    pub result: Option<String>,
    /// Only for a wrong result.
    pub expected: Option<String>,
}

/// Each field of `input` with its name. A list of calls is one figure, without a name.
pub fn of_input(signature: &Signature, input: &[Value]) -> Vec<(String, Figure)> {
    let calls = signature.calls(input);
    if !calls.is_empty() {
        return vec![(String::new(), Figure::Calls(Calls::of(&calls, &Value::Null, None)))];
    }
    let figure = |at: usize| {
        let cycle = (signature.fields.iter().zip(input))
            .find(|(field, _)| field.role == Role::CycleIn(at))
            .and_then(|(_, index)| usize::try_from(index.as_int()?).ok());
        of_value(&input[at], &signature.fields[at].ty, cycle)
    };
    signature
        .fields
        .iter()
        .enumerate()
        .map(|(at, field)| (field.name.clone(), figure(at)))
        .collect()
}

/// The answer to `input`. That to a list of calls has the calls too.
pub fn of_answer(signature: &Signature, input: &[Value], answer: &Value) -> Figure {
    match &signature.calls(input)[..] {
        [] => of_value(answer, &signature.answer, None),
        calls => Figure::Calls(Calls::of(calls, answer, None)),
    }
}

pub fn of_value(value: &Value, ty: &Type, cycle: Option<usize>) -> Figure {
    // A short list of pairs reads best on one line.
    let is_worth_a_grid = || *ty.leaf() == Type::Char || value.preview(60).ends_with('…');
    let drawn = match ty {
        Type::Node(_) => of_pair(value, value, ty, cycle).map(|[_, figure]| figure),
        _ if is_worth_a_grid() && value.items().len() <= GRID_SIDE => {
            of_pair(value, value, ty, None).map(|[_, figure]| figure)
        }
        _ => None,
    };
    drawn.unwrap_or_else(|| Figure::Text(value.preview(TEXT_WIDTH)))
}

/// The same part of two answers, if they can be drawn. `cycle` is that of `actual`.
pub fn of_pair(
    expected: &Value,
    actual: &Value,
    ty: &Type,
    cycle: Option<usize>,
) -> Option<[Figure; 2]> {
    expected.as_list().and(actual.as_list())?;
    let marked = first_index(expected, actual);
    let start = |kept: usize| {
        marked.filter(|&at| at >= kept / 2).map_or(0, |at| at.saturating_sub(CONTEXT))
    };
    Some(match ty {
        Type::Node(kind) if kind.is_binary_tree() => {
            let TreeDifference { trees, path, .. } = TreeDifference::of(expected, actual)?;
            trees.map(|tree| Figure::Tree(Tree::of(&tree, path.as_deref())))
        }
        Type::Node(NodeKind::Graph) => [expected, actual].map(|graph| {
            let (start, rows) = (start(2 * GRAPH_ROWS), graph.items());
            let kept = rows.iter().skip(start).take(GRAPH_ROWS).cloned().collect();
            Figure::Graph(Graph { start, rows: kept, length: rows.len(), marked })
        }),
        Type::Node(NodeKind::Nary) => return None,
        Type::Node(kind) => {
            // A doubly linked list is drawn as any other, unless it has several levels.
            let kind = if *kind == NodeKind::Random { *kind } else { NodeKind::List };
            let chain = |list, cycle| Chain::of(kind, list, start(CHAIN_NODES), marked, cycle);
            [chain(expected, None)?, chain(actual, cycle)?].map(Figure::Chain)
        }
        _ if ty.levels() == 2 && ty.node().is_none() => {
            Grid::pair(expected, actual)?.map(Figure::Grid)
        }
        _ => return None,
    })
}

impl Chain {
    fn of(
        kind: NodeKind,
        list: &Value,
        start: usize,
        marked: Option<usize>,
        cycle: Option<usize>,
    ) -> Option<Self> {
        let Nodes(nodes) = Nodes::read(kind, list).ok()?;
        let kept = || nodes.iter().skip(start).take(CHAIN_NODES);
        Some(Self {
            start,
            values: kept().map(|node| node.value).collect(),
            random: kept().filter_map(|node| node.links.get(1).copied()).collect(),
            length: nodes.len(),
            cycle: cycle.and_then(|index| Some((index, nodes.get(index)?.value))),
            marked,
        })
    }
}

impl Tree {
    fn of(Nodes(nodes): &Nodes, path: Option<&[usize]>) -> Self {
        let skipped = path.map_or(0, |path| path.len().saturating_sub(CONTEXT));
        let (above, below) =
            path.map_or((&[][..], None), |path| (&path[..skipped], Some(&path[skipped..])));
        let root = (!nodes.is_empty()).then_some(0);
        let top = above.iter().fold(root, |at, &side| nodes[at?].links[side]);
        Self {
            under: (skipped > 0).then(|| place_in_tree(above)),
            top: Branch::of(nodes, top, below, TREE_LEVELS + 1),
            size: nodes.len(),
        }
    }
}

impl Branch {
    /// `path` leads from here to the mark.
    fn of(
        nodes: &[crate::model::nodes::Node],
        at: Option<usize>,
        path: Option<&[usize]>,
        levels: usize,
    ) -> Option<Self> {
        let is_marked = path.is_some_and(<[_]>::is_empty);
        let child = |side: usize| {
            let rest = path.and_then(|path| path.strip_prefix(&[side]));
            Self::of(nodes, nodes[at?].links[side], rest, levels - 1).map(Box::new)
        };
        (levels > 0 && (at.is_some() || is_marked)).then(|| Self {
            value: at.map(|at| nodes[at].value),
            is_marked,
            leads_to_mark: path.is_some(),
            children: [0, 1].map(child),
        })
    }
}

impl Grid {
    /// Both must be rectangles of one size.
    fn pair(expected: &Value, actual: &Value) -> Option<[Self; 2]> {
        let (wanted, given) = (expected.items(), actual.items());
        let size = [wanted.len(), wanted.first()?.items().len()];
        let is_row = |row: &Value| {
            row.items().len() == size[1] && row.items().iter().all(|it| it.as_list().is_none())
        };
        if size[0] < 2
            || size[1] == 0
            || given.len() != size[0]
            || !wanted.iter().chain(given).all(is_row)
        {
            return None;
        }
        let first = first_index(expected, actual)
            .and_then(|row| Some([row, first_index(&wanted[row], &given[row])?]));
        let start =
            first.unwrap_or_default().map(|at| if at < GRID_SIDE { 0 } else { at - CONTEXT });
        let [rows, columns] =
            [0, 1].map(|axis| start[axis]..size[axis].min(start[axis] + GRID_SIDE));
        Some([wanted, given].map(|grid| {
            let cell = |row: usize, column: usize| {
                let differs = !is_same(&wanted[row].items()[column], &given[row].items()[column]);
                (grid[row].items()[column].clone(), differs)
            };
            let cells = rows.clone().map(|row| columns.clone().map(|at| cell(row, at)).collect());
            Self { start, size, cells: cells.collect() }
        }))
    }
}

impl Calls {
    /// Up to the first whose result is not the `expected` one.
    pub fn of(calls: &[Call], results: &Value, expected: Option<&Value>) -> Self {
        let wrong = expected.and_then(|expected| first_index(expected, results));
        let calls = &calls[..wrong.map_or(calls.len(), |at| calls.len().min(at + 1))];
        let left_out = calls.len().saturating_sub(CALLS);
        let show = |(at, call): (usize, &Call)| {
            let result = |results: &Value| Some(results.items().get(at)?.preview(30));
            ShownCall {
                call: call.preview(30),
                result: call.function.returns.as_ref().and_then(|_| result(results)),
                expected: expected.filter(|_| wrong == Some(at)).and_then(result),
            }
        };
        let kept = calls.iter().enumerate().filter(|(at, _)| *at == 0 || *at > left_out);
        Self { shown: kept.map(show).collect(), left_out }
    }
}
