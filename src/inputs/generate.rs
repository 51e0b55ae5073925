//! Draws an input from a problem's declared constraints.

use crate::model::made_nodes::{make_multilevel, make_nary, make_perfect};
use crate::model::nodes::{Lean, make_graph, make_random_list, make_tree};
use crate::model::plan::Class;
use crate::model::random::{Random, grown};
use crate::model::{CALLS, NodeKind, Role, Type, Value};
use crate::problem::{Constraint, Problem};

pub const MAX_SIZE: usize = 100;
/// Mistakes show on short inputs, and long ones are slow to shrink.
const MAX_GROWTH: usize = 200;
/// Each costs a solution far more than a number does.
const MAX_NODES_OR_CALLS: usize = 24;
const USUAL_LENGTH: [usize; 2] = [0, 8];
const USUAL_SPAN: i64 = 100;
/// How many different values an input uses. Uniform values hardly ever repeat or match.
const VARIETIES: [usize; 9] = [1, 2, 2, 3, 3, 4, 6, 12, usize::MAX];
const WIDE_VARIETIES: [usize; 6] = [2, 3, 6, 20, usize::MAX, usize::MAX];

/// `size` runs from 0, the simplest. Past `MAX_SIZE` only the lengths go on growing. The result may
/// still break a constraint, such as `distinct` over too few values, so it is to be checked.
pub fn generate(problem: &Problem, random: &mut Random, size: usize) -> Vec<Value> {
    let scale = (size / MAX_SIZE).max(1);
    let style = Style {
        variety: random.pick(if scale > 1 { &WIDE_VARIETIES[..] } else { &VARIETIES }),
        palette: random.bits(),
        is_plain: random.one_in(3),
        is_lopsided: random.one_in(4),
    };
    let mut drawer = Drawer { problem, random, size: size.min(MAX_SIZE), scale, style };
    match problem.signature.plan.called_class() {
        Some(class) => drawer.calls(class),
        None => drawer.fields(),
    }
}

struct Drawer<'a> {
    problem: &'a Problem,
    random: &'a mut Random,
    size: usize,
    /// Multiplies the lengths.
    scale: usize,
    style: Style,
}

impl Drawer<'_> {
    fn fields(&mut self) -> Vec<Value> {
        let mut input: Vec<Value> = Vec::new();
        for field in &self.problem.signature.fields {
            let indices = |at: usize| 0..=input[at].items().len() as i64 - 1;
            let value = match field.role {
                Role::Argument => self.value(&field.name, &field.ty, &input, false),
                Role::CycleIn(at) | Role::NodeOf(at) if indices(at).is_empty() => Value::Int(-1),
                Role::CycleIn(_) if self.random.one_in(3) => Value::Int(-1),
                Role::NodeOf(at)
                    if self.problem.signature.fields[at].ty != Type::Node(NodeKind::List) =>
                {
                    let values: Vec<_> =
                        input[at].items().iter().filter_map(Value::as_int).collect();
                    Value::Int(self.random.pick(&values))
                }
                Role::CycleIn(at) | Role::NodeOf(at) => Value::Int(self.random.edgy(indices(at))),
            };
            input.push(value);
        }
        input
    }

    fn calls(&mut self, class: &Class) -> Vec<Value> {
        let [least, most] =
            self.problem.constraints.get(CALLS).and_then(|it| it.length).unwrap_or([2, usize::MAX]);
        let most = most.min(least.saturating_add(MAX_NODES_OR_CALLS * self.scale)).max(1);
        let count = self.random.count(grown(least.clamp(1, most)..=most, self.size as i32));
        // A method that is listed twice is called twice as often.
        let mut methods: Vec<_> = class.methods.iter().collect();
        (0..self.random.below(4)).for_each(|_| methods.push(self.random.pick(&methods)));
        let (mut names, mut lists, mut start) = (Vec::new(), Vec::new(), Vec::new());
        for at in 0..count {
            let function = if at == 0 { &class.constructor } else { self.random.pick(&methods) };
            let arguments =
                function.params.iter().map(|it| self.value(&it.name, &it.ty, &start, at > 0));
            lists.push(Value::List(arguments.collect()));
            names.push(Value::Text(function.name.as_str().into()));
            if at == 0 {
                start = vec![Value::List(names.clone()), Value::List(lists.clone())];
            }
        }
        vec![Value::List(names), Value::List(lists)]
    }

    /// `is_one_of_many` makes a number meet others, as the items of a list do.
    fn value(&mut self, name: &str, ty: &Type, earlier: &[Value], is_one_of_many: bool) -> Value {
        let unconstrained = Constraint::default();
        let constraint = self.problem.constraints.get(name).unwrap_or(&unconstrained);
        let length =
            constraint.same_length_as.as_ref().and_then(|it| self.problem.bound(earlier, it));
        let numbers =
            numbers(constraint.bounds(|name| self.problem.bound(earlier, name)), ty.leaf());
        let (size, mut style) = (self.size, self.style);
        if constraint.distinct {
            (style.variety, style.is_lopsided) = (usize::MAX, false);
        }
        let is_brief = ty.node().is_some() || is_one_of_many;
        let growth = if is_brief { MAX_NODES_OR_CALLS / (1 + 2 * ty.levels()) } else { MAX_GROWTH };
        let growth = growth.min(self.problem.random_length.unwrap_or(growth));
        let growth = growth * if is_one_of_many { 1 } else { self.scale };
        let mut draw = Draw {
            random: self.random,
            size,
            style,
            numbers,
            constraint,
            growth,
            row_length: None,
            fixed_length: length.map(|it| it.clamp(0, MAX_GROWTH as i64) as usize),
        };
        draw.value(
            ty,
            usize::from(is_one_of_many && matches!(ty, Type::Int | Type::Long | Type::Double)),
        )
    }
}

