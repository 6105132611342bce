//! `lifeloom play`, from the other end of its sockets.

use std::fs::File;
use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};
use std::rc::Rc;
use std::time::Duration;

use lifeloom_workbench::protocol::{MAX_COMMAND_BYTES, MAX_FILE_BYTES};
use serde_json::{Value, json};
use tempfile::TempDir;
use tungstenite::client::IntoClientRequest;
use tungstenite::protocol::Role;
use tungstenite::{Message, WebSocket};

const LIFELOOM: &str = env!("CARGO_BIN_EXE_lifeloom");
const BLINKER: [u8; 9] = [0, 0, 0, 1, 1, 1, 0, 0, 0];

struct Play {
    process: Child,
    host: String,
    token: String,
    boards: Rc<TempDir>,
}

impl Play {
    fn start() -> Self {
        Self::with_boards(TempDir::new().unwrap().into())
    }

    fn with_boards(boards: Rc<TempDir>) -> Self {
        Self::launch(Command::new(LIFELOOM).args(["play", "--no-open"]), boards)
    }

    fn launch(play: &mut Command, boards: Rc<TempDir>) -> Self {
        let mut process = play
            .args(["--port", "0", "--boards"])
            .arg(boards.path().join("boards"))
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let first_line = BufReader::new(process.stdout.take().unwrap())
            .lines()
            .next();
        let address = first_line.unwrap().unwrap();
        let parts = address
            .strip_prefix("http://")
            .and_then(|rest| rest.split_once("/?token="));
        let (host, token) = parts.unwrap();
        Self {
            process,
            host: host.into(),
            token: token.into(),
            boards,
        }
    }

    #[cfg(unix)]
    fn signal(&self, signal: rustix::process::Signal) {
        let process = rustix::process::Pid::from_child(&self.process);
        rustix::process::kill_process(process, signal).unwrap();
    }

    fn connect(&self) -> TcpStream {
        let stream = TcpStream::connect(&self.host).unwrap();
        stream
            .set_read_timeout(Some(Duration::from_secs(20)))
            .unwrap();
        stream
    }

    /// The whole response to a GET. Its status code is at `[9..12]`.
    fn get(&self, target: &str, host: &str) -> String {
        let mut stream = self.connect();
        write!(
            stream,
            "GET {target} HTTP/1.1\r\nHost: {host}\r\nConnection: close\r\n\r\n"
        )
        .unwrap();
        let mut response = String::new();
        stream.read_to_string(&mut response).unwrap();
        response
    }

    fn try_socket(&self, tab: &str, token: &str, origin: &str) -> Option<Tab> {
        let address = format!("ws://{}/socket?token={token}&tab={tab}", self.host);
        let mut request = address.into_client_request().unwrap();
        request
            .headers_mut()
            .insert("Origin", origin.parse().unwrap());
        tungstenite::client(request, self.connect())
            .ok()
            .map(|(socket, _)| Tab(socket))
    }

    fn socket(&self, tab: &str) -> Tab {
        self.try_socket(tab, &self.token, &format!("http://{}", self.host))
            .unwrap()
    }

    /// A tab that shows a 3×3 table board.
    fn table(&self, tab: &str) -> Tab {
        let mut tab = self.socket(tab);
        tab.open(json!({"kind": "preset", "preset": "table"}));
        tab.send(json!({"type": "grow", "columns": 3, "rows": 3}));
        tab
    }

    /// A tab that shows the first screen.
    fn home(&self, tab: &str) -> Tab {
        let mut tab = self.socket(tab);
        tab.open(json!({"kind": "home"}));
        tab
    }
}

impl Drop for Play {
    fn drop(&mut self) {
        self.process.kill().unwrap();
        self.process.wait().unwrap();
    }
}

struct Tab(WebSocket<TcpStream>);

impl Tab {
    fn send(&mut self, command: Value) {
        self.0.send(Message::text(command.to_string())).unwrap();
    }

