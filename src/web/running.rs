//! One call: a line of JSON for each event, and last the result. Closing the connection cancels it.

use std::convert::Infallible;
use std::sync::Arc;

use axum::body::{Body, Bytes};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use futures_util::stream::poll_fn;
use serde::Serialize;
use serde::de::DeserializeOwned;
use tokio::sync::mpsc;

use super::calls::{self, Cost, Handler, Table, Typed};
use super::site::{MAX_RUNS, Site};
use crate::app::{Context, Error, ErrorKind};

/// Reads the request, does the work, and gives the last line.
type Work = Box<dyn FnOnce(&Site, &[u8], &Context) -> Result<String, Error> + Send>;

struct Finder<'a> {
    name: &'a str,
    found: Option<(Cost, Work)>,
}

struct CancelsOnDrop(Context);

impl Drop for CancelsOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

fn line(key: &str, value: &impl Serialize) -> String {
    let json = serde_json::to_string(value).expect("results are plain data");
    format!("{{\"{key}\":{json}}}\n")
}

impl Table for Finder<'_> {
    fn add<Asked, Given>(&mut self, name: &str, cost: Cost, handler: Handler<Asked, Given>)
    where
        Asked: DeserializeOwned + Typed + 'static,
        Given: Serialize + Typed + 'static,
    {
        let work = move |site: &Site, body: &[u8], context: &Context| {
            let unread = |error| {
                Error::new(ErrorKind::Input, format!("the request cannot be read: {error}"))
            };
            let request = serde_json::from_slice(body).map_err(unread)?;
            Ok(line("result", &handler(site, request, context)?))
        };
        if name == self.name {
            self.found = Some((cost, Box::new(work)));
        }
    }
}

pub fn start(site: Arc<Site>, name: &str, body: Bytes) -> Response {
    let mut finder = Finder { name, found: None };
    calls::all(&mut finder);
    let Some((cost, work)) = finder.found else { return StatusCode::NOT_FOUND.into_response() };
    let Ok(place) =
        (cost == Cost::Run).then(|| Arc::clone(&site.runs).try_acquire_owned()).transpose()
    else {
        let said =
            format!("{MAX_RUNS} runs are going on, which is the most; wait for one, or cancel it");
        return (StatusCode::TOO_MANY_REQUESTS, said).into_response();
    };
    let (lines, mut received) = mpsc::unbounded_channel();
    // A listener may outlive its run, and must not hold the answer open.
    let events = lines.downgrade();
    let tell = move |event| drop(events.upgrade().map(|lines| lines.send(line("event", &event))));
    let context = site.context.branch().heard_by(tell);
    let guard = CancelsOnDrop(context.clone());
    tokio::task::spawn_blocking(move || {
        let last = work(&site, &body, &context).unwrap_or_else(|error| line("error", &error));
        drop(place);
        let _ = lines.send(last);
    });
    let stream = poll_fn(move |task| {
        let _held = &guard;
        received.poll_recv(task).map(|line| line.map(Ok::<_, Infallible>))
    });
    ([(header::CONTENT_TYPE, "application/x-ndjson")], Body::from_stream(stream)).into_response()
}
