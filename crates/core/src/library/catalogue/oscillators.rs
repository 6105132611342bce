//! Patterns that repeat themselves in place.

use crate::library::facts::Facts::Oscillates;
use crate::library::language::Text;
use crate::library::{Entry, Kind};

const DEFAULTS: Entry = Entry::of(Kind::Oscillator);

pub const ENTRIES: &[Entry] = &[
    Entry {
        id: "blinker",
        name: Text("Blinker", "闪烁器"),
        aliases: &["信号灯"],
        description: Text(
            "Three cells in a line that turns from across to upright and back: no oscillator is \
             smaller.",
            "三个细胞排成一线，横竖交替，没有比它更小的振荡器。",
        ),
        discoverer: Some("John Conway"),
        year: Some(1970),
        cells: "3o!",
        population: 3,
        facts: Oscillates { period: 2 },
        ..DEFAULTS
    },
    Entry {
        id: "toad",
        name: Text("Toad", "蟾蜍"),
        description: Text(
            "Two staggered rows of three that puff out and shrink back like the throat of a toad.",
            "错开的两排细胞一鼓一缩，就像蟾蜍在鼓气。",
        ),
        discoverer: Some("Simon Norton"),
        year: Some(1970),
        cells: "b3o$3o!",
        population: 6,
        facts: Oscillates { period: 2 },
        ..DEFAULTS
    },
    Entry {
        id: "beacon",
        name: Text("Beacon", "信标"),
        aliases: &["灯塔"],
        description: Text(
            "Two blocks meet at a corner, where two cells flash on and off.",
            "两个方块角对着角，相接处的两个细胞一明一灭。",
        ),
        discoverer: Some("John Conway"),
        year: Some(1970),
        cells: "2o$o$3bo$2b2o!",
        population: 6,
        facts: Oscillates { period: 2 },
        ..DEFAULTS
    },
    Entry {
        id: "clock",
        name: Text("Clock", "时钟"),
        description: Text(
            "Six cells that tick back and forth between a shape and its mirror image.",
            "六个细胞在互为镜像的两个形状之间滴答摆动。",
        ),
        discoverer: Some("Simon Norton"),
        year: Some(1970),
        cells: "2bo$obo$bobo$bo!",
        population: 6,
        facts: Oscillates { period: 2 },
        ..DEFAULTS
    },
    Entry {
        id: "pulsar",
        name: Text("Pulsar", "脉冲星"),
        description: Text(
            "Four matching quarters throb together in a figure so large that it is a surprise to \
             meet it in soups.",
            "四个对称的部分一同脉动，个头这么大，却时常自然出现。",
        ),
        discoverer: Some("John Conway"),
        year: Some(1970),
        cells: "2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$2b3o3b3o$o4bobo4bo$o4bobo4bo$o4b\
                obo4bo2$2b3o3b3o!",
        population: 48,
        facts: Oscillates { period: 3 },
        ..DEFAULTS
    },
    Entry {
        id: "pinwheel",
        name: Text("Pinwheel", "风车"),
        description: Text(
            "Three cells make a quarter turn every generation, inside a frame that never moves.",
            "外框纹丝不动，里面的三个细胞每一代转过四分之一圈。",
        ),
        discoverer: Some("Simon Norton"),
        year: Some(1970),
        cells: "6b2o$6b2o2$4b4o$2obo4bo$2obo2bobo$3bo3b2ob2o$3bobo2bob2o$4b4o2$4b2o$4b2o!",
        population: 35,
        facts: Oscillates { period: 4 },
        ..DEFAULTS
    },
    Entry {
        id: "octagon-2",
        name: Text("Octagon 2", "八边形 2"),
        aliases: &["octagon II"],
        description: Text(
            "A ring that folds in and opens out again, and the first oscillator found with period \
             5.",
            "一个不断收拢又张开的环，是最早发现的周期为 5 的振荡器。",
        ),
        discoverer: Some("Sol Goodman and Arthur Taber"),
        year: Some(1971),
        cells: "3b2o$2bo2bo$bo4bo$o6bo$o6bo$bo4bo$2bo2bo$3b2o!",
        population: 16,
        facts: Oscillates { period: 5 },
        ..DEFAULTS
    },
    Entry {
        id: "figure-eight",
        name: Text("Figure eight", "8 字形"),
        aliases: &["figure 8", "八字形"],
        description: Text(
            "Two squares of nine cells, corner to corner, that draw an 8 and repeat in as many \
             generations.",
            "两个九格方阵角对着角，形状像个 8，周期也恰好是 8。",
        ),
        discoverer: Some("Simon Norton"),
        year: Some(1970),
        cells: "3o$3o$3o$3b3o$3b3o$3b3o!",
        population: 18,
        facts: Oscillates { period: 8 },
        ..DEFAULTS
    },
    Entry {
        id: "koks-galaxy",
        name: Text("Kok's galaxy", "科克星系"),
        aliases: &["galaxy", "银河"],
        description: Text(
            "Four arms wind up and unwind around an empty centre, like those of a spiral galaxy.",
            "四条旋臂绕着中心时卷时舒，宛如一个旋涡星系。",
        ),
        discoverer: Some("Jan Kok"),
        year: Some(1971),
        cells: "6ob2o$6ob2o$7b2o$2o5b2o$2o5b2o$2o5b2o$2o$2ob6o$2ob6o!",
        population: 48,
        facts: Oscillates { period: 8 },
        ..DEFAULTS
    },
    Entry {
        id: "tumbler",
        name: Text("Tumbler", "不倒翁"),
        description: Text(
            "Two halves lean on each other and turn upside down every seven generations.",
            "左右两半互相依靠，每七代就上下翻转一次。",
        ),
        discoverer: Some("George Collins"),
        year: Some(1970),
        cells: "bo5bo$obo3bobo$o2bobo2bo$2bo3bo$2b2ob2o!",
        population: 16,
        facts: Oscillates { period: 14 },
        ..DEFAULTS
    },
    Entry {
        id: "pentadecathlon",
        name: Text("Pentadecathlon", "十五项全能"),
        description: Text(
            "What a row of ten cells turns into, with sparks at its ends that can send a glider \
             back.",
            "一排十个细胞就能演化出它，两端迸出的火花还能把滑翔机弹回去。",
        ),
        discoverer: Some("John Conway"),
        year: Some(1970),
        cells: "2bo4bo$2ob4ob2o$2bo4bo!",
        population: 12,
        facts: Oscillates { period: 15 },
        ..DEFAULTS
    },
    Entry {
        id: "queen-bee-shuttle",
        name: Text("Queen bee shuttle", "蜂后穿梭机"),
        aliases: &["queen bee", "蜂王"],
        description: Text(
            "The queen lays a beehive at each turn, which is cleared away before she comes back.",
            "蜂后每次掉头都留下一个蜂巢，在它飞回来之前又被两端的静物清除。",
        ),
        discoverer: Some("Bill Gosper"),
        year: Some(1970),
        cells: "9bo$7bobo$6bobo$2o3bo2bo$2o4bobo$7bobo8b2o$9bo8bobo$20bo$20b2o!",
        population: 23,
        facts: Oscillates { period: 30 },
        ..DEFAULTS
    },
    Entry {
        id: "twin-bees-shuttle",
        name: Text("Twin bees shuttle", "双蜂穿梭机"),
        aliases: &["twin bees"],
        description: Text(
            "Two B-heptominoes fly to and fro side by side, while blocks tidy up after them.",
            "两个 B 形七连块并肩来回穿梭，两端的方块负责清理残骸。",
        ),
        discoverer: Some("Bill Gosper"),
        year: Some(1971),
        cells: "b2o$b2o2$15bo$2o13b2o8b2o$2o14b2o7b2o$11b2o2b2o4$11b2o2b2o$2o14b2o$2o13b2o$15bo2$b\
                2o$b2o!",
        population: 38,
        facts: Oscillates { period: 46 },
        ..DEFAULTS
    },
    Entry {
        id: "gabriels-p138",
        name: Text("Gabriel's p138", "加布里埃尔 p138"),
        description: Text(
            "Four small explosions hold each other in check, with no still life to help them.",
            "四团小小的爆炸互相牵制，周而复始，不需要任何静物帮忙。",
        ),
        discoverer: Some("Gabriel Nivasch"),
        year: Some(2002),
        cells: "7b3o$6bo2bo$7bo3bo$2bo5b3o$3bo5bo$2ob2o$o2bo9bo$obo9bobo$bo9bo2bo$10b2ob2o$5bo5bo$\
                4b3o5bo$3bo3bo$5bo2bo$5b3o!",
        population: 44,
        facts: Oscillates { period: 138 },
        ..DEFAULTS
    },
];
