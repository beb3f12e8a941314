//! 备份 and 恢复, and what came of them.

use play::{
    dialogs::backup::{Backups, Errand, Msg, Outcome},
    store::{BadBackup, Fate, Merged, SavedGame, Slot},
};
use yew::prelude::*;

use super::{
    layout::reader_trouble,
    page::{Page, View},
};
use crate::{
    text,
    ui::{
        controls::{button, file_button, line, offered, paste_form},
        dialog::Dialog,
    },
};

impl View for Backups {
    fn view(&self, page: &Page<Msg>) -> Html {
        let restore_text = page.with(|text| Msg::Run(Errand::RestoreText(text)));
        html! {
            <Dialog title={text::BACKUPS} close={page.close()}>
                <div class="body">
                    <div class="stack report" role="status">
                        {reader_trouble(page).unwrap_or_else(|| outcome(&self.outcome))}
                    </div>
                    if let Outcome::Text { text, .. } = &self.outcome {
                        {offered(text::BACKUP_TEXT, text)}
                        {button("button primary", text::COPY, page.on(Msg::Copy))}
                    }
                    if matches!(self.outcome, Outcome::Nothing | Outcome::Refused(_)) {
                        <div class="stack">
                            {paste_form(text::BACKUP_FIELD, Html::default(), text::RESTORE_PASTED, restore_text, None)}
                        </div>
                    }
                    <div class="buttons ruled">
                        {button("button", text::BACK_UP, page.on(Msg::Run(Errand::BackUp)))}
                        {file_button(text::RESTORE, page.with(|file| Msg::Run(Errand::Restore(file))))}
                    </div>
                </div>
            </Dialog>
        }
    }
}

fn outcome(outcome: &Outcome) -> Html {
    let partial = |is_whole: bool| (!is_whole).then(|| line("warning", text::BACKUP_PARTIAL));
    match outcome {
        Outcome::Nothing => Html::default(),
        Outcome::Working => line("note", text::WORKING),
        Outcome::Saved { is_whole } => {
            html! { <>{line("advice", text::BACKUP_SAVED)}{partial(*is_whole)}</> }
        }
        Outcome::Text { is_whole, is_copied, .. } => html! {
            <>
                <p>{text::BACKUP_AS_TEXT}</p>
                {partial(*is_whole)}
                {is_copied.map(|it| line("advice", if it { text::COPIED } else { text::COPY_BY_HAND }))}
            </>
        },
        Outcome::NotSaved => line("warning", text::BACKUP_FAILED),
        Outcome::Restored(merged) => report(merged),
        Outcome::Refused(BadBackup::NotABackup) => line("warning", text::NOT_A_BACKUP),
        Outcome::Refused(BadBackup::TooLarge) => line("warning", text::BACKUP_TOO_LARGE),
        Outcome::Refused(BadBackup::Newer) => line("warning", text::BACKUP_NEWER),
        Outcome::Refused(BadBackup::Damaged(key)) => {
            line("warning", text::BACKUP_DAMAGED.with(&[key]))
        }
        Outcome::FileUnreadable => line("warning", text::BACKUP_UNREADABLE),
        Outcome::NotRestored => line("warning", text::RESTORE_FAILED),
    }
}

fn report(merged: &Merged) -> Html {
    html! {
        <>
            {line("advice", text::RESTORED)}
            <p>{text::MERGED.with(&[&merged.records, &merged.results, &merged.puzzles])}</p>
            if merged.studies > 0 {
                <p>{text::STUDIES_MERGED.with(&[&merged.studies])}</p>
            }
            for (fate, game) in &merged.games {
                <p>{whereabouts(*fate, game)}</p>
            }
        </>
    }
}

fn whereabouts(fate: Fate, game: &SavedGame) -> String {
    let sentence = match fate {
        Fate::Resumed => text::FATE_RESUMED,
        Fate::Shelved => text::FATE_SHELVED,
        Fate::Known => text::FATE_KNOWN,
        Fate::Stays => text::FATE_STAYS,
        Fate::Finished => text::FATE_FINISHED,
    };
    let link = if game.slot() == Slot::Game { text::CONTINUE } else { text::CONTINUE_PRACTICE };
    sentence.with(&[&text::summary(game), &link])
}
