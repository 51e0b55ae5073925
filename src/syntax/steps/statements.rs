//! Follows the flow of control through each kind of statement, and places its steps.
//!
//! A test is never touched. Its step opens each branch that it can lead to, and follows a loop.
//! No other step follows a compound statement, which the compiler may know not to end.

use std::mem::replace;

use tree_sitter::Node;

use super::scope::{Flow, meet};
use super::table::{Binding, If, Loop, Returning, Statement, Switch, Try};
use super::walker::{Moment, Target, Walker};
use crate::syntax::edit::filled;
use crate::syntax::site::{code_of, own, parts};

/// Fit to stand between two statements, whether or not the first has its semicolon.
fn apart(statement: Option<String>) -> String {
    statement.map(|it| format!("; {it}; ")).unwrap_or_default()
}

impl<'a> Target<'a> {
    fn new(node: Node<'a>, label: Option<&'a str>) -> Self {
        let (is_loop, takes_bare_break, has_last_step) = (false, false, false);
        Self {
            node,
            label,
            is_loop,
            takes_bare_break,
            has_last_step,
            breaks: None,
            continues: None,
        }
    }
}

impl<'a> Walker<'a> {
    pub fn statement(&mut self, node: Node<'a>) {
        match (self.table.statement)(self.source, node) {
            Statement::Block(statements) => self.block(node, &statements),
            Statement::Inner(inner) => self.statement(inner),
            Statement::Silent => self.evaluate(node),
            _ if node.start_byte() < self.frame.start => self.evaluate(node),
            Statement::Plain => self.plain(node),
            Statement::Value => self.value(node, node),
            Statement::Inert => self.announce(node, None),
            Statement::Labelled(label, inner) => self.labelled(node, label, inner),
            Statement::If(choice) => self.choose(node, choice),
            Statement::Loop(it) => self.repeat(node, node, &it),
            Statement::Switch(switch) => self.switch(node, switch),
            Statement::Try(attempt) => self.attempt(attempt),
            Statement::Break(label) => self.jump(node, label, true),
            Statement::Continue(label) => self.jump(node, label, false),
            Statement::Return(value) => {
                self.value(node, value);
                self.scope.flow = None;
            }
            Statement::Leave => {
                self.announce(node, None);
                self.scope.flow = None;
            }
        }
    }

    fn line_of(&self, node: Node) -> usize {
        self.source.line_at(node.start_byte())
    }

    fn step_before(&mut self, node: Node, line: usize) -> Option<String> {
        self.step((node.id(), Moment::Begun), node.start_byte(), line)
    }

    fn step_after(&mut self, node: Node, line: usize) -> Option<String> {
        self.step((node.id(), Moment::Done), code_of(node).end, line)
    }

    fn unless_skipped(&self, step: Option<String>) -> Option<String> {
        step.map(|step| filled(self.table.unless_skipped, &[&step]))
    }