/// What all the arguments of one input share, so that their values meet.
#[derive(Clone, Copy)]
struct Style {
    variety: usize,
    /// Fixes which values those are.
    palette: u64,
    /// Numbers stay near zero, where they are neighbours and their sums collide.
    is_plain: bool,
    /// Lists are long, and nearly all of one value.
    is_lopsided: bool,
}

pub(super) fn numbers(bounds: [Option<i64>; 2], ty: &Type) -> (i64, i64) {
    let (low, high) = match bounds {
        [Some(min), Some(max)] => (min, max.max(min)),
        [Some(min), None] => (min, min.max(0).saturating_add(USUAL_SPAN)),
        [None, Some(max)] => (max.min(0).saturating_sub(USUAL_SPAN), max),
        [None, None] => (-USUAL_SPAN, USUAL_SPAN),
    };
    let fit = |bound: i64| match ty {
        Type::Int | Type::Node(_) => bound.clamp(i32::MIN.into(), i32::MAX.into()),
        _ => bound,
    };
    (fit(low), fit(high))
}

struct Draw<'a> {
    random: &'a mut Random,
    size: usize,
    style: Style,
    numbers: (i64, i64),
    constraint: &'a Constraint,
    /// How much longer than its least length a list may be.
    growth: usize,
    /// Of a rectangular grid, once its first row is drawn.
    row_length: Option<usize>,
    /// Where another parameter decides it.
    fixed_length: Option<usize>,
}

