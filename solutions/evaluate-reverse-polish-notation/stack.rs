// Values wait on a stack. An operator replaces the top two with its result.
impl Solution {
    pub fn eval_rpn(tokens: Vec<String>) -> i32 {
        let mut values: Vec<i32> = Vec::new();
        for token in tokens {
            if let Ok(number) = token.parse() {
                values.push(number);
                continue;
            }
            let right = values.pop().expect("an operator has two operands");
            let left = values.pop().expect("an operator has two operands");
            values.push(match token.as_str() {
                "+" => left + right,
                "-" => left - right,
                "*" => left * right,
                _ => left / right,
            });
        }
        values[0]
    }
}
