//! The sentences that the terminal and the page share.

use std::cmp::Ordering;

use crate::measure::{Claim, ClaimVerdict, Gap, Likeness, Standing};
use crate::model::text::{capitalised, one_line};
use crate::model::{Language, PaceVerdict, units};

const NOISY: f64 = 0.2;

/// A reference that is shown in two languages has its ending.
fn name(standing: &Standing, all: &[Standing]) -> String {
    let result = &standing.result;
    let namesakes = all.iter().filter(|it| it.result.approach == result.approach).count();
    match &result.approach {
        Some(id) if namesakes > 1 => one_line(&format!("{id}.{}", result.language.ending())),
        _ => one_line(result.label()),
    }
}

fn files(standings: &[Standing]) -> impl Iterator<Item = &Standing> {
    standings.iter().filter(|standing| standing.result.approach.is_none())
}

/// What was measured of each solution that claims are about: "mine.py: Time grows like n."
pub fn observations(standings: &[Standing]) -> Vec<String> {
    let seen = |it: &Standing| {
        let sentences = [&it.seen.time, &it.seen.space].into_iter().flatten();
        let text =
            Vec::from_iter(sentences.map(|words| capitalised(&one_line(words)) + ".")).join(" ");
        (!text.is_empty()).then(|| format!("{}: {text}", name(it, standings)))
    };
    standings.iter().filter_map(seen).collect()
}

/// What each file's pace adds to the growth and the best bound, which its observation gives.
pub fn paces(standings: &[Standing]) -> Vec<String> {
    let pace = |file: &Standing| {
        let (pace, name) = (file.result.pace.as_ref()?, name(file, standings));
        let is_the_best = file.seen.time.as_ref().is_some_and(|it| it.ends_with(&pace.expected));
        let hint = format!("`kata hint {}` points the way.", one_line(&file.result.problem));
        match pace.verdict {
            PaceVerdict::Slower if is_the_best => {
                Some(format!("{name} is slower than an interviewer expects. {hint}"))
            }
            PaceVerdict::Slower => {
                Some(format!("{name} is slower than the expected {}. {hint}", pace.expected))
            }
            PaceVerdict::Expected if !is_the_best => {
                Some(format!("{name} is within the expected {}.", pace.expected))
            }
            PaceVerdict::Expected | PaceVerdict::CannotTell => None,
        }
    };
    files(standings).filter_map(pace).collect()
}

/// Each claim with what it is about: "time", or "mine.py, time" if several solutions have one.
pub fn claims(standings: &[Standing]) -> Vec<(String, &Claim)> {
    let claimants: Vec<_> =
        standings.iter().filter(|s| s.claims.time.is_some() || s.claims.space.is_some()).collect();
    let mut claims = Vec::new();
    for standing in &claimants {
        let owner =
            if claimants.len() > 1 { name(standing, standings) + ", " } else { String::new() };
        let own = &standing.claims;
        claims.extend(own.time.iter().chain(&own.more_time).map(|it| (format!("{owner}time"), it)));
        claims.extend(
            own.space.iter().chain(&own.more_space).map(|it| (format!("{owner}space"), it)),
        );
    }
    claims
}

pub fn claim_words(verdict: ClaimVerdict) -> &'static str {
    match verdict {
        ClaimVerdict::Consistent => "consistent",
        ClaimVerdict::Refuted => "refuted",
        ClaimVerdict::CannotTell => "cannot tell",
    }
}

/// The notes, and then a plain sentence for each file, or for the references if there is none.
pub fn conclusions(standings: &[Standing]) -> Vec<String> {
    let mut sentences = Vec::new();
    let climbs = || standings.iter().flat_map(|standing| &standing.ladders);
    if climbs().filter_map(|climb| climb.sizes.last()).any(|timing| timing.spread > NOISY) {
        sentences.push("The timings are noisy, so small differences may be hidden.".into());
    }
    let observed = standings.iter().filter(|standing| standing.seen.time.is_some());
    if observed.flat_map(|standing| &standing.ladders).any(|climb| climb.cut_short) {
        sentences.push("The budget ended too soon to show every growth.".into());
    }
    for standing in standings {
        let remarks = standing.result.notes.iter().cloned().chain(refuted_bounds(standing));
        let name = name(standing, standings);
        sentences.extend(remarks.map(|words| format!("{name} {}", one_line(&words))));
    }
    if files(standings).next().is_some() {
        let sentence = |file| format!("{} {}", name(file, standings), placing(file, standings));
        sentences.extend(files(standings).map(sentence));
    } else if standings.iter().all(|standing| standing.rank.is_none()) {
        sentences.push("Too little was timed to compare; try a larger --budget.".into());
    } else {
        sentences.extend(Language::ALL.into_iter().filter_map(|it| leader(standings, it)));
    }
    sentences
}

