//! Saving, backups, and what can go wrong with them.

texts! {
    GOT_IT: "知道了", "OK";
    CANNOT_SAVE: "浏览器的存储被禁用或已满，无法保存。仍然可以下棋，想留下的话，请在关掉页面前到「设置」里备份。", "This browser's storage is blocked or full, so nothing can be saved. You can still play, and back up in Settings before you leave.";
    NEWER_DATA: "有些数据来自更新的版本，已原样保留；在这个版本里，未下完的棋可能无法保存。", "Some data is from a newer version and was left as it is. This version may not save unfinished games.";
    COULD_NOT_READ: "{0}已损坏，无法读取。原文已另存在备份里，其余数据不受影响。", "{0} could not be read. The raw text is kept in your backup, and everything else is intact.";
    THE_SAVED_GAME: "保存的棋局", "The saved game";
    A_RECORD: "一份棋谱", "A game record";
    A_SETTING: "一项设置", "A setting";
    A_PUZZLE: "一道漏着题", "One of your puzzles";
    CAUGHT_UP: "另一个标签页改动了棋局，这里已同步。", "Another tab changed the game, and this one has caught up.";
    BACK_UP: "备份", "Back up";
    RESTORE: "恢复", "Restore";
    BACKUP_NOTE: "棋局、战绩和练习进度只存在这个浏览器里。浏览器可能清除网站数据（Safari 在七天未访问后会清除），把本页安装到主屏幕有助于保留。", "Games, results and practice live in this browser only. Browsers can clear a site's data (Safari does after seven days without a visit); installing this page helps.";
    BACKUP_SAVED: "备份已下载。", "The backup was downloaded.";
    BACKUP_PARTIAL: "备份已下载。读不到浏览器的存储，所以只含这次打开页面后的内容。", "The backup was downloaded. Storage cannot be read, so it holds only this visit.";
    BACKUP_FAILED: "读不到浏览器的存储，无法备份。", "This browser's storage cannot be read, so there is no backup.";
    RESTORED: "已恢复，并与这里原有的数据合并。", "Restored, and merged with what was here.";
    RESTORE_FAILED: "浏览器的存储被禁用或已满，没有恢复任何内容。", "This browser's storage is blocked or full. Nothing was restored.";
    NOT_A_BACKUP: "这不是完整的五子棋备份文件，没有做任何改动。", "This is not a complete Gomoku backup. Nothing was changed.";
    BACKUP_NEWER: "这份备份来自更新的版本，没有做任何改动。", "This backup is from a newer version. Nothing was changed.";
    BACKUP_DAMAGED: "备份中的 {0} 已损坏，没有做任何改动。", "{0} in this backup is damaged. Nothing was changed.";
}
