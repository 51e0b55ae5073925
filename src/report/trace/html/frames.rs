//! What the page's panel of variables holds at each position.

use serde::Serialize;

use super::texts::Texts;
use crate::coach::picture::{Artist, Picture, Replay, Scene};
use crate::coach::trace::labels::Labels;
use crate::coach::trace::{Call, Trace, Variable};
use crate::report::trace::timeline::Moment;

/// What a frame's variables are of. The page has a caption for each.
#[derive(Clone, Copy, PartialEq)]
enum Time {
    Now,
    /// No line was recorded here, so only the arguments are known.
    AtTheCall,
    /// The call ends without a step after its last call, which may have changed them.
    BeforeItsLastCall,
}

/// Whose a variable is. The page shows them in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
enum Owner {
    Own,
    /// An enclosing function's, a global or a field.
    Outer,
    Result,
}

pub struct Frames<'a> {
    trace: &'a Trace,
    labels: &'a Labels<'a>,
    artist: Artist,
    replay: Replay<'a>,
    pub texts: Texts,
    /// For each call, whether it has made a call since its last step.
    is_behind: Vec<bool>,
    steps_left: usize,
    /// The steps were cut before this moment, or there are none.
    is_past_the_steps: bool,
}

impl<'a> Frames<'a> {
    pub fn of(trace: &'a Trace, labels: &'a Labels<'a>) -> Self {
        Self {
            trace,
            labels,
            artist: Artist::new(trace.result.language, &trace.source),
            replay: Replay::of(trace),
            texts: Texts::default(),
            is_behind: vec![false; trace.calls.len()],
            steps_left: trace.steps.len(),
            is_past_the_steps: trace.steps.is_empty(),
        }
    }

    /// Takes the moments in order. Gives the place in `texts` of a list: the `Time`, and then the
    /// places of each variable's drawing and emphasis.
    pub fn add(&mut self, moment: Moment) -> usize {
        let (id, scene) = match moment {
            Moment::Call(id) => (id, self.replay.start(id)),
            Moment::Step(at) => (self.trace.steps[at].call, self.replay.step(at)),
            Moment::End(id) => (id, self.replay.end(id)),
        };
        let call = &self.trace.calls[id];
        let time = match moment {
            _ if self.is_past_the_steps => Time::AtTheCall,
            Moment::End(_) if self.replay.last_step(id).is_none() => Time::AtTheCall,
            Moment::End(_) if self.is_behind[id] => Time::BeforeItsLastCall,
            _ => Time::Now,
        };
        let arguments = Vec::from_iter(&call.arguments);
        let given = Scene { before: &arguments, after: &arguments, ..self.replay.start(id) };
        let scene = if time == Time::AtTheCall { given } else { scene };
        let draw = |it: &&Variable| (owner(call, it), self.artist.picture(&scene, it));
        let mut pictures = Vec::from_iter(scene.after.iter().map(draw));
        match moment {
            Moment::Call(_) => call.parent.iter().for_each(|&it| self.is_behind[it] = true),
            Moment::Step(_) => {
                self.is_behind[id] = false;
                self.steps_left -= 1;
                self.is_past_the_steps = self.steps_left == 0 && self.trace.cut.is_some();
            }
            Moment::End(_) => {
                let result = call.returned.as_ref().filter(|_| self.labels.result(id, 1).is_some());
                let result = result.map(|it| Variable { name: "returns".into(), ..it.clone() });
                let last = result.or_else(|| self.replay.answer(id).filter(|_| time != Time::Now));
                pictures.extend(last.map(|it| (Owner::Result, self.artist.picture(&scene, &it))));
            }
        }
        pictures.sort_by_key(|(owner, _)| *owner);
        let mut frame = vec![time as usize];
        for (owner, Picture { name, drawing, emphasis }) in pictures {
            frame.push(self.texts.add(&name, json_of(&(&name, owner, drawing))));
            frame.push(self.texts.add(&format!("{name} "), json_of(&emphasis)));
        }
        self.texts.add(&call.line.to_string(), json_of(&frame))
    }
}

fn owner(call: &Call, variable: &Variable) -> Owner {
    let is_among = |variables: &[Variable]| variables.iter().any(|it| it.name == variable.name);
    let is_field = variable.name.contains(['.', '>']);
    if is_field || is_among(&call.variables) && !is_among(&call.arguments) {
        Owner::Outer
    } else {
        Owner::Own
    }
}

fn json_of(data: &impl Serialize) -> String {
    serde_json::to_string(data).expect("a picture is plain data")
}
