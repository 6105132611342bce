//! Patterns that stay in place and emit gliders.

use crate::library::facts::Facts::Fires;
use crate::library::language::Text;
use crate::library::{Entry, Kind};

const DEFAULTS: Entry = Entry::of(Kind::Gun);

pub const ENTRIES: &[Entry] = &[
    Entry {
        id: "gosper-glider-gun",
        name: Text("Gosper glider gun", "高斯帕滑翔机枪"),
        aliases: &["Gosper gun", "glider gun", "滑翔机枪"],
        description: Text(
            "Two queen bees make a glider each time they meet, which first showed that a pattern \
             can grow for ever.",
            "两只蜂后每相遇一次就造出一架滑翔机，它首次证明了图案可以无限增长。",
        ),
        discoverer: Some("Bill Gosper"),
        year: Some(1970),
        cells: "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo\
                7bo$11bo3bo$12b2o!",
        population: 36,
        facts: Fires {
            period: 30,
            gliders: 1,
        },
        ..DEFAULTS
    },
    Entry {
        id: "new-gun",
        name: Text("New gun", "新式滑翔机枪"),
        aliases: &["p46 gun"],
        description: Text(
            "Two twin bees shuttles at right angles make the second gun ever found, new only in \
             name.",
            "两台双蜂穿梭机垂直相对，是史上第二种枪，如今只有名字还是新的。",
        ),
        discoverer: Some("Bill Gosper"),
        year: Some(1971),
        cells: "25b2o5b2o$25b2o5b2o12$27b2ob2o$26bo5bo2$25bo7bo$25bo2bobo2bo$25b3o3b3o5$17bo$2o15b\
                2o$2o16b2o$13b2o2b2o4$13b2o2b2o$2o16b2o7b2o$2o15b2o8b2o$17bo!",
        population: 56,
        facts: Fires {
            period: 46,
            gliders: 1,
        },
        ..DEFAULTS
    },
    Entry {
        id: "b-52-bomber",
        name: Text("B-52 bomber", "B-52 轰炸机"),
        description: Text(
            "A B-heptomino is turned round every 52 generations, and drops a glider each time.",
            "一个 B 形七连块每 52 代掉一次头，每次都投下一架滑翔机。",
        ),
        discoverer: Some("Noam Elkies and David Bell"),
        year: Some(1996),
        cells: "b2o$b2o17bo$19bobo12bobo$20bo12bo$2o7b2o23bo2bo$2obo5b2o23bobobo$3bo23bo7bo2bo$3bo\
                23b2o7b2o$o2bo17b2o5bo$b2o18bo$21b3o$36b2o$36b2o$b2o$o2bo$obobo16bobo4b2o5b2o$bo\
                2bo17b2o4b2o5b2obo$5bo12bo3bo15bo$2bobo12bobo18bo$18bo16bo2bo$36b2o!",
        population: 85,
        facts: Fires {
            period: 104,
            gliders: 2,
        },
        ..DEFAULTS
    },
    Entry {
        id: "simkin-glider-gun",
        name: Text("Simkin glider gun", "西姆金滑翔机枪"),
        aliases: &["Simkin gun"],
        description: Text(
            "A Herschel bounces between two sets of blocks, with an eater to stop one of its two \
             streams.",
            "一个赫歇尔在两组方块之间往返，射出的两路滑翔机有一路被吞噬者拦下。",
        ),
        discoverer: Some("Michael Simkin"),
        year: Some(2015),
        cells: "2o5b2o$2o5b2o2$4b2o$4b2o5$22b2ob2o$21bo5bo$21bo6bo2b2o$21b3o3bo3b2o$26bo4$20b2o$\
                20bo$21b3o$23bo!",
        population: 36,
        facts: Fires {
            period: 120,
            gliders: 1,
        },
        ..DEFAULTS
    },
];
