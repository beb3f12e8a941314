use crate::random::Random;

/// The newest examples, up to a limit.
pub struct Pool<T> {
    items: Vec<T>,
    limit: usize,
    /// How many were ever added.
    pub added: usize,
}

impl<T> Pool<T> {
    pub fn new(limit: usize) -> Self {
        Self { items: Vec::new(), limit, added: 0 }
    }

    pub fn add(&mut self, item: T) {
        match self.items.get_mut(self.added % self.limit) {
            Some(oldest) => *oldest = item,
            None => self.items.push(item),
        }
        self.added += 1;
    }

    pub fn pick(&self, random: &mut Random) -> &T {
        &self.items[random.index(self.items.len())]
    }
}
