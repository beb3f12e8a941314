//! 出题 and 题集: making, keeping, sending and solving.

mod common;

use app::{
    attempt::{Attempt, AttemptMsg, AttemptState},
    records::ImportMsg,
    review::{ReviewMsg, ReviewScreen},
    runtime::StoredItem,
    sets::*,
    store::{StoredSet, WebStorage},
    study::{Edit, SaveState, StudyMsg},
};
use common::*;
use puzzles::{Group, Puzzle, Task, ThreatLevel, Tier};
use rules::Rule;
use sets::{BadCode, SetPuzzle};

const FOUR_THREE: &str = "setup.e8f8g8h6h7.d8f7g7g9i9.b.";
const ADDRESS: &str = "https://example.org/";

fn public_device() -> Device {
    let mut device = Device::new();
    (device.browser.address, device.browser.public_address) =
        (ADDRESS.into(), Some(ADDRESS.into()));
    device
}

impl Tab {
    fn set(&self) -> &StoredSet {
        self.model::<SetScreen>().set.as_ref().unwrap().as_ref().unwrap()
    }

    fn sets(&mut self) -> Vec<StoredSet> {
        self.go("#/sets");
        self.model::<SetsScreen>().sets.clone().unwrap()
    }

    fn compose(&mut self) -> &ComposeDialog {
        self.tell::<StudyScreen>(StudyMsg::Compose);
        self.analyse();
        self.model()
    }

    /// Makes a set of so many four-threes, and shows it.
    fn draw_set(&mut self, count: usize) {
        self.go("#/sets");
        self.tell::<SetsScreen>(SetsMsg::Pick);
        self.tell::<PickDialog>(PickMsg::Count(count));
        self.tell::<PickDialog>(PickMsg::Add("周六班".into()));
    }

    /// The route of the set on screen's link.
    fn link(&mut self) -> String {
        self.tell::<SetScreen>(SetMsg::Send(None));
        self.tell::<SendDialog>(SendMsg::CopyLink);
        self.send(AppMsg::CloseDialog);
        self.handed_out.strip_prefix(ADDRESS).unwrap().to_owned()
    }

    fn solving(&self) -> &Attempt {
        self.model::<SolveScreen>().attempt().unwrap()
    }

    fn try_move(&mut self, point: &str) {
        self.tap(point);
        self.wait(5000);
        self.analyse();
    }

    fn solve_listed(&mut self) {
        let game = self.solving().game.clone();
        let is_it = |it: &Puzzle| it.game().unwrap().board() == game.board();
        let line: rules::Moves = Puzzle::listed().find(is_it).unwrap().moves.parse().unwrap();
        line.iter().step_by(2).for_each(|point| self.try_move(&point.to_string()));
        assert_eq!(self.solving().state, AttemptState::Solved);
    }

    fn score(&self) -> [usize; 2] {
        self.model::<SolveScreen>().set.as_ref().unwrap().as_ref().unwrap().score()
    }
}

fn study(device: &Device, position: &str) -> Tab {
    device.local.set("gomoku.v3.analysis", "off");
    device.open(&format!("#/study/freestyle/{position}"))
}

#[test]
fn the_engine_proposes_the_plainest_task_and_counts_its_solutions() {
    for (position, task, first_moves) in [
        ("setup.e8f8g8h8.d8a1a2.b.", Task::Five, "i8"),
        (FOUR_THREE, Task::Vcf, "h8"),
        ("setup.f8g8h8.a1a3.b.", Task::Vcf, "e8 i8"),
        ("setup.e8f8g8h8.d8i9i10.w.", Task::Hold(ThreatLevel::Five), "i8"),
        ("setup.f8g8h8.g9h9g7.w.", Task::Hold(ThreatLevel::Fours), "e8 i8"),
    ] {
        let mut tab = study(&Device::new(), position);
        let Finding::Solutions(found) = &tab.compose().finding else { panic!("{position}") };
        let mut points: Vec<_> = found.first_moves.iter().map(ToString::to_string).collect();
        points.sort();
        assert_eq!((found.task, &*points.join(" ")), (task, first_moves), "{position}");
    }
    let mut tab = study(&Device::new(), "setup.f8g8h6h7.a1a3o1o3.b.");
    let Finding::Solutions(found) = &tab.compose().finding else { panic!() };
    assert_eq!((found.task, found.first_moves.len()), (Task::Threats, 4));
}

#[test]
fn a_task_without_a_solution_cannot_be_added() {
    let device = Device::new();
    for position in ["h8i9", BLACK_WINS, "setup.e8f8g8h8.a1a3a5.w."] {
        let mut tab = study(&device, position);
        assert_eq!(tab.compose().finding, Finding::NoSolution, "{position}");
        tab.tell::<ComposeDialog>(ComposeMsg::Add);
    }
    let mut tab = study(&device, FOUR_THREE);
    tab.compose();
    for task in [Task::Five, Task::Variations] {
        tab.tell::<ComposeDialog>(ComposeMsg::Task(task));
        tab.analyse();
        tab.tell::<ComposeDialog>(ComposeMsg::Add);
    }
    assert_eq!(device.keys("set/"), [""; 0]);
}

