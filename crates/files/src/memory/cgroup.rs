//! The memory limit that Linux's control groups put on this process, as containers, Slurm and
//! systemd set it.
//!
//! A process is in one group of each hierarchy, and the limits of that group's ancestors bind it too.
//! Version 2 has a single hierarchy, and version 1 has one for the `memory` controller.

use std::fs;
use std::path::{Path, PathBuf};

/// The least limit, in bytes. `process` is the process's folder in `/proc`.
pub(super) fn limit_bytes(process: &Path) -> Option<u64> {
    let read = |name| fs::read(process.join(name)).ok();
    let (groups, mounts) = (read("cgroup")?, read("mountinfo")?);
    let (groups, mounts) = (
        String::from_utf8_lossy(&groups),
        String::from_utf8_lossy(&mounts),
    );
    let mounts = mounts.lines().filter_map(Mount::parse);
    mounts.filter_map(|mount| mount.limit_bytes(&groups)).min()
}

/// A hierarchy that can limit memory, as it is mounted.
struct Mount<'a> {
    is_version_2: bool,
    /// The group that `folder` stands for. A container sees only its own and those below it.
    top_group: &'a Path,
    folder: PathBuf,
}

impl<'a> Mount<'a> {
    /// Reads a line of `mountinfo`: `ID PARENT DEVICE ROOT FOLDER … - TYPE SOURCE OPTIONS`.
    fn parse(line: &'a str) -> Option<Self> {
        let (mount, file_system) = line.split_once(" - ")?;
        let is_version_2 = match Vec::from_iter(file_system.split(' '))[..] {
            ["cgroup2", ..] => true,
            ["cgroup", _, options] if has_memory(options) => false,
            _ => return None,
        };
        let mut fields = mount.split(' ').skip(3);
        Some(Self {
            is_version_2,
            top_group: Path::new(fields.next()?),
            folder: fields.next()?.replace(r"\040", " ").into(),
        })
    }

    /// `groups` has a line for each hierarchy: `ID:CONTROLLERS:GROUP`.
    fn limit_bytes(&self, groups: &str) -> Option<u64> {
        let group = groups.lines().find_map(|line| {
            let (controllers, group) = line.split_once(':')?.1.split_once(':')?;
            let is_this_hierarchy = match self.is_version_2 {
                true => controllers.is_empty(),
                false => has_memory(controllers),
            };
            is_this_hierarchy.then_some(Path::new(group))
        })?;
        // Above `memory.high`, a process is slowed almost to a stop.
        let names: &[&str] = match self.is_version_2 {
            true => &["memory.max", "memory.high"],
            false => &["memory.limit_in_bytes"],
        };
        let below_top = group.strip_prefix(self.top_group);
        let groups = below_top.unwrap_or(Path::new("")).ancestors();
        let files = groups.flat_map(|group| names.iter().map(move |name| group.join(name)));
        // Where there is no limit, a file is missing or holds `max`.
        let limit = |file| {
            fs::read_to_string(self.folder.join(file))
                .ok()?
                .trim()
                .parse()
                .ok()
        };
        files.filter_map(limit).min()
    }
}

fn has_memory(controllers: &str) -> bool {
    controllers.split(',').any(|name| name == "memory")
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The limit on a made-up machine. `@` in `mounts` stands for the folder that `files` are in.
    fn limit_with(groups: &str, mounts: &str, files: &[(&str, &str)]) -> Option<u64> {
        let folder = tempfile::tempdir().unwrap();
        let mounts = mounts.replace('@', &folder.path().to_str().unwrap().replace(' ', r"\040"));
        for (name, text) in [("cgroup", groups), ("mountinfo", &mounts)]
            .iter()
            .chain(files)
        {
            let path = folder.path().join(name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, format!("{text}\n")).unwrap();
        }
        limit_bytes(folder.path())
    }

    const VERSION_2: &str = "22 1 8:1 / / rw - ext4 /dev/sda1 rw\n\
                             35 24 0:30 / @/v2 rw,nosuid shared:9 - cgroup2 cgroup2 rw,nsdelegate";

    #[test]
    fn the_least_limit_of_a_group_and_its_ancestors_counts() {
        let files = [
            ("v2/slurm/memory.max", "9000"),
            ("v2/slurm/job_7/memory.max", "4000"),
            ("v2/slurm/job_7/step_0/memory.max", "max"),
            ("v2/slurm/job_8/memory.max", "1000"),
            ("v2/user.slice/memory.max", "max"),
            ("v2/user.slice/run.scope/memory.high", "3000"),
        ];
        for (group, limit) in [
            ("0::/slurm/job_7/step_0", Some(4000)),
            ("0::/slurm/job_8", Some(1000)),
            ("0::/user.slice/run.scope", Some(3000)),
            ("0::/user.slice", None),
        ] {
            assert_eq!(limit_with(group, VERSION_2, &files), limit, "{group}");
        }
    }

    #[test]
    fn version_1_has_its_limits_in_the_memory_hierarchy() {
        let mounts = format!(
            "{VERSION_2}\n40 24 0:33 / @/cpu rw - cgroup cgroup rw,cpu,cpuacct\n\
             41 24 0:34 / @/memory rw - cgroup cgroup rw,memory"
        );
        let files = [
            ("memory/memory.limit_in_bytes", "9223372036854771712"),
            ("memory/job/memory.limit_in_bytes", "5000"),
            ("memory/other/memory.limit_in_bytes", "1000"),
        ];
        let groups = "5:cpu,cpuacct:/other\n4:memory:/job/step\n0::/other";
        assert_eq!(limit_with(groups, &mounts, &files), Some(5000));
    }

    #[test]
    fn a_container_has_its_own_group_at_the_top() {
        let files = [
            ("v2/memory.max", "2000"),
            ("memory/memory.limit_in_bytes", "7000"),
            ("memory/inner/memory.limit_in_bytes", "6000"),
        ];
        assert_eq!(limit_with("0::/", VERSION_2, &files), Some(2000));
        let mounts = "41 24 0:34 /docker/ab @/memory ro - cgroup cgroup rw,memory";
        assert_eq!(
            limit_with("4:memory:/docker/ab", mounts, &files),
            Some(7000)
        );
        assert_eq!(
            limit_with("4:memory:/docker/ab/inner", mounts, &files),
            Some(6000)
        );
    }
}
