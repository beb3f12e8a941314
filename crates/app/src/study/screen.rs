//! 摆棋.

use protocol::ReadRequest;
use records::{Library, Refusal};
use rules::{IllegalMove, Line, Point, Rule, Step};

use super::{
    edit::{Edit, Tool, label_for},
    editor::Editor,
    live_analysis::{AnalysisMsg, LiveAnalysis},
    loading::{FoundStudy, LARGE, Loading, save_view, sound_edits},
    open_study::{Study, link_to},
    sharing::{shareable, to_compose},
    stone_change::{Consent, MANY_MOVES, StoneChange, spoils_moves},
};
use crate::{
    input::{Input, KeyMode},
    navigation::{BadLink, Confirmation, Destination, Route, ScreenKind, ShareSource, StudySource},
    runtime::{Cx, Navigation, Notice, Screen, ScreenEvent, Thread},
    store::{EditId, StoredEdit, StudyInfo, compare_edits},
};

pub struct StudyScreen {
    /// `None` while it is loaded.
    pub editor: Result<Option<Editor>, BadLink>,
    loading: Option<Loading>,
    /// The position that the address names, for as long as it is the one on screen.
    address: Option<(Rule, Line)>,
    /// What the address bar was last set to, since the screen was opened or returned to.
    given_route: Option<Route>,
    pub remark: Option<StudyRemark>,
    pub analysis: LiveAnalysis,
    pub tab: StudyTab,
    pub tool: Tool,
    /// While taps put labels: their text, or empty for the next free letter.
    pub label: Option<String>,
}

/// What the player should know about the study that is open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StudyRemark {
    /// It has just been begun, and the one before is under 棋谱.
    Begun,
    /// The tree that it began with is damaged, or has not been stored to its end.
    LacksTree,
    /// Another tab has deleted it. An edit makes it a new study.
    DeletedElsewhere,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StudyTab {
    Analysis,
    Notes,
    SetUp,
}

#[derive(Clone)]
pub enum StudyMsg {
    Edit(Edit),
    /// An edit that the player was asked about, for this study.
    Confirmed(Edit),
    /// The same, for a new study that begins with the stones on screen.
    InNewStudy(Edit),
    Rename(String),
    New,
    Tab(StudyTab),
    Tool(Tool),
    Label(Option<String>),
    /// To the next move with this index.
    Branch(usize),
    /// Adds the computer's line on the board to the tree, all of it.
    Adopt,
    Review,
    PlayOn,
    Share,
    Compose,
    Analysis(AnalysisMsg),
    Found(Option<FoundStudy>),
    Read(Result<Library, Refusal>),
    Checked(StudyCheck),
}

/// What the store now has of the open study.
#[derive(Clone)]
pub struct StudyCheck {
    id: String,
    /// `None` if it has been deleted.
    info: Option<StudyInfo>,
    new_edits: Vec<StoredEdit>,
    missing_edits: Vec<EditId>,
    is_readable: bool,
    /// Whether the player has just come back from another screen.
    has_returned: bool,
}

impl From<AnalysisMsg> for StudyMsg {
    fn from(message: AnalysisMsg) -> Self {
        Self::Analysis(message)
    }
}

impl Screen for StudyScreen {
    type Args = StudySource;
    type Msg = StudyMsg;

    const IS_KEPT: bool = true;

    fn open(source: StudySource, cx: &mut Cx<StudyMsg>) -> Option<Self> {
        let mut screen = Self {
            editor: Ok(None),
            loading: None,
            address: None,
            given_route: None,
            remark: None,
            analysis: LiveAnalysis::new(cx),
            tab: if matches!(source, StudySource::File(..)) {
                StudyTab::Notes
            } else {
                StudyTab::Analysis
            },
            tool: Tool::InTurn,
            label: None,
        };
        screen.load(source, cx);
        Some(screen)
    }

