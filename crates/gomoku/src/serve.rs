//! Serves the embedded files, and nothing else.

use std::{
    env,
    io::{ErrorKind, Write},
    net::TcpListener,
};

use anyhow::{Result, anyhow};
use axum::{
    Router,
    http::{HeaderMap, StatusCode, Uri, header},
    response::{IntoResponse, Response},
    routing::get,
};

use crate::site::FILES;

#[derive(clap::Args)]
pub struct ServeOptions {
    /// The address to listen on; 0.0.0.0 lets other devices on the network play
    #[arg(long, default_value = "127.0.0.1")]
    host: String,
    /// Saved games belong to the address, so keep to one port
    #[arg(long, default_value_t = 8515)]
    port: u16,
    /// Do not open a browser
    #[arg(long)]
    no_open: bool,
}

pub fn run(
    ServeOptions { host, port, no_open }: &ServeOptions,
    out: &mut impl Write,
) -> Result<()> {
    let listener = TcpListener::bind((host.as_str(), *port)).map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => anyhow!(
            "port {port} is already in use. If the game is running, open http://{host}:{port}/; \
             otherwise free the port or pass --port (saved games belong to the port)"
        ),
        _ => anyhow!("cannot listen on {host}:{port}: {error}"),
    })?;
    let mut address = listener.local_addr()?;
    let everywhere = address.ip().is_unspecified();
    if everywhere {
        address.set_ip([127, 0, 0, 1].into());
    }
    let url = format!("http://{address}/");
    // Keep serving even if standard output is closed.
    writeln!(out, "五子棋 is at {url} (Ctrl+C stops it)").ok();
    if everywhere {
        writeln!(
            out,
            "Other devices can open this machine's network address, port {}.",
            address.port()
        )
        .ok();
    }
    if !no_open && has_desktop() {
        open::that_detached(&url).ok();
    }

    listener.set_nonblocking(true)?;
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(async {
        Ok(axum::serve(
            tokio::net::TcpListener::from_std(listener)?,
            Router::new().fallback(get(respond)),
        )
        .await?)
    })
}

/// Without a desktop, the system's opener may start a text browser in this terminal.
fn has_desktop() -> bool {
    !cfg!(target_os = "linux")
        || ["DISPLAY", "WAYLAND_DISPLAY", "WSL_DISTRO_NAME"]
            .iter()
            .any(|name| env::var_os(name).is_some())
}

async fn respond(uri: Uri, request: HeaderMap) -> Response {
    let name = uri.path().strip_prefix('/').filter(|name| !name.is_empty()).unwrap_or("index.html");
    let Some(file) = FILES.iter().find(|file| file.name == name) else {
        return (StatusCode::NOT_FOUND, "Not found\n").into_response();
    };
    let asked = |name| request.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default();
    let caching =
        if file.is_named_by_content() { "public, max-age=31536000, immutable" } else { "no-cache" };
    // The tag is weak because the three encodings share it.
    let tag = format!("W/\"{}\"", file.tag);
    let headers = [
        (header::CONTENT_TYPE, file.content_type()),
        (header::CACHE_CONTROL, caching),
        (header::ETAG, &tag),
        (header::VARY, "Accept-Encoding"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ];
    if asked(header::IF_NONE_MATCH).contains(file.tag) {
        return (StatusCode::NOT_MODIFIED, headers).into_response();
    }
    let packed = [("br", file.brotli), ("gzip", file.gzip)].into_iter().find(|(coding, bytes)| {
        bytes.len() < file.plain.len() && accepts(asked(header::ACCEPT_ENCODING), coding)
    });
    match packed {
        Some((coding, bytes)) => {
            (headers, [(header::CONTENT_ENCODING, coding)], bytes).into_response()
        }
        None => (headers, file.plain).into_response(),
    }
}

fn accepts(accept_encoding: &str, coding: &str) -> bool {
    accept_encoding.split(',').any(|item| {
        let (name, weight) = item.split_once(';').unwrap_or((item, ""));
        let refused =
            weight.trim().strip_prefix("q=").is_some_and(|weight| weight.parse() == Ok(0.0));
        name.trim().eq_ignore_ascii_case(coding) && !refused
    })
}
