//! A problem's interface: what a case holds, what is called, and what counts as the answer.

use super::nodes::Nodes;
use super::plan::{Class, Function, Param, Plan};
use super::text::{count, one_line, shorten, with_commas};
use super::{Language, NodeKind, Type, Value};

/// The field that names the calls of a class.
pub const CALLS: &str = "calls";

#[derive(Clone, Debug)]
pub struct Signature {
    /// What a case's input holds, in order.
    pub fields: Vec<Field>,
    /// The type in which the answer is written down.
    pub answer: Type,
    pub answer_is: AnswerIs,
    pub plan: Plan,
    /// Other names for the function or the class.
    pub aliases: Vec<String>,
}

#[derive(Clone, Debug)]
pub struct Field {
    pub name: String,
    /// The type in which it is written down.
    pub ty: Type,
    pub role: Role,
    /// The parameter's name, where the website calls the field something else.
    pub alias: Option<String>,
}

/// A position is that of another field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Argument,
    /// Names one of that field's nodes, which is passed in its place.
    NodeOf(usize),
    /// The index of the node that that list's last node links to, or -1. It is not passed.
    CycleIn(usize),
}

/// A position is that of a field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AnswerIs {
    Returned,
    LeftIn(usize),
    /// The start of that list, as long as the number that is returned.
    CountedIn(usize),
    CopyOf(usize),
    NodeOf(usize),
    /// The result of each call.
    Results,
    /// The input, encoded and decoded again.
    Decoded,
}

/// One of a case's calls.
#[derive(Clone, Copy)]
pub struct Call<'a> {
    pub function: &'a Function,
    pub arguments: &'a [Value],
}

impl Field {
    pub fn new(name: &str, ty: Type) -> Self {
        Self { name: name.to_owned(), ty, role: Role::Argument, alias: None }
    }

    pub fn is_called(&self, name: &str) -> bool {
        self.name == name || self.alias.as_deref() == Some(name)
    }
}

impl Call<'_> {
    /// `put(1, 5)`, with each argument cut to `width`.
    pub fn preview(&self, width: usize) -> String {
        let arguments = self.arguments.iter().map(|value| value.preview(width));
        format!("{}({})", self.function.name, with_commas(arguments))
    }
}

impl Signature {
    /// A function that returns its answer.
    pub fn new<'a>(
        name: &str,
        params: impl IntoIterator<Item = (&'a str, Type)>,
        returns: Type,
    ) -> Self {
        let fields: Vec<_> = params.into_iter().map(|(name, ty)| Field::new(name, ty)).collect();
        let params = fields.iter().map(|it| Param { name: it.name.clone(), ty: it.ty.clone() });
        let function = Function {
            name: name.into(),
            params: params.collect(),
            returns: Some(returns.clone()),
        };
        let plan = Plan::Function {
            function,
            kept: None,
            shares_nodes: false,
            may_be_unsigned: false,
            hidden: None,
            intervals: None,
        };
        Self { fields, answer: returns, answer_is: AnswerIs::Returned, plan, aliases: Vec::new() }
    }

    /// A case of a class has two fields, as on the website: the names, and their arguments.
    pub fn of_class(class: Class) -> Self {
        let results = Type::array_of(Type::Any);
        let fields = vec![
            Field::new(CALLS, Type::array_of(Type::String)),
            Field::new("arguments", Type::array_of(results.clone())),
        ];
        Self {
            fields,
            answer: results,
            answer_is: AnswerIs::Results,
            plan: Plan::Class(class),
            aliases: Vec::new(),
        }
    }

    /// A function of plain values, with no node and no class.
    pub fn is_plain(&self) -> bool {
        matches!(self.plan, Plan::Function { .. }) && self.plan.nodes().is_empty()
    }

    /// Where nodes own what they link to, the website offers only lists and trees.
    pub fn is_offered_in(&self, language: Language) -> bool {
        let is_list = |at: usize| self.fields[at].ty == Type::Node(NodeKind::List);
        let shares_a_list = matches!(self.answer_is, AnswerIs::NodeOf(at) if is_list(at))
            || self.fields.iter().any(|field| match field.role {
                Role::Argument => false,
                Role::NodeOf(at) | Role::CycleIn(at) => is_list(at),
            });
        !language.nodes_own_their_links()
            || !shares_a_list && !self.plan.nodes().iter().any(|kind| kind.is_called_node())
    }

    /// Whether a file can be judged, which neetcode.io's Rust can be for some problems that are not
    /// offered. It holds a copy's nodes by `Rc`, and a cycle's by raw pointers.
    pub fn can_judge(&self, language: Language, text: &str) -> bool {
        let mark = match (&self.fields[..], self.answer_is, &self.answer) {
            ([_], AnswerIs::CopyOf(_), Type::Node(NodeKind::Graph | NodeKind::Random)) => "RefCell",
            ([_, Field { role: Role::CycleIn(_), .. }], _, Type::Bool) => "*mut ListNode",
            _ => return self.is_offered_in(language),
        };
        !language.nodes_own_their_links() || text.contains(mark)
    }