#[test]
fn a_bare_position_is_a_puzzle_or_says_that_it_is_none() {
    let device = Device::new();
    let mut tab = device.open(&format!("#/solve/freestyle/{FOUR_THREE}"));
    tab.analyse();
    ["h8", "h9"].into_iter().for_each(|point| tab.try_move(point));
    assert_eq!((tab.solving().state, tab.sets().len()), (AttemptState::Solved, 0));
    let mut tab = device.open("#/solve/renju/h8i9");
    tab.analyse();
    assert!(tab.model::<SolveScreen>().has_no_task);
    let refusal = |route: &str| device.open(route).model::<SolveScreen>().set.clone().unwrap_err();
    assert_eq!(refusal(&format!("#/solve/renju/{BLACK_WINS}")), BadSet::GameOver);
    assert!(matches!(
        [refusal("#/solve/chess/h8"), refusal("#/solve/renju/h8h8")],
        [BadSet::Link(_), BadSet::Link(_)]
    ));
    assert_eq!(
        [refusal("#/solve/saved/1-1"), refusal("#/solve")],
        [BadSet::NotHere, BadSet::Code(BadCode::Damaged)]
    );
}

#[test]
fn variations_judge_an_opening_line_and_their_comments_are_the_feedback() {
    let mut tab = study(&Device::new(), "h8i9");
    for (line, comment) in [("i7g9h9", "好形"), ("i7g7g8", ""), ("a1h9", "太远了"), ("g7", "也行")]
    {
        tab.input(Input::GoTo(2));
        tab.tap(line);
        tab.edit(Edit::Comment(comment.into()));
    }
    tab.compose();
    tab.tell::<ComposeDialog>(ComposeMsg::Depth(2));
    tab.analyse();
    let dialog = tab.model::<ComposeDialog>();
    assert_eq!(dialog.task, Some(Task::Variations));
    let last_choice = *dialog.puzzle.as_ref().unwrap().variations.choices().last().unwrap();
    tab.tell::<ComposeDialog>(ComposeMsg::Toggle(last_choice));
    tab.tell::<ComposeDialog>(ComposeMsg::Add);
    let id = tab.sets()[0].id.clone();
    tab.go(&format!("#/solve/saved/{id}"));
    let mut outcome = |moves: &[&str]| {
        tab.input(Input::Restart);
        moves.iter().for_each(|point| tab.try_move(point));
        let attempt = tab.solving();
        let played: rules::Moves = attempt.game.moves().into();
        (attempt.state, played.to_string(), attempt.comments().join(" "))
    };
    assert_eq!(outcome(&["o1"]), (AttemptState::Punished(0), "o1".into(), "".into()));
    assert_eq!(outcome(&["a1"]), (AttemptState::Punished(0), "a1h9".into(), "太远了".into()));
    assert_eq!(outcome(&["i7", "h9"]), (AttemptState::Solved, "i7g9h9".into(), "好形".into()));
    assert_eq!(outcome(&["i7", "g8"]), (AttemptState::Solved, "i7g7g8".into(), "".into()));
    assert_eq!(outcome(&["g7"]), (AttemptState::Solved, "g7".into(), "也行".into()));
    tab.tell::<SolveScreen>(AttemptMsg::ShowSolution.into());
    tab.wait(5000);
    assert_eq!((tab.solving().state, tab.solving().game.moves().len()), (AttemptState::Shown, 3));
    assert_eq!((tab.score(), &tab.request), ([1, 0], &None));
}

#[test]
fn a_puzzle_goes_into_the_set_that_was_open_and_can_replace_its_earlier_self() {
    let mut tab = study(&Device::new(), FOUR_THREE);
    tab.compose();
    tab.tell::<ComposeDialog>(ComposeMsg::Add);
    let first = format!("#/sets/{}", tab.sets()[0].id);
    tab.go(&first);
    tab.tell::<SetScreen>(SetMsg::Pick);
    tab.tell::<PickDialog>(PickMsg::Add(String::new()));
    tab.wait(1000);
    tab.draw_set(2);
    tab.go(&first);
    tab.tell::<SetScreen>(SetMsg::Study(0));
    tab.compose();
    tab.tell::<ComposeDialog>(ComposeMsg::Title("改过的".into()));
    tab.send(AppMsg::CloseDialog);
    assert_eq!(tab.compose().same_position(), Some(0));
    tab.tell::<ComposeDialog>(ComposeMsg::Replace(true));
    tab.tell::<ComposeDialog>(ComposeMsg::Add);
    tab.go(&first);
    assert_eq!((tab.set().set.puzzles.len(), &*tab.set().set.puzzles[0].title), (12, "改过的"));
}

