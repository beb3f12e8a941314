use fastrand::Rng;
use rules::{
    Annotation, Color, Line, Mark, Node, NodeCount, Point, Rule, Setup, Step, Tree, TreeBuilder,
};

fn line(text: &str) -> Line {
    text.parse().unwrap()
}

/// The plain way to hold a tree, which the packed one must agree with.
#[derive(Clone, Debug, Default, PartialEq)]
struct Plain {
    step: Option<Step>,
    comment: String,
    labels: Vec<(Point, String)>,
    children: Vec<Plain>,
}

impl Plain {
    fn of(node: Node) -> Self {
        Self {
            step: node.step(),
            comment: node.comment(),
            labels: node.labels().into_iter().map(|(point, text)| (point, text.into())).collect(),
            children: node.children().map(Self::of).collect(),
        }
    }

    fn at(&mut self, place: &[usize]) -> &mut Self {
        place.iter().fold(self, |node, &index| &mut node.children[index])
    }

    fn mirror(&mut self, symmetry: u8) {
        if let Some(Step::Stone(point)) = &mut self.step {
            *point = point.mirrored(symmetry);
        }
        self.labels.iter_mut().for_each(|(point, _)| *point = point.mirrored(symmetry));
        self.children.iter_mut().for_each(|child| child.mirror(symmetry));
    }

    fn count(&self) -> NodeCount {
        let notes = self.labels.len() + usize::from(!self.comment.is_empty());
        let own = NodeCount { moves: usize::from(self.step.is_some()), notes };
        self.children.iter().map(Self::count).fold(own, |sum, it| NodeCount {
            moves: sum.moves + it.moves,
            notes: sum.notes + it.notes,
        })
    }

    fn depths(&self, depth: usize) -> Vec<usize> {
        let below = self.children.iter().flat_map(|child| child.depths(depth + 1));
        [depth].into_iter().chain(below).collect()
    }
}

#[test]
fn edits_do_to_a_tree_what_they_do_to_a_plain_one() {
    let rng = &mut Rng::with_seed(1);
    let (mut tree, mut plain) = (Tree::from(&Line::default()), Plain::default());
    for _ in 0..3000 {
        let mut place = Vec::new();
        while !plain.at(&place).children.is_empty() && rng.u8(..5) > 0 {
            place.push(rng.usize(..plain.at(&place).children.len()));
        }
        let point = Point::from_index(rng.u8(220..225)).unwrap();
        let text = ["", "A", "天元\u{fd}"][rng.usize(..3)];
        assert_eq!(tree.place_of(&tree.line(&place).steps).as_ref(), Some(&place));
        assert_eq!(tree.node(&place).count(), plain.at(&place).count());
        match rng.u8(..24) {
            20..24 if !place.is_empty() => {
                let (subtree, from) = (tree.subtree(&place), place[place.len() - 1]);
                let parent = &place[..place.len() - 1];
                let children = &mut plain.at(parent).children;
                let (to, moved) = (rng.usize(..children.len()), children.remove(from));
                children.insert(to, moved);
                if rng.bool() {
                    tree.move_child(parent, from, to);
                } else {
                    tree.remove(&place);
                    tree.insert(parent, to, &subtree);
                }
            }
            0 if place.len() > 1 => {
                tree.remove(&place);
                let index = place.pop().unwrap();
                plain.at(&place).children.remove(index);
            }
            1 | 2 => {
                tree.promote(&place);
                while let Some(index) = place.pop() {
                    plain.at(&place).children[..=index].rotate_right(1);
                }
            }
            3 => {
                let symmetry = rng.u8(..8);
                tree.mirror(symmetry);
                plain.mirror(symmetry);
            }
            4..7 => {
                tree.set_note(&place, None, text);
                plain.at(&place).comment = text.into();
            }
            7..10 => {
                tree.set_note(&place, Some(point), text);
                let labels = &mut plain.at(&place).labels;
                labels.retain(|label| label.0 != point);
                labels.extend((!text.is_empty()).then(|| (point, text.into())));
            }
            other => {
                let step = if other == 10 { Step::Pass } else { Step::Stone(point) };
                let (index, children) = (tree.add(&place, step), &mut plain.at(&place).children);
                if children.iter().all(|child| child.step != Some(step)) {
                    children.push(Plain { step: Some(step), ..Plain::default() });
                }
                assert_eq!(children[index].step, Some(step));
            }
        }
        assert_eq!(Plain::of(tree.root()), plain);
    }
    let depths: Vec<_> = tree.walk().map(|(depth, _)| depth).collect();
    assert_eq!(depths, plain.depths(0));
    assert!(depths.len() > 100);
}

