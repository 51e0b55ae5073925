// The expression is worked out as it is built, so that no operator divides by zero or
// overflows. Of a sum and a difference, one always fits.
use kata::{grown, Random};

impl Solution {
    pub fn generate(seed: i32, size: i32) -> String {
        let mut random = Random::new(seed as u64);
        let mut numbers = random.count(grown(1..=10, size.max(20)));
        let reach = random.pick(&[3, 9, 9, 200, 200]);
        let operators = random.pick(&["+-*/", "+-*/", "-*//", "***/-"]);
        let (mut tokens, mut values) = (Vec::new(), Vec::<i32>::new());
        while numbers > 0 || values.len() > 1 {
            if numbers > 0 && (values.len() < 2 || random.one_in(2)) {
                // A quotient that is exact, or nearly, shows how a division is rounded.
                let last =
                    values.last().map_or(0, |it| it.saturating_add(random.pick(&[0, 0, 1, -1])));
                let is_near = random.one_in(6) && (-200..=200).contains(&last);
                let number = if is_near { last } else { random.int(-reach..=reach) };
                tokens.push(number.to_string());
                values.push(number);
                numbers -= 1;
                continue;
            }
            let choices = if random.one_in(8) { "+-" } else { operators };
            let operator = random.word(1, choices);
            let (left, right) = (values[values.len() - 2], values[values.len() - 1]);
            let result = match operator.as_str() {
                "+" => left.checked_add(right),
                "-" => left.checked_sub(right),
                "*" => left.checked_mul(right),
                _ => left.checked_div(right),
            };
            if let Some(result) = result {
                values.truncate(values.len() - 2);
                values.push(result);
                tokens.push(operator);
            }
        }
        format!("tokens = {tokens:?}")
    }
}