    fn update(&mut self, message: StudyMsg, cx: &mut Cx<StudyMsg>) {
        match message {
            StudyMsg::Tab(tab) => (self.tab, self.tool, self.label) = (tab, Tool::InTurn, None),
            StudyMsg::Tool(tool) => self.tool = tool,
            StudyMsg::Label(label) => self.label = label,
            StudyMsg::Analysis(message) => self.analysis.take(message, cx),
            StudyMsg::Found(found) => self.take_found(found, cx),
            StudyMsg::Read(read) => {
                // A worker never gives back the memory that a large library took.
                let (reader, effects) = cx.worker(Thread::Reader);
                reader.release(effects);
                self.finish_loading(read.ok(), cx);
            }
            StudyMsg::Checked(check) => self.take_check(check, cx),
            StudyMsg::Edit(edit) => self.edit(edit, cx),
            StudyMsg::Adopt => {
                self.analysis.on_event(ScreenEvent::Input(Input::GoTo(usize::MAX)), cx);
                self.analysis.stepped().into_iter().for_each(|it| self.edit(Edit::Play(it), cx));
            }
            other => self.act_on_study(other, cx),
        }
        self.follow_study(cx);
    }

    fn on_event(&mut self, event: ScreenEvent, cx: &mut Cx<StudyMsg>) {
        if self.analysis.on_event(event, cx) {
            return;
        }
        let route = self.route();
        self.given_route.take_if(|_| event == ScreenEvent::Returned);
        match (event, &mut self.editor) {
            (ScreenEvent::Input(Input::Tap(point)), _) => self.tap(point, cx),
            (ScreenEvent::Input(input), Ok(Some(editor))) => {
                let study = &mut editor.study;
                match input {
                    Input::Step(steps) => {
                        study.go_to_depth(study.at().len().saturating_add_signed(steps));
                    }
                    Input::GoTo(depth) => study.go_to_depth(depth),
                    Input::Branch(by) => study.switch(by),
                    Input::Cancel => self.label = None,
                    Input::Undo => editor.undo(cx),
                    Input::Redo => editor.redo(cx),
                    _ => {}
                }
            }
            (ScreenEvent::Left | ScreenEvent::Hidden, Ok(Some(editor))) => {
                editor.save_place(cx);
                return save_view(editor, &route, cx);
            }
            (ScreenEvent::Returned | ScreenEvent::Stored { .. }, Ok(Some(editor))) => {
                check(editor, event == ScreenEvent::Returned, cx);
            }
            (ScreenEvent::Returned, Ok(None)) => self.look_for_study(cx),
            _ => {}
        }
        self.follow_study(cx);
    }

    fn keys(&self) -> KeyMode {
        if self.study().is_some() { KeyMode::Editing } else { KeyMode::Nothing }
    }
}

fn check(editor: &Editor, has_returned: bool, cx: &mut Cx<StudyMsg>) {
    if !editor.is_stored {
        return;
    }
    let id = editor.study.info.id.clone();
    let known: Vec<_> = editor.study.document.log().iter().map(|edit| edit.id).collect();
    cx.read_store(async move |transaction| {
        let info = StudyInfo::find(transaction, &id).await;
        let (new_edits, missing_edits) = compare_edits(transaction, &id, &known).await;
        let is_readable = transaction.failure().is_none();
        StudyMsg::Checked(StudyCheck {
            id,
            info,
            new_edits,
            missing_edits,
            is_readable,
            has_returned,
        })
    });
}

impl StudyScreen {
    pub fn study(&self) -> Option<&Study> {
        Some(&self.editor.as_ref().ok()?.as_ref()?.study)
    }

    /// A stored study has an address of its own, so that Back finds it among the others.
    fn route(&self) -> Route {
        match (&self.address, &self.editor) {
            (Some((rule, line)), _) => Route::study(*rule, &line.to_string()),
            (None, Ok(Some(editor))) if editor.is_stored => {
                Route::SavedStudy(editor.study.info.id.clone())
            }
            (None, _) => Route::Study,
        }
    }

    fn load(&mut self, source: StudySource, cx: &mut Cx<StudyMsg>) {
        self.editor = Loading::new(source, cx).map(|loading| {
            self.address.clone_from(&loading.address);
            self.loading = Some(loading);
            None
        });
        self.look_for_study(cx);
    }

    fn look_for_study(&self, cx: &mut Cx<StudyMsg>) {
        if let Some(query) = self.loading.as_ref().map(|it| it.query.clone()) {
            cx.read_store(async move |transaction| StudyMsg::Found(query.find(transaction).await));
        }
    }

