//! Simulated candidates, who follow their plans on a clock of their own.

use std::collections::BTreeSet;

use super::calendar::DAY;
use super::priorities::is_easy;
use super::*;
use crate::catalogue::Pack;
use crate::model::random::Random;
use crate::problem::Problem;

/// In June, far from any change of the clocks.
const START: i64 = 1_812_200_000;
const DP: [&str; 2] = ["1d-dp", "2d-dp"];

struct Candidate {
    problems: Vec<Problem>,
    goal: Goal,
    record: Record,
    /// They need hints in these topics.
    weak_in: &'static [&'static str],
    /// The day, and what they did on it.
    done: Vec<(i64, Item)>,
    mocks: Vec<i64>,
}

impl Candidate {
    fn new(weeks: i64, minutes_a_day: u32, list: Option<&str>) -> Self {
        let (since, until) = (Some(date_of(START)), date_of(START + (7 * weeks - 1) * DAY));
        let scope = Scope { list: list.map(Into::into), ..Scope::default() };
        let goal = Goal { until, since, scope, minutes_a_day, pack: None };
        let (problems, record) = (Pack::BuiltIn.outlines().unwrap(), Record::new());
        Self { problems, goal, record, weak_in: &[], done: Vec::new(), mocks: Vec::new() }
    }

    /// They struggled with one problem of each such topic last week.
    fn weak_in_dp(mut self) -> Self {
        self.weak_in = &DP;
        ["climbing-stairs", "unique-paths"].iter().for_each(|id| self.solve(id, START - 7 * DAY));
        self
    }

    fn problem(&self, id: &str) -> &Problem {
        self.problems.iter().find(|problem| problem.id == id).unwrap()
    }

    fn plan(&self, day: i64) -> Plan {
        self.goal.plan(&self.problems, &self.record, START + day * DAY)
    }

    fn solve(&mut self, id: &str, at: i64) {
        let is_weak = self.weak_in.contains(&self.problem(id).topic.as_deref().unwrap());
        let progress = self.record.entry(id.into()).or_default();
        progress.hints = usize::from(is_weak && !progress.ever_solved);
        progress.sit(at, false, true);
        progress.sit(at, true, true);
    }

    /// As `next` leads them, planning again after each problem.
    fn follow_day(&mut self, day: i64) {
        let (now, mut spent) = (START + day * DAY, 0);
        loop {
            let plan = self.plan(day);
            if let Some(minutes) = plan.days[0].mock_minutes {
                let id =
                    follow(&plan, &self.problems, &self.record, now).unwrap().problem.id.clone();
                assert!(!is_easy(self.problem(&id)), "{id}");
                self.solve(&id, now);
                self.record.get_mut(&id).unwrap().mocked_at = Some(now);
                self.mocks.push(day);
                spent += minutes;
            } else if let Some(item) = plan.days[0].problems.first() {
                self.solve(&item.problem, now);
                self.done.push((day, item.clone()));
                spent += item.minutes;
            } else {
                return;
            }
            assert!(spent <= self.goal.minutes_a_day, "day {day}");
        }
    }

    fn followed(mut self) -> Self {
        (0..self.plan(0).days.len() as i64).for_each(|day| self.follow_day(day));
        self
    }

    /// As if they did all that the first day's plan says.
    fn having_done_the_plan(mut self) -> Self {
        for (day, planned) in (0..).zip(self.plan(0).days) {
            self.mocks.extend(planned.mock_minutes.map(|_| day));
            self.done.extend(planned.problems.into_iter().map(|item| (day, item)));
        }
        self
    }

    fn days_of(&self, id: &str) -> Vec<i64> {
        self.done.iter().filter(|(_, item)| item.problem == id).map(|(day, _)| *day).collect()
    }

    fn has(&self, id: &str) -> bool {
        !self.days_of(id).is_empty()
    }

    fn sittings_in_dp(&self) -> Vec<i64> {
        let is_dp = |id| DP.contains(&self.problem(id).topic.as_deref().unwrap());
        self.done.iter().filter(|(_, item)| is_dp(&item.problem)).map(|(day, _)| *day).collect()
    }