    fn event(&mut self) -> Value {
        serde_json::from_str(self.0.read().unwrap().to_text().unwrap()).unwrap()
    }

    fn open(&mut self, source: Value) {
        self.send(json!({"type": "open", "source": source, "paused": false}));
        assert_eq!(self.event()["type"], "opened");
    }

    fn draw_blinker(&mut self) {
        self.send(json!({"type": "press", "tool": "draw", "cell": {"x": "0", "y": "1"}}));
        self.send(json!({"type": "drag", "cell": {"x": "2", "y": "1"}}));
        self.send(json!({"type": "release"}));
        while self.frame().0["saveState"] != "saved" {}
        assert_eq!(self.cells(), BLINKER);
    }

    fn cells(&mut self) -> Vec<u8> {
        self.frame().1
    }

    fn frame(&mut self) -> (Value, Vec<u8>) {
        self.send(json!({"type": "setView", "view": null}));
        self.send(json!({"type": "nextFrame"}));
        let Message::Binary(frame) = self.0.read().unwrap() else {
            panic!("expected a frame")
        };
        let (length, rest) = frame.split_first_chunk().unwrap();
        let (status, pixels) = rest.split_at(u32::from_le_bytes(*length) as usize);
        (serde_json::from_slice(status).unwrap(), pixels.to_vec())
    }

    fn close_code(&mut self) -> u16 {
        let Message::Close(Some(frame)) = self.0.read().unwrap() else {
            panic!("still open")
        };
        frame.code.into()
    }
}

#[test]
fn the_printed_address_serves_the_page_on_loopback_under_a_strict_policy() {
    let play = Play::start();
    assert!(play.host.starts_with("127.0.0.1:"));
    let page = play.get(&format!("/?token={}&preset=table", play.token), &play.host);
    assert_eq!(&page[9..12], "200");
    assert!(page.contains("content-security-policy: default-src 'none'; script-src 'self';"));
    assert!(page.contains("<title>Lifeloom</title>"));
    assert!(
        play.get("/main.js", &play.host)
            .contains("content-type: text/javascript")
    );
}

#[test]
fn the_page_and_the_socket_want_this_launchs_token() {
    let (play, other) = (Play::start(), Play::start());
    for token in ["", &play.token[..31], &other.token] {
        assert_eq!(
            &play.get(&format!("/?token={token}"), &play.host)[9..12],
            "403"
        );
        assert!(
            play.try_socket("a", token, &format!("http://{}", play.host))
                .is_none()
        );
    }
    assert!(
        play.get("/index.html", &play.host)
            .contains("`lifeloom play` printed")
    );
}

#[test]
fn a_request_for_another_host_is_refused() {
    let play = Play::start();
    let target = format!("/?token={}", play.token);
    for host in [
        "example.test",
        "127.0.0.1.example.test:80",
        "localhost:80@example.test",
    ] {
        assert_eq!(&play.get(&target, host)[9..12], "403", "{host}");
    }
    assert_eq!(
        &play.get(&target, &play.host.replace("127.0.0.1", "localhost"))[9..12],
        "200"
    );
}

#[test]
fn a_socket_from_another_origin_is_refused_even_with_the_token() {
    let play = Play::start();
    for origin in ["http://example.test", "http://127.0.0.1:1", "null"] {
        assert!(
            play.try_socket("a", &play.token, origin).is_none(),
            "{origin}"
        );
    }
}

#[test]
fn nothing_but_the_page_can_be_fetched() {
    let play = Play::start();
    for path in [
        "/../Cargo.toml",
        "/shared/../site/main.js",
        "/shared/protocol.d.ts",
    ] {
        let target = format!("{path}?token={}", play.token);
        assert_eq!(&play.get(&target, &play.host)[9..12], "404", "{path}");
    }
}

