//! Keeps the page's `protocol.d.ts` in step with [`crate::protocol`].

use std::{env, fs};

use ts_rs::{Config, TS};

use crate::protocol::*;

const PATH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../page/shared/protocol.d.ts");
const REFRESH: &str = "UPDATE_PROTOCOL=1 cargo test -p lifeloom-workbench";

fn declaration<T: TS>() -> String {
    let docs = T::docs().unwrap_or_default();
    format!("{docs}export {}\n", T::decl(&Config::default()))
}

#[test]
fn the_page_declares_the_protocol_as_it_is() {
    let declarations = [
        format!("// Generated from the workbench by `{REFRESH}`.\n"),
        declaration::<Command>(),
        declaration::<Source>(),
        declaration::<Edges>(),
        declaration::<Tool>(),
        declaration::<Turn>(),
        declaration::<PasteMode>(),
        declaration::<Symmetry>(),
        declaration::<Stamp>(),
        declaration::<Event>(),
        declaration::<BoardFacts>(),
        declaration::<Preset>(),
        declaration::<KeptBoard>(),
        declaration::<LibraryEntry>(),
        declaration::<Words>(),
        declaration::<Thumbnail>(),
        declaration::<Notice>(),
        declaration::<FileIntent>(),
        declaration::<FileFormat>(),
        declaration::<FileLoss>(),
        declaration::<FileProblem>(),
        declaration::<FileWarning>(),
        declaration::<Status>(),
        declaration::<Speed>(),
        declaration::<Journey>(),
        declaration::<Timeline>(),
        declaration::<Inspection>(),
        declaration::<Fate>(),
        declaration::<Keeping>(),
        declaration::<Verdict>(),
        declaration::<VerdictKind>(),
        declaration::<Velocity>(),
        declaration::<Heading>(),
        declaration::<Species>(),
        declaration::<ObjectClass>(),
        declaration::<Counted>(),
        declaration::<Identified>(),
        declaration::<ObjectList>(),
        declaration::<Series>(),
        declaration::<Census>(),
        declaration::<Find>(),
        declaration::<SearchRefusal>(),
        declaration::<Link>(),
        declaration::<QrCode>(),
        declaration::<Look>(),
        declaration::<Outlook>(),
        declaration::<PictureOrder>(),
        declaration::<PictureFormat>(),
        declaration::<PictureNews>(),
        declaration::<View>(),
        declaration::<Cell>(),
        declaration::<Area>(),
        declaration::<RuleFacts>(),
        declaration::<RuleFamily>(),
        declaration::<RuleMistake>(),
        declaration::<Boundary>(),
        declaration::<Span>(),
        declaration::<Decimal>(),
    ]
    .join("\n");
    let expected: String = declarations
        .lines()
        .flat_map(|line| [line.trim_end(), "\n"])
        .collect();

    if env::var_os("UPDATE_PROTOCOL").is_some() {
        fs::write(PATH, &expected).unwrap();
    }
    let committed = fs::read_to_string(PATH).unwrap();
    assert!(
        committed.lines().eq(expected.lines()),
        "protocol.d.ts is stale: run `{REFRESH}`"
    );
}
