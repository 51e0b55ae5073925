//! A statement that is missing, built from the file's own names and from statements that it has.

use std::collections::HashSet;

use super::Mistake;
use super::answers::is_answer;
use super::changes::{alters, is_jump, leaves, targets_in, test_of};
use super::layout::{after, before, renamed};
use super::proposals::Proposals;
use super::types::{Type, first_value};
use super::undo::inverses;
use crate::syntax::edit::filled;
use crate::syntax::names::{Holds, Variable, is_link};
use crate::syntax::part::Part;

/// Of the variables in reach and of the file's statements, the nearest.
const MAX_VARIABLES: usize = 8;
const MAX_MODELS: usize = 12;
/// On the cost, for each place that is tried after the first.
const ELSEWHERE: f32 = 0.12;

struct Step {
    code: String,
    /// What it changes.
    subject: String,
    mistake: Mistake,
    cost: f32,
}

pub fn propose<'a>(out: &mut Proposals<'a>, block: Part<'a>) {
    let statements = block.statements();
    let Some(&last) = statements.last().filter(|_| block.function().is_some()) else { return };
    let steps = [modelled, upkeep, links, runs].map(|it| it(out, block, last));
    for Step { code, subject, mistake, cost } in steps.into_iter().flatten() {
        let code = block.spelling().statement(code.trim_end_matches(';'));
        if statements.iter().any(|it| it.text() == code) {
            continue;
        }
        let words = Vec::from_iter(code.split(|it: char| !it.is_alphanumeric() && it != '_'));
        let is_ready = |place: Part| {
            let mut names = words.iter().filter(|it| out.names.is_visible_at(it, last));
            names.all(|it| out.names.is_visible_at(it, place))
        };
        // To pass a statement that shares nothing with it makes no difference.
        let matters = |step: Part| {
            step.subtree().any(|it| {
                is_jump(it)
                    || it.is_name() && words.contains(&it.text())
                    || it.call().is_some_and(|it| out.is_own_function(it.name.text()))
            })
        };
        let earlier = statements.iter().filter(|it| leaves(**it) || matters(**it));
        let earlier = earlier.filter(|it| is_ready(**it)).map(|&it| (it, before(it, &code)));
        let end = (!leaves(last)).then(|| (last, after(last, &code)));
        let mut earlier = Vec::from_iter(earlier);
        // Of many places, the first two and the last two are the likeliest.
        if earlier.len() > 4 {
            earlier.drain(2..earlier.len() - 2);
        }
        let places = end.into_iter().chain(earlier.into_iter().rev());
        for (rank, (place, edit)) in places.enumerate() {
            out.add_about(&subject, place, vec![edit], mistake, cost + ELSEWHERE * rank as f32);
        }
    }
}

fn variables_at<'s, 'a>(out: &'s Proposals<'a>, place: Part<'a>) -> Vec<&'s Variable<'a>> {
    let visible = out.names.visible_at(place).into_iter();
    visible.filter(|it| it.holds != Holds::Function).take(MAX_VARIABLES).collect()
}

