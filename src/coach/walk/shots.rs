//! What the recorder saw at each cue.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value as Json};

/// By name, as the recorder writes values.
pub type Variables = Map<String, Json>;

#[derive(Clone, Debug, Default, PartialEq, Deserialize, Serialize)]
#[serde(default)]
pub struct Shot {
    pub cue: usize,
    pub line: usize,
    #[serde(rename = "def")]
    pub function_line: usize,
    /// The line that runs next in the same call.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub next: Option<usize>,
    /// How many shots were left out just before it.
    #[serde(skip_serializing_if = "is_zero")]
    pub skipped: usize,
    /// Those of the cue's sentences, in order.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub values: Vec<Json>,
    /// `None` where no line has just run.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub before: Option<Variables>,
    #[serde(skip_serializing_if = "Map::is_empty")]
    pub after: Variables,
    /// For each picture: its pointers, the ends of its window, and then its marks.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub places: Vec<Vec<Json>>,
}

/// An expression that could not be worked out.
#[derive(Deserialize)]
pub struct Fault {
    pub cue: usize,
    /// `None` if it is a picture's, or is not known.
    pub expression: Option<String>,
    pub error: String,
}

fn is_zero(number: &usize) -> bool {
    *number == 0
}

/// Each method of a class, and each half of a round trip, tells of an opening and a closing.
/// Only the first and the last are kept.
pub fn read(events: &str, closing: usize) -> Result<Vec<Shot>, Fault> {
    let (mut shots, mut last) = (Vec::new(), None);
    let mut fault = None;
    for (kind, rest) in events.lines().filter_map(|line| line.split_once(' ')) {
        match (kind, serde_json::from_str::<Shot>(rest)) {
            ("shot", Ok(shot)) if shot.cue == closing => (last, fault) = (Some(shot), None),
            ("shot", Ok(shot)) if shot.cue > 0 || shots.is_empty() => shots.push(shot),
            ("fault", _) => match serde_json::from_str::<Fault>(rest) {
                Ok(it) if it.cue == closing => fault = Some(it),
                Ok(it) if it.cue > 0 || shots.is_empty() => return Err(it),
                _ => {}
            },
            _ => {}
        }
    }
    shots.extend(last);
    for shot in &mut shots {
        while shot.places.pop_if(|it| it.is_empty()).is_some() {}
    }
    fault.map_or(Ok(shots), Err)
}
