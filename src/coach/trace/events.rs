//! Reads the events that a recorder wrote. `docs/adding-a-language.md` lists them.

use serde_json::{Map, Value as Json};

use super::notation::variable;
use super::record::{Call, Step, Variable};
use crate::language::recording::{MAX_CALLS, MAX_STEPS, MAX_VALUES};
use crate::model::Value;

#[derive(Default)]
pub struct Events {
    pub calls: Vec<Call>,
    pub steps: Vec<Step>,
    /// What ended the recording early.
    pub limit: Option<Limit>,
    pub are_steps_cut: bool,
    /// The calls that are running, outermost first.
    stack: Vec<usize>,
    /// The variables of each call, as it last told of them.
    scopes: Vec<Map<String, Json>>,
}

pub enum Limit {
    Calls,
    Bytes,
}

impl Events {
    /// The solution shares a process with the recorder, so a line that makes no sense is passed over.
    pub fn read(text: &str) -> Self {
        let mut events = Self::default();
        // A process that was killed may leave half a line.
        let mut lines =
            Vec::from_iter(text.split_inclusive('\n').filter_map(|line| line.strip_suffix('\n')));
        // What nothing caught is a crash, and the trace ends where it was thrown.
        while lines.pop_if(|line| *line == "unwind").is_some() {}
        for line in lines {
            let (kind, rest) = line.split_once(' ').unwrap_or((line, ""));
            events.take(kind, rest);
            if events.limit.is_some() {
                break;
            }
        }
        for &id in &events.stack {
            events.calls[id].returned = None;
        }
        if let Some(&id) = events.stack.last() {
            events.calls[id].is_last_running = true;
        }
        events
    }

    fn take(&mut self, kind: &str, rest: &str) -> Option<()> {
        match kind {
            "call" | "cut" if self.calls.len() == MAX_CALLS => self.limit = Some(Limit::Calls),
            "cut" => self.limit = Some(Limit::Bytes),
            "call" => self.enter(rest)?,
            "return" => self.leave()?.returned = Some(variable("", parsed(rest).as_ref())),
            "unwind" => self.leave()?.returned = None,
            "yield" => add_item(yielded(self.leave()?), variable("", parsed(rest).as_ref())),
            "finish" => _ = yielded(self.leave()?),
            "resume" => {
                let back = rest.parse().ok().filter(|back| *back > 0)?;
                self.stack.push(self.calls.len().checked_sub(back)?);
            }
            "state" => self.state(rest)?,
            "step" | "threw" if self.steps.len() < MAX_STEPS => self.step(rest, kind == "step")?,
            "step" | "threw" | "enough" => self.are_steps_cut = true,
            _ => {}
        }
        Some(())
    }

    fn enter(&mut self, text: &str) -> Option<()> {
        let (header, values) = text.split_at(text.find('[')?);
        let mut words = header.split_whitespace();
        let (line, function) = (words.next()?.parse().ok()?, words.next()?.to_owned());
        let values: Vec<Json> = serde_json::from_str(values).unwrap_or_default();
        let arguments =
            words.enumerate().map(|(at, name)| variable(name, values.get(at))).collect();
        let (id, parent) = (self.calls.len(), self.stack.last().copied());
        self.calls.push(Call {
            id,
            parent,
            function,
            line,
            arguments,
            variables: Vec::new(),
            returned: None,
            steps_before: self.steps.len(),
            is_last_running: false,
        });
        self.scopes.push(Map::new());
        self.stack.push(id);
        Some(())
    }

    fn leave(&mut self) -> Option<&mut Call> {
        self.calls.get_mut(self.stack.pop()?)
    }

    fn step(&mut self, text: &str, is_finished: bool) -> Option<()> {
        let ((line, scope), call) = (text.split_once(' ')?, *self.stack.last()?);
        let (line, scope) = (line.parse().ok()?, serde_json::from_str(scope).ok()?);
        let before = std::mem::replace(&mut self.scopes[call], scope);
        let now = &self.scopes[call];
        let changed = now
            .iter()
            .filter(|(name, json)| !before.get(*name).is_some_and(|it| is_same(it, json)));
        let changed = changed.map(|(name, json)| variable(name, Some(json))).collect();
        let gone = before.keys().filter(|name| !now.contains_key(*name)).cloned().collect();
        self.steps.push(Step { call, line, is_finished, changed, gone });
        Some(())
    }

