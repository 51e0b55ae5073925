//! The four things that can be asked for: the page, its files, a report, and a call.

use std::sync::Arc;

use axum::Router;
use axum::body::to_bytes;
use axum::extract::{Request, State};
use axum::http::header::{self, HeaderName, HeaderValue};
use axum::http::{Method, StatusCode};
use axum::response::{Html, IntoResponse, Response};

use super::guard::random_name;
use super::site::Site;
use super::{page, running};
use crate::model::digest::short_digest;
use crate::model::files::MIB;

/// Room for a file of 1 MiB, in JSON.
const MAX_REQUEST_MIB: u64 = 4;
const NOTHING: &str =
    "default-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";
/// A report has its own scripts and styles. It is a site apart, which can reach nothing.
const REPORT: &str = "sandbox allow-scripts; default-src 'none'; script-src 'unsafe-inline'; \
    style-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'self'";

pub fn router(site: Arc<Site>) -> Router {
    Router::new().fallback(answer).with_state(site)
}

async fn answer(State(site): State<Arc<Site>>, request: Request) -> Response {
    let mut response = route(site, request).await;
    let usual = [
        (header::CONTENT_SECURITY_POLICY, NOTHING),
        (header::CACHE_CONTROL, "no-store"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "same-origin"),
        (HeaderName::from_static("cross-origin-resource-policy"), "same-origin"),
    ];
    for (name, value) in usual {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}

async fn route(site: Arc<Site>, request: Request) -> Response {
    let (request, body) = request.into_parts();
    let (headers, path) = (&request.headers, request.uri.path());
    if !site.guard.is_own(headers) {
        return (
            StatusCode::FORBIDDEN,
            "kata answers only its own page, at the address that it printed",
        )
            .into_response();
    }
    if let Some(name) = path.strip_prefix("/calls/") {
        if !site.guard.may_call(headers) {
            return (StatusCode::UNAUTHORIZED, "open the address that `kata web` printed")
                .into_response();
        }
        if request.method != Method::POST {
            return StatusCode::METHOD_NOT_ALLOWED.into_response();
        }
        let Ok(body) = to_bytes(body, (MAX_REQUEST_MIB * MIB) as usize).await else {
            let said = format!("a request may have {MAX_REQUEST_MIB} MiB; send less");
            return (StatusCode::PAYLOAD_TOO_LARGE, said).into_response();
        };
        return running::start(site, name, body);
    }
    if let Some(html) = path.strip_prefix("/reports/").and_then(|name| site.reports().get(name)) {
        return ([(header::CONTENT_SECURITY_POLICY, REPORT)], Html(html)).into_response();
    }
    let Ok(nonce) = random_name() else { return StatusCode::INTERNAL_SERVER_ERROR.into_response() };
    if !site.guard.may_load(headers, &request.uri) {
        let policy = format!("{NOTHING}; style-src 'nonce-{nonce}'; img-src data:");
        let headers = [(header::CONTENT_SECURITY_POLICY, policy)];
        return (StatusCode::UNAUTHORIZED, headers, Html(page::locked_out(&nonce))).into_response();
    }
    match path.strip_prefix("/files/").map(page::file) {
        _ if request.method != Method::GET => StatusCode::METHOD_NOT_ALLOWED.into_response(),
        Some(Some((kind, contents))) => {
            let for_good = (header::CACHE_CONTROL, "private, max-age=31536000, immutable");
            (
                [(header::CONTENT_TYPE, kind), (header::CONTENT_ENCODING, "deflate"), for_good],
                contents,
            )
                .into_response()
        }
        Some(None) => StatusCode::NOT_FOUND.into_response(),
        None if path.starts_with("/reports/") => StatusCode::NOT_FOUND.into_response(),
        None => shell(&site, &nonce),
    }
}

/// Every address of the page has the same document.
fn shell(site: &Site, nonce: &str) -> Response {
    site.launcher().take();
    let policy = format!(
        "{NOTHING}; script-src 'self'; style-src 'self' 'nonce-{nonce}'; img-src data:; connect-src 'self'; frame-src 'self'"
    );
    let cookie = format!("{}; Path=/; HttpOnly; SameSite=Lax", site.guard.cookie());
    let folder = short_digest(site.folder.real_path().as_os_str().as_encoded_bytes());
    let headers = [(header::CONTENT_SECURITY_POLICY, policy), (header::SET_COOKIE, cookie)];
    (headers, Html(page::shell(nonce, &folder))).into_response()
}
