//! Calls and values in few words. All that comes from here is safe to print.

use std::collections::BTreeMap;

use super::record::{Call, Kind, Trace, Variable};
use crate::layout::page::width_of;
use crate::model::Value;
use crate::model::text::{one_line, shorten, with_commas};

/// A list that is no wider is written whole, however little of it changed.
const SHORT: usize = 20;
const MAX_CHANGED_CELLS: usize = 2;
const MIN_VALUE_WIDTH: usize = 8;

pub fn written(variable: &Variable, width: usize) -> String {
    let text = match (variable.kind, &variable.value) {
        (Kind::LinkedList | Kind::Tree, Value::List(nodes)) if nodes.is_empty() => "null".into(),
        (Kind::LinkedList, Value::List(nodes)) if !nodes.is_empty() => {
            let nodes: Vec<_> = nodes.iter().take(width).map(|it| it.preview(width)).collect();
            nodes.join("→")
        }
        (_, value) => value.preview(width),
    };
    let rest = if variable.is_shortened && !text.ends_with('…') { "…" } else { "" };
    shorten(&one_line(&(text + rest)), width)
}

/// `name = value`; for a long list, only what differs from `earlier`.
pub fn assigned(now: &Variable, earlier: Option<&Variable>, sign: &str, width: usize) -> String {
    let name = one_line(&now.name);
    let is_long = now.kind == Kind::Plain && now.value.preview(SHORT).ends_with('…');
    if let (true, Some(Value::List(old)), Value::List(new)) =
        (is_long, earlier.map(|it| &it.value), &now.value)
    {
        let short = |value: &Value| one_line(&value.preview(width));
        if let Some(added @ [_, ..]) = new.strip_prefix(&old[..]).filter(|_| !old.is_empty()) {
            let added = with_commas(added.iter().take(width).map(short));
            return format!("{name}{sign}{}", shorten(&format!("[…,{added}]"), width));
        }
        if let Some(cells @ [_, ..]) = changed_cells(old, new).as_deref() {
            let cell =
                |(place, value): &(String, &Value)| format!("{name}{place}{sign}{}", short(value));
            return with_commas(cells.iter().map(cell));
        }
    }
    format!("{name}{sign}{}", written(now, width))
}

/// `None` if many differ, or the lengths do.
fn changed_cells<'a>(old: &[Value], new: &'a [Value]) -> Option<Vec<(String, &'a Value)>> {
    let mut cells = Vec::new();
    for (at, (before, after)) in old.iter().zip(new).enumerate().filter(|(_, (a, b))| a != b) {
        match before.as_list().zip(after.as_list()).and_then(|(a, b)| changed_cells(a, b)) {
            Some(inner) => cells.extend(inner.iter().map(|(to, it)| (format!("[{at}]{to}"), *it))),
            None => cells.push((format!("[{at}]"), after)),
        }
        if cells.len() > MAX_CHANGED_CELLS {
            return None;
        }
    }
    (old.len() == new.len()).then_some(cells)
}

/// Writes calls without the arguments that are the same in every call of their function.
pub struct Labels<'a> {
    trace: &'a Trace,
    functions: BTreeMap<(usize, &'a str), Function<'a>>,
}

struct Function<'a> {
    first: &'a Call,
    calls: usize,
    /// For each argument.
    varies: Vec<bool>,
    has_result: bool,
}

impl Function<'_> {
    fn is_constant(&self, argument: usize) -> bool {
        // With no argument left, a call would look as if it took none.
        let may_omit = self.calls > 2 && self.varies.contains(&true);
        may_omit && self.varies.get(argument) == Some(&false)
    }
}

impl<'a> Labels<'a> {
    pub fn of(trace: &'a Trace) -> Self {
        let mut functions = BTreeMap::new();
        for call in &trace.calls {
            let varies = vec![false; call.arguments.len()];
            let new = Function { first: call, calls: 0, varies, has_result: false };
            let function = functions.entry((call.line, call.function.as_str())).or_insert(new);
            function.calls += 1;
            function.has_result |= call.returned.as_ref().is_some_and(|it| it.value != Value::Null);
            for (at, first) in function.first.arguments.iter().enumerate() {
                function.varies[at] |=
                    call.arguments.get(at).is_none_or(|it| it.value != first.value);
            }
        }
        Self { trace, functions }
    }

    fn function(&self, call: &'a Call) -> &Function<'a> {
        &self.functions[&(call.line, call.function.as_str())]
    }

    /// `dfs(start=1, path=[2])`. The longest values give way first.
    pub fn call(&self, id: usize, width: usize) -> String {
        let call = &self.trace.calls[id];
        let (function, caller) = (self.function(call), call.parent.map(|it| &self.trace.calls[it]));
        let argument = |it: &Variable, width: usize, is_whole: bool| {
            let callers =
                caller.and_then(|call| call.arguments.iter().find(|own| own.name == it.name));
            match callers.filter(|_| !is_whole) {
                Some(same) if same.value == it.value && written(it, SHORT).ends_with('…') => {
                    one_line(&it.name)
                }
                earlier => assigned(it, earlier, "=", width),
            }
        };
        let label = |width: usize, is_whole: bool| {
            let shown =
                call.arguments.iter().enumerate().filter(|(at, _)| !function.is_constant(*at));
            let arguments = with_commas(shown.map(|(_, it)| argument(it, width, is_whole)));
            format!("{}({arguments})", one_line(&call.function))
        };
        let narrower = |it: &usize| Some(it * 3 / 4).filter(|it| *it >= MIN_VALUE_WIDTH);
        let widths = std::iter::successors(Some(width), narrower);
        let mut attempts =
            [label(width, true)].into_iter().chain(widths.map(|it| label(it, false)));
        let fitting = attempts.find(|text| width_of(text) <= width);
        fitting.unwrap_or_else(|| shorten(&label(MIN_VALUE_WIDTH, false), width))
    }

    /// `None` if it never came back, or its function never returns anything.
    pub fn result(&self, id: usize, width: usize) -> Option<String> {
        let call = &self.trace.calls[id];
        Some(written(call.returned.as_ref().filter(|_| self.function(call).has_result)?, width))
    }

    /// The arguments that are left out, each once.
    pub fn constants(&self) -> Vec<String> {
        let mut constants = Vec::new();
        for function in self.functions.values() {
            for (at, argument) in function.first.arguments.iter().enumerate() {
                let text = assigned(argument, None, "=", SHORT);
                if function.is_constant(at) && !constants.contains(&text) {
                    constants.push(text);
                }
            }
        }
        constants
    }
}
