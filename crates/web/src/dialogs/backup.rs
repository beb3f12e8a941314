//! 备份 and 恢复, and what came of them.

use app::{
    dialogs::{BackupDialog, BackupMsg, BackupStatus},
    matches::{Match, Slot},
    navigation::BackupAction,
    store::{BadBackup, MergeOutcome, MergeReport},
};
use yew::prelude::*;

use super::text;
use crate::{
    layout::{
        common::reader_error,
        view::{Page, View},
    },
    ui::{
        controls::{button, file_button, line, offered, paste_form},
        dialog::Dialog,
    },
};

impl View for BackupDialog {
    fn view(&self, page: &Page<BackupMsg>) -> Html {
        let restore_text = page.with(|text| BackupMsg::Run(BackupAction::RestoreText(text)));
        html! {
            <Dialog title={text::BACKUPS} close={page.close()}>
                <div class="body">
                    <div class="stack report" role="status">
                        {reader_error(page).unwrap_or_else(|| outcome(&self.outcome))}
                    </div>
                    if let BackupStatus::Text { text, .. } = &self.outcome {
                        {offered(text::BACKUP_TEXT, text)}
                        {button("button primary", text::COPY, page.on(BackupMsg::Copy))}
                    }
                    if matches!(self.outcome, BackupStatus::Nothing | BackupStatus::Refused(_)) {
                        <div class="stack">
                            {paste_form(text::BACKUP_FIELD, Html::default(), text::RESTORE_PASTED, restore_text, None)}
                        </div>
                    }
                    <div class="buttons ruled">
                        {button("button", text::BACK_UP, page.on(BackupMsg::Run(BackupAction::BackUp)))}
                        {file_button(text::RESTORE, page.with(|file| BackupMsg::Run(BackupAction::Restore(file))))}
                    </div>
                </div>
            </Dialog>
        }
    }
}

fn outcome(outcome: &BackupStatus) -> Html {
    let partial = |is_whole: bool| (!is_whole).then(|| line("warning", text::BACKUP_PARTIAL));
    match outcome {
        BackupStatus::Nothing => Html::default(),
        BackupStatus::Working => line("note", text::WORKING),
        BackupStatus::Saved { is_whole } => {
            html! { <>{line("advice", text::BACKUP_SAVED)}{partial(*is_whole)}</> }
        }
        BackupStatus::Text { is_whole, is_copied, .. } => html! {
            <>
                <p>{text::BACKUP_AS_TEXT}</p>
                {partial(*is_whole)}
                {is_copied.map(|it| line("advice", if it { text::COPIED } else { text::COPY_BY_HAND }))}
            </>
        },
        BackupStatus::NotSaved => line("warning", text::BACKUP_FAILED),
        BackupStatus::TooLarge => line("warning", text::TOO_MUCH_TO_BACK_UP),
        BackupStatus::Restored(merged) => report(merged),
        BackupStatus::Refused(BadBackup::NotABackup) => line("warning", text::NOT_A_BACKUP),
        BackupStatus::Refused(BadBackup::TooLarge) => line("warning", text::BACKUP_TOO_LARGE),
        BackupStatus::Refused(BadBackup::Newer) => line("warning", text::BACKUP_NEWER),
        BackupStatus::Refused(BadBackup::Damaged(key)) => {
            line("warning", text::BACKUP_DAMAGED.with(&[key]))
        }
        BackupStatus::FileUnreadable => line("warning", text::BACKUP_UNREADABLE),
        BackupStatus::NotRestored => line("warning", text::RESTORE_FAILED),
    }
}

fn report(merged: &MergeReport) -> Html {
    html! {
        <>
            {line("advice", text::RESTORED)}
            <p>{text::MERGED.with(&[&merged.records, &merged.results, &merged.puzzles])}</p>
            if merged.studies > 0 {
                <p>{text::STUDIES_MERGED.with(&[&merged.studies])}</p>
            }
            if !merged.sets.is_empty() {
                <p>{text::SETS_MERGED.with(&[&merged.sets.len()])}</p>
            }
            for (outcome, game) in &merged.games {
                <p>{outcome_text(*outcome, game)}</p>
            }
        </>
    }
}

fn outcome_text(outcome: MergeOutcome, game: &Match) -> String {
    let sentence = match outcome {
        MergeOutcome::Resumed => text::GAME_RESUMED,
        MergeOutcome::Recorded => text::GAME_RECORDED,
        MergeOutcome::Known => text::GAME_KNOWN,
        MergeOutcome::Stays => text::GAME_STAYS,
        MergeOutcome::Finished => text::GAME_FINISHED,
    };
    let link = if game.slot() == Slot::Game { text::CONTINUE } else { text::CONTINUE_PRACTICE };
    sentence.with(&[&text::summary(game), &link])
}