    fn take_found(&mut self, found: Option<FoundStudy>, cx: &mut Cx<StudyMsg>) {
        let Some(loading) = &mut self.loading else { return };
        loading.found = found;
        let tree = loading.found.as_mut().and_then(|it| it.tree.as_mut());
        match tree.map(|(_, sgf)| std::mem::take(sgf)) {
            Some(sgf) if sgf.len() > LARGE => {
                cx.ask_reader(&ReadRequest::Library(&sgf), StudyMsg::Read)
            }
            sgf => self.finish_loading(sgf.and_then(|it| records::read_library(&it).ok()), cx),
        }
    }

    fn finish_loading(&mut self, tree: Option<Library>, cx: &mut Cx<StudyMsg>) {
        let Some((editor, lacks_tree)) = self.loading.take().map(|it| it.finish(tree, cx)) else {
            return;
        };
        // Another tab may have edited it while it was read.
        check(&editor, false, cx);
        (self.editor, self.remark) =
            (Ok(Some(editor)), lacks_tree.then_some(StudyRemark::LacksTree));
    }

    fn take_check(&mut self, check: StudyCheck, cx: &mut Cx<StudyMsg>) {
        let Ok(Some(editor)) = &mut self.editor else { return };
        match check.info {
            _ if check.id != editor.study.info.id || !check.is_readable => {}
            Some(info) => {
                editor.store_again(&info, &check.missing_edits, cx);
                editor.is_confirmed |= !cx.store.has_unsaved_study(&check.id);
                if editor.take_in(&info, sound_edits(check.new_edits, cx)) {
                    // It was asked of another tree.
                    cx.close(ScreenKind::Confirm);
                }
            }
            None if check.has_returned => cx.open_instead(self.route().into()),
            None => {
                let Study { info, document, .. } = &editor.study;
                let mut copy =
                    Editor::unedited(document.library().clone(), info.rule, &info.name, cx);
                copy.study.go_to(editor.study.at());
                (*editor, self.remark) = (copy, Some(StudyRemark::DeletedElsewhere));
            }
        }
    }

    fn act_on_study(&mut self, message: StudyMsg, cx: &mut Cx<StudyMsg>) {
        let Ok(Some(editor)) = &mut self.editor else { return };
        let (mut line, rule) = (editor.study.line(), editor.study.rule());
        line.steps.extend(self.analysis.stepped().into_iter().flatten());
        match message {
            StudyMsg::Branch(index) => editor.study.go_to(&[editor.study.at(), &[index]].concat()),
            StudyMsg::Rename(name) => editor.rename(&name, cx),
            StudyMsg::Confirmed(edit) => {
                editor.edit(&edit, cx);
                if edit != Edit::Delete {
                    editor.consent = Consent::Given;
                }
            }
            StudyMsg::InNewStudy(edit) => {
                let mut new = editor.with_position(cx);
                new.edit(&edit, cx);
                self.begin(new, cx);
            }
            StudyMsg::New => {
                self.begin(Editor::of_line(&Line::default(), rule, cx), cx);
                if self.tool == Tool::Eraser {
                    self.tool = Tool::InTurn;
                }
            }
            StudyMsg::Review => {
                let Some(game) = editor.study.whole_game() else { return };
                let link = link_to(rule, &(&game).into());
                editor.links.extend((!editor.links.contains(&link)).then_some(link));
                cx.go(Route::review(rule, &game.move_string()));
            }
            StudyMsg::PlayOn => {
                if let Some(game) = line.game(rule).ok().filter(|it| it.outcome().is_none()) {
                    cx.open(Destination::PlayOn((game, None)));
                }
            }
            StudyMsg::Compose => cx.open(Destination::Compose(to_compose(&editor.study).into())),
            StudyMsg::Share => {
                let offer = shareable(&editor.study, &line).into();
                cx.open(Destination::Share(ShareSource::Prepared(offer)))
            }
            _ => {}
        }
    }

    /// Leaves the open study as it is, for `new`.
    fn begin(&mut self, new: Editor, cx: &mut Cx<StudyMsg>) {
        let Ok(Some(editor)) = &mut self.editor else { return };
        editor.save_place(cx);
        self.remark = editor.is_stored.then_some(StudyRemark::Begun);
        (*editor, self.address) = (new, None);
    }

