//! The call plan: what a driver reads, what it calls, and what it sends back. It is decided once,
//! and each language prints its glue, starter and stand-alone program from it.

use super::hidden::{Hidden, HiddenCall};
use super::intervals::{Form, Intervals};
use super::{NodeKind, Type};

/// The class that holds a problem's function on the website.
pub const SOLUTION_CLASS: &str = "Solution";

#[derive(Clone, Debug)]
pub enum Plan {
    Function {
        function: Function,
        /// The argument that is sent back after the call.
        kept: Option<usize>,
        /// One of the input's nodes is also an argument of its own, or the answer.
        shares_nodes: bool,
        /// It is from an int to an int, and older files declare either as unsigned.
        may_be_unsigned: bool,
        /// What the solution is given to call. Its secret follows the arguments.
        hidden: Option<Hidden>,
        /// The list of pairs that a file may take as objects.
        intervals: Option<Intervals>,
    },
    Class(Class),
}

#[derive(Clone, Debug)]
pub struct Class {
    /// It bears the name of the class.
    pub constructor: Function,
    pub methods: Vec<Function>,
    /// Its first method encodes a value, and its second decodes that.
    pub is_codec: bool,
}

#[derive(Clone, Debug)]
pub struct Function {
    pub name: String,
    pub params: Vec<Param>,
    pub returns: Option<Type>,
}

#[derive(Clone, Debug)]
pub struct Param {
    pub name: String,
    pub ty: Type,
}

/// A method, with where its arguments stand among those that the driver reads.
pub struct Step<'a> {
    /// What stands for it in the order of the calls.
    pub number: usize,
    pub method: &'a Function,
    /// For each parameter, the position of the list that holds its value for every call.
    pub columns: std::ops::Range<usize>,
}

impl Function {
    pub fn types(&self) -> impl Iterator<Item = &Type> {
        self.params.iter().map(|param| &param.ty)
    }
}

impl Class {
    pub fn method(&self, name: &str) -> Option<&Function> {
        self.methods.iter().find(|method| method.name == name)
    }

    /// The function that each of the call list's `names` stands for. The first is the constructor.
    pub fn called<'a>(
        &'a self,
        names: impl IntoIterator<Item = &'a str>,
    ) -> impl Iterator<Item = Option<&'a Function>> {
        names.into_iter().enumerate().map(|(at, name)| match at {
            0 => Some(&self.constructor).filter(|constructor| constructor.name == name),
            _ => self.method(name),
        })
    }

    /// The position of the list that gives the order of the calls.
    pub fn order(&self) -> usize {
        self.constructor.params.len()
    }

    pub fn steps(&self) -> Vec<Step<'_>> {
        let mut next = self.order() + 1;
        let step = |(number, method): (usize, &'_ Function)| {
            let columns = next..next + method.params.len();
            next = columns.end;
            (number, columns)
        };
        let places = self.methods.iter().enumerate().map(step);
        places
            .map(|(number, columns)| Step { number, method: &self.methods[number], columns })
            .collect()
    }
}

impl Plan {
    /// The name that a file must define.
    pub fn entry_point(&self) -> &Function {
        match self {
            Self::Function { function, .. } => function,
            // Several problems have a `Codec`, and JavaScript has none.
            Self::Class(class) if class.is_codec => &class.methods[0],
            Self::Class(class) => &class.constructor,
        }
    }

    /// The same, under another of its names.
    pub fn with_entry_point(&self, name: &str) -> Self {
        let mut plan = self.clone();
        let entry_point = match &mut plan {
            Self::Function { function, .. } => function,
            Self::Class(class) if class.is_codec => &mut class.methods[0],
            Self::Class(class) => &mut class.constructor,
        };
        name.clone_into(&mut entry_point.name);
        plan
    }

    pub fn may_be_unsigned(&self) -> bool {
        matches!(self, Self::Function { may_be_unsigned: true, .. })
    }

    /// The list whose pairs are made into objects, in a plan that is fitted to a file.
    pub fn intervals(&self) -> Option<&Intervals> {
        let Self::Function { intervals, .. } = self else { return None };
        intervals.as_ref().filter(|intervals| intervals.form != Form::Pairs)
    }

    /// Whether the argument `at` is that list.
    pub fn has_intervals_at(&self, at: usize) -> bool {
        self.intervals().is_some_and(|intervals| intervals.at == at)
    }

    pub fn hidden_call(&self) -> Option<HiddenCall> {
        match self {
            Self::Function { hidden, .. } => hidden.map(Hidden::call),
            Self::Class(_) => None,
        }
    }

    /// The hidden call, if the website hands it to this very function.
    pub fn handed_in(&self) -> Option<HiddenCall> {
        self.hidden_call()
            .filter(|call| call.is_handed_in && call.caller == self.entry_point().name)
    }

    /// What the learner is to write.
    pub fn noun(&self) -> &'static str {
        if matches!(self, Self::Class(_)) { "class" } else { "function" }
    }

    /// The class that is made.
    pub fn class_name(&self) -> &str {
        match self {
            Self::Function { .. } => SOLUTION_CLASS,
            Self::Class(class) => &class.constructor.name,
        }
    }

    /// The class whose methods a case calls one after another.
    pub fn called_class(&self) -> Option<&Class> {
        match self {
            Self::Class(class) if !class.is_codec => Some(class),
            _ => None,
        }
    }

    /// The constructor comes first.
    pub fn functions(&self) -> Vec<&Function> {
        match self {
            Self::Function { function, .. } => vec![function],
            Self::Class(class) => [&class.constructor].into_iter().chain(&class.methods).collect(),
        }
    }

    /// What the driver reads. For a class: the constructor's arguments, the order of the calls,
    /// and a list for each parameter of each method. So every list is of one type.
    pub fn arguments(&self) -> Vec<Type> {
        match self {
            Self::Function { function, hidden, .. } => {
                function.types().cloned().chain(hidden.map(|_| Type::Int)).collect()
            }
            Self::Class(class) => {
                let columns = class.methods.iter().flat_map(Function::types);
                let lists = [&Type::Int].into_iter().chain(columns).cloned().map(Type::array_of);
                class.constructor.types().cloned().chain(lists).collect()
            }
        }
    }

    /// What the driver sends back: the returned value and the kept argument, or the results of
    /// each method that has any.
    pub fn parts(&self) -> Vec<Type> {
        match self {
            Self::Function { function, kept, .. } => {
                let kept = kept.map(|at| &function.params[at].ty);
                function.returns.iter().chain(kept).cloned().collect()
            }
            Self::Class(class) => {
                class.methods.iter().flat_map(|it| it.returns.clone()).map(Type::array_of).collect()
            }
        }
    }

    /// A function's only part is sent as it is. Any other parts are sent in a list.
    pub fn sends_a_list_of_parts(&self) -> bool {
        match self {
            Self::Function { function, kept, .. } => function.returns.is_some() && kept.is_some(),
            Self::Class(_) => true,
        }
    }

    /// Each kind once.
    pub fn nodes(&self) -> Vec<NodeKind> {
        let functions = self.functions();
        let types = || functions.iter().flat_map(|it| it.types().chain(&it.returns));
        let is_used = |kind: &NodeKind| types().any(|ty| ty.node() == Some(*kind));
        NodeKind::ALL.into_iter().filter(is_used).collect()
    }
}
