//! What a problem promises about one parameter. Random inputs are drawn from the same promises.

use std::cmp::Ordering;
use std::fmt;

use serde::Deserialize;

use crate::model::nodes::Nodes;
use crate::model::text::{parsed, with_commas};
use crate::model::{NodeKind, Type, Value, with_nodes};

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(deny_unknown_fields, default, expecting = "constraints such as {min: 1, max: 9}")]
pub struct Constraint {
    /// Bounds on every number in the value.
    pub min: Option<Bound>,
    pub max: Option<Bound>,
    /// Of the list or string itself, and of each of its elements.
    pub length: Option<[usize; 2]>,
    pub inner_length: Option<[usize; 2]>,
    /// A bound that its length equals.
    pub same_length_as: Option<String>,
    /// Each row is as long as there are rows.
    pub square: bool,
    /// Simplest first.
    #[serde(deserialize_with = "alphabet")]
    pub alphabet: Option<Vec<char>>,
    pub distinct: bool,
    pub rectangular: bool,
    /// It never falls. Of nodes: each list, or each tree from left to right.
    pub sorted: bool,
    /// Each level of a binary tree is full.
    pub perfect: bool,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(
    untagged,
    expecting = "a bound must be a whole number, or the name of an earlier parameter"
)]
pub enum Bound {
    Number(i64),
    /// As in `n`, `nums.length` or `n-1`.
    Param(String),
}

pub(super) fn alphabet<'de, D: serde::Deserializer<'de>>(
    input: D,
) -> Result<Option<Vec<char>>, D::Error> {
    parsed(input, "letters and ranges, such as a-z0-9", |text| {
        let (written, mut letters) = (text.chars().collect::<Vec<_>>(), Vec::new());
        let mut rest = &written[..];
        while let [first, others @ ..] = rest {
            let (last, after) =
                if let ['-', last, after @ ..] = others { (last, after) } else { (first, others) };
            if last < first || letters.len() + (*last as usize - *first as usize) > 5000 {
                return Err(format!(
                    "`{first}-{last}` runs backwards, or brings the alphabet past 5,000 letters"
                ));
            }
            letters.extend(*first..=*last);
            rest = after;
        }
        if letters.is_empty() {
            Err("an alphabet needs a letter".into())
        } else {
            Ok(Some(letters))
        }
    })
}

impl Constraint {
    /// The least and the greatest number allowed. `earlier` gives a parameter's value by its name.
    pub fn bounds(&self, earlier: impl Fn(&str) -> Option<i64>) -> [Option<i64>; 2] {
        [&self.min, &self.max].map(|bound| match bound.as_ref()? {
            Bound::Number(number) => Some(*number),
            Bound::Param(name) => earlier(name),
        })
    }

    /// What is wrong with the constraint itself. `is_earlier` tells a name that may be a bound.
    pub(super) fn fault(&self, is_earlier: impl Fn(&str) -> bool) -> Option<String> {
        let same_length = self.same_length_as.clone().map(Bound::Param);
        for bound in [&self.min, &self.max, &same_length].into_iter().flatten() {
            if let Bound::Param(name) = bound
                && !is_earlier(name)
            {
                return Some(format!("`{name}` is not an earlier int parameter"));
            }
        }
        let crossed = matches!(self.bounds(|_| None), [Some(min), Some(max)] if min > max);
        let reversed = [self.length, self.inner_length]
            .into_iter()
            .flatten()
            .any(|[least, most]| least > most);
        (crossed || reversed).then(|| "the least is greater than the most; swap them".into())
    }

    /// How `value` breaks the constraint, if it does.
    pub(super) fn breach(
        &self,
        value: &Value,
        ty: &Type,
        bounds: [Option<i64>; 2],
    ) -> Option<String> {
        let Some(kind) = ty.node() else {
            return self.plain_breach(value, bounds).or_else(|| self.unsorted(value, 0));
        };
        let is_full =
            |slots: &[Value]| (slots.len() + 1).is_power_of_two() && !slots.contains(&Value::Null);
        if self.perfect && kind.is_binary_tree() && ty.levels() == 0 && !is_full(value.items()) {
            return Some("it is not a perfect tree".into());
        }
        // To a constraint, a list or a tree is the list of its values.
        let values = with_nodes(value, ty, &|nodes, _| Value::List(nodes.values(kind)));
        self.plain_breach(&values, bounds).or_else(|| self.unsorted(&values, ty.levels()))
    }

    fn unsorted(&self, value: &Value, levels_down: usize) -> Option<String> {
        if levels_down > 0 {
            return value.items().iter().find_map(|item| self.unsorted(item, levels_down - 1));
        }
        let pieces = self.sorted.then(|| value.pieces())??;
        let pair = pieces.windows(2).find(|pair| pair[0] > pair[1])?;
        Some(format!(
            "{} comes before {}, so it is not sorted",
            pair[0].preview(20),
            pair[1].preview(20)
        ))
    }

