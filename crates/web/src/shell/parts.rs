//! The way to each screen's code. The build moves whatever only one of these functions can reach
//! into the file of its part, which is fetched when the function is first called.

use std::cell::RefCell;

use js_sys::{Function, Promise};
use play::{Kind, Opener};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use wasm_split_helpers::{SplitLoaderError, wasm_split};

use crate::views::{Drawer, View, drawer};

#[derive(Clone, Copy)]
pub struct Code {
    pub open: Opener,
    pub draw: Drawer,
}

fn code<S: View>() -> Code {
    Code { open: play::opener::<S>(), draw: drawer::<S>() }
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
        fn $kind() -> Result<Code, SplitLoaderError> {
            Ok(code::<$model>())
        }
        $kind().await.ok()
    }};
}

macro_rules! parts {
    ($($kind:ident: $($model:ident)::+, in $part:ident $(, at ($address:pat))?;)*) => {
        fn first(kind: Kind) -> Option<Code> {
            match kind { $(Kind::$kind => at_hand!($part, play::$($model)::+),)* }
        }

        #[allow(non_snake_case, reason = "the splitter needs a name for each, and has the kind's")]
        async fn fetch(kind: Kind) -> Option<Code> {
            match kind { $(Kind::$kind => fetched!($part, $kind, play::$($model)::+),)* }
        }
    };
}

play::screens!(parts);

pub struct Parts {
    loaded: RefCell<Vec<(Kind, Code)>>,
    /// Promises whether they could be loaded.
    add_styles: Function,
}

impl Parts {
    pub fn new(add_styles: Function) -> Self {
        Self { loaded: RefCell::default(), add_styles }
    }

    /// `None` until it has been loaded.
    pub fn get(&self, kind: Kind) -> Option<Code> {
        first(kind).or_else(|| self.loaded.borrow().iter().find(|it| it.0 == kind).map(|it| it.1))
    }

    /// A failure is not remembered, so this can be tried again.
    pub async fn load(&self, kind: Kind) -> Option<Code> {
        let styles: Promise = self.add_styles.call0(&JsValue::NULL).ok()?.unchecked_into();
        let code = fetch(kind).await?;
        JsFuture::from(styles).await.ok().filter(JsValue::is_truthy)?;
        self.loaded.borrow_mut().push((kind, code));
        Some(code)
    }
}
