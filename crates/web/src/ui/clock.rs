use gloo_timers::callback::Timeout;
use yew::prelude::*;

use crate::text;

/// Milliseconds since the page opened. Setting the system's clock does not move it.
pub fn ticks() -> u64 {
    web_sys::window().and_then(|window| window.performance()).map_or(0, |it| it.now() as u64)
}

/// The same from one move to the next, so that a move does not redraw the clock.
#[derive(Properties, PartialEq)]
pub struct ClockProps {
    /// The time used; while the clock runs, less the [`ticks`].
    pub ms: i64,
    pub runs: bool,
}

impl ClockProps {
    fn now(&self) -> u64 {
        (self.ms + if self.runs { ticks() as i64 } else { 0 }).max(0) as u64
    }
}

/// A component of its own, so that a passing second redraws nothing else.
pub struct Clock(Option<Timeout>);

impl Component for Clock {
    type Message = ();
    type Properties = ClockProps;

    fn create(_: &Context<Self>) -> Self {
        Self(None)
    }

    fn view(&self, context: &Context<Self>) -> Html {
        html! { <span class="clock">{text::duration(context.props().now())}</span> }
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        let (reading, link) = (context.props(), context.link().clone());
        let until_next_second = 1000 - (reading.now() % 1000) as u32;
        self.0 =
            reading.runs.then(|| Timeout::new(until_next_second, move || link.send_message(())));
    }
}