    fn plain_breach(&self, value: &Value, [min, max]: [Option<i64>; 2]) -> Option<String> {
        let items = value.items();
        let sized = |value: &Value, allowed: Option<[usize; 2]>| {
            let ([least, most], length) = allowed.zip(value.length())?;
            (length < least || length > most)
                .then(|| format!("a length of {length} is not from {least} to {most}"))
        };
        let ragged = || {
            (self.rectangular && items.iter().any(|row| row.length() != items[0].length()))
                .then(|| "its rows differ in length".into())
        };
        let oblong = || {
            (self.square && items.iter().any(|row| row.length() != Some(items.len())))
                .then(|| "it is not square".into())
        };
        let repeated = || {
            let mut sorted = self.distinct.then(|| value.pieces())??;
            sorted.sort();
            sorted
                .windows(2)
                .find(|pair| pair[0] == pair[1])
                .map(|pair| format!("{} is repeated", pair[0].preview(20)))
        };
        let stray = |leaf: &Value| {
            let beyond = |bound: Option<i64>, side| {
                bound.filter(|&bound| match leaf {
                    Value::Int(number) => number.cmp(&bound) == side,
                    Value::Double(number) => number.partial_cmp(&(bound as f64)) == Some(side),
                    _ => false,
                })
            };
            let foreign = || {
                leaf.as_text()?
                    .chars()
                    .find(|c| self.alphabet.as_ref().is_some_and(|letters| !letters.contains(c)))
            };
            (beyond(min, Ordering::Less).map(|min| format!("{leaf} is below {min}")))
                .or_else(|| {
                    beyond(max, Ordering::Greater).map(|max| format!("{leaf} is above {max}"))
                })
                .or_else(|| foreign().map(|c| format!("{c:?} is not in the alphabet")))
        };
        (sized(value, self.length))
            .or_else(|| items.iter().find_map(|item| sized(item, self.inner_length)))
            .or_else(ragged)
            .or_else(oblong)
            .or_else(repeated)
            .or_else(|| value.find_in_leaves(&stray))
    }
}

/// A bound's parameter, whether it means that one's length, and what is added: `nums.length-1`.
pub(super) fn parts_of(bound: &str) -> (&str, bool, i64) {
    let added = bound
        .rfind(['+', '-'])
        .and_then(|at| Some((at, bound[at..].replace(' ', "").parse().ok()?)));
    let (name, added) = added.map_or((bound, 0), |(at, added)| (bound[..at].trim_end(), added));
    name.strip_suffix(".length").map_or((name, false, added), |name| (name, true, added))
}

/// As a manifest writes it.
impl fmt::Display for Constraint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let bound = |bound: &Option<Bound>| match bound.as_ref()? {
            Bound::Number(number) => Some(number.to_string()),
            Bound::Param(name) => Some(name.clone()),
        };
        let range = |range: Option<[usize; 2]>| range.map(|it| format!("{it:?}"));
        let flag = |is_set: bool| is_set.then(|| "true".to_owned());
        let alphabet = self.alphabet.as_ref().map(|letters| {
            let mut text = String::from_iter(letters.iter().filter(|it| **it != '-'));
            for [first, last] in [['a', 'z'], ['A', 'Z'], ['0', '9']] {
                text = text.replace(&String::from_iter(first..=last), &format!("{first}-{last}"));
            }
            // Only at the end does a hyphen make no range.
            text.extend(letters.contains(&'-').then_some('-'));
            super::flow(&Value::Text(text.into()))
        });
        let entries = [
            ("min", bound(&self.min)),
            ("max", bound(&self.max)),
            ("length", range(self.length)),
            ("inner_length", range(self.inner_length)),
            ("same_length_as", self.same_length_as.clone()),
            ("alphabet", alphabet),
            ("distinct", flag(self.distinct)),
            ("rectangular", flag(self.rectangular)),
            ("square", flag(self.square)),
            ("sorted", flag(self.sorted)),
            ("perfect", flag(self.perfect)),
        ];
        let entries =
            entries.into_iter().filter_map(|(key, value)| Some(format!("{key}: {}", value?)));
        write!(f, "{{{}}}", with_commas(entries))
    }
}

/// The website's graphs are undirected, with no loop and no edge twice.
pub(super) fn odd_edge(graph: &Value) -> Option<String> {
    let Nodes(nodes) = Nodes::read(NodeKind::Graph, graph).ok()?;
    let edges = (nodes.iter().enumerate())
        .flat_map(|(from, node)| node.links.iter().flatten().map(move |&to| (from + 1, to + 1)));
    let mut seen = std::collections::BTreeSet::new();
    if let Some((from, to)) =
        edges.clone().find(|&(from, to)| from == to || !seen.insert((from, to)))
    {
        return Some(format!("the edge from {from} to {to} is a loop, or is listed twice"));
    }
    let (from, to) = edges.clone().find(|&(from, to)| !seen.contains(&(to, from)))?;
    Some(format!("node {from} lists {to}, but node {to} does not list {from}"))
}
