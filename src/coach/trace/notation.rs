//! Puts a recorded value into the website's notation, so that no recorder needs to know it.

use serde::Deserialize;
use serde_json::Value as Json;

use super::record::{Kind, Variable};
use super::shape::{Container, Held, Shape};
use crate::model::Value;
use crate::model::text::with_commas;

/// Without `json`, the recorder wrote something that is not JSON.
pub fn variable(name: &str, json: Option<&Json>) -> Variable {
    let mut reader = Reader { is_shortened: false };
    let Held { value, shape } = json.map_or(plain(other("<unreadable>")), |it| reader.read(it));
    let kind = match shape {
        Shape::Chain { has_cycle: false } => Kind::LinkedList,
        Shape::Tree => Kind::Tree,
        _ => Kind::Plain,
    };
    Variable { name: name.to_owned(), value, kind, shape, is_shortened: reader.is_shortened }
}

struct Reader {
    is_shortened: bool,
}

struct Node {
    value: Value,
    /// A place past the end of the table is that of a node which was not written.
    links: Vec<Option<usize>>,
}

fn other(words: impl Into<Box<str>>) -> Value {
    Value::Other(words.into())
}

fn plain(value: Value) -> Held {
    Held { value, shape: Shape::Plain }
}

impl Reader {
    fn read(&mut self, json: &Json) -> Held {
        match json {
            Json::Array(_) => self.sequence(Container::List, json),
            Json::Object(fields) => match fields.iter().next() {
                Some((tag, inside)) => self.tagged(tag, inside),
                None => plain(other("{}")),
            },
            // As a double, a mask of 64 bits would lose its last digits.
            Json::Number(number) if number.is_u64() && !number.is_i64() => {
                plain(other(number.to_string()))
            }
            scalar => plain(Value::deserialize(scalar).unwrap_or(Value::Null)),
        }
    }

    fn items(&mut self, json: &Json) -> Vec<Held> {
        let items = json.as_array().map_or(&[][..], Vec::as_slice);
        let is_cut = items.last().is_some_and(|last| last.get("more").is_some());
        self.is_shortened |= is_cut;
        items[..items.len() - usize::from(is_cut)].iter().map(|item| self.read(item)).collect()
    }

    fn sequence(&mut self, container: Container, json: &Json) -> Held {
        let (values, mut shapes): (Vec<_>, Vec<_>) =
            self.items(json).into_iter().map(|it| (it.value, it.shape)).unzip();
        if shapes.iter().all(|it| matches!(it, Shape::Plain)) {
            shapes = Vec::new();
        }
        let is_plain = container == Container::List && shapes.is_empty();
        let shape = if is_plain { Shape::Plain } else { Shape::List(container, shapes) };
        Held { value: Value::List(values), shape }
    }

    fn tagged(&mut self, tag: &str, inside: &Json) -> Held {
        let words = inside.as_str().unwrap_or_default();
        match tag {
            "start" => {
                self.is_shortened = true;
                plain(Value::Text(words.into()))
            }
            "queue" => self.sequence(Container::Queue, inside),
            "stack" => self.sequence(Container::Stack, inside),
            "heap" => self.sequence(Container::Heap, inside),
            "set" => {
                let mut items = self.items(inside);
                items.sort_by(|a, b| a.value.cmp(&b.value));
                let value = other(format!("{{{}}}", with_commas(items.iter().map(|it| &it.value))));
                Held { value, shape: Shape::Set(items) }
            }
            "map" | "hashed" => {
                let mut pairs = pairs(self.items(inside).into_iter());
                if tag == "hashed" {
                    pairs.sort_by(|[a, x], [b, y]| (&a.value, &x.value).cmp(&(&b.value, &y.value)));
                }
                let entries = pairs.iter().map(|[key, it]| format!("{}: {}", key.value, it.value));
                let value = other(format!("{{{}}}", with_commas(entries)));
                Held { value, shape: Shape::Map(pairs) }
            }
            "object" => object(self.items(inside)),
            "list" => self.list(inside),
            "tree" => self.tree(inside),
            "random" => plain(self.random_list(inside)),
            "graph" => self.graph(inside),
            _ => plain(other(words)),
        }
    }

    fn nodes(&mut self, rows: &Json) -> Vec<Node> {
        let node = |row: &Json| {
            let (value, links) = row.as_array()?.split_first()?;
            let links = links.iter().map(|link| usize::try_from(link.as_i64()?).ok()).collect();
            Some(Node { value: self.read(value).value, links })
        };
        rows.as_array().into_iter().flatten().map_while(node).collect()
    }

    /// The places along the first links, and the place that the last leads back to, if it does.
    fn chain(&mut self, nodes: &[Node]) -> (Vec<usize>, Option<usize>) {
        let (mut places, mut is_seen, mut next) = (Vec::new(), vec![false; nodes.len()], Some(0));
        while let Some(at) = next.filter(|&at| is_seen.get(at) == Some(&false)) {
            places.push(at);
            is_seen[at] = true;
            next = nodes[at].links.first().copied().flatten();
        }
        self.is_shortened |= next.is_some_and(|at| at >= nodes.len());
        (places, next.filter(|&at| at < nodes.len()))
    }

