//! Union-find: disjoint sets of numbers, which can be joined. A set is known by its least member.

pub(crate) struct UnionFind {
    /// For each number, a lesser one of the same set, or itself if it is the least.
    parents: Vec<u32>,
}

impl UnionFind {
    /// The numbers below `count`, each in a set of its own.
    pub fn new(count: usize) -> Self {
        let parents = (0..count as u32).collect();
        Self { parents }
    }

    /// The least member of the set that holds `member`.
    #[inline]
    pub fn find(&mut self, member: usize) -> usize {
        let mut at = member;
        while self.parents[at] as usize != at {
            self.parents[at] = self.parents[self.parents[at] as usize];
            at = self.parents[at] as usize;
        }
        at
    }

    /// Joins the sets of `a` and `b`, and says whether they were two.
    #[inline]
    pub fn join(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.find(a), self.find(b));
        self.parents[a.max(b)] = a.min(b) as u32;
        a != b
    }

    /// Numbers the sets from 0, in the order of their least members. Returns the number for each
    /// member, and how many sets there are.
    pub fn numbered(&self) -> (Vec<u32>, usize) {
        let (mut numbers, mut count) = (Vec::with_capacity(self.parents.len()), 0);
        for (member, &parent) in self.parents.iter().enumerate() {
            let is_first = parent as usize == member;
            numbers.push(if is_first {
                count
            } else {
                numbers[parent as usize]
            });
            count += u32::from(is_first);
        }
        (numbers, count as usize)
    }
}

/// Sorts `items` into `count` groups, each into the one that `numbers` gives for it. Each group
/// keeps their order.
pub(crate) fn grouped<T>(
    items: impl IntoIterator<Item = T>,
    numbers: &[u32],
    count: usize,
) -> Vec<Vec<T>> {
    let mut sizes = vec![0; count];
    for &number in numbers {
        sizes[number as usize] += 1;
    }
    let mut groups = Vec::from_iter(sizes.into_iter().map(Vec::with_capacity));
    for (item, &number) in items.into_iter().zip(numbers) {
        groups[number as usize].push(item);
    }
    groups
}
