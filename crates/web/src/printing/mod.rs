//! 打印: the pages of a handout or a record, and their preview.

mod answer_text;
mod pages;
mod screen;
mod text;
