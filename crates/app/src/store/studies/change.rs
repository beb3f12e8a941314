use serde::{Deserialize, Serialize};

use super::{
    edit_id::EditId,
    info::StudyInfo,
    keys::{info_key, parts_prefix, tree_key},
};
use crate::store::{entry::set_aside, transaction::Transaction};

/// Only `Create` makes a study, so nothing that arrives late can bring a deleted one back.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum StudyChange {
    Create(StudyInfo),
    Describe(StudyInfo),
    /// A part of the tree that it begins with, counted from 0.
    Part {
        study: String,
        index: usize,
        sgf: String,
    },
    Edit {
        study: String,
        id: EditId,
        operations: String,
    },
}

impl StudyChange {
    pub(in crate::store) fn study(&self) -> &str {
        match self {
            Self::Create(info) | Self::Describe(info) => &info.id,
            Self::Part { study, .. } | Self::Edit { study, .. } => study,
        }
    }

    /// Whether this makes `earlier` needless. If so, it takes on what it needs of it.
    pub(in crate::store) fn absorbs(&mut self, earlier: &Self) -> bool {
        let is_same_study = self.study() == earlier.study();
        match (self, earlier) {
            (Self::Describe(info), Self::Describe(other)) if is_same_study => {
                let later = std::mem::replace(info, other.clone());
                info.merge(&later);
                true
            }
            (Self::Edit { id, .. }, Self::Edit { id: other, .. }) => {
                is_same_study && id.stamp == other.stamp
            }
            _ => false,
        }
    }

    pub(in crate::store) async fn apply(&self, transaction: &mut Transaction) {
        let key = info_key(self.study());
        let stored = transaction.get(&key).await.map(|raw| (key, raw));
        let exists = matches!(self, Self::Create(_))
            || stored.is_some()
            || transaction.get(&tree_key(self.study())).await.is_some();
        match self {
            _ if !exists => {}
            Self::Create(info) | Self::Describe(info) => {
                let mut merged = stored.as_ref().and_then(StudyInfo::read);
                if let (Some((key, damaged)), None) = (&stored, &merged) {
                    transaction.put(set_aside(key, damaged));
                }
                merged.iter_mut().for_each(|merged| merged.merge(info));
                transaction.put(merged.as_ref().unwrap_or(info).entry());
            }
            Self::Part { study, index: 0, sgf } => transaction.put((tree_key(study), sgf.clone())),
            Self::Part { study, index, sgf } => {
                transaction.put((format!("{}{index:05}", parts_prefix(study)), sgf.clone()))
            }
            Self::Edit { study, id, operations } => {
                if id.revision > 0 {
                    let earlier = transaction.keys(&id.prefix(study)).await;
                    earlier.iter().for_each(|key| transaction.delete(key));
                }
                transaction.put((id.key(study), operations.clone()));
            }
        }
    }
}