#[test]
fn a_key_moment_becomes_a_puzzle_that_its_better_move_solves() {
    let mut tab = Device::new().open("#/review/freestyle/d4e5e4d5f4l12g4h4c4");
    tab.analyse();
    tab.input(Input::GoTo(6));
    let better = tab.model::<ReviewScreen>().reviewed.as_ref().unwrap().lesson(6).unwrap().line[0];
    tab.tell::<ReviewScreen>(ReviewMsg::Compose);
    tab.analyse();
    tab.tell::<ComposeDialog>(ComposeMsg::Add);
    let id = tab.sets()[0].id.clone();
    tab.go(&format!("#/solve/saved/{id}"));
    assert_eq!(tab.solving().game.board().stones().count(), 5);
    tab.try_move(&better.to_string());
    assert_eq!(tab.score(), [1, 1]);
}

#[test]
fn a_set_is_drawn_in_one_step_and_never_gets_a_puzzle_twice() {
    let mut tab = Device::new().open("#/sets");
    tab.tell::<SetsScreen>(SetsMsg::Pick);
    let difficulties = |tab: &mut Tab, tier| {
        tab.tell::<PickDialog>(PickMsg::Tier(Some(tier)));
        let offered = &tab.model::<PickDialog>().offered;
        let listed = Puzzle::listed().filter(|it| offered.contains(&SetPuzzle::of(it).unwrap()));
        listed
            .inspect(|it| assert!(it.group == Group::FourThree && it.suits(Some(Rule::Freestyle))))
            .map(|it| it.difficulty)
            .collect::<Vec<_>>()
    };
    let [hard, easy] = [Tier::Hard, Tier::Easy].map(|tier| difficulties(&mut tab, tier));
    assert!(easy.iter().max() <= hard.iter().min() && easy.iter().min() < hard.iter().max());
    tab.tell::<PickDialog>(PickMsg::Add(String::new()));
    assert_eq!(tab.set().set.puzzles.len(), 12);
    tab.tell::<SetScreen>(SetMsg::Pick);
    let chosen = tab.set().set.puzzles.clone();
    assert!(tab.model::<PickDialog>().offered.iter().all(|it| !chosen.contains(it)));
    let second = tab.model::<PickDialog>().offered[1].clone();
    tab.tell::<PickDialog>(PickMsg::Toggle(1));
    tab.tell::<PickDialog>(PickMsg::Supply(PuzzleSupply::Group(Group::Trap)));
    tab.tell::<PickDialog>(PickMsg::Toggle(0));
    tab.tell::<PickDialog>(PickMsg::Add(String::new()));
    let added = &tab.set().set.puzzles[12..];
    assert_eq!((added.len(), &added[0], added[1].task), (2, &second, Some(Task::Trap)));
}

#[test]
fn a_receiver_keeps_their_progress_and_their_own_set_of_the_same_name() {
    let mut teacher = public_device().open("#/");
    teacher.draw_set(4);
    let (link, device) = (teacher.link(), Device::new());
    let mut tab = device.open("#/");
    tab.draw_set(2);
    let own = tab.set().clone();
    tab.wait(1000);
    tab.go(&link);
    tab.solve_listed();
    tab.tell::<SolveScreen>(SolveMsg::Go(2));
    tab.input(Input::Hint);
    let mut tab = device.reload(tab);
    tab.solve_listed();
    let mut tab = device.open(&link);
    assert_eq!((tab.model::<SolveScreen>().number, tab.score()), (3, [2, 1]));
    tab.tell::<SolveScreen>(AttemptMsg::ShowSolution.into());
    tab.input(Input::Restart);
    tab.solve_listed();
    assert_eq!(tab.score(), [2, 1]);
    let sets = tab.sets();
    assert_eq!((sets.len(), &sets[0].set, &sets[1]), (2, &teacher.set().set, &own));
    tab.go(&format!("#/sets/{}", sets[0].id));
    tab.tell::<SetScreen>(SetMsg::Copy);
    assert_eq!((tab.set().is_received(), &tab.set().set), (false, &teacher.set().set));

    let mut tab = Device::new().open("#/records");
    tab.import(ImportMsg::Paste(format!("这周的题：\n{ADDRESS}{link} 周六交")));
    assert_eq!(tab.model::<SolveScreen>().puzzle(), teacher.set().set.puzzles.first());
}

