//! Runs that go far, take long or fill the memory.

use serde_json::Value;

use crate::shell::Shell;

const GLIDER: &str = "bo$2bo$3o!";
const GOSPER_GUN: &str = "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!";
/// Grows without end, and never repeats itself.
const EXPLOSION: &str = "x = 2, y = 3, rule = B2/S\n2o$bo$o!";

#[test]
fn a_gun_at_generation_10_to_the_12_is_saved_as_macrocell_but_not_as_rle() {
    let shell = Shell::new();
    let result = shell
        .with_input(GOSPER_GUN)
        .json("run - -g 10^12 -o gun.mc.gz");
    assert_eq!(result["population"], "166666666713");
    assert_eq!(result["engine"], "hashlife");
    assert_eq!(shell.json("run gun.mc.gz -g 0"), result);
    shell.assert_fails("convert gun.mc.gz gun.rle", "save it as macrocell (.mc)");
    assert_eq!(shell.file_names(), ["gun.mc.gz"]);
}

#[test]
fn every_prints_a_line_for_each_stage_and_for_the_end() {
    let shell = Shell::new().with_input(GLIDER);
    let output = shell.output("run - -g 1000 --every 4e2 --json");
    let lines = output
        .lines()
        .map(|line| serde_json::from_str::<Value>(line).unwrap());
    let places =
        Vec::from_iter(lines.map(|line| format!("{} {}", line["generation"], line["bounds"]["x"])));
    assert_eq!(
        places,
        [r#""400" "100""#, r#""800" "200""#, r#""1000" "250""#]
    );
}

#[test]
fn the_engine_can_be_chosen_unless_it_cannot_do_the_job() {
    let shell = Shell::new().with_input(GLIDER);
    for engine in ["tiles", "hashlife"] {
        assert_eq!(
            shell.json(&format!("run - -g 4 --engine {engine}"))["engine"],
            engine
        );
    }
    shell.assert_fails(
        "run - -g 4 --engine hashlife --rule B3/S23:T9",
        "HashLife cannot run a bounded grid",
    );
}

#[test]
fn an_explosion_stays_within_its_memory_and_is_saved_where_it_stopped() {
    let shell = Shell::new();
    shell.write("seed.rle", EXPLOSION);
    for engine in ["auto", "tiles", "hashlife"] {
        let arguments = format!("run seed.rle -g 1e9 --memory 4M --engine {engine} -o last.mc");
        let output = shell.call(&arguments);
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(1));
        assert!(
            message.contains("does not fit in 4 MiB") && message.contains("saved it to last.mc"),
            "{message}"
        );

        let saved = shell.json("run last.mc -g 0");
        let again = shell.json(&format!(
            "run seed.rle -g {}",
            saved["generation"].as_str().unwrap()
        ));
        assert_eq!(
            (&saved["population"], &saved["bounds"]),
            (&again["population"], &again["bounds"])
        );
    }
}

#[cfg(unix)]
#[test]
fn the_deepest_pattern_runs_with_the_small_stack_of_windows() {
    let shell = Shell::new();
    let program = env!("CARGO_BIN_EXE_lifeloom");
    shell.write("small-stack", "ulimit -s 1024 && exec \"$@\"");
    for arguments in [
        "run gosper-glider-gun -g 2^1999 -o deep.mc",
        "run deep.mc -g 1000",
    ] {
        let mut call = shell.command("sh", "small-stack");
        let output = call.arg(program).args(arguments.split(' ')).output();
        let output = output.unwrap();
        assert!(output.status.success(), "{arguments}: {output:?}");
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_saves_what_was_reached() {
    use std::io::{BufRead, BufReader, read_to_string};

    use rustix::process::{Pid, Signal, kill_process};

    let shell = Shell::new();
    shell.write("glider.rle", GLIDER);
    let mut child = shell
        .lifeloom("run glider.rle -g 1e30 --every 4e6 --engine tiles -o last.rle")
        .spawn()
        .unwrap();
    // The first line shows that the run is under way.
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    lines.next().unwrap().unwrap();
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    let message = read_to_string(child.stderr.take().unwrap()).unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(130));
    assert!(
        message.starts_with("stopped at generation ") && message.contains("saved it to last.rle"),
        "{message}"
    );

    let saved = shell.json("run last.rle -g 0");
    let generation: u64 = saved["generation"].as_str().unwrap().parse().unwrap();
    assert!(generation >= 4_000_000);
    assert_eq!(
        saved["bounds"],
        shell.json(&format!("run glider.rle -g {generation}"))["bounds"]
    );
}

#[cfg(unix)]
#[test]
fn ctrl_c_during_a_save_leaves_the_old_file_and_no_temp_file() {
    use std::{fs, thread, time::Duration};

    use rustix::process::{Pid, Signal, kill_process};

    let shell = Shell::new();
    // Five million cells take many seconds to list and compress.
    shell
        .with_input(GOSPER_GUN)
        .output("run - -g 3e7 -o gun.mc");
    shell.write("old.lif.gz", "old");
    let is_saving = || {
        let is_written =
            |name: &str| fs::metadata(shell.path(name)).is_ok_and(|file| file.len() > 0);
        let names = shell.file_names();
        names[0].starts_with('.') && is_written(&names[0])
    };
    // `run` goes on with its save after the first Ctrl-C, and `convert` does not.
    for arguments in ["run gun.mc -g 0 -o old.lif.gz", "convert gun.mc old.lif.gz"] {
        let mut child = shell.lifeloom(arguments).spawn().unwrap();
        while child.try_wait().unwrap().is_none() {
            if is_saving() {
                kill_process(Pid::from_child(&child), Signal::INT).unwrap();
            }
            thread::sleep(Duration::from_millis(5));
        }
        assert_eq!(child.wait().unwrap().code(), Some(130), "{arguments}");
        assert_eq!(shell.file_names(), ["gun.mc", "old.lif.gz"]);
        assert_eq!(shell.read("old.lif.gz"), "old");
    }
}
