//! Small patterns that take long to settle.

use crate::library::facts::Facts::{Dies, Settles};
use crate::library::language::Text;
use crate::library::{Entry, Kind};

const DEFAULTS: Entry = Entry::of(Kind::Methuselah);

pub const ENTRIES: &[Entry] = &[
    Entry {
        id: "r-pentomino",
        name: Text("R-pentomino", "R 形五连块"),
        aliases: &["F-pentomino", "R 五格骨牌"],
        description: Text(
            "Five cells that boil for over a thousand generations, and in which the first glider \
             was seen.",
            "区区五个细胞却能翻腾一千多代，人们正是在其中第一次见到了滑翔机。",
        ),
        discoverer: Some("John Conway"),
        year: Some(1970),
        cells: "b2o$2o$bo!",
        population: 5,
        facts: Settles {
            at: 1103,
            cells: 116,
        },
        ..DEFAULTS
    },
    Entry {
        id: "diehard",
        name: Text("Diehard", "顽固分子"),
        description: Text(
            "Seven cells that put up a long fight, and then vanish to the last cell.",
            "七个细胞顽强地挣扎许久，最后消失得一干二净。",
        ),
        cells: "6bo$2o$bo3b3o!",
        population: 7,
        facts: Dies { at: 130 },
        ..DEFAULTS
    },
    Entry {
        id: "herschel",
        name: Text("Herschel", "赫歇尔"),
        description: Text(
            "A burst that still lifes can steer along a track, which makes it a signal in many \
             circuits.",
            "用静物就能引导它沿轨道前进，因此许多电路都拿它当信号。",
        ),
        cells: "o$obo$3o$2bo!",
        population: 7,
        facts: Settles { at: 128, cells: 24 },
        ..DEFAULTS
    },
    Entry {
        id: "b-heptomino",
        name: Text("B-heptomino", "B 形七连块"),
        description: Text(
            "It sets off like a spaceship, until its own exhaust catches up with it.",
            "起步时像一艘飞船，可没走多远就被自己的尾气追上。",
        ),
        discoverer: Some("John Conway"),
        year: Some(1970),
        cells: "ob2o$3o$bo!",
        population: 7,
        facts: Settles { at: 148, cells: 28 },
        ..DEFAULTS
    },
    Entry {
        id: "pi-heptomino",
        name: Text("Pi-heptomino", "Pi 形七连块"),
        aliases: &["pi", "π"],
        description: Text(
            "Seven cells in the shape of the letter π, which spread into a symmetric field of ash.",
            "七个细胞摆成字母 π 的形状，最后铺开成一片对称的残骸。",
        ),
        discoverer: Some("John Conway"),
        year: Some(1970),
        cells: "3o$obo$obo!",
        population: 7,
        facts: Settles { at: 173, cells: 55 },
        ..DEFAULTS
    },
    Entry {
        id: "thunderbird",
        name: Text("Thunderbird", "雷鸟"),
        description: Text(
            "Two lines of three cells spread their wings, and settle without letting a glider go.",
            "一横一竖两条短线展开双翼，直到平息也没有放出一架滑翔机。",
        ),
        discoverer: Some("Hugh Thompson"),
        year: Some(1971),
        cells: "3o2$bo$bo$bo!",
        population: 6,
        facts: Settles { at: 243, cells: 46 },
        ..DEFAULTS
    },
    Entry {
        id: "acorn",
        name: Text("Acorn", "橡子"),
        aliases: &["橡果"],
        description: Text(
            "A seed of seven cells that grows into a whole oak of ash, and sheds 13 gliders on \
             the way.",
            "七个细胞的种子长成一棵参天橡树，途中还放出 13 架滑翔机。",
        ),
        discoverer: Some("Charles Corderman"),
        cells: "bo$3bo$2o2b3o!",
        population: 7,
        facts: Settles {
            at: 5206,
            cells: 633,
        },
        ..DEFAULTS
    },
    Entry {
        id: "rabbits",
        name: Text("Rabbits", "兔子"),
        description: Text(
            "Nine cells that breed for more than seventeen thousand generations.",
            "九个细胞像兔子一样繁衍不息，一万七千多代之后才安静下来。",
        ),
        discoverer: Some("Andrew Trevorrow"),
        year: Some(1986),
        cells: "o3b3o$3o2bo$bo!",
        population: 9,
        facts: Settles {
            at: 17_331,
            cells: 1744,
        },
        ..DEFAULTS
    },
    Entry {
        id: "blom",
        name: Text("Blom", "布洛姆"),
        description: Text(
            "Two scraps, 13 cells between them, that leave over two hundred times as many behind.",
            "两小撮细胞总共只有 13 个，最后留下的却是最初的两百多倍。",
        ),
        discoverer: Some("Dean Hickerson"),
        year: Some(2002),
        cells: "o10bo$b4o6bo$2b2o7bo$10bo$8bobo!",
        population: 13,
        facts: Settles {
            at: 23_314,
            cells: 2740,
        },
        ..DEFAULTS
    },
    Entry {
        id: "lidka",
        name: Text("Lidka", "莉德卡"),
        description: Text(
            "A tub and nine more cells keep the plane busy for nearly thirty thousand generations.",
            "一个浴缸再加九个细胞，就能让整个平面热闹将近三万代。",
        ),
        discoverer: Some("Andrzej Okrasinski and David Bell"),
        year: Some(2005),
        cells: "bo$obo$bo8$8bo$6bobo$5b2obo2$4b3o!",
        population: 13,
        facts: Settles {
            at: 29_055,
            cells: 1625,
        },
        ..DEFAULTS
    },
];
