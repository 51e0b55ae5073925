//! The cells that a statement is sure to read or write. Whatever may not have run is left out.

use std::ops::RangeInclusive;

use super::loops::{TARGETS, first_line, lines_of, targets, within};
use super::terms::{Access, Place, indexed, is_among, measured, peeled};
use crate::syntax::part::Part;

/// Each of these evaluates all that is inside it, once.
const STRICT: &str = "parenthesized_expression condition_clause expression_list argument_list \
    arguments subscript_argument_list keyword_argument unary_operator unary_expression not_operator \
    cast_expression type_cast_expression reference_expression pointer_expression \
    non_null_expression as_expression tuple tuple_expression list array array_expression \
    initializer_list update_expression return_expression variable_declarator init_declarator \
    var_spec slice range_expression slice_expression";
const STATEMENTS: &str = "expression_statement return_statement lexical_declaration \
    variable_declaration local_variable_declaration declaration let_declaration var_declaration \
    short_var_declaration assignment_statement inc_statement dec_statement";
const BRANCHES: &str = "if_statement if_expression elif_clause while_statement while_expression";
/// With one of these, a statement may be left halfway.
const EXITS: &str = "yield yield_expression optional_chain try_expression";

#[derive(Clone, Debug)]
pub struct Touch {
    /// Those of its statement, or of the condition.
    pub lines: RangeInclusive<usize>,
    pub place: Place,
    pub is_write: bool,
    pub proof: Proof,
    /// The variables that the statement changes only once its indices are known.
    pub targets: Vec<String>,
}

/// What shows that an expression has run, once its line has.
#[derive(Clone, Debug, PartialEq)]
pub enum Proof {
    Needless,
    /// It follows an `and`, and the next line is one of these, which the condition guards.
    Entered(RangeInclusive<usize>),
    /// It shares its line with an `if`, and its statement has changed this variable.
    Changed(String),
}

pub(super) fn touch(access: &Access, rebindings: &[(Part, String)]) -> Option<Touch> {
    let (mut part, mut is_write, mut proof) = (access.whole, false, Proof::Needless);
    // Every operator so far is an `and`, and one of them has the access on its right.
    let mut follows_and = false;
    let (statement, head) = loop {
        let outer = part.parent();
        if part.is(STATEMENTS) || outer.is_block() && part.role().is_empty() {
            (!follows_and).then_some(())?;
            break (part, part);
        }
        let is_bare_loop = outer.is("for_statement") && part.role().is_empty();
        if outer.is(BRANCHES) && part.role() == "condition" || is_bare_loop {
            if follows_and {
                let body = lines_of(outer.field("consequence").or(outer.field("body"))?);
                let first = (*lines_of(part).end() + 1).max(*body.start());
                proof = Proof::Entered(first..=*body.end());
            }
            break (outer, part);
        }
        let operator = outer.binary().map(|[_, it, _]| it.text()).unwrap_or_default();
        let is_first = part.start() == outer.start();
        if is_among(operator, "and &&") {
            follows_and |= !is_first;
        } else if follows_and && peeled(outer) != peeled(part) {
            return None;
        } else if let Some([left, sign, _]) =
            outer.assignment().filter(|_| !outer.is("expression_statement"))
        {
            // One target may move what the next one means.
            let is_lazy = is_among(sign.text(), "||= &&= ??=");
            (!(is_lazy || is_first && left.is(TARGETS))).then_some(())?;
            is_write |= left == access.whole;
        } else if is_among(operator, "or || ??") {
            is_first.then_some(())?;
        } else if outer.is_conditional() {
            let is_in_the_middle = outer.dialect().grammar.tests_in_the_middle;
            (outer.items().get(usize::from(is_in_the_middle)) == Some(&part)).then_some(())?;
        } else {
            let is_plain =
                outer.member().is_some() || outer.call().is_some() || outer.indexing().is_some();
            (is_plain || !operator.is_empty() || outer.is(STRICT) || outer.is(STATEMENTS))
                .then_some(())?;
            is_write |= targets(outer).contains(&access.whole);
        }
        part = outer;
    };
    let own = own_targets(head);
    let lines = first_line(statement)..=*lines_of(head).end();
    if !begins_its_line(statement) {
        proof = guarded(statement, &own)?;
    }
    let may_stop = within(head).any(|it| it.is(EXITS) || it.is_block())
        || statement.ancestors().any(|it| it.is("try_statement"));
    // Each statement may have a step of its own, and the third cannot know what the second moved.
    let follows = |it: &Part| it.start() >= head.end() && lines.contains(&first_line(*it));
    let is_crowded =
        within(statement.parent()).filter(follows).filter(|it| it.is(STATEMENTS)).count() > 1;
    if may_stop || is_crowded || lines.start() != lines.end() && !is_calm(head) {
        return None;
    }
    let place = access.place();
    let depends = place.depends_on();
    let is_moved = rebindings.iter().any(|(at, name)| {
        depends.contains(&name.as_str()) && lines.contains(&first_line(*at)) && !own.contains(at)
    });
    let targets = own.into_iter().filter_map(Access::of).map(|it| it.name).collect();
    (!is_moved).then_some(Touch { lines, place, is_write, proof, targets })
}

/// What a statement assigns as the last thing that it does.
fn own_targets(statement: Part) -> Vec<Part> {
    let is_wrapper = statement.is("expression_statement");
    targets(statement.items().first().copied().filter(|_| is_wrapper).unwrap_or(statement))
}

fn begins_its_line(statement: Part) -> bool {
    let lead = statement.source.slice(0..statement.start()).rsplit('\n').next().unwrap_or_default();
    matches!(lead.trim().trim_start_matches('}').trim(), "" | "else")
}

/// For the assignment in `if (test) a[i] = b[j];`, where nothing else on the line can change `a`.
fn guarded(statement: Part, own: &[Part]) -> Option<Proof> {
    let branch = statement.ancestors().find(|it| !it.is_block() && !it.is("statement_list"))?;
    let line = first_line(statement);
    let on_the_line = || within(branch.parent()).filter(|it| first_line(*it) == line);
    let is_alone = on_the_line().flat_map(targets).count() == 1;
    let is_simple = branch.is_if() && first_line(branch) == line && begins_its_line(branch);
    let [target] = own else { return None };
    let is_sure = is_simple && is_alone && !on_the_line().any(may_change_things);
    Access::of(*target).filter(|_| is_sure).map(|it| Proof::Changed(it.name))
}

fn is_calm(part: Part) -> bool {
    !within(part).any(may_change_things)
}

fn may_change_things(part: Part) -> bool {
    let is_pure = |name: &str| is_among(name.trim_start_matches("std::"), "min max abs ord");
    let looks = indexed(part).is_some() || measured(part).is_some() || peeled(part) != part;
    part.call().is_some_and(|call| !looks && !is_pure(call.name.text()))
}
