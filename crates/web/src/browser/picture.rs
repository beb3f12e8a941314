//! A game as a picture of the numbered board.

use std::f64::consts::TAU;

use app::navigation::NumberedStone;
use rules::{Color, Point, SIZE};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use super::dom::document;

const CELL: f64 = 64.0;
const MARGIN: f64 = 84.0;
const LAST: f64 = MARGIN + 14.0 * CELL;
const SIDE: f64 = LAST + MARGIN;
const INK: &str = "#4a3416";

/// A PNG as a `data:` address, which WeChat can save from a long press where a blob's fails.
pub fn draw(stones: &[NumberedStone]) -> Result<String, JsValue> {
    let canvas: HtmlCanvasElement = document().create_element("canvas")?.unchecked_into();
    canvas.set_width(SIDE as u32);
    canvas.set_height(SIDE as u32);
    let pen: CanvasRenderingContext2d =
        canvas.get_context("2d")?.ok_or(JsValue::NULL)?.unchecked_into();
    pen.set_text_align("center");
    pen.set_text_baseline("middle");
    draw_board(&pen)?;
    for stone in stones {
        draw_stone(&pen, *stone, Some(stone) == stones.last())?;
    }
    canvas.to_data_url()
}

fn centre(point: Point) -> (f64, f64) {
    (MARGIN + CELL * f64::from(point.column()), MARGIN + CELL * f64::from(point.row_from_top()))
}

fn disc(pen: &CanvasRenderingContext2d, point: Point, radius: f64) -> Result<(), JsValue> {
    let (x, y) = centre(point);
    pen.begin_path();
    pen.arc(x, y, radius, 0.0, TAU)?;
    pen.fill();
    Ok(())
}

fn draw_board(pen: &CanvasRenderingContext2d) -> Result<(), JsValue> {
    pen.set_fill_style_str("#e6c084");
    pen.fill_rect(0.0, 0.0, SIDE, SIDE);
    pen.set_fill_style_str(INK);
    pen.set_font("24px sans-serif");
    for line in 0..SIZE {
        let at = MARGIN + CELL * f64::from(line);
        pen.fill_rect(MARGIN - 1.0, at - 1.0, LAST - MARGIN + 2.0, 2.0);
        pen.fill_rect(at - 1.0, MARGIN, 2.0, LAST - MARGIN);
        pen.fill_text(&char::from(b'A' + line).to_string(), at, SIDE - 28.0)?;
        pen.fill_text(&(SIZE - line).to_string(), 28.0, at)?;
    }
    Point::STARS.into_iter().try_for_each(|star| disc(pen, star, 6.0))
}

fn draw_stone(
    pen: &CanvasRenderingContext2d,
    (point, color, number): NumberedStone,
    is_last: bool,
) -> Result<(), JsValue> {
    let (x, y) = centre(point);
    let [light, dark, ink, red] = match color {
        Color::Black => ["#55585c", "#101113", "#ffffff", "#ff8a78"],
        Color::White => ["#ffffff", "#dcd7cb", "#1c1c1c", "#c0231a"],
    };
    let shine = pen.create_radial_gradient(x - 10.0, y - 12.0, 2.0, x, y, CELL / 2.0)?;
    shine.add_color_stop(0.0, light)?;
    shine.add_color_stop(1.0, dark)?;
    pen.save();
    pen.set_shadow_color("#0007");
    pen.set_shadow_blur(6.0);
    pen.set_shadow_offset_y(3.0);
    pen.set_fill_style_canvas_gradient(&shine);
    disc(pen, point, CELL * 0.46)?;
    pen.restore();
    if number == 0 {
        return Ok(());
    }
    pen.set_font("bold 26px sans-serif");
    pen.set_fill_style_str(if is_last { red } else { ink });
    pen.fill_text(&number.to_string(), x, y + 1.0)
}
