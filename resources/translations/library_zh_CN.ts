<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Files</name>
    <message>
        <source>Games</source>
        <translation>棋谱</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>打开棋谱</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>粘贴的文本</translation>
    </message>
    <message>
        <source>These moves are here already.</source>
        <translation>这些着法已经有了。</translation>
    </message>
    <message>
        <source>The moves are added. Undo takes them back.</source>
        <translation>着法已加入，可以撤销。</translation>
    </message>
    <message>
        <source>That study is open in another window.</source>
        <translation>该研究已在另一个窗口中打开。</translation>
    </message>
    <message>
        <source>Your edited version is in Past games, under Deleted.</source>
        <translation>你编辑过的版本在“历史对局”的“已删除”中。</translation>
    </message>
    <message>
        <source>“{name}” has changed on disk, and you have edits that are not in it. If you take the file, your version is kept in Past games, under Deleted.</source>
        <translation>磁盘上的“{name}”已被改动，而你还有未写入其中的修改。如果采用文件，你的版本会保留在“历史对局”的“已删除”中。</translation>
    </message>
    <message>
        <source>The file has changed</source>
        <translation>文件已被改动</translation>
    </message>
    <message>
        <source>&amp;Take the file</source>
        <translation>采用文件(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Keep my edits</source>
        <translation>保留我的修改(&amp;K)</translation>
    </message>
    <message>
        <source>That game is no longer stored.</source>
        <translation>该对局已不存在。</translation>
    </message>
    <message>
        <source>That game is open in another window.</source>
        <translation>该对局已在另一个窗口中打开。</translation>
    </message>
    <message>
        <source>There is no game to paste. Copy its moves first.</source>
        <translation>剪贴板里没有棋谱，请先复制着法。</translation>
    </message>
    <message>
        <source>Open up to move {move}</source>
        <translation>打开前{move}手</translation>
    </message>
    <message>
        <source>Move list</source>
        <translation>着法列表</translation>
    </message>
    <message>
        <source>Save a picture of the board</source>
        <translation>保存棋盘图片</translation>
    </message>
    <message>
        <source>The printer could not be used.</source>
        <translation>无法使用这台打印机。</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>已发送到打印机。</translation>
    </message>
    <message>
        <source>Save as &amp;SGF…</source>
        <translation>改存为SGF(&amp;S)…</translation>
    </message>
    <message>
        <source>Save &amp;anyway</source>
        <translation>仍然保存(&amp;A)</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>另存为</translation>
    </message>
    <message>
        <source>The moves and a picture are copied.</source>
        <translation>已复制棋谱和图片。</translation>
    </message>
    <message>
        <source>Export the games</source>
        <translation>导出对局</translation>
    </message>
    <message>
        <source>Save “{name}”?</source>
        <translation>要保存“{name}”吗？</translation>
    </message>
    <message>
        <source>Choose another &amp;name…</source>
        <translation>换个名称(&amp;N)…</translation>
    </message>
    <message>
        <source>Saved as “{name}”.</source>
        <translation>已保存为“{name}”。</translation>
    </message>
    <message>
        <source>“{name}” was not opened.</source>
        <translation>无法打开“{name}”。</translation>
    </message>
    <message>
        <source>The text was not opened.</source>
        <translation>无法打开这段文字。</translation>
    </message>
    <message>
        <source>The file is not there. It may have been moved.</source>
        <translation>找不到这个文件，它可能已被移走。</translation>
    </message>
    <message>
        <source>It cannot be read ({text}).</source>
        <translation>无法读取（{text}）。</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>内容是空的。</translation>
    </message>
    <message>
        <source>It is a game of Go: it has {text}.</source>
        <translation>这是围棋棋谱，其中有{text}。</translation>
    </message>
    <message>
        <source>It is another kind of game: it has {text}.</source>
        <translation>这是其他棋类的棋谱，其中有{text}。</translation>
    </message>
    <message>
        <source>Its board is {text}, but a board has 3 to 32 rows and columns.</source>
        <translation>棋盘大小是{text}，但行数和列数都必须在3到32之间。</translation>
    </message>
    <message>
        <source>Its win length is {text}, but that must be from 3 up to the longer side.</source>
        <translation>获胜所需的子数是{text}，但它至少应为3，且不能超过棋盘的长边。</translation>
    </message>
    <message>
        <source>It has a setting that makes no sense: {text}.</source>
        <translation>其中有一项设置无法理解：{text}。</translation>
    </message>
    <message>
        <source>Game {number} was not opened.</source>
        <translation>未能打开第{number}局。</translation>
    </message>
    <message>
        <source>The rules were not changed, as the game does not fit them.</source>
        <translation>本局不符合所选规则，规则未更改。</translation>
    </message>
    <message>
        <source>It is larger than the limit of 100 MB.</source>
        <translation>大小超过了100 MB的上限。</translation>
    </message>
    <message>
        <source>It is not a game. Tictac opens SGF, psq, RenLib, PlayOK text, and moves like h8 i9.</source>
        <translation>这不是棋谱。Tictac可以打开SGF、psq、RenLib、PlayOK文本，以及h8 i9这样的着法。</translation>
    </message>
    <message>
        <source>It has more than the limit of 1,000,000 games.</source>
        <translation>其中的对局超过了1,000,000局的上限。</translation>
    </message>
    <message>
        <source>It has more than the limit of 3,000,000 nodes.</source>
        <translation>其中的节点超过了3,000,000个的上限。</translation>
    </message>
    <message>
        <source>It has more than the limit of 10,000 values in a node or 5,000,000 in a game.</source>
        <translation>它超出了上限：每个节点10,000个值，每局5,000,000个值。</translation>
    </message>
    <message>
        <source>A row of its diagram cannot be read, or one is missing: “{text}”.</source>
        <translation>棋图中有一行无法读取，或缺了一行：“{text}”。</translation>
    </message>
    <message>
        <source>Move {move} is past the limit of 4,000 moves in one line.</source>
        <translation>第{move}手超过了单个变化4,000手的上限。</translation>
    </message>
    <message>
        <source>Its XML declares entities, which no game record needs.</source>
        <translation>其中的XML声明了实体，而棋谱用不到实体。</translation>
    </message>
    <message>
        <source>The games in it go only up to number {text}.</source>
        <translation>其中只有{text}局。</translation>
    </message>
    <message>
        <source>The link does not hold the moves. Copy the game’s text instead.</source>
        <translation>链接中不含着法，请改为复制棋谱文本。</translation>
    </message>
    <message>
        <source>Its digits look like columns, which only a game of Drop four has.</source>
        <translation>其中的数字像是列号，只有重力四子棋才这样记谱。</translation>
    </message>
    <message>
        <source>Its win length is {text}, but Renju and Caro need five.</source>
        <translation>获胜所需的子数是{text}，但连珠和Caro必须是五子。</translation>
    </message>
    <message>
        <source>A mark that is set up before move {move} cannot stand there ({text}).</source>
        <translation>第{move}手之前摆放的棋子不能放在那里（{text}）。</translation>
    </message>
    <message>
        <source>Move {move} ({text}) is off the {board} board that was assumed. For a move list, start a game on the right board and try again.</source>
        <translation>第{move}手（{text}）超出了推定的{board}棋盘。如果是着法列表，请先在合适的棋盘上开一局，再试一次。</translation>
    </message>
    <message>
        <source>Move {move} ({text}) has no mark below it, but marks fall in this game.</source>
        <translation>第{move}手（{text}）下方没有棋子，而本局的棋子会下落。</translation>
    </message>
    <message>
        <source>Move {move} is in column {text}, which is full.</source>
        <translation>第{move}手下在第{text}列，但该列已满。</translation>
    </message>
    <message>
        <source>The Swap2 opening goes wrong at move {move} ({text}).</source>
        <translation>Swap2开局在第{move}手（{text}）处有误。</translation>
    </message>
    <message>
        <source>At move {move}, the same side moves twice in a row.</source>
        <translation>到第{move}手时，同一方连下了两手。</translation>
    </message>
    <message>
        <source>Move {move} ({text}) is off the board.</source>
        <translation>第{move}手（{text}）在棋盘之外。</translation>
    </message>
    <message>
        <source>Move {move} ({text}) is on a square that is taken.</source>
        <translation>第{move}手（{text}）下在了已有棋子的位置。</translation>
    </message>
    <message>
        <source>Move {move} ({text}) comes after the game is over.</source>
        <translation>第{move}手（{text}）下在对局结束之后。</translation>
    </message>
    <message>
        <source>Move {move} cannot be read: “{text}” is not a square.</source>
        <translation>第{move}手无法识别：“{text}”不是坐标。</translation>
    </message>
    <message>
        <source>The number {text} before move {move} is out of step. A move may be missing.</source>
        <translation>第{move}手前面的序号{text}对不上，可能漏了着法。</translation>
    </message>
    <message>
        <source>It is cut short at move {move}.</source>
        <translation>棋谱不完整，在第{move}手处中断了。</translation>
    </message>
    <message>
        <source>It is damaged at move {move}, near “{text}”.</source>
        <translation>棋谱在第{move}手处损坏，位于“{text}”附近。</translation>
    </message>
    <message>
        <source>A move list names no board, so this opened as {rules}.</source>
        <translation>着法列表没有写明棋盘，已按“{rules}”打开。</translation>
    </message>
    <message>
        <source>Game {number} cannot be opened. {cause}</source>
        <translation>第{number}局无法打开。{cause}</translation>
    </message>
    <message>
        <source>Branches that end early because of a fault: {number}. {cause}</source>
        <translation>有{number}个分支因错误而提前结束。{cause}</translation>
    </message>
    <message>
        <source>In a variation, one side moves twice in a row at move {number}.</source>
        <translation>在某个变化的第{number}手，同一方连下了两手。</translation>
    </message>
    <message>
        <source>The game ends at move {number}. The moves after it are kept, but not shown.</source>
        <translation>对局在第{number}手结束。之后的着法会保留，但不显示。</translation>
    </message>
    <message>
        <source>Black’s foul at move {number} ends the game. To see the moves after it, change the rules.</source>
        <translation>黑棋第{number}手是禁手，对局到此结束。要查看之后的着法，请更改规则。</translation>
    </message>
    <message>
        <source>It has a komi, {text}, so it may be a game of Go.</source>
        <translation>棋谱中有贴目（{text}），可能是围棋对局。</translation>
    </message>
    <message>
        <source>Its {number} lines were read as one game. If they are several, end each with a result, such as 1-0.</source>
        <translation>这{number}行被读作同一局。如果是多局，请在每局末尾加上结果，例如1-0。</translation>
    </message>
    <message>
        <source>It has a column 0, so its columns count from 0.</source>
        <translation>其中有第0列，所以列号从0算起。</translation>
    </message>
    <message>
        <source>Its numbers were read as steps from the centre, as in Gomocup’s openings.</source>
        <translation>其中的数字按Gomocup开局的写法，读作相对棋盘中心的偏移。</translation>
    </message>
    <message>
        <source>There is also text outside the game: “{text}”.</source>
        <translation>棋局之外还有文字：“{text}”。</translation>
    </message>
    <message>
        <source>The size of the board</source>
        <translation>棋盘大小</translation>
    </message>
    <message>
        <source>The rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Which marks were set up</source>
        <translation>哪些棋子是预先摆放的</translation>
    </message>
    <message>
        <source>The moves from a pass or an uneven set-up on</source>
        <translation>停一手或不对等摆棋之后的着法</translation>
    </message>
    <message>
        <source>The variations</source>
        <translation>变化</translation>
    </message>
    <message>
        <source>The comments</source>
        <translation>注释</translation>
    </message>
    <message>
        <source>Markup, and details such as the event and the date</source>
        <translation>标记，以及赛事、日期等信息</translation>
    </message>
    <message>
        <source>The choices of the Swap2 opening</source>
        <translation>Swap2开局中的选择</translation>
    </message>
    <message>
        <source>The clock</source>
        <translation>计时</translation>
    </message>
    <message>
        <source>The time of each move</source>
        <translation>每手用时</translation>
    </message>
    <message>
        <source>The result, which the board does not show</source>
        <translation>棋盘上看不出的对局结果</translation>
    </message>
    <message>
        <source>Every chapter but the open one</source>
        <translation>当前章节以外的所有章节</translation>
    </message>
    <message>
        <source>It was played under the rule “{text}”, which Tictac does not apply.</source>
        <translation>本局采用“{text}”规则，Tictac不执行这种规则。</translation>
    </message>
    <message>
        <source>Play goes on past a longer line, so only a line of the exact length wins.</source>
        <translation>出现长连后对局仍在继续，因此按长连不算赢处理。</translation>
    </message>
    <message>
        <source>The record gives the result as “{text}”.</source>
        <translation>棋谱记载的结果是“{text}”。</translation>
    </message>
    <message>
        <source>The record names “{text}”, without saying who moved first.</source>
        <translation>棋谱记载的棋手是“{text}”，但没有写明谁先下。</translation>
    </message>
    <message>
        <source>This was not read as moves: “{text}”.</source>
        <translation>以下内容没有当作着法读取：“{text}”。</translation>
    </message>
    <message>
        <source>The win length of {count}</source>
        <translation>连{count}子获胜的规则</translation>
    </message>
    <message>
        <source>The players’ names</source>
        <translation>棋手的名字</translation>
    </message>
    <message>
        <source>The games that cannot be opened</source>
        <translation>无法打开的棋局</translation>
    </message>
    <message>
        <source>The moves after a fault</source>
        <translation>出错之后的着法</translation>
    </message>
    <message>
        <source>Text that was not read as part of a game</source>
        <translation>未作为棋局内容读取的文字</translation>
    </message>
    <message>
        <source>Bytes that could not be read as text</source>
        <translation>无法读作文字的字节</translation>
    </message>
    <message>
        <source>These fields: {names}</source>
        <translation>这些字段：{names}</translation>
    </message>
    <message>
        <source>A Piskvork file cannot hold all of this game. It would lose:</source>
        <translation>Piskvork文件无法完整保存本局，以下内容会丢失：</translation>
    </message>
    <message>
        <source>A move list cannot hold all of this game. It would lose:</source>
        <translation>着法列表无法完整保存本局，以下内容会丢失：</translation>
    </message>
    <message>
        <source>Not all of the original can be saved. It would lose:</source>
        <translation>无法完整保存原有内容，将会丢失：</translation>
    </message>
    <message>
        <source>“{name}” has changed on disk since it was opened. Saving replaces those changes.</source>
        <translation>“{name}”在打开之后已在磁盘上被改动。保存会覆盖这些改动。</translation>
    </message>
    <message>
        <source>“{name}” holds {count} games. Saving replaces all of them.</source>
        <translation>“{name}”中有{count}局棋。保存会将它们全部覆盖。</translation>
    </message>
    <message>
        <source>Saving “{name}”…</source>
        <translation>正在保存“{name}”…</translation>
    </message>
    <message>
        <source>“{name}” was not saved.</source>
        <translation>“{name}”未能保存。</translation>
    </message>
    <message>
        <source>“{name}” was not saved, as the disk is full.</source>
        <translation>磁盘已满，“{name}”没有保存。</translation>
    </message>
    <message>
        <source>“{name}” was not saved, as the file or its folder is read-only.</source>
        <translation>文件或所在文件夹是只读的，“{name}”没有保存。</translation>
    </message>
    <message>
        <source>“{name}” was not saved ({reason}).</source>
        <translation>“{name}”没有保存（{reason}）。</translation>
    </message>
    <message>
        <source>&amp;Folder:</source>
        <translation>文件夹(&amp;F)：</translation>
    </message>
    <message>
        <source>&amp;Type:</source>
        <translation>文件类型(&amp;T)：</translation>
    </message>
    <message>
        <source>Reading a large file…</source>
        <translation>正在读取较大的文件…</translation>
    </message>
</context>
<context>
    <name>PastGames</name>
    <message>
        <source>Past games</source>
        <translation>历史对局</translation>
    </message>
    <message>
        <source>Search by name, board or rule</source>
        <translation>按名字、棋盘或规则搜索</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>打开(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>复盘(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>恢复(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Delete for good…</source>
        <translation>永久删除(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>Save all that is listed as one SGF file</source>
        <translation>把列出的全部内容保存为一个SGF文件</translation>
    </message>
    <message>
        <source>The games that you play will be listed here.</source>
        <translation>你下过的棋会列在这里。</translation>
    </message>
    <message>
        <source>The files that you open will be listed here, as studies.</source>
        <translation>你打开的文件会作为研究列在这里。</translation>
    </message>
    <message>
        <source>What you delete is kept here for 30 days.</source>
        <translation>删除的内容会在这里保留30天。</translation>
    </message>
    <message>
        <source>Nothing matches the search.</source>
        <translation>没有符合搜索条件的内容。</translation>
    </message>
    <message>
        <source>Moved to Deleted, to be kept there for 30 days: {count}.</source>
        <translation>已将{count}项移到“已删除”，保留30天。</translation>
    </message>
    <message>
        <source>Restored {count} to Games or Studies.</source>
        <translation>已将{count}项恢复到“对局”或“研究”。</translation>
    </message>
    <message>
        <source>Deleted {count} for good.</source>
        <translation>已永久删除{count}项。</translation>
    </message>
    <message>
        <source>Delete this for good? It cannot be brought back.</source>
        <translation>要永久删除这一项吗？删除后无法恢复。</translation>
    </message>
    <message>
        <source>Delete these {count} for good? They cannot be brought back.</source>
        <translation>要永久删除这{count}项吗？删除后无法恢复。</translation>
    </message>
    <message>
        <source>&amp;Games</source>
        <translation>对局(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Studies</source>
        <translation>研究(&amp;S)</translation>
    </message>
    <message>
        <source>Dele&amp;ted</source>
        <translation>已删除(&amp;T)</translation>
    </message>
</context>
<context>
    <name>Shelf</name>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>对局双方</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>手数</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Chapters</source>
        <translation>章节数</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>删除时间</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>对局</translation>
    </message>
    <message>
        <source>Study</source>
        <translation>研究</translation>
    </message>
    <message>
        <source>Untitled study</source>
        <translation>未命名的研究</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>和棋</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未下完</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>你赢了</translation>
    </message>
    <message>
        <source>{name} won</source>
        <translation>{name}获胜</translation>
    </message>
    <message>
        <source>{name} (edited)</source>
        <translation>{name}（已修改）</translation>
    </message>
</context>
<context>
    <name>StoreNotices</name>
    <message>
        <source>The file of your saved games was damaged. Games rescued: {count}. The old file is kept.</source>
        <translation>保存对局的文件已损坏，恢复了{count}局。原文件仍然保留。</translation>
    </message>
    <message>
        <source>Part of your saved games was damaged, and is left out. Games kept: {count}.</source>
        <translation>已保存的对局中有一部分已损坏，无法读取。其余{count}局完好。</translation>
    </message>
    <message>
        <source>Your saved games come from a newer Tictac and are left untouched. You can play, but these games will not be saved.</source>
        <translation>已保存的对局来自更新版本的Tictac，不会被改动。你可以照常下棋，但新的对局不会保存。</translation>
    </message>
    <message>
        <source>Games cannot be saved, as their folder cannot be written to. You can play on.</source>
        <translation>文件夹无法写入，对局暂时不能保存。你可以继续下棋。</translation>
    </message>
    <message>
        <source>Games cannot be saved, as the disk is full. You can play on.</source>
        <translation>磁盘已满，对局暂时不能保存。你可以继续下棋。</translation>
    </message>
    <message>
        <source>Another program has locked your saved games. You can play on, and your moves will be saved once the lock is gone.</source>
        <translation>另一个程序锁定了已保存的对局。你可以继续下棋，锁定解除后会自动保存。</translation>
    </message>
    <message>
        <source>Games are not saved</source>
        <translation>对局尚未保存</translation>
    </message>
    <message>
        <source>Your latest games are not saved yet. Close Tictac and lose them?</source>
        <translation>最近的对局还没有保存。要关闭Tictac并丢弃它们吗？</translation>
    </message>
    <message>
        <source>Close &amp;anyway</source>
        <translation>仍然关闭(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Keep playing</source>
        <translation>继续下棋(&amp;K)</translation>
    </message>
</context>
</TS>