    fn state(&mut self, text: &str) -> Option<()> {
        let call = *self.stack.last()?;
        self.scopes[call] = serde_json::from_str(text).ok()?;
        let variables = self.scopes[call].iter().map(|(name, json)| variable(name, Some(json)));
        self.calls[call].variables = variables.collect();
        Some(())
    }
}

fn parsed(text: &str) -> Option<Json> {
    serde_json::from_str(text).ok()
}

/// A hash table may be written in another order each time.
fn is_same(one: &Json, other: &Json) -> bool {
    let value = |json| variable("", Some(json)).value;
    one == other || has_no_order(one) && has_no_order(other) && value(one) == value(other)
}

fn has_no_order(json: &Json) -> bool {
    match json {
        Json::Array(items) => items.iter().any(has_no_order),
        Json::Object(tagged) => {
            tagged.iter().any(|(tag, it)| tag == "set" || tag == "hashed" || has_no_order(it))
        }
        _ => false,
    }
}

/// A generator is one call, which returns the list of all that it has yielded.
fn yielded(call: &mut Call) -> &mut Variable {
    call.returned.get_or_insert_with(|| variable("", Some(&Json::Array(Vec::new()))))
}

fn add_item(list: &mut Variable, item: Variable) {
    list.is_shortened |= item.is_shortened;
    match &mut list.value {
        Value::List(items) if items.len() < MAX_VALUES => items.push(item.value),
        _ => list.is_shortened = true,
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    const LINES: &str = "((call|call 3 f|call 3 f a b|return|unwind|yield|finish|resume|step|step 4|threw 4|state|enough)\
        ( [0-3]| \\[\\]| \\[1,\\[2\\]\\]| \\{\"a\":1\\}| \\[| 皇)?\n?){0,40}";

    #[test]
    fn a_step_has_what_differs_from_its_own_calls_last() {
        let events = Events::read(
            r#"call 1 f []
state {"a":1,"b":2,"c":{"hashed":[1,2,3,4]}}
call 5 g []
state {"a":7}
step 6 {"a":8}
return null
threw 2 {"a":8,"c":{"hashed":[3,4,1,2]}}
"#,
        );
        let step = &events.steps[1];
        assert_eq!(Vec::from_iter(step.changed.iter().map(|it| &it.name)), ["a"]);
        assert_eq!(step.gone, ["b"]);
        assert!(events.steps[0].is_finished && !step.is_finished);
    }

    #[test]
    fn the_last_call_running_is_the_one_that_threw_what_nothing_caught() {
        let (f, g) = ("call 1 f []\n", "call 2 g []\n");
        for (rest, running) in [
            ("unwind\nunwind\n", Some(1)),
            ("unwind\nstep 3 {}\nunwind\n", Some(0)),
            ("yield 1\nresume 1\nunwind\nunwind\n", Some(1)),
            ("return 1\n", Some(0)),
            ("unwind\nreturn 1\n", None),
        ] {
            let calls = Events::read(&format!("{f}{g}{rest}")).calls;
            assert_eq!(calls.iter().position(|it| it.is_last_running), running, "{rest}");
            assert!(running.is_none_or(|id| calls[id].returned.is_none()), "{rest}");
        }
    }

    proptest! {
        #![proptest_config(crate::model::seeded())]

        #[test]
        fn any_text_gives_a_tree(text in LINES) {
            let Events { calls, steps, .. } = Events::read(&text);
            for (at, call) in calls.iter().enumerate() {
                prop_assert!(call.id == at && call.parent.is_none_or(|parent| parent < at));
            }
            prop_assert!(steps.iter().all(|step| step.call < calls.len()));
        }

        #[test]
        fn a_written_tree_reads_back(enters in prop::collection::vec(any::<bool>(), 0..60)) {
            let (mut text, mut stack, mut expected) = (String::new(), Vec::new(), Vec::new());
            for enters in enters {
                if enters {
                    text += &format!("call 1 f n [{}]\n", expected.len());
                    expected.push((stack.last().copied(), None));
                    stack.push(expected.len() - 1);
                } else if let Some(id) = stack.pop() {
                    text += &format!("return {id}\n");
                    expected[id].1 = Some(Value::Int(id as i64));
                }
            }
            let calls = Events::read(&(text + "return 1")).calls.into_iter();
            let read = calls.map(|call| (call.parent, call.returned.map(|it| it.value)));
            prop_assert_eq!(Vec::from_iter(read), expected);
        }
    }
}
