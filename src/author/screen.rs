//! A first, quick look at many copies of a Python solution, in one process. Most fail at once, and
//! starting a process for each would be nearly all of the cost.

use std::time::Duration;

use anyhow::Result;

use crate::model::{Signature, Type, Value};
use crate::problem::Case;
use crate::runner::{Limits, Runner, Session, Solution, Suite};

/// Many copies never end. One that takes a thousand times as long as the reference is taken for
/// such a one, which spares the wait for the real limit.
const QUICK_CASE: Duration = Duration::from_micros(300);
const ENDLESS: Duration = Duration::from_millis(300);

/// For each of `copies`, whether it fails one of the cases that `reference` answers quickly.
pub fn screen(
    runner: &Runner,
    suite: &Suite,
    reference: &Solution,
    copies: &[String],
) -> Result<Vec<bool>> {
    let timed = runner.judge(reference, suite)?.result.cases;
    let quick = (suite.cases.iter().zip(&timed))
        .filter(|(_, result)| u128::from(result.time_ns) <= QUICK_CASE.as_nanos())
        .map(|(case, _)| case);

    let sources: Vec<_> = [&reference.text].into_iter().chain(copies).collect();
    let text = format!("{}SOURCES += {}\n", include_str!("screen.py"), serde_json::json!(sources));
    let own = &suite.problem.signature;
    let program = runner
        .build_trusted(&Solution { text, ..reference.clone() }, &with_a_choice(own).into())?;
    let limits = Limits { time: suite.limits.time.min(ENDLESS), ..suite.limits };

    let (mut failed, mut running) = (Vec::new(), None);
    'copies: for which in 0..sources.len() {
        for case in quick.clone() {
            let mut session = match running.take() {
                Some(session) => session,
                None => Session::start(&program, limits, &runner.cancel)?,
            };
            let choice = [Value::Text(own.name.as_str().into()), Value::Int(which as i64)];
            let case = Case { input: [&choice, &case.input[..]].concat(), ..case.clone() };
            let mut outcome = session.ask(&case)?.0;
            running = outcome.is_ok().then_some(session);
            if suite.verdict(&case, &mut outcome).is_failure() {
                failed.push(true);
                continue 'copies;
            }
        }
        failed.push(false);
    }
    // If the reference itself fails here, then the others' failures mean nothing.
    let is_sound = !failed.remove(0);
    Ok(failed.into_iter().map(|fails| fails && is_sound).collect())
}

/// That of `screen.py`: the function's name and the copy's number come first.
fn with_a_choice(own: &Signature) -> Signature {
    let params = own.params.iter().map(|param| (&*param.name, param.ty.clone()));
    let params = [("name", Type::String), ("which", Type::Int)].into_iter().chain(params);
    let answer_in = own.answer_in.map(|at| at + 2);
    Signature { answer_in, ..Signature::new("screen", params, own.answer.clone()) }
}
