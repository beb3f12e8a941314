use std::ops::Range;

use gloo_events::EventListener;
use web_sys::Element;
use yew::prelude::*;

/// A row's height in ems, as `records.css` sets it.
const ROW: f64 = 5.25;
/// Rows come and go by so many, and as many stand ready beyond either edge of the window.
const BLOCK: usize = 10;

#[derive(Properties, PartialEq)]
pub struct LongListProps {
    pub count: usize,
    /// The rows that `children` are.
    pub rows: Range<usize>,
    pub wants: Callback<Range<usize>>,
    pub children: Html,
}

/// A list of any length in the page's own scroll, of which only the rows near the window exist.
pub struct LongList {
    node: NodeRef,
    wanted: Range<usize>,
    _listeners: Vec<EventListener>,
}

impl LongList {
    fn in_sight(&self, count: usize) -> Option<Range<usize>> {
        let area = self.node.cast::<Element>()?.get_bounding_client_rect();
        let height = web_sys::window()?.inner_height().ok()?.as_f64()?;
        let rows = |pixels: f64| (pixels * count as f64 / area.height().max(1.0)) as usize;
        let first = (rows(-area.top()) / BLOCK).saturating_sub(1) * BLOCK;
        Some(first..first + rows(height).min(count).next_multiple_of(BLOCK) + 3 * BLOCK)
    }
}

impl Component for LongList {
    type Message = ();
    type Properties = LongListProps;

    fn create(context: &Context<Self>) -> Self {
        let listen = |name| {
            let link = context.link().clone();
            Some(EventListener::new(&web_sys::window()?.into(), name, move |_| {
                link.send_message(())
            }))
        };
        let _listeners = ["scroll", "resize"].into_iter().filter_map(listen).collect();
        Self { node: NodeRef::default(), wanted: 0..0, _listeners }
    }

    fn update(&mut self, context: &Context<Self>, (): ()) -> bool {
        if let Some(rows) = self.in_sight(context.props().count).filter(|it| *it != self.wanted) {
            self.wanted = rows.clone();
            context.props().wants.emit(rows);
        }
        false
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let LongListProps { count, rows, children, .. } = context.props();
        // The page allows no `style`, but a picture may be given a height.
        let room = |rows: usize| html! { <svg height={format!("{}em", rows as f64 * ROW)} aria-hidden="true" /> };
        html! {
            <div ref={&self.node} class="card long-list">
                {room(rows.start)}
                <ul class="rows">{children.clone()}</ul>
                {room(count.saturating_sub(rows.end))}
            </div>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        context.link().send_message(());
    }
}
