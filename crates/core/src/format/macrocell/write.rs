//! Writing macrocell files.

use std::array;
use std::hash::Hash;
use std::io::{self, Write};
use std::sync::Arc;

use hashbrown::HashMap;
use num_traits::Zero;

use crate::format::description::write_description;
use crate::pattern::{Document, Leaf, Node, Tree};

pub(in crate::format) fn write(document: &Document, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "[M2] (Lifeloom {})", env!("CARGO_PKG_VERSION"))?;
    writeln!(out, "#R {}", document.rule)?;
    if !document.generation.is_zero() {
        writeln!(out, "#G {}", document.generation)?;
    }
    write_description(document, ["#N ", "#O ", "#C "], out)?;
    let mut writer = Writer {
        out,
        is_two_state: document.rule.states() == 2,
        count: 0,
        trees: HashMap::new(),
        pictures: HashMap::new(),
        nodes: HashMap::new(),
    };
    writer
        .tree(document.pattern.root(), document.pattern.level())
        .map(drop)
}

/// The number of an equal line that was written recently, or else `next`. Clearing this cache only
/// makes the file longer, and keeps the writer's memory from growing with a pattern that never
/// repeats.
fn number_of<K: Hash + Eq>(recent: &mut HashMap<K, u32>, line: K, next: u32) -> u32 {
    const MAX_RECENT: usize = 100_000;
    if recent.len() == MAX_RECENT {
        recent.clear();
    }
    *recent.entry(line).or_insert(next)
}

/// Each method writes a square's line, unless it has been written already, and returns its number.
struct Writer<'a> {
    out: &'a mut dyn Write,
    is_two_state: bool,
    count: u32,
    trees: HashMap<&'a Node, u32>,
    pictures: HashMap<[u8; 8], u32>,
    nodes: HashMap<(u32, [u32; 4]), u32>,
}

impl<'a> Writer<'a> {
    fn tree(&mut self, node: Option<&'a Node>, level: u32) -> io::Result<u32> {
        let Some(node) = node else { return Ok(0) };
        match node.as_leaf() {
            Some(leaf) => self.part_of_leaf(leaf, 0, 0, level),
            None => self.node(level, |writer, i| {
                writer.child(&node.children()[i], level - 1)
            }),
        }
    }

    fn child(&mut self, tree: &'a Tree, level: u32) -> io::Result<u32> {
        // A node that is not shared is visited only once, and needs no entry in the cache.
        let Some(shared) = tree.as_ref().filter(|node| Arc::strong_count(node) > 1) else {
            return self.tree(tree.as_deref(), level);
        };
        if let Some(&number) = self.trees.get(&**shared) {
            return Ok(number);
        }
        let number = self.tree(Some(shared), level)?;
        self.trees.insert(shared, number);
        Ok(number)
    }

    fn part_of_leaf(&mut self, leaf: &Leaf, x: usize, y: usize, level: u32) -> io::Result<u32> {
        match level {
            0 => Ok(leaf.state(x, y).into()),
            3 if self.is_two_state => {
                let rows = leaf.occupied();
                self.picture(array::from_fn(|row| (rows[y + row] >> x) as u8))
            }
            _ => self.node(level, |writer, i| {
                let half = 1 << (level - 1);
                writer.part_of_leaf(leaf, x + i % 2 * half, y + i / 2 * half, level - 1)
            }),
        }
    }

    fn node(
        &mut self,
        level: u32,
        part: impl Fn(&mut Self, usize) -> io::Result<u32>,
    ) -> io::Result<u32> {
        let parts = [
            part(self, 0)?,
            part(self, 1)?,
            part(self, 2)?,
            part(self, 3)?,
        ];
        if parts == [0; 4] {
            return Ok(0);
        }
        let number = number_of(&mut self.nodes, (level, parts), self.count + 1);
        if number > self.count {
            self.count = number;
            let [nw, ne, sw, se] = parts;
            writeln!(self.out, "{level} {nw} {ne} {sw} {se}")?;
        }
        Ok(number)
    }

    fn picture(&mut self, rows: [u8; 8]) -> io::Result<u32> {
        let Some(last) = rows.iter().rposition(|&row| row != 0) else {
            return Ok(0);
        };
        let number = number_of(&mut self.pictures, rows, self.count + 1);
        if number > self.count {
            self.count = number;
            let mut line = Vec::with_capacity(73);
            for row in &rows[..=last] {
                line.extend((0..8 - row.leading_zeros()).map(|x| b".*"[usize::from(row >> x & 1)]));
                line.push(b'$');
            }
            line.push(b'\n');
            self.out.write_all(&line)?;
        }
        Ok(number)
    }
}
