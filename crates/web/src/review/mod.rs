//! 复盘.

mod graph;
mod lesson;
mod lesson_text;
mod recap;
mod screen;
mod summary;
mod summary_text;
mod text;
mod timeline;
