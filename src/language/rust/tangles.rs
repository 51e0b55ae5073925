//! The problems that LeetCode does not offer in Rust, and neetcode.io does. Their nodes are held by
//! `Rc` or by raw pointers, so they have glue of their own.

use crate::language::definitions::written_type;
use crate::model::plan::Plan;
use crate::model::text::identifiers;
use crate::model::{NodeKind, Type, Value, snake_case};
use crate::syntax::Source;

const COUNTED: &str = "
    type Link = ::std::rc::Rc<::std::cell::RefCell<Self>>;
    fn address(link: &Self::Link) -> *mut Self { link.as_ptr() }";
const GRAPH: &str = "
    fn make(val: i32) -> Self::Link { Self::Link::new(Self { val, neighbors: Vec::new() }.into()) }
    fn link(&mut self, links: Vec<Option<Self::Link>>) { self.neighbors = links.into_iter().flatten().collect() }
    fn look(&self) -> (i32, Vec<Option<Self::Link>>) { (self.val, self.neighbors.iter().cloned().map(Some).collect()) }";
const RANDOM: &str = "
    fn make(val: i32) -> Self::Link { Self::Link::new(Self { val, next: None, random: None }.into()) }
    fn link(&mut self, mut links: Vec<Option<Self::Link>>) { (self.random, self.next) = (links.pop().flatten(), links.pop().flatten()) }
    fn look(&self) -> (i32, Vec<Option<Self::Link>>) { (self.val, vec![self.next.clone(), self.random.clone()]) }";
const POINTER: &str = "
    type Link = *mut Self;
    fn address(link: &Self::Link) -> *mut Self { *link }
    fn make(val: i32) -> Self::Link { Box::into_raw(Box::new(Self { val, next: ::std::ptr::null_mut() })) }
    fn link(&mut self, mut links: Vec<Option<Self::Link>>) { self.next = links.pop().flatten().unwrap_or(::std::ptr::null_mut()) }
    fn look(&self) -> (i32, Vec<Option<Self::Link>>) { (self.val, vec![Some(self.next).filter(|it| !it.is_null())]) }
    fn free(link: &Self::Link) { drop(unsafe { Box::from_raw(*link) }) }";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tangle {
    Graph,
    Random,
    /// A list of raw pointers, which may have a cycle.
    Pointers,
}

impl Tangle {
    pub fn of(source: &Source, plan: &Plan) -> Option<Self> {
        let Plan::Function { function, .. } = plan else { return None };
        let [only] = &function.params[..] else { return None };
        match (&only.ty, &function.returns) {
            (Type::Node(NodeKind::Graph), _) => Some(Self::Graph),
            (Type::Node(NodeKind::Random), _) => Some(Self::Random),
            (Type::Node(NodeKind::List), Some(Type::Bool)) => {
                written_type(source, plan, 0).starts_with('*').then_some(Self::Pointers)
            }
            _ => None,
        }
    }

    /// The node's type, for a file that lacks it.
    pub fn class(self) -> &'static str {
        match self {
            Self::Graph => include_str!("driver/graph_node.rs"),
            Self::Random => include_str!("driver/random_node.rs"),
            Self::Pointers => include_str!("driver/pointer_node.rs"),
        }
    }

    fn node(self) -> &'static str {
        if self == Self::Pointers { "ListNode" } else { "Node" }
    }

    /// The module that handles the nodes, and what it needs to know of them.
    fn support(self) -> String {
        let shape = match self {
            Self::Graph => [COUNTED, GRAPH].concat(),
            Self::Random => [COUNTED, RANDOM].concat(),
            Self::Pointers => POINTER.into(),
        };
        format!(
            "mod kata_tangles {{\n{}}}\n\nimpl kata_tangles::Shape for {} {{{shape}\n}}\n",
            include_str!("driver/tangles.rs"),
            self.node()
        )
    }

    /// The block that makes the call on `nodes`, and gives its answer.
    fn call(self, source: &Source, plan: &Plan) -> String {
        let function = format!("Solution::{}", snake_case(&plan.entry_point().name));
        if self != Self::Pointers {
            let call = format!("{function}(nodes.first())");
            return format!("{{ kata_tangles::Copied {{ copy: {call}, input: nodes }} }}");
        }
        let call = format!("{function}(nodes.first().unwrap_or(::std::ptr::null_mut()))");
        let frees_them =
            identifiers(&source.text).any(|word| matches!(word, "from_raw" | "dealloc"));
        let after = if frees_them { "::std::mem::forget(nodes); " } else { "" };
        format!("{{ let answer: bool = unsafe {{ {call} }}; {after}answer }}")
    }

    pub fn glue(self, source: &Source, plan: &Plan) -> String {
        let (support, node, call) = (self.support(), self.node(), self.call(source, plan));
        format!(
            "{support}
            impl ::kata_driver::Answer for kata_tangles::Copied<{node}> {{
                fn write(&self, out: &mut String) {{ ::kata_driver::Answer::write(&self.tables(), out) }}
            }}
            pub fn kata_call(call: &mut ::kata_driver::Call) {{
                call.run(|input| kata_tangles::Nodes::<{node}>::new(&input.read::<Vec<i32>>()), |nodes| {call})
            }}"
        )
    }

    /// Tells the recorder of a traced build how to read the nodes.
    pub fn recorded(self) -> String {
        let tag = match self {
            Self::Graph => "graph",
            Self::Random => "random",
            Self::Pointers => "list",
        };
        let node = self.node();
        format!(
            "
            impl crate::kata_trace::Notation for {node} {{
                fn write(&self, out: &mut crate::kata_trace::Writer) {{
                    let rows = kata_tangles::walk(self, out.rows_left()).0.into_iter();
                    out.table({tag:?}, &Vec::from_iter(rows.map(|row| [vec![row.value], row.links].concat())));
                }}
            }}
            impl crate::kata_trace::Notation for *mut {node} {{
                fn write(&self, out: &mut crate::kata_trace::Writer) {{
                    crate::kata_trace::Notation::write(&unsafe {{ self.as_ref() }}, out)
                }}
            }}"
        )
    }

    /// The function that runs one case, whose nodes are in `table`, with what it needs.
    pub fn run_case(self, source: &Source, plan: &Plan, table: &Value) -> String {
        let (support, node, call) = (self.support(), self.node(), self.call(source, plan));
        let shown = if self == Self::Pointers { "answer" } else { "answer.shown()" };
        format!(
            "pub fn run_case() {{
    // For each node: its value, the number of its links, and the node that each leads to or -1.
    let nodes = kata_tangles::Nodes::<{node}>::new(&{table});
    let answer = {call};
    println!(\"{{}}\", {shown});
}}

{support}"
        )
    }
}