#[test]
fn each_tab_has_its_own_board_and_finds_it_again() {
    let play = Play::start();
    play.table("first").draw_blinker();
    assert_eq!(play.table("second").cells(), [0; 9]);
    let mut first = play.home("first");
    assert_eq!(first.cells(), BLINKER);
    assert_eq!(first.frame().0["canUndo"], true);
}

#[test]
fn a_board_survives_the_program_being_killed_and_a_second_program_gets_a_copy() {
    let play = Play::start();
    let boards = play.boards.clone();
    let mut tab = play.table("a");
    tab.draw_blinker();
    let other = Play::with_boards(boards.clone());
    assert_eq!(other.home("b").event()["notice"]["kind"], "madeCopy");
    drop(play);
    assert_eq!(Play::with_boards(boards).home("c").cells(), BLINKER);
}

#[test]
fn a_folder_that_cannot_be_written_gets_a_notice_and_the_board_works() {
    let boards = TempDir::new().unwrap();
    std::fs::write(boards.path().join("boards"), "a file").unwrap();
    let play = Play::with_boards(boards.into());
    let mut tab = play.table("a");
    tab.send(json!({"type": "stamp", "stamp": "glider"}));
    assert_eq!(tab.event()["notice"]["kind"], "storageFailed");
    assert_eq!(tab.frame().0["population"], "5");
}

#[test]
fn a_duplicated_tab_cannot_take_over_the_original() {
    let play = Play::start();
    let mut original = play.table("same");
    let mut duplicate = play.socket("same");
    duplicate.send(json!({"type": "nextFrame"}));
    assert_eq!(duplicate.close_code(), 4409);
    // A reset in place of an orderly end would make a browser drop the code.
    assert!(matches!(
        duplicate.0.read(),
        Err(tungstenite::Error::ConnectionClosed)
    ));
    original.draw_blinker();
}

#[test]
fn an_open_tab_outlasts_any_number_of_closed_ones_and_the_oldest_of_those_are_forgotten() {
    let play = Play::start();
    let mut open = play.table("open");
    play.table("oldest");
    for tab in 0..30 {
        play.table(&tab.to_string());
    }
    assert_eq!(open.cells(), [0; 9]);
    drop(open);
    // A workbench that was kept can undo its way back to the board that it had.
    assert_eq!(play.table("open").frame().0["canUndo"], true);
    assert_eq!(play.table("oldest").frame().0["canUndo"], false);
}

#[test]
fn a_closed_tab_makes_its_last_save_even_if_the_disk_is_slow_and_many_tabs_follow() {
    let play = Play::start();
    play.table("first").draw_blinker();
    // While this is locked, no save ends.
    let disk = File::create(play.boards.path().join("boards/folder.lock")).unwrap();
    disk.lock().unwrap();
    let mut tab = play.table("hasty");
    for x in ["0", "1", "2"] {
        tab.send(json!({"type": "press", "tool": "draw", "cell": {"x": x, "y": "0"}}));
        tab.send(json!({"type": "release"}));
        tab.frame();
    }
    drop(tab);
    for tab in 0..30 {
        play.table(&tab.to_string());
    }
    drop(disk);

    let mut tab = play.table("last");
    let mut populations = || {
        std::thread::sleep(Duration::from_millis(20));
        tab.send(json!({"type": "listBoards"}));
        let list = tab.event();
        json!([0, 1].map(|board| &list["boards"][board]["population"]))
    };
    assert!((0..1000).any(|_| populations() == json!(["3", "3"])));
}

