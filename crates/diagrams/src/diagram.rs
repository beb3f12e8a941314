//! A position as SVG. Everything is a filled or stroked shape with its own colour, so it prints
//! the same whatever a browser does about backgrounds and dark mode.

use rules::{Color, Line, Point, SIZE};

use crate::{
    text::{escaped, width, wrapped},
    viewport::{Viewport, WHOLE},
};

const CELL: i32 = 40;
const MARGIN: i32 = 24;
const CAPTION_SIZE: i32 = 22;
const CAPTION_LINE: i32 = 32;
/// A label is cut to so many characters, as on the page's board.
const LONGEST_LABEL: usize = 3;
const FONTS: &str = "Helvetica,Arial,PingFang SC,Microsoft YaHei,Noto Sans CJK SC,sans-serif";

const SHINE: &str = concat!(
    r##"<defs><radialGradient id="black" cx=".35" cy=".3" r=".75">"##,
    r##"<stop stop-color="#55585c"/><stop offset="1" stop-color="#101113"/></radialGradient>"##,
    r##"<radialGradient id="white" cx=".35" cy=".3" r=".75">"##,
    r##"<stop stop-color="#fff"/><stop offset="1" stop-color="#e2ddd2"/></radialGradient></defs>"##,
);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Wood,
    BlackAndWhite,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stone {
    pub point: Point,
    pub color: Color,
    /// 0 for none.
    pub number: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagram {
    pub stones: Vec<Stone>,
    /// A label on a stone stands in place of its number.
    pub labels: Vec<(Point, String)>,
    /// On wood, this stone's number is red.
    pub last: Option<Point>,
    pub viewport: Viewport,
    pub style: Style,
    pub caption: String,
}

impl Diagram {
    /// The whole board in black and white, with every move numbered.
    pub fn of(line: &Line) -> Self {
        let mut stones = Vec::<Stone>::new();
        for (point, color, number) in line.stones() {
            // Of two stones on one point, the first stays.
            if stones.iter().all(|it| it.point != point) {
                stones.push(Stone { point, color, number });
            }
        }
        let (labels, caption) = Default::default();
        Self { stones, labels, last: None, viewport: WHOLE, style: Style::BlackAndWhite, caption }
    }

    /// The part of the board that holds every stone and label.
    pub fn occupied_part(&self) -> Viewport {
        let labelled = self.labels.iter().map(|it| it.0);
        Viewport::around(self.stones.iter().map(|it| it.point).chain(labelled), 9)
    }

    /// The width and height of the SVG at a scale of 1.
    pub fn size(&self) -> [u16; 2] {
        let lines = self.caption_lines().len() as i32;
        let caption = if lines > 0 { lines * CAPTION_LINE + 10 } else { 0 };
        [side(self.viewport.columns), side(self.viewport.rows) + caption].map(|it| it as u16)
    }

    pub fn svg(&self, scale: u16) -> String {
        let ([width, height], (ground, ink)) = (self.size(), self.colors());
        let mut svg = format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{}" height="{}" font-family="{FONTS}" text-anchor="middle">"#,
            width * scale,
            height * scale,
        );
        if self.style == Style::Wood {
            svg += SHINE;
        }
        svg += &format!(r#"<rect width="{width}" height="{height}" fill="{ground}"/>"#);
        svg += &self.grid();
        svg += &self.coordinates();
        svg.extend(self.stones.iter().map(|stone| self.stone(stone)));
        svg.extend(self.labels.iter().map(|(point, label)| self.label(*point, label)));
        for (words, line) in self.caption_lines().into_iter().zip(0..) {
            let y = side(self.viewport.rows) + CAPTION_LINE * line + CAPTION_LINE / 2;
            svg += &text([i32::from(width) / 2, y], CAPTION_SIZE, ink, words);
        }
        svg + "</svg>"
    }

    /// The ground and the ink.
    fn colors(&self) -> (&'static str, &'static str) {
        match self.style {
            Style::Wood => ("#e6c084", "#4a3416"),
            Style::BlackAndWhite => ("#fff", "#000"),
        }
    }

    fn caption_lines(&self) -> Vec<&str> {
        wrapped(&self.caption, (side(self.viewport.columns) - MARGIN) * 10 / CAPTION_SIZE)
    }

    fn centre(&self, point: Point) -> [i32; 2] {
        [at(point.column() - self.viewport.left), at(point.row_from_top() - self.viewport.top)]
    }

    /// Where the board is cropped, its lines run on. Its own edges are thick.
    fn grid(&self) -> String {
        let (Viewport { left, top, columns, rows }, (_, ink)) = (self.viewport, self.colors());
        let is_edge = |line: i32| line == 0 || line == i32::from(SIZE) - 1;
        let overhang = |line| if is_edge(line) { 1 } else { CELL / 2 };
        let span =
            |first, count| (at(0) - overhang(first), at(count - 1) + overhang(first + count - 1));
        let ((x1, x2), (y1, y2)) = (span(left, columns), span(top, rows));
        let mut paths = [String::new(), String::new()];
        for column in 0..columns {
            paths[usize::from(is_edge(left + column))] += &format!("M{} {y1}V{y2}", at(column));
        }
        for row in 0..rows {
            paths[usize::from(is_edge(top + row))] += &format!("M{x1} {}H{x2}", at(row));
        }
        let mut svg = String::new();
        for (path, width) in paths.iter().zip(["1.4", "3"]).filter(|it| !it.0.is_empty()) {
            svg += &format!(r#"<path d="{path}" stroke="{ink}" stroke-width="{width}"/>"#);
        }
        let shown = (top..top + rows).flat_map(|row| self.viewport.row(row));
        for [x, y] in shown.filter(|it| Point::STARS.contains(it)).map(|it| self.centre(it)) {
            svg += &format!(r#"<circle cx="{x}" cy="{y}" r="4" fill="{ink}"/>"#);
        }
        svg
    }

    fn coordinates(&self) -> String {
        let (Viewport { left, top, columns, rows }, (_, ink)) = (self.viewport, self.colors());
        let letters = (0..columns).map(|column| {
            let letter = char::from(b'A' + (left + column) as u8).to_string();
            text([at(column), side(rows) - 13], 17, ink, &letter)
        });
        let number = |row: i32| (i32::from(SIZE) - top - row).to_string();
        letters.chain((0..rows).map(|row| text([13, at(row)], 17, ink, &number(row)))).collect()
    }

    fn stone(&self, &Stone { point, color, number }: &Stone) -> String {
        let [x, y] = self.centre(point);
        let [fill, rim, width, ink, red] = match (self.style, color) {
            (Style::Wood, Color::Black) => ["url(#black)", "#101113", "1", "#fff", "#ff8a78"],
            (Style::Wood, Color::White) => ["url(#white)", "#7d6a4c", "1", "#1c1c1c", "#c0231a"],
            (Style::BlackAndWhite, Color::Black) => ["#000", "#000", "2", "#fff", "#fff"],
            (Style::BlackAndWhite, Color::White) => ["#fff", "#000", "2", "#000", "#000"],
        };
        let mut svg = format!(
            r#"<circle cx="{x}" cy="{y}" r="18" fill="{fill}" stroke="{rim}" stroke-width="{width}"/>"#
        );
        if number > 0 && self.labels.iter().all(|label| label.0 != point) {
            let ink = if self.last == Some(point) { red } else { ink };
            svg += &on_point([x, y], ink, &number.to_string());
        }
        svg
    }

    fn label(&self, point: Point, label: &str) -> String {
        let label: String = label.trim().chars().take(LONGEST_LABEL).collect();
        let ([x, y], (ground, ink)) = (self.centre(point), self.colors());
        match self.stones.iter().find(|it| it.point == point).map(|it| it.color) {
            Some(Color::Black) => on_point([x, y], "#fff", &label),
            Some(Color::White) => on_point([x, y], "#000", &label),
            None => {
                let patch = format!(r#"<circle cx="{x}" cy="{y}" r="15" fill="{ground}"/>"#);
                patch + &on_point([x, y], ink, &label)
            }
        }
    }
}

fn at(line: i32) -> i32 {
    MARGIN + CELL / 2 + line * CELL
}

fn side(lines: i32) -> i32 {
    lines * CELL + 2 * MARGIN
}

fn text([x, y]: [i32; 2], size: i32, ink: &str, words: &str) -> String {
    let words = escaped(words);
    format!(r#"<text x="{x}" y="{y}" dy=".35em" font-size="{size}" fill="{ink}">{words}</text>"#)
}

/// As large as a stone has room for.
fn on_point(centre: [i32; 2], ink: &str, words: &str) -> String {
    let size = (320 / width(words).max(1)).min(23);
    format!(r#"<g font-weight="bold">{}</g>"#, text(centre, size, ink, words))
}