#[test]
fn a_tree_is_built_depth_first_and_a_place_may_lead_too_far() {
    let mut builder = TreeBuilder::default();
    line("h8i9j10").steps.into_iter().for_each(|step| builder.step(step));
    builder.back_to(1);
    builder.note(None, "one");
    line("pass g7").steps.into_iter().for_each(|step| builder.step(step));
    assert_eq!(builder.place(), [0, 1, 0]);
    builder.back_to(1);
    builder.note(None, "two");
    let tree = builder.finish(Setup::default());
    assert_eq!(tree.node(&[0]).comment(), "one\ntwo");
    assert_eq!(tree.end_from(&[0, 1]), [0, 1, 0]);
    assert_eq!(tree.end_from(&[0, 7, 1]), [0, 0, 0]);
    assert_eq!(tree.line(&[0, 1, 0, 0, 0]), line("h8 pass g7"));
}

#[test]
fn a_pass_folds_the_stones_into_the_set_up() {
    let game = line("h8i9passj10").game(Rule::Renju).unwrap();
    assert_eq!((game.move_string().as_str(), game.turn()), ("setup.h8.i9.w.j10", Color::Black));
    let refusal = line("h8i9passh8").game(Rule::Renju).unwrap_err();
    assert_eq!(refusal.to_string(), "move 4, h8, is occupied");
    assert_eq!(line("h8i9i7 pass").opening().unwrap().to_string(), "I7");
}

#[test]
fn a_line_is_read_as_it_is_written() {
    for text in
        ["", "h8i9", "pass", "pass h8 pass pass i9j10 pass", "setup.h8..w.pass i9", "setup...w."]
    {
        assert_eq!(line(text).to_string(), text);
        assert_eq!(line(&text.replace(' ', "")), line(text));
    }
    let refusal = "h8passi9p3".parse::<Line>().unwrap_err();
    assert_eq!(refusal.to_string(), "move 4, p3, is not a point on the board");
    assert!("h8.i9".parse::<Line>().is_err());
}

#[test]
fn a_line_is_found_behind_an_earlier_child_with_the_same_step() {
    let mut tree = Tree::from(&line("h8i9"));
    tree.insert(&[], 1, &Tree::from(&line("h8h9g7")));
    assert_eq!(tree.place_of(&line("h8h9").steps), Some(vec![1, 0]));
    assert_eq!(tree.place_of(&line("h8h9g8").steps), None);
}

#[test]
fn mirroring_moves_the_points_in_properties() {
    let tree_with = |properties: [(&str, &str); 6]| {
        let mut builder = TreeBuilder::default();
        for (name, value) in properties {
            builder.annotate(Annotation::Property { name, value });
        }
        builder.finish(Setup::default())
    };
    let [off_board, empty, text] = [("LN", "aa:zz"), ("DD", ""), ("N", "aa")];
    let mut tree =
        tree_with([("AR", "aa:cd"), ("VW", "aa:cd"), ("SL", "bb"), off_board, empty, text]);
    tree.mirror(1);
    let mirrored = [("AR", "oa:md"), ("VW", "ma:od"), ("SL", "nb"), off_board, empty, text];
    assert_eq!(tree, tree_with(mirrored));
}

#[test]
fn a_label_hides_a_mark_and_removing_it_removes_both() {
    let mut builder = TreeBuilder::default();
    builder.note(Some(Point::CENTER), "A");
    builder.annotate(Annotation::Mark(Point::CENTER, Mark::Triangle));
    let mut tree = builder.finish(Setup::default());
    assert_eq!(tree.root().labels(), [(Point::CENTER, "A")]);
    tree.set_note(&[], Some(Point::CENTER), "");
    assert_eq!(tree.root().annotations().count(), 0);
}
