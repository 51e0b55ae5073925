//! A file's variables: where each can be used, and what kind of thing it seems to hold.

use std::ops::Range;

use super::part::Part;

/// Judged by how a name is used, which needs no types. A later one overrules an earlier one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Holds {
    Unknown,
    Number,
    Collection,
    Node,
    Function,
}

pub(super) struct Variable<'a> {
    /// Where it is first bound.
    pub binding: Part<'a>,
    pub name: &'a str,
    pub holds: Holds,
    pub is_parameter: bool,
    scope: Range<usize>,
}

impl Variable<'_> {
    /// An argument that the code never looks into may be a list too.
    pub fn may_be_a_list(&self) -> bool {
        self.holds == Holds::Collection || self.is_parameter && self.holds == Holds::Unknown
    }

    pub fn is_visible_at(&self, place: Part) -> bool {
        let is_ready = || {
            self.binding.end() <= place.start()
                || self.binding.function() != place.function()
                || self.binding.parent().is("for_in_clause pattern_list")
        };
        self.scope.contains(&place.start()) && is_ready()
    }
}

pub(super) struct Names<'a> {
    variables: Vec<Variable<'a>>,
    /// For each row of the outline, the variable that it names.
    named: Vec<Option<usize>>,
}

impl<'a> Names<'a> {
    pub fn of(root: Part<'a>) -> Self {
        let mut names = Self { variables: Vec::new(), named: vec![None] };
        for binding in root.descendants().filter(|it| binds(*it)) {
            let (name, scope) = (binding.text(), scope_of(binding));
            let is_known = |it: &Variable| it.name == name && it.scope == scope;
            if !matches!(name, "self" | "_") && !names.variables.iter().any(is_known) {
                let is_parameter = binding.ancestors().any(|it| it.role() == "parameters");
                names.variables.push(Variable {
                    binding,
                    name,
                    holds: Holds::Unknown,
                    is_parameter,
                    scope,
                });
            }
        }
        for part in root.descendants() {
            let found = names.position(part);
            names.named.push(found);
            if let Some(at) = found {
                names.variables[at].holds = names.variables[at].holds.max(evidence(part));
            }
        }
        names
    }

    fn position(&self, part: Part) -> Option<usize> {
        let is_label = matches!(part.role(), "attribute" | "field" | "property")
            || part.role() == "name" && !binds(part);
        if !part.is_name() || is_label {
            return None;
        }
        let fits = |it: &Variable| it.name == part.text() && it.scope.contains(&part.start());
        let fitting = (0..self.variables.len()).filter(|&at| fits(&self.variables[at]));
        fitting.min_by_key(|&at| self.variables[at].scope.len())
    }

    pub fn is_bound(&self, name: &str) -> bool {
        self.variables.iter().any(|it| it.name == name)
    }

    pub fn is_visible_at(&self, name: &str, place: Part) -> bool {
        self.variables.iter().any(|it| it.name == name && it.is_visible_at(place))
    }

    /// Whether it is an expression whose value is used.
    pub fn is_read(&self, part: Part) -> bool {
        let is_expression = self.variable(part).is_some() && !binds(part)
            || part.is_number()
            || is_arithmetic(part)
            || part.indexing().is_some()
            || part.call().is_some()
            || part.member().is_some()
            || part.is("unary_expression pointer_expression") && part.text().starts_with('*');
        let outer = if part.parent().is("expression_list") { part.parent() } else { part };
        let is_target = outer.role() == "left" && outer.parent().assignment().is_some();
        let is_unused = "expression_statement update_expression inc_statement dec_statement pattern_list nonlocal_statement";
        is_expression && !is_target && part.role() != "function" && !part.parent().is(is_unused)
    }

    /// The one that `part` names.
    pub fn variable(&self, part: Part) -> Option<&Variable<'a>> {
        self.named[part.at].map(|at| &self.variables[at])
    }

    /// Those that `place` could use, the most recently bound first.
    pub fn visible_at(&self, place: Part) -> Vec<&Variable<'a>> {
        let mut visible =
            Vec::from_iter(self.variables.iter().filter(|it| it.is_visible_at(place)));
        visible.sort_by_key(|it| it.binding.start().abs_diff(place.start()));
        visible
    }

    /// What the expression `part` seems to give.
    pub fn holds(&self, part: Part) -> Holds {
        let called = part.call().map(|call| call.name.text());
        let member = part.member().map(|(_, name)| name.text());
        match (self.variable(part), called.or(member)) {
            (Some(variable), _) => variable.holds,
            (
                _,
                Some("len" | "size" | "length" | "val" | "Val" | "min" | "max" | "abs" | "sum"),
            ) => Holds::Number,
            (_, Some(name)) if is_link(name) => Holds::Node,
            _ if part.is_number() || is_arithmetic(part) => Holds::Number,
            _ => evidence(part),
        }
    }
}

