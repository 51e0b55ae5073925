//! Judges and times a problem's references, with any files beside them.

use anyhow::ensure;
use serde::Serialize;

use super::steps::line_up::Field;
use super::steps::run::perform;
use super::{About, Context, Event, LineUp, Outcome, Theory};
use crate::measure::steady_times;
use crate::runner::SolutionResult;

#[derive(Serialize)]
pub struct Timed {
    pub problem: About,
    pub theory: Theory,
    pub results: Vec<SolutionResult>,
}

/// Only the practice cases are run, unless `all_cases`.
pub fn run(line_up: &LineUp, all_cases: bool, context: &Context) -> Outcome<Timed> {
    perform(context, |run| {
        let mut field = line_up.field(run)?;
        let Field { problem, solutions, .. } = &mut field;
        if all_cases && solutions.iter().any(|it| !it.is_too_slow_for(problem)) {
            for slow in solutions.extract_if(.., |it| it.is_too_slow_for(problem)) {
                run.note(format!("left out {}, which is too slow for these cases", slow.name));
            }
        }
        let mut cases = line_up.cases(run, &field)?;
        cases.retain(|case| all_cases || !case.graded);
        ensure!(!cases.is_empty(), "every case is graded; add --all to run them");
        let Field { pack, problem, solutions } = field;
        let about = About::read(&pack, &problem)?;
        context.tell(Event::Problem { problem: about.clone().into() });

        run.doing("Preparing the cases");
        let (runner, limits) = (run.runner()?, line_up.judging.limits(&problem));
        let suite = runner.suite(&pack, problem, cases, limits)?;
        let mut judged = Vec::new();
        for solution in &solutions {
            run.doing(format!("Judging {}", solution.name));
            judged.push(runner.judge(solution, &suite)?);
        }
        run.doing("Timing");
        steady_times(&mut judged, &suite, &runner.cancel)?;
        let results = judged.into_iter().map(|judged| judged.result).collect();
        Ok(Timed { problem: about, theory: Theory::of(&suite.problem), results })
    })
}
