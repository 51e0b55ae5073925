//! Who may ask: the page of the user who started the server, and nobody else.

use anyhow::{Result, anyhow};
use axum::http::header::{AUTHORIZATION, COOKIE, HOST, ORIGIN};
use axum::http::{HeaderMap, HeaderName, Uri};

use crate::model::digest::{hex, short_digest};

pub struct Guard {
    port: u16,
    /// New at each start.
    secret: String,
}

/// Too many bits to guess.
pub fn random_name() -> Result<String> {
    let mut bytes = [0; 20];
    getrandom::fill(&mut bytes)
        .map_err(|error| anyhow!("the system gives no random bytes: {error}"))?;
    Ok(hex(&bytes))
}

/// In a time that does not tell how much of it was right.
fn is_same(given: &str, own: &str) -> bool {
    let differences = given.bytes().zip(own.bytes()).fold(0, |all, (a, b)| all | (a ^ b));
    given.len() == own.len() && std::hint::black_box(differences) == 0
}

fn values(headers: &HeaderMap, name: HeaderName) -> Vec<&str> {
    headers.get_all(name).iter().map(|value| value.to_str().unwrap_or_default()).collect()
}

impl Guard {
    pub fn new(port: u16) -> Result<Self> {
        Ok(Self { port, secret: random_name()? })
    }

    pub fn url(&self) -> String {
        format!("http://127.0.0.1:{}/?token={}", self.port, self.secret)
    }

    /// Another site can point a name of its own at this machine, and can have the browser send requests.
    pub fn is_own(&self, headers: &HeaderMap) -> bool {
        let [host] = values(headers, HOST)[..] else { return false };
        let (name, port) = host.split_once(':').unwrap_or((host, "80"));
        ["127.0.0.1", "localhost"].contains(&name)
            && port == self.port.to_string()
            && values(headers, ORIGIN).iter().all(|it| it.strip_prefix("http://") == Some(host))
    }

    pub fn may_call(&self, headers: &HeaderMap) -> bool {
        let given = values(headers, AUTHORIZATION).pop().and_then(|it| it.strip_prefix("Bearer "));
        given.is_some_and(|given| is_same(given, &self.secret))
    }

    /// A browser sends a cookie to every port of a host, so it opens only the page, which holds no data.
    pub fn cookie(&self) -> String {
        format!("kata-{}={}", self.port, short_digest(&self.secret))
    }

    pub fn may_load(&self, headers: &HeaderMap, uri: &Uri) -> bool {
        let mut fields =
            uri.query().unwrap_or_default().split('&').filter_map(|it| it.strip_prefix("token="));
        // The page would take an old one for the secret.
        if let Some(given) = fields.next() {
            return is_same(given, &self.secret);
        }
        let (own, cookies) = (self.cookie(), values(headers, COOKIE));
        cookies.iter().flat_map(|it| it.split(';')).any(|given| is_same(given.trim(), &own))
    }
}
