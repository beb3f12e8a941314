//! A review's address holds only its moves. The rest is set down as the page goes, to outlast a
//! reload, or a phone that drops the tab.

use records::Record;

use super::Reviewing;
use crate::browser::local;

impl Reviewing {
    pub fn set_down(&self) {
        let [black, white] = self.own.map(u8::from);
        let record = Record {
            rule: self.record.rule.filter(|_| !self.rule_is_assumed),
            ..self.record.clone()
        };
        local::keep_review(&format!(
            "{} {} {black} {white} {}",
            self.route(),
            self.at,
            records::write_sgf(&record)
        ));
    }

    /// This review as it was set down, if it was.
    pub(super) fn picked_up(&self) -> Option<Self> {
        let kept = local::take_review()?;
        let mut fields = kept.strip_prefix(&format!("{} ", self.route()))?.splitn(4, ' ');
        let at = fields.next()?.parse().ok().filter(|&at| at <= self.record.moves.len())?;
        let own = [fields.next()? == "1", fields.next()? == "1"];
        let record = records::read(fields.next()?)
            .ok()?
            .pop()?
            .ok()
            .filter(|it| it.moves == self.record.moves)?;
        Some(Self { at, own, ..Self::new(record, self.rule()).ok()? })
    }
}
