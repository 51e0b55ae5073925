//! What every built-in problem has to teach with.

use kata::app::{self, Rating, SolutionsRequest, WalkRequest, Walked};
use kata::model::Language;
use kata::report::walk::screen::{Playable, View};
use serde_json::{Value, json};

use crate::support::*;

/// At the player's usual speed, this takes two and a half minutes.
const MAX_LETTERS: usize = 3300;

fn ids(desk: &Desk) -> Vec<String> {
    let listed = app::list(&Default::default(), &desk.context).unwrap();
    listed.problems.iter().map(|it| it.summary.id.clone()).collect()
}

fn solutions(desk: &Desk, id: &str, language: Language) -> Value {
    let (problem, language) = (Some(id.to_owned()), Some(language));
    let request =
        SolutionsRequest { problem, language, even_if_untried: true, ..Default::default() };
    json!(app::solutions(&request, &desk.context).unwrap())
}

fn walk(desk: &Desk, id: &str) -> Value {
    let request = WalkRequest { problem: Some(id.to_owned()), ..WalkRequest::default() };
    json!(app::walk(&request, &desk.context).unwrap())
}

#[test]
#[ignore = "full run"]
fn every_lesson_climbs_through_its_approaches_and_leads_on() {
    let desk = Desk::new();
    let ids = ids(&desk);
    for id in &ids {
        let shown = solutions(&desk, id, Language::Python);
        let (idea, rest) = text(&shown["lesson"]).split_once("\n---\n").expect(id);
        assert!(!idea.contains("```python") && rest.contains("```text"), "{id}");
        for approach in each(&shown["solutions"], "approach") {
            assert!(rest.contains(&format!("`{}`", text(approach))), "{id} skips {approach}");
        }
        let next = rest.split_once("## Try next").expect(id).1.lines();
        let next = Vec::from_iter(next.filter_map(|it| it.strip_prefix("- `")?.split('`').next()));
        assert!((2..=3).contains(&next.len()), "{id}");
        assert!(next.iter().all(|it| it != id && ids.iter().any(|id| id == it)), "{id}: {next:?}");
    }
}

#[test]
#[ignore = "full run"]
fn every_walkthrough_is_short_and_has_a_picture_in_each_step() {
    let desk = Desk::new();
    for id in ids(&desk).iter().filter(|id| *id != "n-queens") {
        let frames = walk(&desk, id)["frames"].take();
        let letters = each(&frames, "narration").into_iter().map(|it| text(it).chars().count());
        assert!(letters.sum::<usize>() <= MAX_LETTERS, "{id}");
        let steps = frames.as_array().unwrap().iter().filter(|it| it["chapter"] != 1);
        assert!(steps.clone().count() >= 5, "{id}");
        assert!(steps.into_iter().all(|it| it["variables"] != json!({})), "{id}");
    }
}

#[test]
#[ignore = "full run"]
fn every_picture_of_every_walkthrough_is_whole_in_a_usual_terminal() {
    let (desk, mut cramped) = (Desk::new(), Vec::new());
    for id in ids(&desk) {
        let request = WalkRequest { problem: Some(id.clone()), ..WalkRequest::default() };
        let Walked::Narrated(walk) = app::walk(&request, &desk.context).unwrap().value else {
            continue;
        };
        let contents = &walk.contents();
        let screen = |position| {
            let view = View { walk: &walk, contents, position, status: String::new(), help: false };
            view.lines((80, 24)).join("\n")
        };
        let is_cut = |it: &String| it.contains("A taller window") || it.contains(" more line");
        cramped.extend((0..walk.frames.len()).map(screen).find(is_cut));
    }
    assert!(cramped.is_empty(), "{}", cramped.join("\n\n"));
}

#[test]
fn every_approach_is_in_three_languages_and_every_example_is_labelled() {
    for id in ids(&Desk::new()) {
        let manifest = read(&format!("problems/{id}/problem.yaml"));
        // Vector instructions are the whole point of that one.
        let approaches = manifest.lines().filter_map(|it| it.strip_prefix("  - id: "));
        for approach in approaches.filter(|it| *it != "simd") {
            for ending in ["py", "java", "cpp"] {
                let file = format!("solutions/{id}/{approach}.{ending}");
                assert!(repo(&file).exists(), "{file}");
            }
        }
        let statement = read(&format!("problems/{id}/statement.md"));
        let [inputs, outputs, reasons] =
            ["\nInput:", "\nOutput:", "\nReason:"].map(|it| statement.matches(it).count());
        let has_calls =
            statement.lines().any(|it| it.split_whitespace().eq(["Call", "Output", "Reason"]));
        assert!(inputs == outputs && inputs == reasons && (inputs > 0 || has_calls), "{id}");
    }
}

#[test]
fn an_approach_that_a_language_lacks_is_shown_in_python() {
    let shown = solutions(&Desk::new(), "two-sum", Language::Go);
    let languages = each(&shown["solutions"], "language");
    assert_eq!((languages[0], *languages.last().unwrap()), (&json!("python"), &json!("go")));
}

#[test]
fn watching_a_walkthrough_counts_as_reading_the_solution() {
    for (id, is_watched) in [("coin-change", false), ("coin-change", true), ("n-queens", true)] {
        let desk = Desk::new();
        if is_watched {
            walk(&desk, id);
        }
        desk.check("mine.rs", &any_reference(id, "rs").unwrap()).passes();
        let rating = super::history(&desk).json["progress"][0]["rating"].take();
        assert_eq!(rating == json!(Rating::Again), is_watched, "{id}");
    }
}