    fn assert_is_sound(&self, last_days: std::ops::Range<i64>) {
        let place = |id: &str| self.done.iter().position(|(_, item)| item.problem == id);
        for (day, item) in self.done.iter().filter(|(_, item)| item.kind == Kind::New) {
            for id in &self.problem(&item.problem).prerequisites {
                let is_first = place(id).is_some_and(|at| Some(at) < place(&item.problem));
                let is_moot = !self.goal.scope.holds(self.problem(id))
                    || self.record.contains_key(id) && !self.is_new(id);
                assert!(is_first || is_moot, "{id} before {}", item.problem);
            }
            assert!(!last_days.contains(day), "{} is new on day {day}", item.problem);
        }
        assert_eq!(self.mocks, Vec::from_iter(last_days));
    }

    fn is_new(&self, id: &str) -> bool {
        self.done.iter().any(|(_, item)| item.problem == id && item.kind == Kind::New)
    }
}

/// As it is first shown, and as it turns out.
fn both(candidate: impl Fn() -> Candidate) -> [Candidate; 2] {
    [candidate().having_done_the_plan(), candidate().followed()]
}

#[test]
fn one_week_has_the_central_problems_and_no_review_of_an_easy_one() {
    for candidate in both(|| Candidate::new(1, 90, None)) {
        candidate.assert_is_sound(6..7);
        for problem in &candidate.problems {
            let (id, sittings) = (&problem.id, candidate.days_of(&problem.id).len());
            assert!(problem.importance < Some(5) || sittings > 0, "{id} is missing");
            assert!(problem.importance >= Some(4) || sittings == 0, "{id} is there");
            assert!(!is_easy(problem) || sittings < 2, "{id} is reviewed");
        }
    }
}

#[test]
fn three_weeks_of_the_blind_75_drop_what_matters_least() {
    for candidate in both(|| Candidate::new(3, 120, Some("blind75"))) {
        candidate.assert_is_sound(18..21);
        for problem in candidate.problems.iter().filter(|it| candidate.goal.scope.holds(it)) {
            let (id, sittings) = (&problem.id, candidate.days_of(&problem.id).len());
            match problem.importance.unwrap() {
                5 if !is_easy(problem) => assert!(sittings > 1, "{id} has no review"),
                4.. => assert!(sittings > 0, "{id} is missing"),
                1 => assert_eq!(sittings, 0, "{id}"),
                _ => {}
            }
            assert!(!is_easy(problem) || sittings < 3, "{id} has {sittings} sittings");
        }
    }
}

#[test]
#[ignore = "full run"]
fn eight_weeks_cover_every_topic_early_and_lean_towards_a_weak_one() {
    let usual = Candidate::new(8, 90, None).having_done_the_plan();
    for weak in both(|| Candidate::new(8, 90, None).weak_in_dp()) {
        weak.assert_is_sound(51..56);
        let early = weak.done.iter().filter(|(day, _)| *day < 21);
        let topics = BTreeSet::from_iter(early.map(|(_, it)| &weak.problem(&it.problem).topic));
        assert!(topics.len() >= 17, "{topics:?}");
        let [more, fewer] = [&weak, &usual].map(Candidate::sittings_in_dp);
        assert!(3 * more.len() >= 4 * fewer.len(), "{more:?} against {fewer:?}");
        for id in ["coin-change", "3sum", "number-of-islands"] {
            assert!(weak.days_of(id).last() > Some(&42), "{id}: {:?}", weak.days_of(id));
        }
        assert!(more[0] == 0 && fewer[0] > 2);
        assert!(weak.problems.iter().all(|it| it.importance < Some(4) || weak.has(&it.id)));
    }
}

#[test]
fn a_weak_topic_gains_in_a_short_plan_too_but_pushes_out_no_pattern() {
    let [usual, weak] = [false, true].map(|is_weak| {
        let candidate = Candidate::new(3, 60, None);
        if is_weak { candidate.weak_in_dp() } else { candidate }.having_done_the_plan()
    });
    assert!(weak.sittings_in_dp().len() > usual.sittings_in_dp().len());
    assert!(weak.problems.iter().all(|it| it.importance < Some(5) || weak.has(&it.id)));
}