pub(super) fn is_link(name: &str) -> bool {
    ["next", "prev", "left", "right", "random"].iter().any(|link| link.eq_ignore_ascii_case(name))
}

pub(super) fn is_arithmetic(part: Part) -> bool {
    let operators = ["+", "-", "*", "/", "//", "%", "**", "<<", ">>", ">>>", "&", "|", "^"];
    part.binary().is_some_and(|[_, operator, _]| operators.contains(&operator.text()))
}

/// Whether its length is taken here.
pub(super) fn is_measured(part: Part) -> bool {
    let parent = part.parent();
    let call = parent.call().or(parent.parent().call()).map(|it| it.name);
    let name = parent.member().map(|(_, name)| name).or(call);
    let is_a_value =
        part.role() != "function" && !part.is_token() && !part.is("argument_list arguments");
    is_a_value && name.is_some_and(|it| matches!(it.text(), "len" | "size" | "length"))
}

/// What this one use of `part` says of it.
fn evidence(part: Part) -> Holds {
    let parent = part.parent();
    let owner = if parent.is("argument_list arguments") { parent.parent() } else { parent };
    if let Some(call) = owner.call() {
        return match call.name.text() {
            _ if call.name == part => Holds::Function,
            "min" | "max" | "abs" | "clone" | "borrow" | "borrow_mut" => Holds::Unknown,
            _ if call.receiver == Some(part) => Holds::Collection,
            "len" | "sorted" | "enumerate" | "zip" => Holds::Collection,
            "range" => Holds::Number,
            _ => Holds::Unknown,
        };
    }
    if let Some((_, name)) = parent.member() {
        return match name.text() {
            "min" | "max" | "abs" | "clone" => Holds::Unknown,
            name if is_link(name) || matches!(name, "val" | "Val" | "borrow" | "borrow_mut") => {
                Holds::Node
            }
            _ => Holds::Collection,
        };
    }
    let operator = parent.binary().or(parent.assignment()).map(|[_, it, _]| it.text());
    match parent.indexing() {
        Some((collection, _)) if collection == part => Holds::Collection,
        Some(_) => Holds::Number,
        None if part.role() == "right" && parent.is("for_statement for_in_clause") => {
            Holds::Collection
        }
        None if parent.is(
            "update_expression inc_statement range_expression slice subscript_argument_list",
        ) =>
        {
            Holds::Number
        }
        None => match operator {
            Some("-" | "/" | "//" | "%" | "<" | "<=" | ">" | ">=" | "-=" | "<<" | ">>") => {
                Holds::Number
            }
            _ => Holds::Unknown,
        },
    }
}

/// Whether this name is a parameter, or is declared or first given a value here.
pub(super) fn binds(part: Part) -> bool {
    if !part.is("identifier field_identifier") {
        return false;
    }
    let parent = part.parent();
    match part.role() {
        "declarator" => !parent.is("function_declarator"),
        "pattern" | "parameter" => true,
        "name" => parent.is("variable_declarator formal_parameter enhanced_for_statement parameter_declaration \
            var_spec const_spec const_item named_expression default_parameter typed_default_parameter"),
        "left" => parent.is("assignment for_statement for_in_clause for_in_statement assignment_pattern"),
        "" if parent.is("expression_list") => {
            parent.role() == "left" && parent.parent().is("short_var_declaration range_clause")
        }
        "" => parent.is("parameters lambda_parameters typed_parameter pattern_list tuple_pattern list_pattern \
            formal_parameters array_pattern inferred_parameters closure_parameters reference_declarator \
            structured_binding_declarator reference_pattern mut_pattern ref_pattern slice_pattern tuple_struct_pattern"),
        _ => false,
    }
}

fn scope_of(binding: Part) -> Range<usize> {
    let is_scope = binding.dialect().grammar.is_scope;
    binding.ancestors().find(|outer| is_scope(*outer)).map_or(0..usize::MAX, Part::span)
}

/// For a language in which every block has variables of its own.
pub(super) fn is_block_scope(part: Part) -> bool {
    part.is_function() || part.is_block() || part.is_loop() || part.is_if()
}