    fn block(&mut self, node: Node<'a>, statements: &[Node<'a>]) {
        let outside = self.scope.variables.len();
        self.declare((self.table.hoisted)(self.source, node).unwrap_or_default());
        statements.iter().for_each(|it| self.statement(*it));
        self.scope.variables.truncate(outside);
    }

    fn plain(&mut self, node: Node<'a>) {
        let known = self.scope.variables.len();
        self.evaluate(node);
        let mut after: String =
            self.scope.variables[known..].iter().map(|it| apart(it.setup.clone())).collect();
        after += &apart(self.step_after(node, self.line_of(node)));
        self.wrap(code_of(node), String::new(), after);
    }

    /// For a statement whose step comes first.
    fn announce(&mut self, node: Node<'a>, then: Option<String>) {
        // `Begun` may be the step of the branch that it is.
        let step = self.step((node.id(), Moment::Done), node.start_byte(), self.line_of(node));
        self.evaluate(node);
        if step.is_some() {
            self.wrap(code_of(node), apart(step) + &apart(then), String::new());
        }
    }

    fn value(&mut self, statement: Node<'a>, value: Node<'a>) {
        self.evaluate(value);
        let Some(shown) = self.shown((statement.id(), Moment::Done), value.end_byte()) else {
            return;
        };
        let (node, texts) = match self.table.returning {
            Returning::AroundValue(texts) => (value, texts),
            Returning::AroundStatement(texts) => (statement, texts),
        };
        let line = self.line_of(statement).to_string();
        let [before, after] = texts.map(|text| filled(text, &[&line, &shown]));
        self.wrap(code_of(node), before, after);
    }

    fn jump(&mut self, node: Node<'a>, label: Option<Node<'a>>, is_break: bool) {
        let label = label.map(|it| self.source.text_of(it));
        let at = self.frame.targets.iter().rposition(|it| match label {
            Some(_) => it.label == label,
            None => it.is_loop || is_break && it.takes_bare_break,
        });
        // No test has failed, so the loop's last step must not run.
        let skips = is_break && at.is_some_and(|at| self.frame.targets[at].has_last_step);
        self.announce(node, skips.then(|| self.table.skip.to_owned()));
        let flow = self.scope.flow.take();
        if let Some(target) = at.map(|at| &mut self.frame.targets[at]) {
            let arrivals = if is_break { &mut target.breaks } else { &mut target.continues };
            *arrivals = meet(arrivals.take(), flow);
        }
    }

    /// Walks what is in `target`, and gives the flows of its breaks and of its continues.
    fn inside(&mut self, target: Target<'a>, walk: &mut dyn FnMut(&mut Self)) -> (Flow, Flow) {
        self.frame.targets.push(target);
        walk(self);
        self.frame.targets.pop().map_or((None, None), |it| (it.breaks, it.continues))
    }

    fn labelled(&mut self, node: Node<'a>, label: Node<'a>, inner: Node<'a>) {
        let (name, block) = (self.source.text_of(label), node.parent().unwrap_or(node));
        let gotos = own(self.frame.body.unwrap_or(node), "goto_statement", &[]).into_iter();
        let gotos = gotos.filter(|it| parts(*it).iter().any(|to| self.source.text_of(*to) == name));
        let source = |goto: Node| Some(goto.start_byte()).filter(|at| *at < block.end_byte());
        let first = gotos.map(|goto| source(goto).unwrap_or(0)).min();
        self.scope.pass_label(first.unwrap_or(usize::MAX));
        if let Statement::Loop(it) = (self.table.statement)(self.source, inner) {
            return self.repeat(node, inner, &Loop { label: Some(label), ..it });
        }
        let target = Target::new(node, Some(name));
        let (breaks, _) = self.inside(target, &mut |walker| walker.statement(inner));
        self.scope.join(breaks);
    }

    /// Walks `body`, which opens with a step of `line`.
    fn branch(&mut self, body: Node<'a>, bound: Vec<Binding>, line: usize, may_skip: bool) {
        let outside = self.scope.variables.len();
        self.declare(bound);
        let step = self.step_before(body, line);
        let step = if may_skip { self.unless_skipped(step) } else { step };
        self.statement(body);
        self.wrap(code_of(body), format!("{{{}", apart(step)), " }".into());
        self.scope.variables.truncate(outside);
    }

    fn choose(&mut self, node: Node<'a>, If { header, bound, then, otherwise }: If<'a>) {
        let (outside, line) = (self.scope.variables.len(), self.line_of(node));
        self.evaluate_all(&header);
        let tested = self.scope.flow.clone();
        self.branch(then, bound, line, false);
        let taken = replace(&mut self.scope.flow, tested);
        if let Some(otherwise) = otherwise {
            self.branch(otherwise, Vec::new(), line, false);
        } else {
            let step = apart(self.step_after(node, line));
            self.wrap(code_of(node), String::new(), format!(" else {{{step}}}"));
        }
        self.scope.join(taken);
        self.scope.variables.truncate(outside);
    }

    /// `node` is `bare` with its label.
    fn repeat(&mut self, node: Node<'a>, bare: Node<'a>, it: &Loop<'a>) {
        let outside = self.scope.variables.len();
        let line = self.line_of(*it.test.first().filter(|_| it.is_tested_last).unwrap_or(&bare));
        self.evaluate_all(&it.start);
        // What one round loses is lost to the next.
        if !self.is_rehearsal {
            let entry = self.scope.flow.clone();
            self.is_rehearsal = true;
            self.round(node, it, line);
            self.is_rehearsal = false;
            self.scope.join(entry);
        }
        let is_reached = self.scope.flow.is_some();
        let (failed, breaks) = self.round(node, it, line);
        let is_broken = breaks.is_some();
        let again = replace(&mut self.scope.flow, meet(failed, breaks));
        if self.is_rehearsal && self.scope.flow.is_some() {
            self.scope.join(again);
        }
        self.scope.variables.truncate(outside);
        let last = if it.is_endless { None } else { self.step_after(node, line) };
        let last = if is_broken { self.unless_skipped(last) } else { last };
        // No test leads into the first round.
        let first = (it.is_tested_last && is_reached).then(|| self.table.skip.to_owned());
        self.wrap(code_of(node), apart(first), apart(last));
    }

    /// Gives the flows of a failed test and of the breaks, and ends where the next round begins.
    fn round(&mut self, node: Node<'a>, it: &Loop<'a>, line: usize) -> (Flow, Flow) {
        let (outside, mut failed) = (self.scope.variables.len(), None);
        let target = Target::new(node, it.label.map(|label| self.source.text_of(label)));
        let target = Target { is_loop: true, has_last_step: !it.is_endless, ..target };
        let (breaks, continues) = self.inside(target, &mut |walker| {
            if !it.is_tested_last {
                walker.evaluate_all(&it.test);
                failed.clone_from(&walker.scope.flow);
            }
            walker.branch(it.body, it.bound.clone(), line, it.is_tested_last);
        });
        self.scope.join(continues);
        self.evaluate_all(&it.update);
        if it.is_tested_last {
            self.evaluate_all(&it.test);
            failed.clone_from(&self.scope.flow);
        }
        self.scope.variables.truncate(outside);
        (failed.filter(|_| !it.is_endless), breaks)
    }

    /// Each case opens with a step of its own line.
    fn switch(&mut self, node: Node<'a>, switch: Switch<'a>) {
        let outside = self.scope.variables.len();
        self.evaluate_all(&switch.header);
        let (chosen, shared) = (self.scope.flow.take(), self.scope.variables.len());
        let mut ends = chosen.clone().filter(|_| !switch.is_exhaustive);
        let target =
            Target { takes_bare_break: switch.is_left_by_break, ..Target::new(node, None) };
        let (breaks, _) = self.inside(target, &mut |walker| {
            for case in &switch.cases {
                walker.scope.join(chosen.clone());
                walker.declare(case.bound.clone());
                walker.evaluate_all(&case.header);
                if let Some((first, last)) = case.statements.first().zip(case.statements.last()) {
                    let step = apart(walker.step_before(*first, walker.line_of(case.node)));
                    case.statements.iter().for_each(|it| walker.statement(*it));
                    let (open, close) = if case.is_single { ("{", " }") } else { ("", "") };
                    let span = first.start_byte()..code_of(*last).end;
                    walker.wrap(span, format!("{open}{step}"), close.into());
                }
                if !switch.falls_through {
                    ends = meet(ends.take(), walker.scope.flow.take());
                    walker.scope.variables.truncate(shared);
                }
            }
        });
        self.scope.join(meet(ends, breaks));
        self.scope.variables.truncate(outside);
    }

    fn attempt(&mut self, Try { header, body, handlers, last }: Try<'a>) {
        let (outside, start) = (self.scope.variables.len(), self.scope.flow.clone());
        self.evaluate_all(&header);
        self.statement(body);
        self.scope.variables.truncate(outside);
        let mut ends = self.scope.flow.take();
        let thrown = meet(start, ends.clone());
        for (bound, handler) in handlers {
            self.scope.flow.clone_from(&thrown);
            self.branch(handler, bound, self.line_of(handler), false);
            ends = meet(ends, self.scope.flow.take());
        }
        if let Some(last) = last {
            self.scope.flow = thrown;
            self.statement(last);
            ends = ends.filter(|_| self.scope.flow.is_some());
        }
        self.scope.flow = ends;
    }
}
