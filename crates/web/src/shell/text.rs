//! The words of notices and loading.

pub use crate::text::*;

texts! {
    PLACED: "{0}下在 {1}", "{0} plays {1}";
    TAKEN: "{0} 已经有棋子了", "{0} is taken";
    NEW_GAME: "新的一局", "A new game";
    UNDONE: "已退回到第 {0} 手", "Back to move {0}";
    LOADING: "正在加载…", "Loading…";
    NOT_LOADED: "没能加载", "Not loaded";
    PART_NOT_LOADED: "这一部分没能加载，请检查网络后重试。棋局不受影响。", "This part could not be loaded. Check your connection and try again. Your games are safe.";

    GOT_IT: "知道了", "OK";
    CANNOT_SAVE: "浏览器的存储被禁用或已满，无法保存。仍然可以下棋，想留下的话，请在关掉页面前到「设置」里备份。", "This browser's storage is blocked or full, so nothing can be saved. You can still play, and back up in Settings before you leave.";
    NEWER_DATA: "这里的数据来自更新的版本，已原样保留。仍然可以下棋；请刷新页面，换到新版本。", "Your data is from a newer version and was left as it is. You can still play. Reload to get that version.";
    COULD_NOT_READ: "{0}已损坏，无法读取。原文已另存在备份里，其余数据不受影响。", "{0} could not be read. The raw text is kept in your backup, and everything else is intact.";
    THE_SAVED_GAME: "保存的棋局", "The saved game";
    A_RECORD: "一份棋谱", "A game record";
    A_SETTING: "一项设置", "A setting";
    A_STUDY: "一份摆棋", "A study";
    A_SET: "题集里的一处内容", "part of a puzzle set";
    A_PUZZLE: "一道漏着题", "One of your puzzles";
    CAUGHT_UP: "另一个标签页改动了棋局，这里已同步。", "Another tab changed the game, and this one has caught up.";
}