/// The table, the object or the variable that `step` changes.
fn changed_by(step: Part<'_>) -> Option<Part<'_>> {
    let changed = step.called().and_then(|it| it.receiver).or(targets_in(step).next())?;
    std::iter::successors(Some(changed), |it| Some(it.indexing()?.0)).last()
}

/// Statements that the file has, or their opposites, as they are or with one other variable.
fn modelled<'a>(out: &Proposals<'a>, block: Part<'a>, last: Part<'a>) -> Vec<Step> {
    let all = block.ancestors().last().into_iter().flat_map(Part::descendants);
    let mut models = Vec::from_iter(all.flat_map(Part::statements).filter(|it| is_a_model(*it)));
    models.sort_by_key(|it| it.start().abs_diff(last.start()));
    let (mut seen, mut steps) = (HashSet::new(), Vec::new());
    models.retain(|it| seen.insert(it.text()));
    for model in models.into_iter().take(MAX_MODELS) {
        let changed = changed_by(model);
        let subject = changed.map_or("", Part::text);
        let is_own_call = model.called().is_some_and(|it| out.is_own_function(it.name.text()));
        let mistake = if is_own_call || subject.is_empty() {
            Mistake::MissingStep
        } else {
            Mistake::NotUpdated
        };
        let is_cell = model.assignment().is_some_and(|[_, it, _]| it.text() == "=");
        let opposites = inverses(out, model).into_iter().filter(|_| !is_cell);
        let opposites = opposites.take(2).map(|it| {
            // What only ever grows is likely to lack the step that takes from it.
            let start = it.split(['(', '[']).next().unwrap_or_default();
            let is_known = block.source.text.contains(if start == subject { &it } else { start });
            (it.clone(), if is_known { 3.5 } else { 2.8 })
        });
        let cost = if is_never_fed(block, model, subject) { 1.8 } else { 3.5 };
        let forms = Vec::from_iter([(model.text().to_owned(), cost)].into_iter().chain(opposites));
        let aside = if alters(block, subject) { 0.4 } else { 0.0 };
        let mut add = |code: String, cost: f32| {
            steps.push(Step { code, subject: subject.to_owned(), mistake, cost: cost + aside });
        };
        let used = Vec::from_iter(model.subtree().filter_map(|it| out.names.variable(it)));
        let is_lost = |it: &Variable| !out.names.is_visible_at(it.name, last);
        for (code, cost) in &forms {
            if !used.iter().any(|it| is_lost(it) && renamed(code, it.name, "") != *code) {
                add(code.clone(), *cost);
            }
        }
        // What is done for each cell that is reached is due to the first one too.
        let mut lost = Vec::from_iter(used.iter().filter(|it| is_lost(it)).map(|it| it.name));
        lost.dedup();
        if let [row, column] = lost[..] {
            let mut near = variables_at(out, last);
            near.sort_by_key(|it| it.binding.start());
            let pairs = near.windows(2).map(|it| [it[0].name, it[1].name]);
            for [one, other] in pairs.filter(|it| !it.contains(&subject)).chain([["0", "0"]]) {
                add(renamed(&renamed(model.text(), row, one), column, other), 3.6);
            }
        } else if let [only] = lost[..] {
            add(renamed(model.text(), only, "0"), 3.7);
        }
        for own in used.iter().filter(|it| it.name != subject && it.holds != Holds::Function) {
            if used.iter().any(|it| it.name != own.name && is_lost(it)) {
                continue;
            }
            let others = variables_at(out, last).into_iter().filter(|it| {
                let kinds = [out.type_of_variable(it), out.type_of_variable(own)];
                let is_plain = |it: &Option<Type>| it.is_none_or(|it| it == Type::Number);
                !model.mentions(it.name) && (kinds[0] == kinds[1] || kinds.iter().all(is_plain))
            });
            for other in others.take(5) {
                let extra = if block.mentions(other.name) { 0.2 } else { 0.8 };
                for (code, cost) in &forms {
                    add(renamed(code, own.name, other.name), cost + extra);
                }
            }
        }
    }
    steps
}

/// A loop around `block` works through a queue that `model` fills, and never adds to that.
fn is_never_fed(block: Part, model: Part, queue: &str) -> bool {
    let Some((filling, _)) = model.text().split_once('(') else { return false };
    let mut loops = block.ancestors().filter(|it| it.is_loop() && model.end() <= it.start());
    loops.any(|it| test_of(it).is_some_and(|it| it.mentions(queue)) && !it.text().contains(filling))
}

/// Two statements that go together in another place.
fn runs<'a>(out: &Proposals<'a>, block: Part<'a>, last: Part<'a>) -> Vec<Step> {
    let mut steps = Vec::new();
    for other in block.ancestors().last().into_iter().flat_map(Part::descendants) {
        for pair in other.statements().windows(2).filter(|_| other != block) {
            let is_plain = |it: &Part| is_a_model(*it) && !block.mentions(it.text());
            if !pair.iter().all(is_plain) {
                continue;
            }
            let code = format!("{}\n{}{}", pair[0].text(), last.indent(), pair[1].text());
            let used =
                pair.iter().flat_map(|it| it.subtree()).filter_map(|it| out.names.variable(it));
            let mut lost = Vec::from_iter(
                used.map(|it| it.name).filter(|it| !out.names.is_visible_at(it, last)),
            );
            lost.dedup();
            let codes = match lost[..] {
                [] => vec![code],
                [own] => variables_at(out, last)
                    .iter()
                    .take(3)
                    .map(|it| renamed(&code, own, it.name))
                    .collect(),
                _ => continue,
            };
            let is_own_call =
                |it: &Part| it.called().is_some_and(|it| out.is_own_function(it.name.text()));
            let cost = if pair.iter().all(is_own_call) { 2.9 } else { 3.9 };
            let step =
                |code| Step { code, subject: String::new(), mistake: Mistake::MissingStep, cost };
            steps.extend(codes.into_iter().map(step));
        }
    }
    steps
}

fn is_a_model(step: Part) -> bool {
    step.is("expression_statement assignment_statement inc_statement dec_statement")
        && step.is_one_line()
        && step.function().is_some()
        && !leaves(step)
        && !step.unwrapped().is_if()
}