    /// The answer, where that is the input itself.
    pub fn evident_answer<'a>(&self, input: &'a [Value]) -> Option<&'a Value> {
        match self.answer_is {
            AnswerIs::CopyOf(at) => input.get(at),
            AnswerIs::Decoded => input.first(),
            _ => None,
        }
    }

    /// Empty, unless the input is a list of calls. It ends before any unknown method.
    pub fn calls<'a>(&'a self, input: &'a [Value]) -> Vec<Call<'a>> {
        let (Some(class), [names, arguments]) = (self.plan.called_class(), input) else {
            return Vec::new();
        };
        let names = names.items().iter().enumerate().map(|(at, name)| {
            let name = name.as_text().unwrap_or_default();
            let is_alias = at == 0 && self.aliases.iter().any(|alias| alias == name);
            if is_alias { &class.constructor.name } else { name }
        });
        (class.called(names).zip(arguments.items()))
            .map_while(|(function, list)| {
                Some(Call { function: function?, arguments: list.items() })
            })
            .collect()
    }

    /// How many [`Self::calls`] a valid input has.
    pub fn call_count(&self, input: &[Value]) -> usize {
        self.plan.called_class().and(input.first()).map_or(0, |names| names.items().len())
    }

    /// Why no call can be made from `input`, although each field is of its type.
    pub fn fault(&self, input: &[Value]) -> Option<String> {
        if let Some(class) = self.plan.called_class() {
            return self.fault_in_calls(class, input);
        }
        if let Some(fault) = self.fault_in_secret(input) {
            return Some(fault);
        }
        self.fields.iter().zip(input).find_map(|(field, value)| {
            let fault = match field.role {
                Role::Argument => Nodes::fault_within(value, &field.ty)?,
                Role::NodeOf(at) => self.find_node(input, at, value).err()?,
                Role::CycleIn(at) => {
                    let (list, last) = (&self.fields[at].name, input[at].items().len() as i64 - 1);
                    value.as_int().filter(|index| !(-1..=last).contains(index))?;
                    format!("{value} is no index of `{list}`; write -1 for no cycle")
                }
            };
            Some(format!("{}: {fault}", field.name))
        })
    }

    /// A solution looks for the secret from 1 to its one argument.
    fn fault_in_secret(&self, input: &[Value]) -> Option<String> {
        self.plan.hidden_call()?;
        let ([most, secret], [Value::Int(bound), Value::Int(number)]) = (&self.fields[..], input)
        else {
            return None;
        };
        (!(1..=*bound).contains(number))
            .then(|| format!("{}: {number} is not from 1 to `{}`", secret.name, most.name))
    }

    /// The place of the node that `name` stands for, among those of the field `at`. A tree's node
    /// is named by its value, and a list's by its index.
    pub fn find_node(&self, input: &[Value], at: usize, name: &Value) -> Result<usize, String> {
        let Field { name: holder, ty, .. } = &self.fields[at];
        let mut values = input[at].items().iter().filter(|value| **value != Value::Null);
        if *ty == Type::Node(NodeKind::List) {
            let index = name.as_int().and_then(|index| usize::try_from(index).ok());
            return (index.filter(|&index| index < values.count()))
                .ok_or(format!("{name} is no index of `{holder}`"));
        }
        match values.position(|value| value == name) {
            None => Err(format!("`{holder}` has no node with the value {name}")),
            Some(_) if values.any(|value| value == name) => {
                Err(format!("`{holder}` has two nodes with the value {name}; change one"))
            }
            Some(place) => Ok(place),
        }
    }

    fn fault_in_calls(&self, class: &Class, input: &[Value]) -> Option<String> {
        let (names, lists) = (input[0].items(), input[1].items());
        let calls = self.calls(input);
        if names.len() != lists.len() {
            let (names, lists) = (count(names.len(), "call"), count(lists.len(), "list"));
            return Some(format!(
                "{names} and {lists} of arguments; give each call one, if only []"
            ));
        }
        if calls.is_empty() {
            return Some(format!("the first call must be \"{}\"", class.constructor.name));
        }
        if let Some(name) = names.get(calls.len()) {
            return Some(format!(
                "call {}: there is no method {}; use {}",
                calls.len() + 1,
                shorten(&one_line(&name.to_string()), 40),
                with_commas(class.methods.iter().map(|method| &method.name)),
            ));
        }
        calls.iter().enumerate().find_map(|(at, Call { function, arguments })| {
            let fault = match function.params.len() {
                takes if takes != arguments.len() => format!(
                    "`{}` takes {}, and is given {}",
                    function.name,
                    count(takes, "argument"),
                    arguments.len()
                ),
                _ => (arguments.iter().zip(function.types()))
                    .find_map(|(value, ty)| Nodes::fault_within(value, ty))?,
            };
            Some(format!("call {}: {fault}", at + 1))
        })
    }
}
