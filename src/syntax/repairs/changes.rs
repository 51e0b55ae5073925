//! What a statement does: what it changes, what it asks, and whether it jumps.

use crate::syntax::part::Part;

/// How the names of methods that change their object begin, in lower case.
const CHANGING: &str =
    "add append push pop poll offer insert remove erase emplace put set shift extend";

pub const JUMPS: &str = "break_statement continue_statement return_statement break_expression \
    continue_expression return_expression";

pub fn is_jump(part: Part) -> bool {
    part.unwrapped().is(JUMPS)
}

/// Whether no statement can follow `step`: it is a jump, or the expression that ends a function.
pub fn leaves(step: Part) -> bool {
    let ends = step.dialect().grammar.wraps_statements
        && step.parent().parent().is_function()
        && !step.text().ends_with(';')
        && step.parent().statements().last() == Some(&step);
    ends || is_jump(step)
}

/// An `if` with no `else`, which ends in a jump.
pub fn is_early_exit(step: Part) -> bool {
    let whole = step.unwrapped();
    let last = whole.field("consequence").map(|it| it.statements().pop().unwrap_or(it));
    whole.is_if() && whole.field("alternative").is_none() && last.is_some_and(is_jump)
}

pub fn is_declaration(part: Part) -> bool {
    part.kind().ends_with("declaration")
        || part.is_function()
        || part.is("decorated_definition nonlocal_statement")
}

/// What `part` itself assigns to, or steps up or down.
pub fn targets(part: Part) -> Vec<Part> {
    match part.assignment() {
        _ if part.is("expression_statement") => Vec::new(),
        Some([all, ..]) if all.is("pattern_list expression_list array_pattern") => all.items(),
        Some([target, ..]) => vec![target],
        None if part.is("update_expression inc_statement dec_statement") => part.items(),
        None => Vec::new(),
    }
}

pub fn targets_in(whole: Part) -> impl Iterator<Item = Part> {
    whole.subtree().flat_map(targets)
}

/// Whether `whole` changes `name`, or what is in it.
pub fn alters(whole: Part, name: &str) -> bool {
    let is_it = |part: Part| {
        let mut owners = std::iter::successors(Some(part), |it| Some(it.indexing()?.0));
        owners.any(|it| it.text() == name)
    };
    let is_changing = |method: Part| {
        let method = method.text().to_lowercase();
        CHANGING.split(' ').any(|it| method.starts_with(it))
    };
    let mut calls = whole.subtree().filter_map(Part::call);
    targets_in(whole).any(is_it)
        || calls.any(|call| call.receiver.is_some_and(is_it) && is_changing(call.name))
}

/// The test of an `if`, or of a loop that has one.
pub fn test_of(whole: Part) -> Option<Part> {
    let whole = whole.unwrapped();
    let first = whole.items().first().copied().filter(|_| whole.is("for_statement"));
    // Go's grammar gives a lone test no name, and wraps three clauses in one.
    let unnamed = first.filter(|it| it.role().is_empty() && !it.is("range_clause"));
    let test = match unnamed {
        Some(clauses) if clauses.is("for_clause") => clauses.field("condition"),
        _ => whole.field("condition").or(unnamed),
    };
    test.map(Part::bare)
}

/// The three clauses of a loop in the style of C.
pub fn counting_loop(part: Part) -> Option<[Part; 3]> {
    let part = part.items().first().copied().filter(|it| it.is("for_clause")).unwrap_or(part);
    let one_of = |fields: [&str; 2]| fields.into_iter().find_map(|name| part.field(name));
    let clauses = [["initializer", "init"], ["condition"; 2], ["update", "increment"]];
    let [start, test, step] = part.is("for_statement for_clause").then(|| clauses.map(one_of))?;
    Some([start?, test?, step?])
}

/// The two sides of `and` or `or`, with the word between them.
pub fn junction(part: Part) -> Option<[Part; 3]> {
    part.binary().filter(|[_, it, _]| matches!(it.text(), "and" | "or" | "&&" | "||"))
}

/// The simplest tests that `test` is joined from.
pub fn clauses(test: Part) -> Vec<Part> {
    match junction(test.bare()) {
        Some([left, _, right]) => [clauses(left), clauses(right)].concat(),
        None => vec![test.bare()],
    }
}

impl Part<'_> {
    /// Itself and its descendants.
    pub(in crate::syntax) fn subtree(self) -> impl Iterator<Item = Self> {
        [self].into_iter().chain(self.descendants())
    }

    pub(in crate::syntax) fn mentions(self, code: &str) -> bool {
        self.subtree().any(|it| it.text() == code)
    }

    pub(in crate::syntax) fn encloses(self, other: Part) -> bool {
        self.start() <= other.start() && other.end() <= self.end()
    }

    pub(in crate::syntax) fn is_one_line(self) -> bool {
        !self.text().contains('\n')
    }

    /// The statement that it is, or the nearest that it is in.
    pub(in crate::syntax) fn statement(self) -> Option<Self> {
        let is_statement = |it: &Self| it.parent().is_block() || it.parent().is("statement_list");
        [self].into_iter().chain(self.ancestors()).find(is_statement)
    }

    /// The nearest one around it, within its function.
    pub(in crate::syntax) fn enclosing_loop(self) -> Option<Self> {
        self.ancestors().take_while(|it| !it.is_function()).find(|it| it.is_loop())
    }

    /// For a statement, all those of its block.
    pub(in crate::syntax) fn neighbours(self) -> Vec<Self> {
        self.parent().items()
    }
}
