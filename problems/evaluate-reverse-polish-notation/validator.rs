impl Solution {
    pub fn is_valid(tokens: Vec<String>) -> bool {
        let mut values = Vec::new();
        tokens.iter().all(|token| read(token, &mut values).is_some()) && values.len() == 1
    }
}

fn read(token: &str, values: &mut Vec<i32>) -> Option<()> {
    let value = if let Ok(number) = token.parse::<i32>() {
        // "+5", "-0" and "07" parse too.
        ((-200..=200).contains(&number) && number.to_string() == token).then_some(number)
    } else {
        let (right, left) = (values.pop()?, values.pop()?);
        match token {
            "+" => left.checked_add(right),
            "-" => left.checked_sub(right),
            "*" => left.checked_mul(right),
            "/" => left.checked_div(right),
            _ => None,
        }
    };
    values.push(value?);
    Some(())
}
