//! The words that all features share, in Chinese and English. Each feature has a `text` module of
//! its own that adds to these. An entry without both languages does not compile.

#[macro_use]
mod bilingual;
mod common;
mod direction;
mod names;
mod openings;
mod refusal;
mod results;
mod shapes;
mod terms;

pub use self::{
    bilingual::{Text, language, set_language},
    common::*,
    direction::isolated,
    names::*,
    openings::*,
    refusal::{bad_link, cause, clipped, names, refusal},
    results::stated_result,
    shapes::{fork, shape, shapes},
    terms::term,
};