#[test]
fn a_saved_file_opens_as_the_same_set_however_often_it_is_opened() {
    let mut teacher = Device::new().open("#/");
    teacher.draw_set(3);
    teacher.tell::<SetScreen>(SetMsg::Send(None));
    assert!(!teacher.model::<SendDialog>().shows_link, "the address is local");
    teacher.tell::<SendDialog>(SendMsg::SaveFile);
    let mut tab = Device::new().open("#/");
    for _ in 0..2 {
        tab.send(AppMsg::Dropped(file(teacher.handed_out.clone())));
        assert_eq!(tab.set().set, teacher.set().set);
    }
    assert_eq!(tab.sets().len(), 1);
    tab.send(AppMsg::Dropped(file("(;AB[hh]AW[aa])(;AB[hh]AW[ab])")));
    tab.tell::<SetScreen>(SetMsg::Assume(Rule::Renju));
    assert_eq!((tab.set().set.puzzles[0].game.rule(), tab.sets().len()), (Rule::Renju, 2));
    tab.tell::<SetsScreen>(ImportMsg::Pick(file("(;B[hh];W[ig])")).into());
    assert_eq!(tab.set().set.puzzles[0].game.move_string(), "setup.h8.i9.b.");
}

#[test]
fn two_tabs_and_two_devices_keep_each_others_edits() {
    let (device, elsewhere) = (Device::new(), Device::new());
    let mut one = device.open("#/");
    one.draw_set(3);
    let (route, before) = (format!("#/sets/{}", one.set().id), one.set().set.puzzles.clone());
    let (mut two, mut three) = (device.open(&route), elsewhere.open("#/"));
    one.tell::<SetScreen>(SetMsg::Select(0));
    one.tell::<SetScreen>(SetMsg::Title("先".into()));
    assert_eq!(three.restore(&one.back_up()).sets.len(), 1);
    ["先手", "先手题"].into_iter().for_each(|it| one.tell::<SetScreen>(SetMsg::Title(it.into())));
    two.tell::<SetScreen>(SetMsg::Select(0));
    two.tell::<SetScreen>(SetMsg::MoveTo(2));
    three.go(&route);
    three.tell::<SetScreen>(SetMsg::Select(1));
    three.tell::<SetScreen>(SetMsg::AskToRemove);
    three.agree();
    let backups = [one.back_up(), three.back_up()];
    let first = SetPuzzle { title: "先手题".into(), ..before[0].clone() };
    for (mut tab, backup) in [three, one].into_iter().zip(backups) {
        tab.restore(&backup);
        assert_eq!(tab.set().set.puzzles, [before[2].clone(), first.clone()]);
        assert_eq!(tab.sets().len(), 1);
    }
    two.tell::<SetScreen>(SetMsg::AskToDelete);
    two.agree();
    assert_eq!(device.keys("set/"), [""; 0]);
}

#[test]
fn two_notes_written_at_once_are_both_kept_but_ones_own_corrections_replace() {
    let device = Device::new();
    let mut one = device.open("#/");
    one.draw_set(1);
    let route = format!("#/sets/{}", one.set().id);
    let mut two = device.open(&route);
    two.wait(1000);
    for (tab, typed) in [(&mut one, ["hei", "黑", "黑先"]), (&mut two, ["nan", "难题", "难"])]
    {
        tab.tell::<SetScreen>(SetMsg::Select(0));
        tab.holds_jobs = true;
        typed.into_iter().for_each(|it| tab.tell::<SetScreen>(SetMsg::Note(it.into())));
        while tab.finish_job() {}
    }
    assert_eq!(device.open(&route).set().set.puzzles[0].note, "黑先\n难");
}

#[test]
fn a_set_is_called_saved_only_when_it_is_and_a_damaged_edit_spoils_no_other() {
    let device = Device::new();
    let mut tab = device.open("#/");
    tab.draw_set(2);
    let state = |tab: &Tab| save_state(tab.set(), &tab.app.context);
    assert_eq!(state(&tab), SaveState::Saved);
    tab.holds_jobs = true;
    tab.tell::<SetScreen>(SetMsg::Name("新".into()));
    assert_eq!(state(&tab), SaveState::Saving);
    tab.finish_job();
    tab.finish_job();
    tab.tell::<SetScreen>(SetMsg::Name("新名".into()));
    while tab.finish_job() {
        assert_eq!(tab.set().set.name, "新名", "an older read came back over the typing");
    }
    tab.holds_jobs = false;
    device.store.health.set(Health::Full);
    tab.tell::<SetScreen>(SetMsg::Name("新名字".into()));
    assert_eq!(state(&tab), SaveState::Failed);
    device.store.health.set(Health::Sound);
    device.store.set(&format!("set/{}/9", tab.set().id), "{");
    let tab = device.reload(tab);
    assert_eq!((&*tab.set().set.name, tab.set().set.puzzles.len()), ("新名字", 2));
    assert_eq!(tab.notices(), [Notice::Damaged(StoredItem::Set)]);
}
