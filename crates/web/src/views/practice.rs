//! 练习: the path of puzzles.

use play::{Group, Progress, Route, dialogs::help::Term, screens::practice::Path};
use yew::prelude::*;

use super::{
    layout::sheet,
    page::{Page, View},
};
use crate::{
    text::{self, Text, help},
    ui::{
        controls::{line, link, progress},
        icons,
    },
};

/// A group's name, its opening sentence, and its term in the help.
pub fn words_of(group: Group) -> (Text, Text, (Text, Term)) {
    let vcf = (help::VCF, Term::Vcf);
    match group {
        Group::Five => (text::GROUP_FIVE, text::GROUP_FIVE_NOTE, (help::FIVE, Term::Five)),
        Group::OpenFour => {
            (text::GROUP_OPEN_FOUR, text::GROUP_OPEN_FOUR_NOTE, (help::OPEN_FOUR, Term::OpenFour))
        }
        Group::FourThree => (
            text::GROUP_FOUR_THREE,
            text::GROUP_FOUR_THREE_NOTE,
            (help::FOUR_THREE, Term::FourThree),
        ),
        Group::VcfIn3 => (text::GROUP_VCF_3, text::GROUP_VCF_3_NOTE, (help::FOUR, Term::Four)),
        Group::VcfIn4To5 => (text::GROUP_VCF_4_5, text::GROUP_VCF_4_5_NOTE, vcf),
        Group::VcfIn6Up => (text::GROUP_VCF_6, text::GROUP_VCF_6_NOTE, vcf),
        Group::Trap => {
            (text::GROUP_TRAP, text::GROUP_TRAP_NOTE, (help::FORBIDDEN, Term::Forbidden))
        }
        Group::Missed => (text::GROUP_MISSED, text::GROUP_MISSED_NOTE, vcf),
    }
}

impl View for Path {
    fn view(&self, page: &Page<Progress>) -> Html {
        let content = html! {
            if let Some(progress) = &self.progress {
                {line("note", text::PRACTICE_INTRO)}
                <ol class="path">for group in Group::ALL { <li>{step(progress, group)}</li> }</ol>
            }
        };
        sheet(page, text::PRACTICE, content)
    }
}

fn step(so_far: &Progress, group: Group) -> Html {
    let (name, sentence, _) = words_of(group);
    let all = so_far.puzzles(group).count();
    let solved = so_far.puzzles(group).filter(|puzzle| so_far.is_solved(puzzle)).count();
    let lines = html! {
        <div class="stack">
            <div class="title"><h2>{name}</h2><span class="note">{text::SOLVED_COUNT.with(&[&solved, &all])}</span></div>
            {line("note", sentence)}
            {progress(name, solved, all)}
        </div>
    };
    if all == 0 {
        return html! { <div class="card">{lines}</div> };
    }
    let next = Route::puzzle(group.name(), so_far.next_in(group));
    link("card", &next, html! { <>{lines}{icons::FORWARD.view()}</> })
}
