use kata::Random;

impl Solution {
    pub fn make(kind: String, size: i32) -> String {
        let (mut random, operators) = (Random::new(1), size as usize / 2);
        let mut tokens = vec!["200".to_string()];
        match kind.as_str() {
            "numbers first" => {
                tokens.extend((0..operators).map(|_| random.int(-200..=200).to_string()));
                tokens.extend((0..operators).map(|_| random.word(1, "+-")));
            }
            // Each product is soon divided by at least as much, so the value stays small.
            "chain" => {
                for (operator, least, most) in
                    [("*", 2, 7), ("+", -200, 200), ("/", -9, -7), ("-", -200, 200)]
                        .into_iter()
                        .cycle()
                        .take(operators)
                {
                    tokens.extend([random.int(least..=most).to_string(), operator.to_string()]);
                }
            }
            _ => return String::new(),
        }
        format!("tokens = {tokens:?}")
    }
}
