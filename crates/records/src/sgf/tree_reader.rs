//! All of a game tree: its variations, its passes, and every property at its node.
//!
//! A library has one set-up, so stones that are set up within a variation or after a move begin
//! another. Collections of problems are written so.

use rules::{Annotation, Color, Point};

use super::{
    escape::unescape,
    library_builder::LibraryBuilder,
    points::{color_named, step},
    properties::{GAME_INFORMATION, Property, check, is_move, is_set_up, set_up},
};
use crate::{library::Library, limits::MOST_GAMES, refusal::Refusal};

/// The most bytes of the root's game information that each later library repeats.
const MOST_REPEATED_BYTES: usize = 500;

/// A refusal, and the value in the file that it is about.
pub type Failure<'a> = (Refusal, &'a str);

pub struct TreeReader<'a> {
    /// In the order in which they begin.
    builders: Vec<LibraryBuilder>,
    /// The indices of those that have not ended.
    open: Vec<usize>,
    /// For each open variation: the depth that it starts from.
    forks: Vec<usize>,
    /// The properties of the node being read. A node's move may be its last property.
    node: Vec<Property<'a>>,
    node_has_move: bool,
    /// The nodes without stones that the current variation starts with. They belong to whatever
    /// comes next. `None` once the variation has a stone.
    leading: Option<Vec<Vec<Property<'a>>>>,
    /// How many more points were marked than listed, as by the rectangle in `TR[aa:oo]`.
    pub(super) unlisted_marks: usize,
}

impl Default for TreeReader<'_> {
    fn default() -> Self {
        Self {
            builders: vec![LibraryBuilder::first()],
            open: vec![0],
            forks: Vec::new(),
            node: Vec::new(),
            node_has_move: false,
            leading: None,
            unlisted_marks: 0,
        }
    }
}

impl<'a> TreeReader<'a> {
    /// Whether it is one line of moves, which a review can show in full.
    pub fn is_one_game(&self) -> bool {
        let is_game = |builder: &LibraryBuilder| builder.has_moves && !builder.is_more_than_a_game;
        match &self.builders[..] {
            [only] => is_game(only),
            // The game's one variation holds its stones.
            [root, only] => is_game(only) && !root.has_moves && !root.is_more_than_a_game,
            _ => false,
        }
    }

    /// Whether it has annotations other than comments.
    pub fn has_properties(&self) -> bool {
        self.builders.iter().any(|builder| builder.has_properties)
    }