#[test]
fn marks_take_problems_out_and_put_them_first() {
    let mut candidate = Candidate::new(1, 60, Some("blind75"));
    candidate.solve("3sum", START - 9 * DAY);
    let marks = [
        ("two-sum", ProblemMark::Known),
        ("3sum", ProblemMark::Known),
        ("climbing-stairs", ProblemMark::Skipped),
        ("reverse-integer", ProblemMark::Starred),
    ];
    marks
        .iter()
        .for_each(|(id, it)| candidate.record.entry((*id).into()).or_default().mark = Some(*it));
    let (plan, candidate) = (candidate.plan(0), candidate.having_done_the_plan());
    for (id, mark) in marks {
        assert_eq!(candidate.has(id), mark == ProblemMark::Starred, "{id}");
        assert!(!plan.left_out.iter().chain(&plan.reviews_left).any(|it| it == id));
    }
    assert_eq!((plan.put_aside, &*plan.days[0].problems[0].problem), (3, "reverse-integer"));
}

#[test]
fn a_problem_that_stays_hard_cannot_fill_the_plan() {
    let mut candidate = Candidate::new(3, 90, Some("blind75"));
    let hard = ["coin-change", "house-robber", "word-break"];
    hard.iter().for_each(|id| {
        candidate.record.entry((*id).into()).or_default().sit(START - DAY, false, true)
    });
    for day in 0..10 {
        candidate.follow_day(day);
        let timeline = timeline::Timeline::until(START + day * DAY);
        hard.iter().for_each(|id| {
            assert!(candidate.record.get_mut(*id).unwrap().overrule(Rating::Hard, &timeline))
        });
    }
    assert!(hard.iter().all(|id| (2..=4).contains(&candidate.days_of(id).len())));
    assert!(candidate.has("number-of-islands"));
}

#[test]
fn minutes_follow_the_learners_own_sittings() {
    let minutes_after = |took: &[i64]| {
        let mut candidate = Candidate::new(2, 180, Some("backtracking"));
        for (id, took) in ["3sum", "coin-change", "word-break", "jump-game"].iter().zip(took) {
            candidate.record.entry((*id).into()).or_default().open(START - DAY - 60 * took);
            candidate.solve(id, START - DAY);
        }
        let done = candidate.having_done_the_plan().done;
        done.iter().find(|(_, item)| item.problem == "subsets").unwrap().1.minutes
    };
    assert_eq!(minutes_after(&[60, 60]), 30);
    assert_eq!(minutes_after(&[45, 50, 140]), 50);
    assert_eq!(minutes_after(&[20, 18, 22, 19]), 20);
    assert_eq!(minutes_after(&[2, 2, 2]), 15);
}

#[test]
#[ignore = "full run"]
fn missed_days_overfill_no_day_and_lose_no_review() {
    for (seed, minutes) in [(1, 25), (2, 45), (3, 180)] {
        let (mut candidate, mut random) = (Candidate::new(4, minutes, None), Random::new(seed));
        for day in 0..28 {
            let Plan { days, left_out, reviews_left, goal, .. } = candidate.plan(day);
            assert_eq!(days.len() as i64, 28 - day);
            for it in &days {
                let work = it.problems.iter().map(|item| item.minutes).chain(it.mock_minutes);
                assert!(work.sum::<u32>() <= minutes);
            }
            for Problem { id, .. } in &candidate.problems {
                let is_planned =
                    days.iter().flat_map(|it| &it.problems).any(|it| it.problem == *id);
                match candidate.record.get(id) {
                    None => assert_ne!(is_planned, left_out.contains(id), "{id}"),
                    Some(it) if date_of(it.due) > goal.until => {}
                    Some(_) => assert!(is_planned || reviews_left.contains(id), "{id} is lost"),
                }
            }
            if !random.one_in(3) {
                candidate.follow_day(day);
            }
        }
        assert!(candidate.record.len() >= 10);
    }
}

#[test]
fn a_long_plan_leaves_nothing_out_and_a_late_start_still_has_work() {
    assert_eq!(Candidate::new(28, 180, None).plan(0).left_out, [""; 0]);
    assert!(!Candidate::new(3, 120, None).plan(19).days[0].problems.is_empty());
}

#[test]
fn a_circle_of_prerequisites_stops_nothing() {
    let mut candidate = Candidate::new(2, 90, None);
    candidate.problems.truncate(3);
    let ids = Vec::from_iter(candidate.problems.iter().map(|it| it.id.clone()));
    candidate.problems.iter_mut().for_each(|it| it.prerequisites.clone_from(&ids));
    assert_eq!(candidate.plan(0).left_out, [""; 0]);
}
