//! Patterns that never change.

use crate::library::facts::Facts::Still;
use crate::library::language::Text;
use crate::library::{Entry, Kind};

const DEFAULTS: Entry = Entry::of(Kind::StillLife);

pub const ENTRIES: &[Entry] = &[
    Entry {
        id: "block",
        name: Text("Block", "方块"),
        description: Text(
            "Four cells that each touch the other three, and the still life that soups leave most \
             often.",
            "四个细胞彼此相邻，是随机图案演化后最常留下的静物。",
        ),
        cells: "2o$2o!",
        population: 4,
        facts: Still,
        ..DEFAULTS
    },
    Entry {
        id: "beehive",
        name: Text("Beehive", "蜂巢"),
        aliases: &["hive", "蜂窝"],
        description: Text(
            "A hexagon of six cells that often turns up in a group of four, called a honey farm.",
            "六个细胞围成的六边形，常常四个一组出现，合称“蜂场”。",
        ),
        cells: "b2o$o2bo$b2o!",
        population: 6,
        facts: Still,
        ..DEFAULTS
    },
    Entry {
        id: "loaf",
        name: Text("Loaf", "面包"),
        description: Text(
            "Seven cells in a lopsided ring, and a familiar sight in any field of ash.",
            "七个细胞围成一个不太规整的圈，在演化后的残骸里随处可见。",
        ),
        cells: "b2o$o2bo$bobo$2bo!",
        population: 7,
        facts: Still,
        ..DEFAULTS
    },
    Entry {
        id: "boat",
        name: Text("Boat", "小船"),
        description: Text(
            "A tub with one corner filled in, and the only way for five cells to keep still.",
            "给浴缸补上一个角就成了小船，五个细胞的静物仅此一种。",
        ),
        cells: "2o$obo$bo!",
        population: 5,
        facts: Still,
        ..DEFAULTS
    },
    Entry {
        id: "tub",
        name: Text("Tub", "浴缸"),
        description: Text(
            "Four cells around an empty centre, which ties with the block as the smallest still \
             life.",
            "四个细胞围着一个空格，与方块并列为最小的静物。",
        ),
        cells: "bo$obo$bo!",
        population: 4,
        facts: Still,
        ..DEFAULTS
    },
    Entry {
        id: "ship",
        name: Text("Ship", "大船"),
        description: Text(
            "A boat with a second corner filled in, which despite its name never goes anywhere.",
            "给小船再补上一个角就成了大船，虽然叫船，却从不起航。",
        ),
        cells: "2o$obo$b2o!",
        population: 6,
        facts: Still,
        ..DEFAULTS
    },
    Entry {
        id: "barge",
        name: Text("Barge", "驳船"),
        description: Text(
            "A tub stretched along its diagonal, which can be made as long as you like.",
            "沿对角线拉长的浴缸，照这个办法想拉多长都可以。",
        ),
        cells: "bo$obo$bobo$2bo!",
        population: 6,
        facts: Still,
        ..DEFAULTS
    },
    Entry {
        id: "snake",
        name: Text("Snake", "蛇"),
        description: Text(
            "Six cells in a zigzag two rows high, which soups seldom make for all its small size.",
            "六个细胞在两行之间蜿蜒，个头虽小，却很少自然出现。",
        ),
        cells: "2obo$ob2o!",
        population: 6,
        facts: Still,
        ..DEFAULTS
    },
    Entry {
        id: "pond",
        name: Text("Pond", "池塘"),
        description: Text(
            "Eight cells that form the bank around two by two cells of open water.",
            "八个细胞围成堤岸，中间留出两格见方的水面。",
        ),
        cells: "b2o$o2bo$o2bo$b2o!",
        population: 8,
        facts: Still,
        ..DEFAULTS
    },
    Entry {
        id: "eater-1",
        name: Text("Eater 1", "吞噬者 1"),
        aliases: &["eater", "fishhook", "鱼钩"],
        description: Text(
            "A hook that swallows a well-aimed glider and is whole again a few generations later.",
            "形如鱼钩，能吞掉对准它飞来的滑翔机，几代之后便恢复原状。",
        ),
        discoverer: Some("Bill Gosper"),
        year: Some(1971),
        cells: "2o$o$b3o$3bo!",
        population: 7,
        facts: Still,
        ..DEFAULTS
    },
];
