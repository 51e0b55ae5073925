impl Solution {
    pub fn check(s: String, t: String, answer: String, expected: String) -> String {
        if answer.is_empty() {
            return match lacking(&s, &t) {
                None => "it is empty, although `s` holds every letter of `t`".into(),
                Some(_) => String::new(),
            };
        }
        if !s.contains(&answer) {
            return "it is not a substring of `s`".into();
        }
        match lacking(&answer, &t) {
            Some(letter) if answer.contains(letter) => {
                format!("it has {letter:?} less often than `t` does")
            }
            Some(letter) => format!("it has no {letter:?}, which `t` has"),
            None if answer.len() > expected.len() => {
                format!("it holds all of `t`, but a window of length {} does too", expected.len())
            }
            None => String::new(),
        }
    }
}

fn lacking(window: &str, t: &str) -> Option<char> {
    let mut spare = [0; 256];
    window.bytes().for_each(|letter| spare[usize::from(letter)] += 1);
    t.bytes().for_each(|letter| spare[usize::from(letter)] -= 1);
    t.bytes().find(|&letter| spare[usize::from(letter)] < 0).map(char::from)
}
