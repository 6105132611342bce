//! A showpiece for each family of rules.

use crate::library::facts::Facts::{Dies, Oscillates, Puffs, Reaches, Replicates, Travels};
use crate::library::language::Text;
use crate::library::{Entry, Kind};

const DEFAULTS: Entry = Entry::of(Kind::OtherRule);

pub const ENTRIES: &[Entry] = &[
    Entry {
        id: "highlife-replicator",
        name: Text("HighLife replicator", "高等生命复制子"),
        aliases: &["replicator", "totalistic", "总和型"],
        description: Text(
            "Let six neighbours give birth as well as three, and these twelve cells copy \
             themselves along a diagonal.",
            "只要让六个邻居也能催生细胞，这十二个细胞就会沿对角线不断自我复制。",
        ),
        discoverer: Some("Nathan Thompson"),
        year: Some(1994),
        rule: "B36/S23",
        cells: "2b3o$bo2bo$o3bo$o2bo$3o!",
        population: 12,
        facts: Replicates { period: 12 },
        ..DEFAULTS
    },
    Entry {
        id: "two-cell-p195",
        name: Text("Two-cell p195", "双细胞 p195"),
        aliases: &["isotropic", "Hensel", "各向同性"],
        description: Text(
            "In a rule that minds how neighbours are arranged, two cells take a long way round to \
             become two again.",
            "这条规则还讲究邻居的排列方式，两个细胞要兜一个大圈子才回到原样。",
        ),
        discoverer: Some("Arie Paap"),
        year: Some(2019),
        rule: "B2-ck3-acij4-acqy5-aik6-ae7c8/S01e2n3cr4aceqt5einq6c7e8",
        cells: "obo!",
        population: 2,
        facts: Oscillates { period: 195 },
        ..DEFAULTS
    },
    Entry {
        id: "ulam-warburton",
        name: Text("Ulam-Warburton crystal", "乌拉姆晶体"),
        aliases: &["von Neumann", "冯·诺伊曼"],
        description: Text(
            "One cell branches into a fractal diamond, when a birth needs exactly one of the four \
             nearest neighbours.",
            "上下左右恰有一个活邻居才能诞生，一个细胞便这样长成分形的菱形。",
        ),
        discoverer: Some("Holladay and Ulam"),
        rule: "B1/S01234V",
        cells: "o!",
        population: 1,
        facts: Reaches {
            at: 31,
            cells: 1365,
        },
        ..DEFAULTS
    },
    Entry {
        id: "snowflake",
        name: Text("Snowflake", "雪花"),
        aliases: &["hexagonal", "六边形"],
        description: Text(
            "On a hexagonal grid, one cell freezes outwards into a snowflake with six arms.",
            "在六边形网格上，一个细胞向外凝结，长成一朵六瓣雪花。",
        ),
        rule: "B1/S0123456H",
        cells: "o!",
        population: 1,
        facts: Reaches {
            at: 31,
            cells: 1975,
        },
        ..DEFAULTS
    },
    Entry {
        id: "odd-rule-557",
        name: Text("Odd rule 557", "奇偶规则 557"),
        aliases: &["MAP", "parity"],
        description: Text(
            "A table that tells up from down makes one cell into a horseshoe, and then a \
             horseshoe of horseshoes.",
            "这张规则表区分上下，一个细胞先变成马蹄形，再变成由马蹄组成的大马蹄。",
        ),
        rule: "MAPWqVapaVapVqlWqVaWqVapaVapVpapVqlWqVapaVapVqlWqVaWqVapVqlWqWlWqVaWqVapaVapVqlWqVa\
               WqVapQ",
        cells: "o!",
        population: 1,
        facts: Reaches {
            at: 31,
            cells: 1639,
        },
        ..DEFAULTS
    },
    Entry {
        id: "rule-30",
        name: Text("Rule 30", "规则 30"),
        aliases: &["Wolfram", "W30", "沃尔夫拉姆"],
        description: Text(
            "A one-dimensional rule draws its history downwards, orderly on the left and chaotic \
             on the right.",
            "一维规则逐行向下画出自己的历史，左边井然有序，右边一片混沌。",
        ),
        rule: "W30",
        cells: "o!",
        population: 1,
        facts: Reaches { at: 31, cells: 572 },
        ..DEFAULTS
    },
    Entry {
        id: "b0-knightship",
        name: Text("B0 knightship", "B0 骑士飞船"),
        aliases: &["p168 knightship"],
        description: Text(
            "A tiny ship that tumbles along on a slant, in a rule where empty space itself \
             flashes on and off.",
            "在连空白都会一明一灭的规则里，这艘小飞船翻滚着斜向前进。",
        ),
        discoverer: Some("David Eppstein"),
        rule: "B013568/S01",
        cells: "bo4bo$b2ob3o$2o3bo$2bobo!",
        population: 12,
        facts: Travels {
            period: 168,
            by: (7, 8),
        },
        ..DEFAULTS
    },
    Entry {
        id: "brians-brain-p3",
        name: Text("Brian's Brain p3", "布莱恩之脑 p3"),
        aliases: &["Generations", "多代规则"],
        description: Text(
            "A rare thing that stays put, in a rule where cells fire once and rest, and nearly \
             everything flies.",
            "细胞兴奋一代就得休息一代，在这条几乎万物都在飞的规则里，它难得地留在原地。",
        ),
        rule: "/2/3",
        cells: "2.A$A2B$.2BA$.A!",
        population: 8,
        facts: Oscillates { period: 3 },
        ..DEFAULTS
    },
    Entry {
        id: "diehard-history",
        name: Text("Diehard's footprint", "顽固分子的足迹"),
        aliases: &["LifeHistory", "历史"],
        description: Text(
            "Life that keeps a record: when the last cell has died, every place that ever lived \
             is still marked.",
            "这是会留下记录的生命游戏：最后一个细胞死去之后，活过的每一格仍留有印记。",
        ),
        rule: "LifeHistory",
        cells: "6.A$2A$.A3.3A!",
        population: 7,
        facts: Dies { at: 130 },
        ..DEFAULTS
    },
    Entry {
        id: "boscos-bug",
        name: Text("Bosco's bug", "博斯科小虫"),
        aliases: &["Larger than Life", "大范围"],
        description: Text(
            "When each cell counts an 11 by 11 square, spaceships become soft, round and hollow.",
            "当每个细胞都数一个 11×11 的方块时，飞船就变得柔软、圆润而中空。",
        ),
        rule: "R5,C0,M1,S34..58,B34..45,NM",
        cells: "4b3o$2b6o$2b7o$2b8o$b4o2b5o$b3o4b4o$3o6b4o$bo6b5o$b2o4b5o$2b2o2b6o$3b2ob5o$5b3o!",
        population: 78,
        facts: Travels {
            period: 10,
            by: (6, -6),
        },
        ..DEFAULTS
    },
    Entry {
        id: "wireworld-clock",
        name: Text("WireWorld clock", "导线世界时钟"),
        aliases: &["rule file", "规则文件"],
        description: Text(
            "An electron circles a loop of wire, and on each lap sends a pulse down the line.",
            "一个电子沿着导线环绕圈，每绕一圈就向线路送出一个脉冲。",
        ),
        rule: "WireWorld",
        cells: ".BA2C$C4.6CBA8C$.4C!",
        population: 25,
        facts: Oscillates { period: 10 },
        ..DEFAULTS
    },
    Entry {
        id: "wireworld-diode",
        name: Text("WireWorld diode", "导线世界二极管"),
        aliases: &["circuit", "电路"],
        description: Text(
            "The upper gap lets pulses through, and the same gap turned round stops them.",
            "上面的缺口让脉冲通过，同样的缺口掉个头，就把脉冲挡住了。",
        ),
        rule: "WireWorld",
        cells: ".BAC6.AC$C3.5CBA.5CBA4C$.3C6.AC3$.BAC6.AC$C3.5CB.12C$.3C6.AC!",
        population: 58,
        facts: Oscillates { period: 8 },
        ..DEFAULTS
    },
    Entry {
        id: "langtons-ant",
        name: Text("Langton's ant", "兰顿蚂蚁"),
        aliases: &["turmite"],
        description: Text(
            "An ant that flips each square and turns wanders for ten thousand steps, and then \
             builds a straight road for ever.",
            "一只蚂蚁每到一格就翻转它并拐弯，乱走一万步之后，便永远修起一条笔直的路。",
        ),
        discoverer: Some("Christopher Langton"),
        year: Some(1986),
        rule: "Langtons-Ant",
        cells: "B!",
        population: 1,
        facts: Puffs {
            period: 104,
            by: (-2, 2),
        },
        ..DEFAULTS
    },
];
