//! Patterns that repeat themselves somewhere else.

use crate::library::facts::Facts::Travels;
use crate::library::language::Text;
use crate::library::{Entry, Kind};

const DEFAULTS: Entry = Entry::of(Kind::Spaceship);

pub const ENTRIES: &[Entry] = &[
    Entry {
        id: "glider",
        name: Text("Glider", "滑翔机"),
        aliases: &["滑翔者"],
        description: Text(
            "Five cells that crawl along a diagonal for ever, and carry the signals in Life's \
             machines.",
            "五个细胞沿对角线不停前行，生命游戏里的各种机器都靠它传递信号。",
        ),
        discoverer: Some("Richard Guy"),
        year: Some(1970),
        cells: "bo$2bo$3o!",
        population: 5,
        facts: Travels {
            period: 4,
            by: (1, 1),
        },
        ..DEFAULTS
    },
    Entry {
        id: "lwss",
        name: Text("Lightweight spaceship", "轻型飞船"),
        aliases: &["轻量级飞船"],
        description: Text(
            "The smallest ship that flies along a row, at the top speed that Life allows a \
             spaceship.",
            "横向飞行的飞船中最小的一种，速度已达到生命游戏中飞船的上限。",
        ),
        discoverer: Some("John Conway"),
        year: Some(1970),
        cells: "o2bo$4bo$o3bo$b4o!",
        population: 9,
        facts: Travels {
            period: 4,
            by: (2, 0),
        },
        ..DEFAULTS
    },
    Entry {
        id: "mwss",
        name: Text("Middleweight spaceship", "中型飞船"),
        aliases: &["中量级飞船"],
        description: Text(
            "One cell longer than the lightweight spaceship, it gives off a spark from its side \
             as it flies.",
            "比轻型飞船长一格，飞行时侧面会迸出一点火花。",
        ),
        discoverer: Some("John Conway"),
        year: Some(1970),
        cells: "2bo$o3bo$5bo$o4bo$b5o!",
        population: 11,
        facts: Travels {
            period: 4,
            by: (2, 0),
        },
        ..DEFAULTS
    },
    Entry {
        id: "hwss",
        name: Text("Heavyweight spaceship", "重型飞船"),
        aliases: &["重量级飞船"],
        description: Text(
            "The longest of its family that can fly alone: any longer, and it needs an escort.",
            "同系列里能独自飞行的最长一种，再长就得有别的飞船护航。",
        ),
        discoverer: Some("John Conway"),
        year: Some(1970),
        cells: "2b2o$o4bo$6bo$o5bo$b6o!",
        population: 13,
        facts: Travels {
            period: 4,
            by: (2, 0),
        },
        ..DEFAULTS
    },
    Entry {
        id: "schick-engine",
        name: Text("Schick engine", "希克引擎"),
        description: Text(
            "Two lightweight spaceships tow a plume of exhaust that flares up and fades without a \
             trace.",
            "两艘轻型飞船拖着一团尾焰，尾焰时涨时消，不留一点痕迹。",
        ),
        discoverer: Some("Paul Schick"),
        year: Some(1972),
        cells: "14b4o$3bo9bo3bo$4b2o11bo$b3o5b2o2bo2bo$3o6b3o$b3o5b2o2bo2bo$4b2o11bo$3bo9bo3bo$14b\
                4o!",
        population: 40,
        facts: Travels {
            period: 12,
            by: (6, 0),
        },
        ..DEFAULTS
    },
    Entry {
        id: "dart",
        name: Text("Dart", "飞镖"),
        description: Text(
            "An arrowhead that gains one cell every three generations, a speed that no early ship \
             had.",
            "形如箭头，每三代前进一格，这是早期的飞船都没有的速度。",
        ),
        discoverer: Some("David Bell"),
        year: Some(1992),
        cells: "7bo$6bobo$5bo3bo$6b3o2$4b2o3b2o$2bo3bobo3bo$b2o3bobo3b2o$o5bobo5bo$bob2obobob2obo!",
        population: 34,
        facts: Travels {
            period: 3,
            by: (0, -1),
        },
        ..DEFAULTS
    },
    Entry {
        id: "canada-goose",
        name: Text("Canada goose", "加拿大雁"),
        description: Text(
            "A glider makes the head, and pulls a pair of wings that could not fly without it.",
            "一架滑翔机充当雁头，牵着一对自己飞不起来的翅膀。",
        ),
        discoverer: Some("Jason Summers"),
        year: Some(1999),
        cells: "3o$o9b2o$bo6b3obo$3b2o2b2o$4bo$8bo$4b2o3bo$3bobob2o$3bobo2bob2o$2bo4b2o$2b2o$2b2o!",
        population: 36,
        facts: Travels {
            period: 4,
            by: (-1, -1),
        },
        ..DEFAULTS
    },
    Entry {
        id: "spider",
        name: Text("Spider", "蜘蛛"),
        description: Text(
            "A wide, flat ship that creeps forward with sparks flickering at the tips of its legs.",
            "又宽又扁的飞船，缓缓向前爬行，两侧的脚尖不时闪出火花。",
        ),
        discoverer: Some("David Bell"),
        year: Some(1997),
        cells: "6bo3b3o5b3o3bo$3b2ob5ob2o3b2ob5ob2o$bob2obo5bobobobo5bob2obo$o3bobo3b5ob5o3bobo3bo\
                $4b3o5b2o3b2o5b3o$bo2bob3o13b3obo2bo$3bo23bo!",
        population: 76,
        facts: Travels {
            period: 5,
            by: (0, -1),
        },
        ..DEFAULTS
    },
    Entry {
        id: "weekender",
        name: Text("Weekender", "周末旅行者"),
        description: Text(
            "It moves two cells in seven generations, as a weekend takes two days in seven.",
            "每七代前进两格，正如一周七天里有两天是周末。",
        ),
        discoverer: Some("David Eppstein"),
        year: Some(2000),
        cells: "bo12bo$bo12bo$obo10bobo$bo12bo$bo12bo$2bo3b4o3bo$6b4o$2b4o4b4o2$4bo6bo$5b2o2b2o!",
        population: 36,
        facts: Travels {
            period: 7,
            by: (0, -2),
        },
        ..DEFAULTS
    },
    Entry {
        id: "loafer",
        name: Text("Loafer", "懒汉"),
        aliases: &["游荡者"],
        description: Text(
            "A slow ship that nudges a loaf along, and went unnoticed for forty years with only \
             20 cells.",
            "慢吞吞地推着一块面包前进，只有 20 个细胞，却四十多年都没人发现。",
        ),
        discoverer: Some("Josh Ball"),
        year: Some(2013),
        cells: "2obo2b2o$b2o2bo2bo$5bobo$6bo$o$3o$3bo$2bo$2o!",
        population: 20,
        facts: Travels {
            period: 7,
            by: (1, 0),
        },
        ..DEFAULTS
    },
    Entry {
        id: "copperhead",
        name: Text("Copperhead", "铜头蛇"),
        description: Text(
            "A small ship that takes ten generations over each step, and drags a block behind it.",
            "一艘每十代才挪一格的小飞船，身后还拖着一个方块。",
        ),
        discoverer: Some("zdr"),
        year: Some(2016),
        cells: "b4o2$bo2bo$ob2obo$o4bo2$o4bo$2o2b2o$6o$bo2bo$2b2o$2b2o!",
        population: 30,
        facts: Travels {
            period: 10,
            by: (0, -1),
        },
        ..DEFAULTS
    },
    Entry {
        id: "sir-robin",
        name: Text("Sir Robin", "罗宾爵士"),
        aliases: &["knightship", "骑士飞船"],
        description: Text(
            "The first ship found by search, not built from parts, that moves like a knight in \
             chess.",
            "像国际象棋里的马一样走“日”字，是第一艘靠搜索而非拼装得到的此类飞船。",
        ),
        discoverer: Some("Adam P. Goucher and Tomas Rokicki"),
        year: Some(2018),
        cells: "4b2o$4bo2bo$4bo3bo$6b3o$2b2o6b4o$2bob2o4b4o$bo4bo6b3o$2b4o4b2o3bo$o9b2o$bo3bo$6b3o\
                2b2o2bo$2b2o7bo4bo$13bob2o$10b2o6bo$11b2ob3obo$10b2o3bo2bo$10bobo2b2o$10bo2bobobo\
                $10b3o6bo$11bobobo3bo$14b2obobo$11bo6b3o2$11bo9bo$11bo3bo6bo$12bo5b5o$12b3o$16b2o\
                $13b3o2bo$11bob3obo$10bo3bo2bo$11bo4b2ob3o$13b4obo4b2o$13bob4o4b2o$19bo$20bo2b2o$\
                20b2o$21b5o$25b2o$19b3o6bo$20bobo3bobo$19bo3bo3bo$19bo3b2o$18bo6bob3o$19b2o3bo3b\
                2o$20b4o2bo2bo$22b2o3bo$21bo$21b2obo$20bo$19b5o$19bo4bo$18b3ob3o$18bob5o$18bo$20b\
                o$16bo4b4o$20b4ob2o$17b3o4bo$24bobo$28bo$24bo2b2o$25b3o$22b2o$21b3o5bo$24b2o2bobo\
                $21bo2b3obobo$22b2obo2bo$24bobo2b2o$26b2o$22b3o4bo$22b3o4bo$23b2o3b3o$24b2ob2o$\
                25b2o$25bo2$24b2o$26bo!",
        population: 282,
        facts: Travels {
            period: 6,
            by: (-1, -2),
        },
        ..DEFAULTS
    },
];
