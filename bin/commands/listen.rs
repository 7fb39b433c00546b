//! Takes problems from the Competitive Companion extension, on loopback only.

use crate::import::task::import;
use crate::import::{Connection, Imported, Pasting, Reply, Task};
use crate::project::{Project, judges};
use crate::system::{console, parallel};
use anyhow::{Result, anyhow};
use http::StatusCode;
use parking_lot::Mutex;
use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, Ipv6Addr, TcpListener, TcpStream};
use std::thread;
use std::time::Duration;

pub fn listen(project: &Project, port: u16) -> Result<bool> {
    accept(project, &bind(port)?, judges::OTHER, Pasting::Now);
    Ok(true)
}

pub fn bind(port: u16) -> Result<Vec<TcpListener>> {
    let cannot = |error: io::Error| {
        anyhow!("cannot listen on port {port}: {error}; choose another with PORT= or --port")
    };
    let mut listeners = vec![TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(cannot)?];
    let port = listeners[0].local_addr()?.port();
    // A browser may take `localhost` for either address. A machine may lack the second.
    match TcpListener::bind((Ipv6Addr::LOCALHOST, port)) {
        Err(error) if error.kind() == ErrorKind::AddrInUse => return Err(cannot(error)),
        bound => listeners.extend(bound),
    }
    say!("listening on localhost:{port} for Competitive Companion; Ctrl-C stops");
    Ok(listeners)
}

/// Serves for ever. `usual` names the judge for a site that none has.
pub fn accept(project: &Project, listeners: &[TcpListener], usual: &str, pasting: Pasting) {
    let project = &Mutex::new(project);
    thread::scope(|scope| {
        for listener in listeners {
            scope.spawn(move || {
                for stream in listener.incoming() {
                    // Each client has a thread, so that a slow one holds up no other.
                    let spawn = |stream| {
                        parallel::builder()
                            .spawn_scoped(scope, move || serve(project, stream, usual, pasting))
                    };
                    if stream.and_then(spawn).is_err() {
                        thread::sleep(Duration::from_millis(50));
                    }
                }
            });
        }
    });
}

fn serve(project: &Mutex<&Project>, stream: TcpStream, usual: &str, pasting: Pasting) {
    let mut connection = Connection::new(stream);
    let reply = match connection.receive().and_then(|body| take(project, &body, usual, pasting)) {
        Ok(news) => Reply(StatusCode::OK, news),
        Err(refusal) => {
            note!("refused a request: {}", refusal.1);
            refusal
        }
    };
    connection.reply(&reply);
}

/// Imports one task at a time, so that two in a burst cannot pick the same name.
fn take(project: &Mutex<&Project>, body: &[u8], usual: &str, pasting: Pasting) -> Result<String, Reply> {
    let refuse =
        |status: StatusCode, error: anyhow::Error| Reply(status, format!("{:.300}", format!("{error:#}")));
    let mut task: Task = serde_json::from_slice(body.strip_prefix("\u{feff}".as_bytes()).unwrap_or(body))
        .map_err(|error| refuse(StatusCode::BAD_REQUEST, anyhow!("expected a task in JSON: {error}")))?;
    let was_mended = task.mend_spaces();
    let project = project.lock();
    let judges = project.judges().map_err(|error| refuse(StatusCode::INTERNAL_SERVER_ERROR, error))?;
    let settings = task.settings(judges, usual).map_err(|error| refuse(StatusCode::BAD_REQUEST, error))?;
    let Imported { name, is_new, samples_added, is_interactive } =
        import(&project, &task, &settings, pasting)
            .map_err(|error| refuse(StatusCode::INTERNAL_SERVER_ERROR, error))?;
    let noun = if is_interactive { "transcript" } else { "sample" };
    let count = format!("{samples_added} new {noun}{}", if samples_added == 1 { "" } else { "s" });
    let count =
        count + if was_mended && samples_added > 0 { "; no-break spaces were saved as spaces" } else { "" };
    let news = match is_new {
        true => format!("made src/bin/{name}.rs for {}, with {count}", settings.judge),
        false => format!("src/bin/{name}.rs is here already; {count}"),
    };
    console::line(&news);
    Ok(news)
}
