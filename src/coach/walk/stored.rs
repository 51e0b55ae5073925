//! `frames.jsonl`: a line that says what was run, and then each shot with only what has changed.

use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};

use super::shots::{Shot, Variables};

#[derive(Deserialize, Serialize)]
struct Header {
    run: String,
}

/// Stands for a variable that is no longer there. The recorder writes no such value.
fn gone() -> Json {
    json!({})
}

pub fn write(fingerprint: &str, shots: &[Shot]) -> String {
    let mut known = Variables::new();
    let mut changes = |now: &Variables| {
        let earlier = std::mem::replace(&mut known, now.clone());
        let new = now.clone().into_iter().filter(|(name, it)| earlier.get(name) != Some(it));
        let lost = earlier.keys().filter(|it| !now.contains_key(*it));
        Variables::from_iter(new.chain(lost.map(|name| (name.clone(), gone()))))
    };
    let mut text = json!(Header { run: fingerprint.to_owned() }).to_string() + "\n";
    for shot in shots {
        let before = shot.before.as_ref().map(&mut changes);
        let thin = Shot { before, after: changes(&shot.after), ..shot.clone() };
        text += &(json!(thin).to_string() + "\n");
    }
    text
}

/// `None` if it is damaged, or is of another run.
pub fn read(fingerprint: &str, text: &str) -> Option<Vec<Shot>> {
    let mut lines = text.lines().filter(|line| !line.trim().is_empty());
    serde_json::from_str::<Header>(lines.next()?).ok().filter(|it| it.run == fingerprint)?;
    let mut known = Variables::new();
    let mut whole = |changes: Variables| {
        known.extend(changes);
        known.retain(|_, it| *it != gone());
        known.clone()
    };
    let shot = |line| {
        let thin: Shot = serde_json::from_str(line).ok()?;
        let before = thin.before.map(&mut whole);
        Some(Shot { before, after: whole(thin.after), ..thin })
    };
    lines.map(shot).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn variables() -> impl Strategy<Value = Variables> {
        let value = |it: Option<u8>| json!(it);
        prop::collection::btree_map("[a-c]", prop::option::of(0u8..3).prop_map(value), 0..3)
            .prop_map(Variables::from_iter)
    }

    proptest! {
        #![proptest_config(crate::model::seeded())]

        #[test]
        fn shots_read_back_for_their_own_run_alone(
            states in prop::collection::vec((prop::option::of(variables()), variables()), 0..6),
        ) {
            let shot = |(before, after)| Shot { before, after, ..Shot::default() };
            let shots = Vec::from_iter(states.into_iter().map(shot));
            let text = write("one", &shots);
            prop_assert_eq!(read("another", &text), None);
            prop_assert_eq!(read("one", &(text.clone() + "{\"cue\":")), None);
            prop_assert_eq!(read("one", &text.replace('\n', "\r\n")), Some(shots));
        }
    }
}
