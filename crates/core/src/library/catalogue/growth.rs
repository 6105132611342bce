//! Patterns other than guns that grow for ever.

use crate::library::facts::Facts::{Fills, Puffs};
use crate::library::language::Text;
use crate::library::{Entry, Kind};

const DEFAULTS: Entry = Entry::of(Kind::Growth);

pub const ENTRIES: &[Entry] = &[
    Entry {
        id: "ten-cell-grower",
        name: Text("Ten-cell grower", "十细胞无限增长"),
        aliases: &["10-cell infinite growth", "10-cell infinite grower"],
        description: Text(
            "The fewest cells that can grow for ever: they turn into a switch engine that lays \
             blocks.",
            "无限增长最少需要十个细胞，这十个会演化成一台不断铺下方块的转换引擎。",
        ),
        discoverer: Some("Paul Callahan"),
        year: Some(1997),
        cells: "6bo$4bob2o$4bobo$4bo$2bo$obo!",
        population: 10,
        facts: Puffs {
            period: 288,
            by: (-24, -24),
        },
        ..DEFAULTS
    },
    Entry {
        id: "block-laying-switch-engine",
        name: Text("Block-laying switch engine", "铺方块的转换引擎"),
        aliases: &["BLSE", "switch engine"],
        description: Text(
            "It lays a zigzag of blocks along a diagonal, and is the endless growth that soups \
             make most often.",
            "沿对角线铺下一串曲折的方块，是随机图案中最常出现的无限增长。",
        ),
        discoverer: Some("Charles Corderman"),
        year: Some(1971),
        cells: "18bo$b3o8bo5bo$o3bo6bo7bo$b2o9b4o2b2o$3b2ob2o9b3o$5b2o11bobo$19bo7b2o$19bo7b2o11$\
                7b2o$7b2o7$15b2o$15b2o!",
        population: 43,
        facts: Puffs {
            period: 288,
            by: (-24, -24),
        },
        ..DEFAULTS
    },
    Entry {
        id: "puffer-1",
        name: Text("Puffer 1", "喷烟机 1"),
        description: Text(
            "The first pattern found that flies like a spaceship and leaves a trail, here in tidy \
             heaps.",
            "最早发现的一边飞行一边留下尾迹的图案，残骸一堆一堆排得整整齐齐。",
        ),
        discoverer: Some("Bill Gosper"),
        year: Some(1971),
        cells: "b3o6bo5bo6b3o$o2bo5b3o3b3o5bo2bo$3bo4b2obo3bob2o4bo$3bo19bo$3bo2bo13bo2bo$3bo2b2o\
                11b2o2bo$2bo3b2o11b2o3bo!",
        population: 44,
        facts: Puffs {
            period: 128,
            by: (0, -64),
        },
        ..DEFAULTS
    },
    Entry {
        id: "puffer-train",
        name: Text("Puffer train", "喷烟列车"),
        aliases: &["puffer 2", "蒸汽火车"],
        description: Text(
            "Two ships escort a B-heptomino whose smoke takes thousands of generations to find \
             its rhythm.",
            "两艘飞船护送一个 B 形七连块，身后的浓烟要过几千代才显出规律。",
        ),
        discoverer: Some("Bill Gosper"),
        cells: "b3o11b3o$o2bo10bo2bo$3bo4b3o6bo$3bo4bo2bo5bo$2bo4bo8bo!",
        population: 22,
        facts: Puffs {
            period: 140,
            by: (0, -70),
        },
        ..DEFAULTS
    },
    Entry {
        id: "blinker-puffer",
        name: Text("Blinker puffer", "闪烁器喷烟机"),
        description: Text(
            "Three ships in close formation leave a single straight row of blinkers behind them.",
            "三艘飞船紧密编队，在身后留下笔直的一排闪烁器。",
        ),
        discoverer: Some("Robert Wainwright"),
        year: Some(1984),
        cells: "5bo$3bo3bo$8bo$3bo4bo$4b5o4$6b2o$3b3ob2o$4b4o$5b2o2$2b2o$o4bo$6bo$o5bo$b6o!",
        population: 37,
        facts: Puffs {
            period: 8,
            by: (4, 0),
        },
        ..DEFAULTS
    },
    Entry {
        id: "space-rake",
        name: Text("Space rake", "太空耙"),
        description: Text(
            "A flying gun, whose escorts turn all of its exhaust into gliders.",
            "一把会飞的枪，护航的飞船把它的尾气全都变成了滑翔机。",
        ),
        cells: "11b2o5b4o$9b2ob2o3bo3bo$9b4o8bo$10b2o5bo2bo2$8bo$7b2o8b2o$6bo9bo2bo$7b5o4bo2bo$8b\
                4o3b2ob2o$11bo4b2o4$18b4o$o2bo13bo3bo$4bo16bo$o3bo12bo2bo$b4o!",
        population: 65,
        facts: Puffs {
            period: 20,
            by: (10, 0),
        },
        ..DEFAULTS
    },
    Entry {
        id: "spacefiller",
        name: Text("Max spacefiller", "空间填充器 Max"),
        aliases: &["Max"],
        description: Text(
            "Four corners race apart, and cover the plane between them with stripes.",
            "四个角向外飞奔，把中间的平面全部铺满条纹。",
        ),
        discoverer: Some("Tim Coe"),
        year: Some(1995),
        cells: "18bo$17b3o$12b3o4b2o$11bo2b3o2bob2o$10bo3bobo2bobo$10bo4bobobobob2o$12bo4bobo3b2o$\
                4o5bobo4bo3bob3o$o3b2obob3ob2o9b2o$o5b2o5bo$bo2b2obo2bo2bob2o$7bobobobobobo5b4o$b\
                o2b2obo2bo2bo2b2obob2o3bo$o5b2o3bobobo3b2o5bo$o3b2obob2o2bo2bo2bob2o2bo$4o5bobobo\
                bobobo$10b2obo2bo2bob2o2bo$13bo5b2o5bo$b2o9b2ob3obob2o3bo$2b3obo3bo4bobo5b4o$2b2o\
                3bobo4bo$2b2obobobobo4bo$5bobo2bobo3bo$4b2obo2b3o2bo$6b2o4b3o$7b3o$8bo!",
        population: 187,
        facts: Fills { divisor: 4 },
        ..DEFAULTS
    },
];
