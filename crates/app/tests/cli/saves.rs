//! Computed work reaches a file, and a save respects what was there.

use crate::shell::Shell;

/// Two blocks, so far apart that plaintext cannot hold them.
const FAR_APART: &str = "2o$2o1000000$1000000b2o$1000000b2o!";

#[test]
fn a_result_too_large_for_its_format_goes_to_a_new_macrocell_file() {
    let shell = Shell::new();
    shell.write("far.rle", FAR_APART);
    shell.write("x.cells", "precious");
    for (output, kept) in [
        ("x.cells", "x.mc"),
        ("x.cells", "x-1.mc"),
        ("x.cells.gz", "x.mc.gz"),
    ] {
        let message = shell.failure(&format!("run far.rle -g 7 -o {output}"));
        assert!(
            message.ends_with(&format!("saved as macrocell to {kept}")),
            "{message}"
        );
        let saved = shell.document(kept);
        assert_eq!(saved.pattern, shell.document("far.rle").pattern);
        assert_eq!(saved.generation, 7u8.into());
    }
    assert_eq!(shell.read("x.cells"), "precious");
    assert_eq!(
        shell.file_names(),
        ["far.rle", "x-1.mc", "x.cells", "x.mc", "x.mc.gz"]
    );

    let output = shell.call("bgolly -q -q -m 9 -o y.cells far.rle");
    assert_eq!(output.status.code(), Some(10));
    assert_eq!(shell.document("y.mc").generation, 9u8.into());

    shell.assert_fails(
        "run gosper-glider-gun -g 10^12 -o -",
        "macrocell to lifeloom.mc",
    );
    assert_eq!(
        shell.document("lifeloom.mc").generation,
        10u64.pow(12).into()
    );
}

#[test]
fn a_name_that_cannot_be_a_files_is_refused_before_the_work() {
    let shell = Shell::new();
    for name in ["results/", "results/.", &"n".repeat(300)] {
        // The pattern is read before the work too, but after this check.
        for call in [
            "run missing.rle -g 1",
            "render missing.rle -f png",
            "merge missing.json",
        ] {
            shell.assert_fails(
                &format!("{call} -o {name}"),
                &format!("cannot write {name}: "),
            );
        }
    }
    assert_eq!(shell.file_names(), [""; 0]);
    let longest = "n".repeat(255);
    shell.output(&format!("census --soups 1 -o {longest}"));
    assert_eq!(shell.file_names(), [longest]);
}

#[cfg(unix)]
#[test]
fn a_save_goes_through_links_even_to_a_file_that_is_not_there_yet() {
    let shell = Shell::new().with_input("2o!");
    shell.script("mkdir a && ln -s a/b.rle link.rle && ln -s c.rle a/b.rle && ln -s loop loop");
    shell.output("convert - link.rle");
    assert_eq!(shell.read("a/c.rle"), "x = 2, y = 1, rule = B3/S23\n2o!\n");
    assert!(shell.path("link.rle").is_symlink() && shell.path("a/b.rle").is_symlink());
    shell.assert_fails("convert - loop", "cannot write loop: ");
    assert!(shell.path("loop").is_symlink());
}

#[cfg(unix)]
#[test]
fn a_read_only_file_is_left_as_it_is() {
    let shell = Shell::new();
    shell.script("echo precious > old && chmod 444 old");
    for call in [
        "convert acorn old",
        "render acorn -f png -o old",
        "census --soups 1 -o old",
    ] {
        shell.assert_fails(call, "cannot write old: it is read-only");
    }
    assert_eq!(shell.read("old"), "precious\n");
}

#[cfg(unix)]
#[test]
fn a_file_keeps_its_owner_and_its_permissions_and_its_draft_has_them_from_the_start() {
    use std::fs;
    use std::os::unix::fs::{MetadataExt, chown};

    let shell = Shell::new();
    shell.script("echo old > private && chmod 640 private");
    // Only the superuser can do this. For others, the owner to keep is themselves.
    let _ = chown(shell.path("private"), Some(1234), Some(5678));
    let access = |name: &str| {
        let file = fs::metadata(shell.path(name)).unwrap();
        (file.uid(), file.gid(), file.mode())
    };
    let before = access("private");
    let saved = lifeloom_files::atomic::replace(&shell.path("private"), |out| {
        let draft = &shell.file_names()[0];
        assert!(draft.starts_with(".lifeloom-"));
        assert_eq!(access(draft), before);
        out.write_all(b"new")
    });
    saved.unwrap();
    assert_eq!(
        (shell.read("private"), access("private")),
        ("new".into(), before)
    );
}

#[cfg(unix)]
#[test]
fn a_named_pipe_whose_reader_quits_is_a_failure_but_a_closed_standard_output_is_not() {
    let shell = Shell::new();
    // The soup is far more than a pipe holds.
    let statuses = shell.script(
        "mkfifo pipe; head -c 1 pipe > first &
         lifeloom random 999x999 -o pipe 2>&1; echo $?
         lifeloom random 999x999 | head -c 1 > first; echo $?",
    );
    assert_eq!(statuses, "error: cannot write pipe: Broken pipe\n1\n0\n");
}