    fn edit(&mut self, mut edit: Edit, cx: &mut Cx<StudyMsg>) {
        let Ok(Some(editor)) = &mut self.editor else { return };
        let node = editor.study.node();
        // Erasing the stone that was just played takes that move back.
        if matches!(edit, Edit::Put(point, None) if node.step() == Some(Step::Stone(point)))
            && node.children().next().is_none()
        {
            edit = Edit::Delete;
        }
        let change = match edit {
            Edit::Turn(turn) if turn == editor.study.line().turn() => return,
            Edit::Put(..) | Edit::Turn(_) if spoils_moves(&editor.study, &edit) => {
                StoneChange::InNewStudy
            }
            Edit::Put(..) | Edit::Turn(_) => editor.stone_change(),
            Edit::Delete if node.step().is_some() => {
                let rules::NodeCount { moves, notes } = node.count();
                if notes > 0 || moves >= MANY_MOVES {
                    return cx.confirm(
                        Confirmation::DeleteBranch { moves, notes },
                        StudyMsg::Confirmed(edit),
                    );
                }
                StoneChange::InPlace
            }
            _ => StoneChange::InPlace,
        };
        match change {
            StoneChange::InPlace => editor.edit(&edit, cx),
            StoneChange::InNewStudy => self.act_on_study(StudyMsg::InNewStudy(edit), cx),
            StoneChange::Ask => cx.confirm_either(
                Confirmation::ChangeStones { moves: editor.study.at().len() },
                StudyMsg::InNewStudy(edit.clone()),
                StudyMsg::Confirmed(edit),
            ),
        }
    }

    fn tap(&mut self, point: Point, cx: &mut Cx<StudyMsg>) {
        let Some(study) = self.study() else { return };
        let stone = study.line().board()[point];
        let edit = match (&self.label, self.tool) {
            (Some(text), _) => Some(Edit::Label(point, label_for(study, point, text))),
            (_, Tool::Eraser) => stone.map(|_| Edit::Put(point, None)),
            (_, Tool::Stone(color)) if stone == Some(color) => Some(Edit::Put(point, None)),
            (_, Tool::Stone(color)) => {
                cx.placed(color, point);
                Some(Edit::Put(point, Some(color)))
            }
            (_, Tool::InTurn) => self.moves_for(study, point, cx).map(Edit::Play),
        };
        edit.into_iter().for_each(|edit| self.edit(edit, cx));
    }

    /// A move that the tree has is followed, even if it breaks the rule.
    fn moves_for(&self, study: &Study, point: Point, cx: &mut Cx<StudyMsg>) -> Option<Vec<Step>> {
        let (mut steps, mut line) = (self.analysis.stepped().unwrap_or_default(), study.line());
        let is_branch = |it: rules::Node| it.step() == Some(Step::Stone(point));
        line.steps.extend(&steps);
        if !steps.is_empty() || !study.node().children().any(is_branch) {
            let checked = line.game(study.rule()).ok()?.check(point);
            if let Err(IllegalMove::Forbidden(why)) = &checked {
                cx.notify_briefly(Notice::Refused(point, why.foul));
            }
            checked.ok()?;
        }
        cx.placed(line.turn(), point);
        steps.push(Step::Stone(point));
        Some(steps)
    }

    /// Brings the analysis, the address and the remark into line with the study.
    fn follow_study(&mut self, cx: &mut Cx<StudyMsg>) {
        let game =
            self.study().filter(|_| self.tab == StudyTab::Analysis).and_then(|it| it.game().ok());
        self.analysis.look_at(game, cx);
        let Ok(Some(editor)) = &self.editor else { return };
        self.remark.take_if(|remark| match remark {
            StudyRemark::Begun => editor.study.document.log().len() > 1,
            StudyRemark::DeletedElsewhere => editor.is_stored,
            StudyRemark::LacksTree => false,
        });
        let shown = (editor.study.rule(), editor.study.line());
        let key =
            |(rule, line): &(Rule, Line)| (*rule, line.steps.clone(), line.board(), line.turn());
        self.address.take_if(|named| key(named) != key(&shown));
        let route = self.route();
        if self.address.is_none()
            && self.given_route.replace(route.clone()).as_ref() != Some(&route)
        {
            cx.navigations.push(Navigation::Readdress(route));
        }
    }
}
