// The questions fall all over the history, so a scan from either end is slow. Some fall in
// a long gap in its middle, where counting the time down is slow too.
use kata::Random;

impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        if kind != "one key" {
            return String::new();
        }
        let (mut random, sets) = (Random::new(1), size / 2);
        let time = |at: i32| 2 * at + if at < sets / 2 { 2 } else { 9_000_000 };
        let (mut calls, mut arguments) = (vec!["TimeMap"], String::from("[]"));
        for at in 0..sets {
            calls.push("set");
            arguments += &format!(r#",["k","{at:x}",{}]"#, time(at));
        }
        for at in 0..sets {
            let asked = match at % 16 {
                0 => random.int(4_000_000..=8_000_000),
                _ => time(random.int(0..=sets - 1)) + random.int(-1..=0),
            };
            calls.push("get");
            arguments += &format!(r#",["k",{asked}]"#);
        }
        format!("{calls:?} [{arguments}]")
    }
}
