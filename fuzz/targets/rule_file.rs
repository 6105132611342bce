//! Any bytes are read as a rule file or refused, and a rule's own text gives the same rule again.

#![no_main]

use libfuzzer_sys::fuzz_target;
use lifeloom_core::format::read_rule_file;
use lifeloom_core::{Soup, Universe};

fuzz_target!(|bytes: &[u8]| {
    let rule = match read_rule_file(bytes) {
        Ok(rule) => rule,
        Err(error) => return drop(error.to_string()),
    };
    if let Some(text) = rule.file_text() {
        assert_eq!(read_rule_file(text.as_bytes()).unwrap(), rule);
    }
    let soup = Soup::new(6, 6).seed(1).generate().unwrap();
    Universe::new(soup, rule).advance(3u32).unwrap();
});
