//! A scratch folder in which to call programs.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};
use std::rc::Rc;

use lifeloom_core::{Document, Pattern, Point, format};
use serde_json::Value;
use tempfile::TempDir;

pub struct Shell {
    folder: Rc<TempDir>,
    /// The standard input of each call.
    input: String,
}

impl Shell {
    pub fn new() -> Self {
        let (folder, input) = (TempDir::new().unwrap().into(), String::new());
        Self { folder, input }
    }

    /// A shell in the same folder, whose calls read `input`.
    pub fn with_input(&self, input: &str) -> Self {
        let (folder, input) = (Rc::clone(&self.folder), input.to_owned());
        Self { folder, input }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, text: impl AsRef<[u8]>) {
        fs::write(self.path(name), text).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn document(&self, name: &str) -> Document {
        let bytes = fs::read(self.path(name)).unwrap();
        format::read(&bytes).unwrap().document
    }

    /// A file's cells, moved to the origin because bgolly writes no position into RLE.
    pub fn pattern_at_origin(&self, name: &str) -> Pattern {
        let pattern = self.document(name).pattern;
        let corner = pattern.bounds().map(|bounds| bounds.corner());
        let offset = Point::default().offset_from(&corner.unwrap_or_default());
        pattern.translated(&offset).unwrap()
    }

    pub fn file_names(&self) -> Vec<String> {
        let entries = fs::read_dir(self.folder.path()).unwrap();
        let mut names =
            Vec::from_iter(entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()));
        names.sort();
        names
    }

    /// `program` with `arguments`, which are split at spaces, and all three streams piped.
    pub fn command(&self, program: &str, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command
            .args(arguments.split(' '))
            .current_dir(self.folder.path());
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    pub fn lifeloom(&self, arguments: &str) -> Command {
        self.command(env!("CARGO_BIN_EXE_lifeloom"), arguments)
    }

    /// Runs Golly's batch program, which must succeed, with `paths` after the other arguments.
    #[track_caller]
    pub fn bgolly(&self, arguments: &str, paths: &[&Path]) {
        let output = self.command("bgolly", arguments).args(paths).output();
        let output = output.expect("bgolly is missing: scripts/test installs it");
        assert!(output.status.success(), "{arguments} {paths:?}: {output:?}");
    }

    pub fn call(&self, arguments: &str) -> Output {
        let mut child = self.lifeloom(arguments).spawn().unwrap();
        // A call that fails early never reads its input.
        let _ = (child.stdin.take().unwrap()).write_all(self.input.as_bytes());
        child.wait_with_output().unwrap()
    }

    /// The standard output of a call that must succeed.
    #[track_caller]
    pub fn output(&self, arguments: &str) -> String {
        let output = self.call(arguments);
        assert!(output.status.success(), "{arguments}: {output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    /// The standard output of a Bash script that must succeed, with `lifeloom` on its path.
    #[track_caller]
    pub fn script(&self, script: &str) -> String {
        let program = PathBuf::from(env!("CARGO_BIN_EXE_lifeloom"));
        let mut bash = self.command("bash", "-o pipefail -c");
        bash.env("FOLDER", program.parent().unwrap());
        let output = (bash.arg(format!("PATH=$FOLDER:$PATH\n{script}")).output()).unwrap();
        assert!(output.status.success(), "{script}: {output:?}");
        String::from_utf8(output.stdout).unwrap()
    }

    #[track_caller]
    pub fn json(&self, arguments: &str) -> Value {
        serde_json::from_str(&self.output(&format!("{arguments} --json"))).unwrap()
    }

    /// The one line of a call that must fail with exit status 1, and print no result.
    #[track_caller]
    pub fn failure(&self, arguments: &str) -> String {
        let output = self.call(arguments);
        assert_eq!(output.status.code(), Some(1), "{arguments}: {output:?}");
        assert!(output.stdout.is_empty(), "{arguments}: {output:?}");
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!(message.lines().count(), 1, "{message}");
        message.trim_end().to_owned()
    }

    /// Checks that a call is a [`failure`](Self::failure) whose message has `words` in it.
    #[track_caller]
    pub fn assert_fails(&self, arguments: &str, words: &str) {
        let message = self.failure(arguments);
        assert!(message.contains(words), "{arguments}: {message}");
    }
}
