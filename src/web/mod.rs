//! `kata web`: a server on this machine alone, for the page in `client/`.

mod browser;
mod calls;
mod guard;
mod page;
mod reports;
mod routes;
mod running;
mod site;
#[cfg(test)]
mod types;

use std::net::{Ipv4Addr, TcpListener};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context as _, Result, ensure};
use axum::serve::ListenerExt;

use self::site::Site;
use crate::app::{self, Context, Folder};

/// The browser keeps what could not be saved under the port, so it should be the same each time.
const USUAL_PORT: u16 = 5151;
const OTHER_PORTS: u16 = 20;
/// For calls of every kind. More of them wait their turn.
const THREADS: usize = 16;

pub struct Server {
    listener: TcpListener,
    site: Arc<Site>,
}

impl Server {
    /// For the current folder. Port 0 takes any free one.
    pub fn bind(port: Option<u16>, pack: Option<PathBuf>, context: &Context) -> Result<Self> {
        ensure!(
            page::is_built(),
            "this kata has no page; get Node.js 20 and build it with KATA_NEEDS_PAGE=1"
        );
        // Here, and not in every call of the page.
        if pack.is_some() {
            app::overview(&Folder::at(""), pack.as_deref(), context)?;
        }
        let ports = port.map_or(USUAL_PORT..=USUAL_PORT + OTHER_PORTS, |port| port..=port);
        let addresses =
            Vec::from_iter(ports.clone().map(|port| (Ipv4Addr::LOCALHOST, port).into()));
        let listener =
            TcpListener::bind::<&[std::net::SocketAddr]>(&addresses).with_context(|| {
                format!("port {} cannot be used; choose another with --port", ports.start())
            })?;
        listener.set_nonblocking(true)?;
        let site = Site::new(listener.local_addr()?.port(), pack, context.branch().warm())?;
        Ok(Self { listener, site: site.into() })
    }

    /// It holds the secret.
    pub fn url(&self) -> String {
        self.site.guard.url()
    }

    /// Before any run: from then on kata adopts orphans, and would end the browser as a stray.
    pub fn open_browser(&self) -> Result<()> {
        *self.site.launcher() = Some(browser::open(&self.url())?);
        Ok(())
    }

    /// Until the context is cancelled, and its runs have ended.
    pub fn run(self) -> Result<()> {
        let mut runtime = tokio::runtime::Builder::new_current_thread();
        runtime.enable_all().max_blocking_threads(THREADS).build()?.block_on(async {
            // A call's answer comes in several small writes.
            let listener = tokio::net::TcpListener::from_std(self.listener)?
                .tap_io(|connection| drop(connection.set_nodelay(true)));
            tokio::spawn(
                axum::serve(listener, routes::router(Arc::clone(&self.site))).into_future(),
            );
            while self.site.context.check().is_ok() {
                tokio::time::sleep(Duration::from_millis(100)).await;
            }
            Ok(())
        })
    }
}
