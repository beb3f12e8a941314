//! The limits and the rule that the manager has set with `INFO`.

use std::time::Duration;

use rules::Rule;

use crate::error::CommandError;

/// The time for a move if the manager sets no limit at all.
const DEFAULT_TURN_MS: u64 = 5000;
/// One move may use the match's remaining time divided by this.
const MOVES_TO_PLAN_FOR: u64 = 12;
/// Memory that the process needs besides its hash table.
const FIXED_BYTES: u64 = 12 << 20;

#[derive(Default)]
pub struct ManagerSettings {
    turn_ms: Option<u64>,
    match_ms: Option<u64>,
    left_ms: Option<u64>,
    /// Whether `time_left` has been given since the last move. If so, `timeout_match` does not
    /// override it.
    knows_time_left: bool,
    memory: Option<u64>,
    pub nodes: Option<u64>,
    pub depth: Option<u64>,
    rule: Option<String>,
}

impl ManagerSettings {
    /// `INFO` has no reply, so unknown keys and unreadable numbers are ignored.
    pub fn set(&mut self, key: &str, value: &str) {
        if key == "RULE" {
            self.rule = Some(value.to_owned());
        }
        let Ok(number) = value.parse::<i128>() else { return };
        let amount = number.clamp(0, u64::MAX.into()) as u64;
        let limit = (amount > 0).then_some(amount);
        match key {
            "TIMEOUT_TURN" => self.turn_ms = Some(amount),
            "TIMEOUT_MATCH" => {
                self.match_ms = Some(amount);
                if !self.knows_time_left {
                    self.left_ms = limit;
                }
            }
            "TIME_LEFT" => (self.left_ms, self.knows_time_left) = (Some(amount), true),
            "MAX_MEMORY" => self.memory = limit,
            "MAX_NODE" => self.nodes = limit,
            "MAX_DEPTH" => self.depth = limit,
            _ => {}
        }
    }

    pub fn rule(&self) -> Result<Rule, CommandError> {
        match self.rule.as_deref() {
            None | Some("0") => Ok(Rule::Freestyle),
            Some("1") => Ok(Rule::Standard),
            Some("2" | "4") => Ok(Rule::Renju),
            Some(other) => Err(CommandError::Rule(other.to_owned())),
        }
    }

    /// How long to think, leaving a margin for the reply to arrive.
    pub fn thinking_time(&self) -> Duration {
        let left = self.left_ms.map(|ms| ms.min(self.match_ms.unwrap_or(ms)));
        let of_match = left.filter(|_| self.match_ms != Some(0)).map(|ms| ms / MOVES_TO_PLAN_FOR);
        let unlimited =
            if self.nodes.or(self.depth).is_some() { u64::MAX } else { DEFAULT_TURN_MS };
        let ms = self.turn_ms.into_iter().chain(of_match).min().unwrap_or(unlimited);
        Duration::from_millis(ms - (ms / 10).min(100))
    }

    pub fn spend(&mut self, time: Duration) {
        self.knows_time_left = false;
        self.left_ms = self.left_ms.map(|ms| ms.saturating_sub(time.as_millis() as u64));
    }

    /// Short searches get a small table, which is faster as long as it does not fill up.
    pub fn table_bytes(&self) -> usize {
        let wanted: u64 = if self.turn_ms.is_some_and(|ms| ms <= 500) { 4 << 20 } else { 64 << 20 };
        self.memory.map_or(wanted, |most| wanted.min(most.saturating_sub(FIXED_BYTES))) as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn after(settings: &[(&str, &str)]) -> ManagerSettings {
        let mut info = ManagerSettings::default();
        settings.iter().for_each(|(key, value)| info.set(key, value));
        info
    }

    #[test]
    fn time_left_holds_before_or_after_the_matchs_limit() {
        let (left, whole) = (("TIME_LEFT", "1200"), ("TIMEOUT_MATCH", "180000"));
        assert_eq!(after(&[left, whole]).thinking_time(), Duration::from_millis(90));
        assert_eq!(after(&[whole, left]).thinking_time(), Duration::from_millis(90));
    }

    #[test]
    fn a_later_match_starts_with_its_whole_time() {
        let mut info = after(&[("TIME_LEFT", "1200")]);
        info.spend(Duration::from_millis(90));
        info.set("TIMEOUT_MATCH", "12000");
        assert_eq!(info.thinking_time(), Duration::from_millis(900));
    }
}
