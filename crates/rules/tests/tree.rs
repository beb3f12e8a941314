use rules::{Color, Moves, Point, Rule, Setup, Step, Tree};

fn stone(name: &str) -> Step {
    Step::Stone(name.parse().unwrap())
}

fn tree(moves: &str) -> Tree {
    Tree::of(Setup::default(), &moves.parse::<Moves>().unwrap())
}

#[test]
fn variations_come_after_the_main_line_and_are_added_once() {
    let mut tree = tree("h8i9j10");
    let main: Vec<_> = tree.main_line().collect();
    assert_eq!((main.len(), main[0]), (4, Tree::ROOT));
    let others = [stone("h9"), Step::Pass].map(|step| tree.add(main[1], step));
    assert_eq!(tree.add(main[1], stone("i9")), main[2]);
    assert_eq!(tree.add(main[1], Step::Pass), others[1]);
    assert!(tree.children(main[1]).eq([main[2], others[0], others[1]]));
    assert!(tree.main_line().eq(main.iter().copied()));
    assert_eq!(tree.line(others[0]), [stone("h8"), stone("h9")]);
    assert_eq!((tree.parent(others[0]), tree.depth(others[0])), (Some(main[1]), 2));
    assert_eq!((tree.parent(Tree::ROOT), tree.step(Tree::ROOT)), (None, None));
}

#[test]
fn a_pass_folds_the_stones_into_the_set_up() {
    let mut tree = tree("h8i9");
    let end = tree.main_line().last().unwrap();
    let passed = tree.add(end, Step::Pass);
    let [free, taken] = ["j10", "h8"].map(|name| tree.add(passed, stone(name)));
    let game = tree.game(Rule::Renju, free).unwrap();
    assert_eq!((game.move_string().as_str(), game.turn()), ("setup.h8.i9.w.j10", Color::Black));
    assert_eq!(tree.game(Rule::Renju, end).unwrap().move_string(), "h8i9");
    assert_eq!(tree.game(Rule::Renju, taken).unwrap_err().to_string(), "move 4, h8, is occupied");
}

#[test]
fn comments_and_labels_are_replaced_and_removed() {
    let (mut noted, plain) = (tree("h8"), tree("h8"));
    let node = noted.main_line().last().unwrap();
    noted.set_comment(node, "天元");
    noted.set_label(node, Point::CENTER, "A");
    noted.set_label(node, Point::CENTER, "B");
    assert_eq!((noted.comment(node), noted.comment(Tree::ROOT)), ("天元", ""));
    assert_eq!(noted.labels(node), [(Point::CENTER, "B".to_owned())]);
    assert_eq!(noted.labels(Tree::ROOT), []);
    noted.set_comment(node, "");
    noted.set_label(node, Point::CENTER, "");
    assert_eq!(noted, plain);
}

#[test]
fn a_million_steps_deep_needs_no_stack() {
    let mut tree = Tree::new(Setup::default());
    let end = (0..1_000_000).fold(Tree::ROOT, |node, _| tree.add(node, Step::Pass));
    assert_eq!((tree.depth(end), tree.line(end).len()), (1_000_000, 1_000_000));
    assert_eq!(tree.clone().main_line().last(), Some(end));
}