fn refuted_bounds(standing: &Standing) -> impl Iterator<Item = String> {
    let bounds = standing.stated.iter().flat_map(|it| [("time", &it.time), ("space", &it.space)]);
    (bounds.filter(|(_, bound)| bound.verdict == ClaimVerdict::Refuted))
        .map(|(what, bound)| format!("states {} {what}, which these sizes refute.", bound.claim))
}

/// "at n=4000 on one long branch". The ladder is named only where its variable does not tell it.
fn place(gap: &Gap, standing: &Standing) -> String {
    let alike = standing.ladders.iter().filter(|it| it.variable == gap.variable).count();
    let about = standing.ladders[gap.ladder].about.as_ref().filter(|_| alike > 1);
    let about = about.map_or(String::new(), |it| format!(" {}", one_line(it)));
    format!("at {}={}{about}", gap.variable, gap.size)
}

/// "2.1× slower at n=4000"
fn difference(gap: &Gap, standing: &Standing) -> String {
    let how = match gap {
        Gap { clear: false, .. } => "no clear difference".into(),
        gap if gap.is_slower() => format!("{} slower", units::factor(gap.ratio)),
        gap => format!("{} faster", units::factor(1.0 / gap.ratio)),
    };
    format!("{how} {}", place(gap, standing))
}

/// "table: 2.1× slower at n=4000."
fn beside(file: &Standing, like: &Likeness, all: &[Standing]) -> String {
    let is_it = |it: &&Standing| {
        it.result.approach.as_ref() == Some(&like.approach)
            && it.result.language == file.result.language
    };
    let mut words = format!("{}: {}", one_line(&like.approach), difference(&like.gap, file));
    if let Some(contrary) = &like.contrary {
        words += &format!(", though {}", difference(contrary, file));
    }
    let by_gap = if like.gap.clear { like.gap.ratio.total_cmp(&1.0) } else { Ordering::Equal };
    if all.iter().find(is_it).is_some_and(|it| file.rank.cmp(&it.rank) != by_gap) {
        words += "; their ranks rest on how each does against the rest";
    }
    words + "."
}

fn placing(file: &Standing, all: &[Standing]) -> String {
    match (&file.most_like, &file.nearest) {
        _ if !file.result.verdict.is_accepted() => {
            format!("is not ranked: {}.", file.result.verdict.words())
        }
        _ if file.sizes.is_empty() => "was not timed; give it a larger --budget.".into(),
        (Some(like), _) => format!("runs most like {}", beside(file, like, all)),
        (None, Some(near)) if file.sizes.len() < 3 => format!(
            "was timed at too few sizes to see how it grows. Against {}",
            beside(file, near, all)
        ),
        (None, Some(near)) => {
            format!("runs like none of the references. Against {}", beside(file, near, all))
        }
        (None, None) => "has no reference in its language to be set beside.".into(),
    }
}

/// The best in `language`, against its nearest rival.
fn leader(standings: &[Standing], language: Language) -> Option<String> {
    let ranked =
        || standings.iter().filter(|it| it.result.language == language && it.rank.is_some());
    let best = ranked().min_by_key(|it| it.rank)?;
    let rivals = ranked().filter(|&it| !std::ptr::eq(it, best));
    let gaps = rivals.filter_map(|rival| Some((rival, best.against(rival)?)));
    // Only a gap that agrees with the ranks is told.
    let agrees = |(rival, gap): &(&Standing, Gap)| {
        if rival.rank == best.rank { !gap.clear } else { gap.clear && !gap.is_slower() }
    };
    let (next, gap) = gaps.filter(agrees).min_by_key(|(rival, _)| rival.rank)?;
    let ([a, b], place) = ([best, next].map(|it| name(it, standings)), place(&gap, best));
    let factor = units::factor(1.0 / gap.ratio);
    let is_mixed = standings.iter().any(|it| it.result.language != language);
    let among = if is_mixed { format!(" in {}", language.title()) } else { String::new() };
    Some(if best.rank == next.rank {
        format!("There is no clear difference between {a} and {b} {place}.")
    } else {
        format!("{a} is the fastest{among}: {factor} faster than {b} {place}.")
    })
}