    /// Takes `(`, `)` or `;`, each of which ends a node.
    pub(super) fn take_sign(&mut self, sign: u8) -> Result<(), Failure<'a>> {
        self.end_node()?;
        if sign == b'(' {
            if !self.forks.is_empty() {
                self.leading.get_or_insert_default();
            }
            let depth = self.builder().tree.depth();
            self.forks.push(depth);
        } else if sign == b')' {
            if let Some(nodes) = self.leading.take().filter(|nodes| !nodes.is_empty()) {
                self.add_empty_variation(&nodes);
            }
            let depth = self.forks.pop().unwrap_or(0);
            while self.open.len() > 1 && self.builder().within > self.forks.len() {
                self.open.pop();
            }
            self.builder().tree.back_to(depth);
            self.builder().has_closed = true;
            // Whatever follows is another variation, even if it has lost its parenthesis.
            self.leading = Some(Vec::new());
        }
        Ok(())
    }

    /// Takes nodes that hold a move and nothing else off the start of `text`. A large library is
    /// nearly all such nodes, and this is several times faster than reading them by properties.
    pub(super) fn take_plain_moves(&mut self, text: &mut &str) {
        if !self.node.is_empty() || self.leading.as_ref().is_some_and(|nodes| !nodes.is_empty()) {
            return;
        }
        let (builder, mut rest) = (self.builder(), text.as_bytes());
        while let &[b';', name @ (b'B' | b'W'), b'[', x, y, b']', b';' | b'(' | b')', ..] = rest
            && let Some(point) =
                Point::from_top(i32::from(x) - i32::from(b'a'), i32::from(y) - i32::from(b'a'))
            && builder.continue_with(if name == b'B' { Color::Black } else { Color::White }, point)
        {
            rest = &rest[";B[hh]".len()..];
        }
        if rest.len() < text.len() {
            (*text, self.leading) = (&text[text.len() - rest.len()..], None);
        }
    }

    pub(super) fn next_number(&mut self) -> usize {
        self.builder().tree.depth() + 1 + usize::from(self.node_has_move)
    }

    pub(super) fn take_property(&mut self, property: Property<'a>) -> Result<(), Failure<'a>> {
        let Property { name, value } = &property;
        let has_move = is_move(name);
        if !has_move {
            check(name, unescape(value).trim(), self.next_number()).map_err(|it| (it, *value))?;
        }
        // Some programs write a whole game in one node.
        if self.node_has_move && (has_move || is_set_up(name, value)) {
            self.end_node()?;
        }
        self.node_has_move |= has_move;
        self.node.push(property);
        Ok(())
    }

    /// One library for each set-up, of which some may be empty.
    pub fn finish(self) -> Vec<Library> {
        let is_wrapped_game = self.builders.len() == 2 && self.is_one_game();
        let mut libraries: Vec<_> = self.builders.into_iter().map(LibraryBuilder::finish).collect();
        if let [first, later @ ..] = &mut libraries[..]
            && !later.is_empty()
        {
            share_root(first, later, is_wrapped_game);
        }
        libraries.drain(..usize::from(is_wrapped_game));
        libraries
    }

    fn builder(&mut self) -> &mut LibraryBuilder {
        &mut self.builders[self.open.last().copied().unwrap_or(0)]
    }

    fn end_node(&mut self) -> Result<(), Failure<'a>> {
        if self.node.is_empty() {
            return Ok(());
        }
        let mut node = std::mem::take(&mut self.node);
        let has_move = std::mem::take(&mut self.node_has_move);
        let has_set_up = node.iter().any(|it| is_set_up(&it.name, it.value));
        if has_set_up {
            self.set_up(&node)?;
        }
        if self.leading.is_none() && !self.builder().has_moves {
            self.add_root_node(&mut node, has_move, has_set_up);
        } else if let (Some(leading), false) = (&mut self.leading, has_move) {
            leading.push(std::mem::take(&mut node));
        } else if !has_move {
            self.add_further_node(&node);
        }
        if has_move {
            self.add_move_node(&node)?;
        }
        node.clear();
        self.node = node;
        Ok(())
    }

    fn set_up(&mut self, node: &[Property<'a>]) -> Result<(), Failure<'a>> {
        let within = self.forks.len();
        if self.builder().has_moves || self.builder().within < within {
            let next = self.builder().followed(within);
            self.open.push(self.builders.len());
            self.builders.push(next);
        }
        if self.builders.len() > MOST_GAMES {
            return Err((Refusal::TooManyGames, node[0].value));
        }
        for mut earlier in self.leading.take().unwrap_or_default() {
            self.add_root_node(&mut earlier, false, false);
        }
        let is_later_library = self.open.len() > 1;
        for Property { name, value } in node.iter().filter(|it| is_set_up(&it.name, it.value)) {
            let (setup, points) = (&mut self.builder().setup, unescape(value));
            // A stone may take the place of one that was played.
            for name in is_later_library.then_some("AE").into_iter().chain([&**name]) {
                set_up(setup, name, points.trim()).map_err(|refusal| (refusal, *value))?;
            }
        }
        Ok(())
    }

    /// Adds a node that stands before the first move. If it holds that move itself, this takes
    /// only what describes the game out of it.
    fn add_root_node(&mut self, node: &mut Vec<Property>, has_move: bool, has_set_up: bool) {
        let (builder, mut unlisted_marks) = (self.builder(), 0);
        builder.root_nodes += 1;
        let is_first = builder.root_nodes == 1;
        builder.needs_node_break = !is_first;
        if has_set_up && !std::mem::replace(&mut builder.has_set_up_node, true) && !is_first {
            builder.annotate(Annotation::SgfMainNode);
        }
        node.retain(|property| {
            let name = &*property.name;
            let is_general = is_first && (name == "PL" || GAME_INFORMATION.contains(&name));
            let stays_with_move = has_move && !is_general;
            if !stays_with_move && !builder.describe(property) {
                unlisted_marks += builder.keep(property);
            }
            stays_with_move
        });
        self.unlisted_marks += unlisted_marks;
    }

    fn add_move_node(&mut self, node: &[Property<'a>]) -> Result<(), Failure<'a>> {
        for Property { name, value } in node.iter().filter(|it| is_move(&it.name)) {
            let (text, number) = (unescape(value), self.next_number());
            let step = step(text.trim()).map_err(|error| error.at(None, number, text.trim()));
            let color = color_named(name).unwrap_or(Color::Black);
            step.and_then(|step| self.builder().play(color, step)).map_err(|it| (it, *value))?;
        }
        if let Some(leading) = self.leading.take().filter(|nodes| !nodes.is_empty()) {
            for earlier in leading {
                self.keep(&earlier);
                self.builder().needs_node_break = true;
            }
            self.builder().annotate(Annotation::SgfMainNode);
        }
        if node.len() > 1 {
            self.keep(node);
        }
        Ok(())
    }

    /// Adds a node that says more about the latest position.
    fn add_further_node(&mut self, node: &[Property]) {
        self.builder().needs_node_break = true;
        self.keep(node);
    }

    fn add_empty_variation(&mut self, nodes: &[Vec<Property>]) {
        let builder = self.builder();
        (builder.is_more_than_a_game, builder.needs_node_break) = (true, false);
        builder.annotate(Annotation::SgfEmptyVariation);
        nodes.iter().for_each(|node| self.add_further_node(node));
    }

    fn keep(&mut self, node: &[Property]) {
        for property in node {
            self.unlisted_marks += self.builder().keep(property);
        }
    }
}

/// Gives the `later` libraries of a game tree what its root says about the game, or with
/// `shares_all` everything that the root holds.
fn share_root(first: &Library, later: &mut [Library], shares_all: bool) {
    let root = first.tree.root();
    let mut room = MOST_REPEATED_BYTES;
    let mut information: Vec<_> = root.properties().collect();
    information.retain(|(name, value)| {
        let size = name.len() + value.len();
        let is_shared = GAME_INFORMATION.contains(name) && size <= room;
        room -= if is_shared { size } else { 0 };
        is_shared
    });
    for library in later {
        let own = library.tree.root();
        let shared: Vec<_> = if shares_all && root.annotations().next().is_some() {
            root.annotations().chain([Annotation::SgfNodeBreak, Annotation::SgfMainNode]).collect()
        } else {
            let missing = information.iter().filter(|it| own.properties().all(|own| own.0 != it.0));
            missing.map(|&(name, value)| Annotation::Property { name, value }).collect()
        };
        library.tree.prepend_to_root(&shared);
    }
}
