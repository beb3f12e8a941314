//! 棋谱: the list of games and studies, importing and sharing.

mod game_list;
mod import;
mod save_picture;
mod screen;
mod share;

pub(crate) use self::import::{assumed_rule, review};
pub use self::{
    game_list::{Ending, Filter, GameList, OpponentFilter},
    import::{Import, ImportMsg, ImportState},
    save_picture::{PictureFormat, SavePictureDialog, SavePictureMsg},
    screen::{RecordsMsg, RecordsScreen},
    share::{ShareDialog, ShareFallback, ShareMsg, ShareStatus},
};
