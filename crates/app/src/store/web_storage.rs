/// localStorage or sessionStorage in the page, and a map in tests.
pub trait WebStorage {
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    /// Whether it could be kept.
    fn set(&self, key: &str, value: &str) -> bool;
    fn remove(&self, key: &str);
}

/// What this version's keys in localStorage start with.
pub(super) const PREFIX: &str = "gomoku.v3.";