impl Draw<'_> {
    fn value(&mut self, ty: &Type, depth: usize) -> Value {
        match ty {
            Type::Bool => Value::Bool(self.random.one_in(2)),
            Type::Int | Type::Long => Value::Int(self.number(depth)),
            Type::Double => {
                let eighths = self.random.below(8) as f64 / 8.0;
                Value::Double((self.number(depth) as f64 + eighths).min(self.numbers.1 as f64))
            }
            Type::Char => Value::Text([self.letter()].into_iter().collect()),
            Type::String => Value::from_pieces(self.items(&Type::Char, depth), true),
            Type::Array(element) | Type::List(element) => Value::List(self.items(element, depth)),
            Type::Node(kind) => self.nodes(*kind, depth),
            Type::Any => Value::Null,
        }
    }

    fn nodes(&mut self, kind: NodeKind, depth: usize) -> Value {
        if kind == NodeKind::Graph {
            let size = self.length(depth);
            let extra = self.random.count(0..=size);
            return make_graph(size, extra, self.random.one_in(4), self.random);
        }
        let mut values = self.items(&Type::Int, depth);
        if self.constraint.sorted {
            values.sort();
        }
        match kind {
            _ if kind.is_binary_tree() && self.constraint.perfect => {
                make_perfect(&values, self.random)
            }
            NodeKind::Nary => make_nary(&values, self.random),
            NodeKind::Multilevel => make_multilevel(values, self.random),
            NodeKind::Tree | NodeKind::Next | NodeKind::Ring => {
                let leans = [Lean::Balanced, Lean::Left, Lean::Right, Lean::Zigzag];
                let lean =
                    if self.random.one_in(4) { self.random.pick(&leans) } else { Lean::Random };
                make_tree(&values, lean, self.random)
            }
            NodeKind::Random => make_random_list(values, self.random),
            _ => Value::List(values),
        }
    }

    fn items(&mut self, element: &Type, depth: usize) -> Vec<Value> {
        let length = self.length(depth);
        let mut items = Vec::new();
        for _ in 0..50 * length {
            let item = match items.first() {
                Some(first) if self.style.is_lopsided && !self.random.one_in(6) => {
                    Value::clone(first)
                }
                _ => self.value(element, depth + 1),
            };
            if !(depth == 0 && self.constraint.distinct && items.contains(&item)) {
                items.push(item);
            }
            if items.len() == length {
                break;
            }
        }
        self.random.arrange(&mut items);
        if depth == 0 && self.constraint.sorted && element.node().is_none() {
            items.sort();
        }
        items
    }

    fn length(&mut self, depth: usize) -> usize {
        let declared = [self.constraint.length, self.constraint.inner_length].get(depth).copied();
        let [least, most] =
            declared.flatten().unwrap_or(if depth < 2 { USUAL_LENGTH } else { [0, 3] });
        let most = most.min(least.saturating_add(self.growth));
        let reach = |size: usize| grown(least..=most, size.min(MAX_SIZE) as i32);
        let length = match self.style.is_lopsided {
            true => *reach(2 * self.size).end(),
            false => self.random.count(reach(self.size)),
        };
        let Constraint { rectangular, square, .. } = *self.constraint;
        let length = self.fixed_length.filter(|_| depth == 0).unwrap_or(length);
        match depth == 1 && rectangular || depth <= 1 && square {
            true => *self.row_length.get_or_insert(length),
            false => length,
        }
    }

    /// The source of one of the input's few values: the same place gives the same value.
    fn few(&mut self) -> Random {
        Random::new(self.style.palette.wrapping_add(self.random.below(self.style.variety) as u64))
    }

    fn letter(&mut self) -> char {
        let mut few = self.few();
        match &self.constraint.alphabet {
            Some(letters) => few.pick(letters),
            None => char::from(b'a' + few.below(26) as u8),
        }
    }

    fn number(&mut self, depth: usize) -> i64 {
        let (low, high) = self.numbers;
        let origin = 0.clamp(low, high);
        let within = |reach: u64| {
            origin.saturating_sub_unsigned(reach).max(low)
                ..=origin.saturating_add_unsigned(reach).min(high)
        };
        if depth == 0 {
            // A number on its own is often what makes the work grow, so it follows the size.
            let reach =
                (u128::from(high.abs_diff(low)) * self.size as u128).div_ceil(MAX_SIZE as u128);
            let reach = if self.style.is_plain { reach.min(20) } else { reach };
            return self.random.edgy(within(reach as u64));
        }
        let [least, most] = self.constraint.length.unwrap_or(USUAL_LENGTH);
        let crowd = most.min(self.growth.max(least));
        match self.style.is_plain {
            true => self.random.long(within(self.style.variety.min(crowd) as u64)),
            false => self.few().edgy(low..=high),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::catalogue::Pack;

    #[test]
    fn inputs_keep_to_the_constraints_of_every_problem() {
        let mut random = Random::new(51);
        for id in Pack::BuiltIn.ids() {
            let problem = Pack::BuiltIn.problem(&id).unwrap();
            for size in 0..=MAX_SIZE {
                let input = generate(&problem, &mut random, size);
                assert_eq!(problem.breach(&input), None, "{}: {input:?}", problem.id);
            }
        }
    }
}
