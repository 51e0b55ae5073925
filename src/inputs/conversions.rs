//! Between values and the types that built-in Rust code takes and returns.

use std::cell::RefCell;
use std::rc::Rc;

use crate::model::nodes::Nodes;
use crate::model::{NodeKind, Value};

/// The website's, as solutions get them.
#[allow(dead_code, reason = "not every reference makes nodes")]
pub mod nodes {
    include!("../language/rust/driver/list_node.rs");
    include!("../language/rust/driver/tree_node.rs");
}

use nodes::{ListNode, TreeNode};

type Branch = Option<Rc<RefCell<TreeNode>>>;

/// The values for one call. They have been checked against the signature.
pub struct Arguments<'a> {
    values: std::slice::Iter<'a, Value>,
    /// Those of the last tree, which a later argument may name.
    tree_nodes: Vec<Branch>,
}

impl<'a> Arguments<'a> {
    pub fn new(values: &'a [Value]) -> Self {
        Self { values: values.iter(), tree_nodes: Vec::new() }
    }

    pub fn take<T: FromValue>(&mut self) -> T {
        T::from_value(self.values.next().unwrap_or(&Value::Null), self)
    }
}

pub trait FromValue {
    fn from_value(value: &Value, call: &mut Arguments) -> Self;
}

pub trait IntoValue {
    fn into_value(self) -> Value;
}

macro_rules! plain {
    ($($ty:ty: |$value:ident| $read:expr, |$own:ident| $write:expr;)*) => {$(
        impl FromValue for $ty {
            fn from_value($value: &Value, _: &mut Arguments) -> Self {
                $read.unwrap_or_default()
            }
        }

        impl IntoValue for $ty {
            fn into_value(self) -> Value {
                let $own = self;
                $write
            }
        }
    )*};
}

plain! {
    bool: |value| Some(*value == Value::Bool(true)), |truth| Value::Bool(truth);
    i32: |value| value.as_int().map(|number| number as i32), |number| Value::Int(number.into());
    i64: |value| value.as_int(), |number| Value::Int(number);
    f64: |value| if let Value::Double(it) = value { Some(*it) } else { None }, |it| Value::Double(it);
    char: |value| value.as_text().and_then(|text| text.chars().next()),
        |letter| Value::Text([letter].into_iter().collect());
    String: |value| value.as_text().map(str::to_owned), |text| Value::Text(text.into());
}

impl IntoValue for () {
    fn into_value(self) -> Value {
        Value::Null
    }
}

impl<A: IntoValue, B: IntoValue> IntoValue for (A, B) {
    fn into_value(self) -> Value {
        Value::List(vec![self.0.into_value(), self.1.into_value()])
    }
}

impl<T: FromValue> FromValue for Vec<T> {
    fn from_value(value: &Value, call: &mut Arguments) -> Self {
        value.items().iter().map(|item| T::from_value(item, call)).collect()
    }
}

impl<T: IntoValue> IntoValue for Vec<T> {
    fn into_value(self) -> Value {
        Value::List(self.into_iter().map(T::into_value).collect())
    }
}

impl FromValue for Option<Box<ListNode>> {
    fn from_value(value: &Value, call: &mut Arguments) -> Self {
        let link = |next, val| Some(Box::new(ListNode { val, next }));
        Vec::from_value(value, call).into_iter().rfold(None, link)
    }
}

impl IntoValue for Option<Box<ListNode>> {
    fn into_value(mut self) -> Value {
        let mut values = Vec::new();
        while let Some(node) = self {
            values.push(node.val);
            self = node.next;
        }
        values.into_value()
    }
}

impl FromValue for Branch {
    fn from_value(value: &Value, call: &mut Arguments) -> Self {
        if let Some(number) = value.as_int() {
            let mut nodes = call.tree_nodes.iter().flatten();
            return nodes.find(|node| i64::from(node.borrow().val) == number).cloned();
        }
        let Nodes(nodes) = Nodes::read(NodeKind::Tree, value).ok()?;
        call.tree_nodes = vec![None; nodes.len()];
        for (at, node) in nodes.iter().enumerate().rev() {
            let [left, right] = [0, 1].map(|side| call.tree_nodes[node.links[side]?].clone());
            let made = TreeNode { val: node.value as i32, left, right };
            call.tree_nodes[at] = Some(Rc::new(RefCell::new(made)));
        }
        call.tree_nodes.first()?.clone()
    }
}

impl IntoValue for Branch {
    fn into_value(self) -> Value {
        let (mut slots, mut values) = (vec![self], Vec::new());
        while let Some(slot) = slots.get(values.len()).cloned() {
            values.push(slot.as_ref().map_or(Value::Null, |node| node.borrow().val.into_value()));
            slots.extend(
                slot.iter().flat_map(|it| [it.borrow().left.clone(), it.borrow().right.clone()]),
            );
        }
        while values.pop_if(|value| *value == Value::Null).is_some() {}
        Value::List(values)
    }
}