/// A variable that outlasts the block is counted, set to another, or given an item.
fn upkeep<'a>(out: &Proposals<'a>, block: Part<'a>, last: Part<'a>) -> Vec<Step> {
    let (spelling, mut steps) = (block.spelling(), Vec::new());
    let (variables, mut resets) = (variables_at(out, last), Vec::new());
    for own in variables.iter().filter(|it| !block.encloses(it.binding)) {
        let (name, kind) = (own.name, out.type_of_variable(own));
        let whole = own.binding.function().or(block.ancestors().last()).unwrap_or(block);
        let is_set = out.targets.iter().any(|it| it.text() == name && *it != own.binding);
        let is_result = whole.descendants().any(|it| it.text() == name && is_answer(it));
        // What it is compared with may be the best so far from then on.
        let tests = block.statements().into_iter().flat_map(Part::subtree).filter_map(Part::binary);
        let tests =
            tests.filter(|[_, it, _]| it.text().starts_with(['<', '>']) && !alters(whole, name));
        for [rival, sign, _] in
            tests.filter(|[it, _, own]| own.text() == name && !it.is_name()).take(1)
        {
            let best = if sign.text().starts_with('>') { "max" } else { "min" };
            let code = format!("{name} = {}", (spelling.arithmetic)(best, &[name, rival.text()]));
            resets.push(Step {
                code,
                subject: name.to_owned(),
                mistake: Mistake::NotUpdated,
                cost: 2.7,
            });
        }
        if alters(block, name) || own.is_parameter && !is_set && kind != Some(Type::Node) {
            continue;
        }
        let mut add = |code, cost| {
            steps.push(Step { code, subject: name.to_owned(), mistake: Mistake::NotUpdated, cost });
        };
        // A helper changes it, and each round that calls that may need it afresh.
        let is_lent = out
            .targets
            .iter()
            .any(|it| it.text() == name && it.function() != block.function() && *it != own.binding);
        if let Some(start) = first_value(own.binding)
            .filter(|it| is_lent && it.is_one_line() && block.is_in_a_loop())
        {
            let (code, subject) = (format!("{name} = {}", start.text()), name.to_owned());
            resets.push(Step { code, subject, mistake: Mistake::NotReset, cost: 2.7 });
        }
        let is_number = kind == Some(Type::Number);
        if is_number && is_set {
            add(format!("{name} += 1"), 3.5);
            add(format!("{name} -= 1"), 3.6);
        }
        for other in variables.iter().filter(|it| it.name != name) {
            let (value, its) = (other.name, out.type_of_variable(other));
            let far = if block.mentions(value) { 0.0 } else { 0.5 };
            if kind == Some(Type::Set) && its.is_none_or(|it| it != Type::Set) {
                let is_filled =
                    whole.descendants().any(|it| it.call().is_some() && alters(it, name));
                add(filled(spelling.adds, &[name, value]), far + if is_filled { 4.2 } else { 2.8 });
            }
            let is_alike =
                kind == its || [kind, its].iter().all(|it| it.is_some_and(Type::is_sequence));
            if !is_alike && kind.zip(its).is_some() {
                continue;
            }
            // The item of a round is what a variable that outlasts it is likeliest to follow.
            let is_item = block.enclosing_loop().is_some_and(|it| it.encloses(other.binding));
            let cost = if is_alike { 3.6 } else { 4.2 };
            add(format!("{name} = {value}"), cost + if is_item { -0.3 } else { far });
            for best in ["max", "min"].into_iter().filter(|_| is_number && is_result) {
                add(format!("{name} = {}", (spelling.arithmetic)(best, &[name, value])), far + 3.7);
            }
            if is_number && is_set {
                add(format!("{name} = {value} + 1"), far + 4.2);
                add(format!("{name} += {value}"), far + 4.2);
            }
        }
    }
    resets.extend(steps);
    resets
}

/// In a block that sets links, one more that leads from a node that it names to another.
fn links<'a>(out: &Proposals<'a>, block: Part<'a>, last: Part<'a>) -> Vec<Step> {
    let is_a_link = |it: &Part| it.member().is_some_and(|(_, name)| is_link(name.text()));
    let own = block.statements().into_iter().filter(|it| it.is_one_line()).flat_map(Part::subtree);
    let mut seen = HashSet::new();
    let nodes = own.filter(|it| out.holds(*it) == Holds::Node && out.fits(*it, last));
    let nodes = Vec::from_iter(nodes.filter(|it| seen.insert(it.text())).take(6));
    let fields = out.targets.iter().filter(|it| is_a_link(it));
    let fields = fields.filter_map(|it| Some(it.source.slice(it.member()?.0.end()..it.end())));
    let mut steps = Vec::new();
    for field in Vec::from_iter(fields.filter(|it| seen.insert(it))) {
        for (from, to) in nodes.iter().flat_map(|from| nodes.iter().map(move |to| (from, to))) {
            let subject = format!("{}{field}", from.text());
            if from == to || to.text() == subject || alters(block, &subject) {
                continue;
            }
            // A link that leads back belongs to one that the block sets.
            let is_mirror = block.statements().iter().filter_map(|it| it.assignment()).any(
                |[link, _, value]| {
                    value.text() == from.text()
                        && link.member().is_some_and(|(it, _)| it.text() == to.text())
                        && !link.text().ends_with(field)
                },
            );
            let (code, cost) =
                (format!("{subject} = {}", to.text()), if is_mirror { 2.4 } else { 3.6 });
            steps.push(Step { code, subject, mistake: Mistake::NotUpdated, cost });
        }
    }
    steps
}