#[cfg(unix)]
#[test]
fn a_signal_ends_the_program_only_after_every_tab_has_saved_all_that_its_page_sent() {
    use std::os::unix::process::ExitStatusExt;

    use rustix::process::Signal;

    for (signal, status) in [
        (Signal::INT, (Some(130), None)),
        (Signal::TERM, (None, Some(Signal::TERM.as_raw()))),
    ] {
        let mut play = Play::start();
        let folder = play.boards.path().join("boards");
        std::fs::create_dir(&folder).unwrap();
        // While this is locked, no save ends.
        let disk = File::create(folder.join("folder.lock")).unwrap();
        disk.lock().unwrap();
        let mut tabs = ["a", "b"].map(|tab| play.table(tab));
        for tab in &mut tabs {
            for x in ["0", "1", "2"] {
                tab.send(json!({"type": "press", "tool": "draw", "cell": {"x": x, "y": "0"}}));
                tab.send(json!({"type": "release"}));
            }
        }
        play.signal(signal);
        for tab in &mut tabs {
            assert_eq!(tab.close_code(), 1001);
            // This one was on its way, and its stroke never ends.
            let late = json!({"type": "press", "tool": "draw", "cell": {"x": "1", "y": "2"}});
            let stream = tab.0.get_ref().try_clone().unwrap();
            Tab(WebSocket::from_raw_socket(stream, Role::Client, None)).send(late);
            tab.0.flush().unwrap();
        }
        drop(disk);
        let ended = play.process.wait().unwrap();
        assert_eq!((ended.code(), ended.signal()), status);

        let next = Play::with_boards(play.boards.clone());
        let mut tab = next.table("c");
        tab.send(json!({"type": "listBoards"}));
        let list = tab.event();
        assert_eq!(
            [0, 1].map(|board| &list["boards"][board]["population"]),
            ["4", "4"]
        );
    }
}

#[cfg(unix)]
#[test]
fn a_last_save_that_fails_gives_exit_1() {
    let boards = TempDir::new().unwrap();
    std::fs::write(boards.path().join("boards"), "a file").unwrap();
    let mut play = Play::with_boards(boards.into());
    let mut tab = play.table("a");
    tab.send(json!({"type": "stamp", "stamp": "glider"}));
    assert_eq!(tab.event()["notice"]["kind"], "storageFailed");
    drop(tab);
    play.signal(rustix::process::Signal::INT);
    assert_eq!(play.process.wait().unwrap().code(), Some(1));
}

