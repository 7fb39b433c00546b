//! Reads one HTTP request within limits of size and time, and refuses what the extension would not send.

use http::StatusCode;
use http::uri::Authority;
use std::io::{self, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::time::{Duration, Instant};

const LARGEST_HEAD: usize = 64 << 10;
const LARGEST_BODY: u64 = 16 << 20;
const PATIENCE: Duration = Duration::from_secs(2);

pub struct Reply(pub StatusCode, pub String);

impl From<io::Error> for Reply {
    fn from(error: io::Error) -> Self {
        Self(
            StatusCode::REQUEST_TIMEOUT,
            format!("the request did not arrive whole within {PATIENCE:?}: {}", error.kind()),
        )
    }
}

/// A connection with one deadline for all its reads, so that a trickle cannot keep it open.
pub struct Connection {
    stream: TcpStream,
    deadline: Instant,
}

impl Read for Connection {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let left = self.deadline.checked_duration_since(Instant::now()).ok_or(io::ErrorKind::TimedOut)?;
        self.stream.set_read_timeout(Some(left))?;
        self.stream.read(buffer).map_err(|error| match error.kind() {
            io::ErrorKind::WouldBlock => io::ErrorKind::TimedOut.into(),
            _ => error,
        })
    }
}

impl Connection {
    pub fn new(stream: TcpStream) -> Self {
        Self { stream, deadline: Instant::now() + PATIENCE }
    }

    /// The body of an acceptable request.
    pub fn receive(&mut self) -> Result<Vec<u8>, Reply> {
        let (mut bytes, mut buffer) = (Vec::new(), [0; 8192]);
        let (head_length, body_length, awaits_consent) = loop {
            match self.read(&mut buffer)? {
                0 => return Err(io::Error::from(io::ErrorKind::UnexpectedEof).into()),
                count => bytes.extend_from_slice(&buffer[..count]),
            }
            let mut headers = [httparse::EMPTY_HEADER; 100];
            let mut request = httparse::Request::new(&mut headers);
            match request.parse(&bytes) {
                Ok(httparse::Status::Complete(length)) => {
                    break (length, vet(&request)?, header(&request, "expect").is_some());
                }
                Ok(httparse::Status::Partial) if bytes.len() < LARGEST_HEAD => {}
                _ => return Err(Reply(StatusCode::BAD_REQUEST, "expected an HTTP request".into())),
            }
        };
        if awaits_consent {
            self.stream.write_all(b"HTTP/1.1 100 Continue\r\n\r\n")?;
        }
        let mut body = vec![0; body_length];
        bytes[head_length..].chain(self).read_exact(&mut body)?;
        Ok(body)
    }

    /// Answers, then drains what is still coming: closing on unread bytes would wipe out the answer.
    pub fn reply(mut self, Reply(status, message): &Reply) {
        let head =
            format!("HTTP/1.1 {status}\r\nContent-Type: text/plain; charset=utf-8\r\nConnection: close");
        let response = format!("{head}\r\nContent-Length: {}\r\n\r\n{message}\n", message.len() + 1);
        let _ = self.stream.set_write_timeout(Some(PATIENCE));
        let _ = self.stream.write_all(response.as_bytes());
        let _ = self.stream.shutdown(Shutdown::Write);
        let _ = io::copy(&mut self, &mut io::sink());
    }
}

fn header(request: &httparse::Request, name: &str) -> Option<String> {
    let header = request.headers.iter().find(|header| header.name.eq_ignore_ascii_case(name))?;
    Some(String::from_utf8_lossy(header.value).trim().to_ascii_lowercase())
}

/// The body's length. A web page can reach loopback too, but it cannot hide its `Origin`, and under
/// a rebound name it sends that name as `Host`.
fn vet(request: &httparse::Request) -> Result<usize, Reply> {
    let refuse = |status: StatusCode, expected: &str, found: Option<String>| {
        let found = found.map_or("none".into(), |found| format!("{found:.100?}"));
        Err(Reply(status, format!("expected {expected}, found {found}")))
    };
    let [host, origin, kind, length] =
        ["host", "origin", "content-type", "content-length"].map(|name| header(request, name));
    let authority =
        host.as_ref().filter(|host| !host.contains('@')).and_then(|host| host.parse::<Authority>().ok());
    if !authority.is_some_and(|authority| ["localhost", "127.0.0.1", "[::1]"].contains(&authority.host())) {
        return refuse(StatusCode::FORBIDDEN, "a local Host", host);
    }
    let extensions = ["chrome-extension://", "moz-extension://", "safari-web-extension://"];
    if origin.as_ref().is_some_and(|origin| !extensions.iter().any(|scheme| origin.starts_with(scheme))) {
        return refuse(StatusCode::FORBIDDEN, "a browser extension as Origin", origin);
    }
    if request.method != Some("POST") {
        return refuse(StatusCode::METHOD_NOT_ALLOWED, "POST", request.method.map(String::from));
    }
    if request.path != Some("/") {
        return refuse(StatusCode::NOT_FOUND, "the path /", request.path.map(String::from));
    }
    if kind.as_ref().and_then(|kind| kind.split(';').next()).map(str::trim) != Some("application/json") {
        return refuse(StatusCode::UNSUPPORTED_MEDIA_TYPE, "the Content-Type application/json", kind);
    }
    match length.as_ref().and_then(|length| length.parse::<u64>().ok()) {
        Some(bytes @ ..=LARGEST_BODY) => Ok(bytes as usize),
        Some(_) => refuse(StatusCode::PAYLOAD_TOO_LARGE, "a body of at most 16 MB", length),
        None => refuse(StatusCode::LENGTH_REQUIRED, "a Content-Length", length),
    }
}
