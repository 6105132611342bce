//! Zip files, which hold patterns with their rule files, and often scripts and notes. Nothing is
//! written to the disk, and nothing is run.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::io::Read;

use flate2::Crc;
use flate2::bufread::DeflateDecoder;
use rawzip::{CompressionMethod, ZipArchive};

use super::limits::{MAX_ZIP_BYTES, MAX_ZIP_MEMBERS};
use super::{Problem, RuleLibrary, gzip};
use crate::sort;

/// The suffixes of scripts, notes, and the files that gave old rules their looks.
const OTHER_SUFFIXES: [&str; 9] = [
    "lua", "py", "pl", "htm", "html", "txt", "doc", "colors", "icons",
];
const RULE_SUFFIXES: [&str; 3] = ["rule", "table", "tree"];

/// A file in a zip, unpacked.
struct Member {
    path: String,
    bytes: Vec<u8>,
}

pub(super) fn is_zip(bytes: &[u8]) -> bool {
    matches!(bytes, [b'P', b'K', 3, 4, ..] | [b'P', b'K', 5, 6, ..])
}

/// The pattern that is called `wanted`, or the only one. The zip's rule files are added to `rules`,
/// and of two with one name the nearer to that pattern comes first.
pub(super) fn open(
    zip: &[u8],
    wanted: Option<&str>,
    is_pattern: fn(&[u8]) -> bool,
    rules: &mut RuleLibrary,
) -> Result<Vec<u8>, Problem> {
    let members = unpack(zip, wanted)?.into_iter();
    let (mut rule_files, mut others): (Vec<_>, _) = members.partition(|it| is_rule_file(&it.path));
    others.retain(|member| is_pattern(&member.bytes));
    let pattern = choose(others, wanted)?;
    sort::by_key(&mut rule_files, |file| nearness(&file.path, &pattern.path));
    for Member { path, bytes } in rule_files {
        rules.attach(file_name(&path), &path, bytes, 0);
    }
    Ok(pattern.bytes)
}

/// It is higher if `path` shares more folders with `other`, and then if it has fewer of its own.
fn nearness(path: &str, other: &str) -> (usize, Reverse<usize>) {
    let pairs = path.split('/').zip(other.split('/'));
    let shared = pairs.take_while(|(a, b)| a == b).count();
    (shared, Reverse(path.split('/').count()))
}

/// The rule files, and the members that may be patterns, by path. A note is one of those only if it
/// is `wanted` by name.
fn unpack(zip: &[u8], wanted: Option<&str>) -> Result<Vec<Member>, Problem> {
    let damaged = |_| Problem::DamagedZip;
    let archive = ZipArchive::from_slice(zip).map_err(damaged)?;
    let (mut entries, mut records) = (archive.entries(), Vec::new());
    // Every size is known before anything is unpacked, so a zip bomb is refused at once.
    let mut allowance = MAX_ZIP_BYTES as u64;
    while let Some(record) = entries.next_entry().map_err(damaged)? {
        let path = String::from_utf8_lossy(record.file_path().as_bytes());
        let path = path.replace('\\', "/").replace(char::is_control, "?");
        if is_skipped(&path) && !wanted.is_some_and(|name| is_called(&path, name)) {
            continue;
        }
        let size = record.uncompressed_size_hint();
        let left = allowance.checked_sub(size.max(record.compressed_size_hint()));
        allowance = left
            .filter(|_| records.len() < MAX_ZIP_MEMBERS)
            .ok_or(Problem::ZipTooLarge)?;
        records.push((path, size, record));
    }

    let mut members = Vec::new();
    for (path, size, record) in records {
        let entry = archive.get_entry(record.wayfinder()).map_err(damaged)?;
        let mut packed = entry.data();
        let reader: &mut dyn Read = match record.compression_method() {
            _ if record.flags().is_encrypted() => return Err(Problem::ZipMethod),
            CompressionMethod::STORE => &mut packed,
            CompressionMethod::DEFLATE => &mut DeflateDecoder::new(packed),
            _ => return Err(Problem::ZipMethod),
        };
        let (mut bytes, mut checksum) = (Vec::with_capacity(size as usize + 1), Crc::new());
        let is_read = reader.take(size + 1).read_to_end(&mut bytes).is_ok();
        checksum.update(&bytes);
        if !is_read || bytes.len() as u64 != size || checksum.sum() != record.crc32() {
            return Err(Problem::DamagedZip);
        }
        if is_rule_file(&path) {
            // That is enough for the file to be refused, if it is ever used.
            bytes.truncate(RuleLibrary::MAX_FILE_BYTES + 1);
            members.push(Member { path, bytes });
            continue;
        }
        match gzip::decompress(&bytes, allowance as usize) {
            Ok(Cow::Owned(text)) => (allowance, bytes) = (allowance - text.len() as u64, text),
            Err(Problem::InflatesTooFar) => return Err(Problem::ZipTooLarge),
            Err(problem) => return Err(problem),
            Ok(Cow::Borrowed(_)) => {}
        }
        members.push(Member { path, bytes });
    }
    sort::by_key(&mut members, |member| member.path.clone());
    Ok(members)
}

/// The one of a zip's `patterns` that is called `wanted`, or the only one.
fn choose(mut patterns: Vec<Member>, wanted: Option<&str>) -> Result<Member, Problem> {
    let paths = Vec::from_iter(patterns.iter().map(|member| member.path.clone()));
    if let Some(name) = wanted {
        let is_path = paths.iter().any(|path| path == name);
        patterns.retain(|it| it.path == name || !is_path && is_called(&it.path, name));
        patterns.dedup_by(|a, b| a.path == b.path);
    }
    match (patterns.pop(), wanted) {
        (Some(only), _) if patterns.is_empty() => Ok(only),
        (Some(_), _) => Err(Problem::SeveralPatterns(paths)),
        (None, Some(name)) if !paths.is_empty() => Err(Problem::NoSuchMember(name.into(), paths)),
        (None, _) => Err(Problem::ZipArchive),
    }
}

fn is_called(path: &str, name: &str) -> bool {
    path == name || file_name(path) == name
}

fn is_rule_file(path: &str) -> bool {
    RULE_SUFFIXES.contains(&suffix(path).as_str())
}

fn is_skipped(path: &str) -> bool {
    let name = file_name(path).to_ascii_lowercase();
    path.starts_with("__MACOSX")
        || matches!(name.as_bytes(), [] | [b'.', ..])
        || name.contains("readme")
        || OTHER_SUFFIXES.contains(&suffix(path).as_str())
}

fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

fn suffix(path: &str) -> String {
    let suffix = file_name(path).rsplit_once('.').map_or("", |it| it.1);
    suffix.to_ascii_lowercase()
}
