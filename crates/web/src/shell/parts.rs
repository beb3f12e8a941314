//! The way to each screen's code. The build moves whatever only one of these functions can reach
//! into the file of its part, which is fetched when the function is first called.

use std::cell::RefCell;

use app::{
    navigation::ScreenKind,
    runtime::{Opener, Routed, opener},
};
use js_sys::{Function, Promise};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use crate::layout::view::{RenderFn, View, render_fn};

#[derive(Clone, Copy)]
pub struct ScreenCode {
    pub open: Opener,
    pub draw: RenderFn,
}

fn code<S: View + Routed>() -> ScreenCode {
    ScreenCode { open: opener::<S>(), draw: render_fn::<S>() }
}

macro_rules! at_hand {
    (first, $model:ty) => {
        Some(code::<$model>())
    };
    ($later:ident, $model:ty) => {
        None
    };
}

macro_rules! fetched {
    (first, $kind:ident, $model:ty) => {
        Some(code::<$model>())
    };
    ($part:ident, $kind:ident, $model:ty) => {{
        #[wasm_split($part, fallible)]
        fn $kind() -> Result<ScreenCode, SplitLoaderError> {
            Ok(code::<$model>())
        }
        $kind().await.ok()
    }};
}

macro_rules! parts {
    ($($kind:ident: $($model:ident)::+, in $part:ident ;)*) => {
        fn first(kind: ScreenKind) -> Option<ScreenCode> {
            match kind { $(ScreenKind::$kind => at_hand!($part, app::$($model)::+),)* }
        }

        #[allow(non_snake_case, reason = "the splitter needs a name for each, and has the kind's")]
        async fn fetch(kind: ScreenKind) -> Option<ScreenCode> {
            match kind { $(ScreenKind::$kind => fetched!($part, $kind, app::$($model)::+),)* }
        }
    };
}

app::screens!(parts);

pub struct Parts {
    loaded: RefCell<Vec<(ScreenKind, ScreenCode)>>,
    /// Promises whether they could be loaded.
    add_styles: Function,
}

impl Parts {
    pub fn new(add_styles: Function) -> Self {
        Self { loaded: RefCell::default(), add_styles }
    }

    /// `None` until it has been loaded.
    pub fn get(&self, kind: ScreenKind) -> Option<ScreenCode> {
        first(kind).or_else(|| self.loaded.borrow().iter().find(|it| it.0 == kind).map(|it| it.1))
    }

    /// The styles of all later parts, and of 大字高对比.
    pub fn load_styles(&self) -> Option<Promise> {
        self.add_styles.call0(&JsValue::NULL).ok().map(JsCast::unchecked_into)
    }

    /// A failure is not remembered, so this can be tried again.
    pub async fn load(&self, kind: ScreenKind) -> Option<ScreenCode> {
        let styles = self.load_styles()?;
        let code = fetch(kind).await?;
        JsFuture::from(styles).await.ok().filter(JsValue::is_truthy)?;
        self.loaded.borrow_mut().push((kind, code));
        Some(code)
    }
}
