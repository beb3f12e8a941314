//! The words of the settings, backups and confirmations.

pub use crate::text::*;

texts! {
    CLEAR_TALLY_ASK: "所有胜负计数将归零，无法撤销。棋谱会保留。", "Every count goes back to zero, for good. Your game records stay.";
    RESTART_ASK: "这一局还没下完，不计入战绩。满十手的会留在棋谱里。", "This game is not over, and will not count in your results. If it has ten moves or more, it stays under Records.";
    PACE: "电脑出牌节奏", "Pace";
    INSTANT: "即时", "Instant";
    BRISK: "较快", "Brisk";
    LIFELIKE: "真实", "Lifelike";
    PACE_NOTE: "较快 1–2 秒，真实 2–5 秒，棋力不变。", "The computer takes 1–2 s a move at Brisk and 2–5 s at Lifelike, at the same strength.";
    LARGE_PRINT: "大字高对比", "Large text, high contrast";
    THEME: "外观", "Theme";
    AS_SYSTEM: "跟随系统", "System";
    LIGHT: "浅色", "Light";
    DARK: "深色", "Dark";
    SOUND: "声音", "Sound";
    WARN_OF_THREATS: "威胁提醒", "Outline threats";
    WARN_WHOM: "提醒谁", "For";
    BOTH_SIDES: "双方", "Both";
    LANGUAGE_CHOICE: "语言", "Language";
    CHINESE: "中文", "中文";

    REMOVE: "移除", "Remove";
    REMOVE_PUZZLE_ASK: "它会离开「我的漏着」，再复盘那一局也不会回来。棋谱不变。", "It leaves this group, and reviewing its game will not bring it back. The record stays.";

    REMOVE_FROM_SET_ASK: "它的标题和说明会一起删除，无法找回。", "Its title and note go with it, and cannot be brought back.";
    DELETE_SET: "删除题集", "Delete set";
    DELETE_SET_ASK: "题目和做题进度会一起删除，无法找回。发出去的链接照样能用。", "Its puzzles and your progress go for good. Links that were sent will still work.";

    DELETE_GAME: "删除棋谱", "Delete record";
    DELETE_ASK: "删除后无法找回，战绩不变。", "It cannot be brought back. Your results stay as they are.";
    DELETE_STUDY: "删除摆棋", "Delete study";
    DELETE_STUDY_ASK: "它的变化和笔记会一起删除，无法找回。", "Its variations and notes go with it, and cannot be brought back.";

    DELETE_MOVES_ASK: "共 {0} 手会被删除。", "{0} move{0s} will be deleted.";
    DELETE_NOTES_ASK: "共 {0} 手、{1} 处笔记或标记会被删除。", "{0} move{0s} and {1} note{1s} will be deleted.";
    CHANGE_STONES: "改哪一份？", "Which study?";
    CHANGE_STONES_ASK: "摆下一题，请另起一份，这一份会原样留着。只是改错，就改这一份。", "For the next problem, begin a new study, and this one stays as it is. To fix a mistake, change this one. ";
    MOVES_BECOME_STONES: "改这一份的话，走过的着法会变成摆好的棋子，不再有先后顺序。", "Changing this one turns its moves into set-up stones, which have no order.";
    CHANGE_THIS_STUDY: "改这一份", "Change this one";
    BEGIN_NEW_STUDY: "另起一份", "Begin a new one";

    BACK_UP: "备份", "Back up";
    RESTORE: "恢复", "Restore";
    BACKUP_NOTE: "棋局、战绩和练习进度只存在这个浏览器里。浏览器可能清除网站数据（Safari 在七天未访问后会清除）。", "Games, results and practice live in this browser only. Browsers can clear a site's data (Safari does after seven days without a visit). ";
    INSTALLING_HELPS: "把本页安装到主屏幕有助于保留。", "Installing this page helps.";
    INSTALLS_EMPTY: "添加到主屏幕有助于保留，但那里的数据是空的：请先在这里备份，再到那里恢复。", "Adding this page to the home screen helps, but it starts empty there: back up here first, and restore there.";
    BACKUPS: "备份与恢复", "Back up and restore";
    WORKING: "请稍等…", "One moment…";
    PASTE_BACKUP: "粘贴备份", "Paste a backup";
    BACKUP_TEXT: "备份的文字", "The backup's text";
    BACKUP_FIELD: "也可以把备份的文字粘贴到这里", "Or paste a backup's text here";
    RESTORE_PASTED: "导入粘贴的文字", "Use the pasted text";
    BACKUP_AS_TEXT: "微信里不能下载文件，请复制这段文字存好。点右上角「…」，选「在浏览器打开」，再到那里粘贴恢复，以后就能下载备份。", "WeChat cannot download files, so copy this text and keep it. To get files, tap “…” at the top right, open this page in a browser, and paste the text there.";
    COPY: "复制", "Copy";
    BACKUP_SAVED: "备份已下载。", "The backup was downloaded.";
    BACKUP_PARTIAL: "读不到浏览器的存储，所以只含这次打开页面后的内容。", "Storage cannot be read, so it holds only this visit.";
    BACKUP_FAILED: "读不到浏览器的存储，无法备份。", "This browser's storage cannot be read, so there is no backup.";
    TOO_MUCH_TO_BACK_UP: "数据超过 200 MB，这样的备份无法恢复，所以没有备份。请先把最大的棋库保存为 SGF，再从「棋谱」里删除。", "No backup was made, because one of over 200 MB could not be restored. First save your largest libraries as SGF, and delete them under Records.";
    RESTORED: "已恢复，并与这里原有的数据合并。", "Restored, and merged with what was here.";
    MERGED: "新增棋谱 {0} 局、战绩 {1} 条、练习记录 {2} 条；设置已换成备份里的。", "Added {0} record{0s}, {1} result{1s} and {2} puzzle mark{2s}. The settings are now the backup's.";
    STUDIES_MERGED: "新增或更新了 {0} 份摆棋，在「棋谱」里。", "Studies added or updated under Records: {0}.";
    SETS_MERGED: "新增或更新了 {0} 份题集，在「练习」里。", "Puzzle sets added or updated under Practice: {0}.";
    GAME_RESUMED: "备份里没下完的一局（{0}）：在大厅点「{1}」接着下。", "The backup's unfinished game ({0}) is under “{1}” in the lobby.";
    GAME_RECORDED: "备份里没下完的一局（{0}）：已放进「棋谱」，可以打开后用「从这里再下」继续。", "The backup's unfinished game ({0}) is under Records, where you can open it and play on.";
    GAME_KNOWN: "备份里没下完的一局（{0}）：这里已经有它的全部着法。", "The backup's unfinished game ({0}) was here already, with all its moves.";
    GAME_STAYS: "这里没下完的一局（{0}）：仍在大厅的「{1}」。", "The unfinished game here ({0}) is still under “{1}” in the lobby.";
    GAME_FINISHED: "这里没下完的那一局，在备份里已经下完（{0}）：现在在「棋谱」里。", "The game that was unfinished here is finished in the backup ({0}), and is now under Records.";
    BACKUP_TOO_LARGE: "文件超过 200 MB，不会是备份，没有做任何改动。", "The file is over 200 MB, which no backup is. Nothing was changed.";
    BACKUP_UNREADABLE: "读不到这个文件，没有做任何改动。", "The file cannot be read. Nothing was changed.";
    RESTORE_FAILED: "浏览器的存储被禁用或已满，没有恢复任何内容。", "This browser's storage is blocked or full. Nothing was restored.";
    NOT_A_BACKUP: "这不是完整的五子棋备份文件，没有做任何改动。", "This is not a complete Gomoku backup. Nothing was changed.";
    BACKUP_NEWER: "这份备份来自更新的版本，没有做任何改动。", "This backup is from a newer version. Nothing was changed.";
    BACKUP_DAMAGED: "备份中的 {0} 已损坏，没有做任何改动。", "{0} in this backup is damaged. Nothing was changed.";
}