#[cfg(target_os = "linux")]
#[test]
fn the_browser_gets_the_address_in_a_private_file_that_is_removed_after_use() {
    use std::fs;
    use std::os::unix::fs::PermissionsExt;

    let wait_until = |is_done: &dyn Fn() -> bool| {
        let pause = || std::thread::sleep(Duration::from_millis(5));
        assert!((0..4000).inspect(|_| pause()).any(|_| is_done()));
    };
    let folder = Rc::new(TempDir::new().unwrap());
    let home = folder.path();
    // The only launcher on the path notes its arguments. A shell writes it, because a file that
    // another test's child has inherited open for writing cannot be run.
    let make = r#"printf '#!/bin/sh\necho "$@" > "$HOME/arguments"' > xdg-open; chmod +x xdg-open"#;
    let made = Command::new("sh")
        .args(["-c", make])
        .current_dir(home)
        .status();
    assert!(made.unwrap().success());
    let mut command = Command::new(LIFELOOM);
    command.arg("play").env("HOME", home).env("PATH", home);
    let play = Play::launch(&mut command, folder.clone());
    let arguments = || fs::read_to_string(home.join("arguments")).unwrap_or_default();
    wait_until(&|| arguments().ends_with('\n'));

    let arguments = arguments();
    assert!(!arguments.contains(&play.token));
    let redirect = std::path::Path::new(arguments.trim_end());
    let name = redirect.strip_prefix(home).unwrap().to_str().unwrap();
    assert!(!name.starts_with('.') && name.ends_with(".html"), "{name}");
    assert_eq!(
        redirect.metadata().unwrap().permissions().mode() & 0o777,
        0o600
    );
    let target = format!("/?token={}", play.token);
    let refresh = format!(r#"content="0; url=http://{}{target}""#, play.host);
    assert!(fs::read_to_string(redirect).unwrap().contains(&refresh));
    play.get(&target, &play.host);
    wait_until(&|| !redirect.exists());
}

#[test]
fn a_burst_far_longer_than_the_queues_is_answered_in_full_and_in_order() {
    let play = Play::start();
    let mut tab = play.table("a");
    let stream = tab.0.get_ref().try_clone().unwrap();
    let mut sender = Tab(WebSocket::from_raw_socket(stream, Role::Client, None));
    let query = |number: u32| format!("{number:0>2000}");
    let burst = std::thread::spawn(move || {
        for number in 0..2000 {
            sender.send(json!({"type": "searchLibrary", "query": query(number)}));
        }
    });
    for number in 0..2000 {
        assert_eq!(tab.event()["query"], query(number));
    }
    burst.join().unwrap();
}

#[test]
fn a_malformed_or_overlong_message_is_refused_and_the_board_survives() {
    let play = Play::start();
    let mut tab = play.table("a");
    tab.draw_blinker();
    let padded = json!({"type": "clear", "padding": " ".repeat(MAX_COMMAND_BYTES)});
    for (message, kind) in [
        (Message::text("{\"type\":"), "badMessage"),
        (Message::text(padded.to_string()), "badMessage"),
        (Message::binary(vec![0xff; 100]), "badFile"),
    ] {
        tab.0.send(message).unwrap();
        assert_eq!(tab.event()["notice"]["kind"], kind);
    }
    assert_eq!(tab.cells(), BLINKER);
}

#[test]
fn a_message_past_the_size_limit_closes_the_socket_unread_and_the_board_survives() {
    let play = Play::start();
    let mut tab = play.table("a");
    tab.draw_blinker();
    // Only the header of a binary frame: its flags, its length and its mask.
    let length = (MAX_FILE_BYTES as u64 + 1).to_be_bytes();
    tab.0
        .get_mut()
        .write_all(&[&[0x82, 0xff][..], &length, &[0; 4]].concat())
        .unwrap();
    assert_eq!(tab.close_code(), 1008);
    assert_eq!(play.home("a").cells(), BLINKER);
}

#[test]
fn a_port_in_use_or_a_missing_file_gets_one_line_and_exit_1() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port().to_string();
    for (arguments, words) in [
        (&["--port", &port][..], format!("port {port}: it is in use")),
        (&["no-such-file.rle"], "no-such-file.rle".into()),
    ] {
        let run = Command::new(LIFELOOM)
            .args(["play", "--no-open"])
            .args(arguments)
            .output();
        let run = run.unwrap();
        let errors = String::from_utf8(run.stderr).unwrap();
        assert_eq!(
            (run.status.code(), errors.lines().count()),
            (Some(1), 1),
            "{errors}"
        );
        assert!(errors.contains(&words), "{errors}");
        assert!(run.stdout.is_empty());
    }
}

#[test]
fn the_sites_address_needs_the_token_and_must_be_on_the_web() {
    let play = Play::start();
    let put = |token: &str, address: &str| {
        let (mut stream, host, length) = (play.connect(), &play.host, address.len());
        let headers = format!("Host: {host}\r\nContent-Length: {length}\r\n");
        let request = format!("PUT /site?token={token} HTTP/1.1\r\n{headers}\r\n{address}");
        stream.write_all(request.as_bytes()).unwrap();
        let mut status = [0; 12];
        stream.read_exact(&mut status).unwrap();
        String::from_utf8_lossy(&status[9..]).into_owned()
    };
    assert_eq!(put(&play.token, "https://example.org/life/"), "204");
    assert_eq!(put("wrong", "https://example.org/other/"), "403");
    for bad in ["javascript:1", "https://", "https://example.org/?token=1"] {
        assert_eq!(put(&play.token, bad), "400", "{bad}");
    }
    let response = play.get(&format!("/site?token={}", play.token), &play.host);
    assert!(response.ends_with("\r\n\r\nhttps://example.org/life/"));
}