    fn list(&mut self, rows: &Json) -> Held {
        let nodes = self.nodes(rows);
        let (places, back) = self.chain(&nodes);
        let values = places.iter().map(|&at| nodes[at].value.clone());
        let cycle = back.map(|at| other(format!("<back to index {at}>")));
        let shape = Shape::Chain { has_cycle: back.is_some() };
        Held { value: Value::List(values.chain(cycle).collect()), shape }
    }

    fn random_list(&mut self, rows: &Json) -> Value {
        let nodes = self.nodes(rows);
        let (places, back) = self.chain(&nodes);
        let index = |target: usize| match places.iter().position(|&at| at == target) {
            Some(index) => Value::Int(index as i64),
            None => other("<outside>"),
        };
        let pairs = places.iter().map(|&at| {
            let random = nodes[at].links.get(1).copied().flatten().map_or(Value::Null, index);
            Value::List(vec![nodes[at].value.clone(), random])
        });
        let cycle = back.map(|at| other(format!("<back to index {}>", index(at))));
        Value::List(pairs.chain(cycle).collect())
    }

    /// The table is breadth first, as the notation is, so each new node has the next place.
    fn tree(&mut self, rows: &Json) -> Held {
        let nodes = self.nodes(rows);
        let (mut slots, mut reached, mut shape) = (Vec::new(), 0, Shape::Tree);
        for link in [&Some(0)].into_iter().chain(nodes.iter().flat_map(|node| &node.links)) {
            slots.push(match link.map(|at| (at, nodes.get(at))) {
                None => Value::Null,
                Some((_, None)) => {
                    self.is_shortened = true;
                    break;
                }
                Some((at, Some(node))) if at < reached => {
                    shape = Shape::Plain;
                    other(format!("<{} again>", node.value))
                }
                Some((_, Some(node))) => {
                    reached += 1;
                    node.value.clone()
                }
            });
        }
        while slots.pop_if(|slot| *slot == Value::Null).is_some() {}
        Held { value: Value::List(slots), shape }
    }

    /// The website's notation is the same for every node of a graph, and would not say which this is.
    fn graph(&mut self, rows: &Json) -> Held {
        let nodes = self.nodes(rows);
        let known = |link: &usize| *link < nodes.len();
        let row = |node: &Node| {
            (node.value.clone(), Vec::from_iter(node.links.iter().flatten().copied().filter(known)))
        };
        let graph = Vec::from_iter(nodes.iter().map(row));
        self.is_shortened |= !nodes.iter().flat_map(|it| &it.links).flatten().all(known);
        let Some((value, links)) = graph.first() else { return plain(other("<Node>")) };
        let neighbours = Value::List(links.iter().map(|&at| graph[at].0.clone()).collect());
        let value = other(format!("Node{{val: {value}, neighbors: {neighbours}}}"));
        Held { value, shape: Shape::Graph(graph) }
    }
}

fn pairs(mut items: std::vec::IntoIter<Held>) -> Vec<[Held; 2]> {
    std::iter::from_fn(|| Some([items.next()?, items.next()?])).collect()
}

/// From its class's name, and then the name and the value of each field.
fn object(items: Vec<Held>) -> Held {
    let word = |it: Held| it.value.as_text().unwrap_or_default().to_owned();
    let mut items = items.into_iter();
    let Some(class) = items.next().map(word) else { return plain(other("<object>")) };
    let fields = Vec::from_iter(pairs(items).into_iter().map(|[name, it]| (word(name), it)));
    let written = with_commas(fields.iter().map(|(name, it)| format!("{name}: {}", it.value)));
    Held { value: other(format!("{class}{{{written}}}")), shape: Shape::Object(class, fields) }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use serde_json::json;

    use super::*;
    use crate::model::NodeKind;
    use crate::model::nodes::{Lean, Nodes, make_tree};
    use crate::model::random::Random;

    proptest! {
        #![proptest_config(crate::model::seeded())]

        #[test]
        fn a_tree_is_written_as_the_website_writes_it(size in 1i64..40, seed: u64, kept in 1usize..60) {
            let values = Vec::from_iter((0..size).map(Value::Int));
            let written = make_tree(&values, Lean::Random, &mut Random::new(seed));
            let nodes = Nodes::read(NodeKind::Tree, &written).unwrap().0;
            let place = |link: Option<usize>| link.map_or(-1, |at| at as i64);
            let rows = nodes.iter().map(|it| [it.value, place(it.links[0]), place(it.links[1])]);
            let read = variable("", Some(&json!({"tree": Vec::from_iter(rows.take(kept))})));
            prop_assert_eq!(read.is_shortened, kept < nodes.len());
            prop_assert!(written.items().starts_with(read.value.items()));
            prop_assert!(read.is_shortened || read.value == written);
        }

        #[test]
        fn no_table_gives_more_than_it_holds(
            tag in "list|tree|random|graph|set|map|hashed|object|start|other",
            rows in prop::collection::vec(prop::collection::vec(-2i64..8, 0..4), 0..8),
        ) {
            let read = variable("", Some(&json!({tag: rows})));
            prop_assert!(read.value.items().len() <= 1 + rows.concat().len());
        }
    }
}
