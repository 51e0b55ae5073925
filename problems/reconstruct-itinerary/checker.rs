impl Solution {
    pub fn check(
        mut tickets: Vec<Vec<String>>,
        answer: Vec<String>,
        expected: Vec<String>,
    ) -> String {
        if answer.first().is_none_or(|start| start != "JFK") {
            return "the route does not start at JFK".into();
        }
        for (at, flight) in answer.windows(2).enumerate() {
            let (from, to) = (&flight[0], &flight[1]);
            match tickets.iter().position(|ticket| ticket == flight) {
                Some(place) => drop(tickets.remove(place)),
                None if answer.windows(2).take(at).any(|earlier| earlier == flight) => {
                    return format!(
                        "it flies from {from} to {to} more often than there are tickets"
                    );
                }
                None => return format!("there is no ticket from {from} to {to}"),
            }
        }
        if let Some(ticket) = tickets.first() {
            return format!("a ticket from {} to {} is not used", ticket[0], ticket[1]);
        }
        match answer.iter().zip(&expected).find(|(own, least)| own != least) {
            Some((own, least)) if least < own => {
                format!("the route is valid, but not the smallest: {least} comes before {own}")
            }
            _ => String::new(),
        }
    }
}
