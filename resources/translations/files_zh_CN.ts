<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Files</name>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open re&amp;cent</source>
        <translation>最近打开(&amp;C)</translation>
    </message>
    <message>
        <source>Past &amp;games…</source>
        <translation>历史对局(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Save to a file…</source>
        <translation>保存为棋谱文件(&amp;S)…</translation>
    </message>
    <message>
        <source>Save a p&amp;icture…</source>
        <translation>保存为图片(&amp;I)…</translation>
    </message>
    <message>
        <source>Cop&amp;y the moves</source>
        <translation>复制着法(&amp;Y)</translation>
    </message>
    <message>
        <source>&amp;Paste a game</source>
        <translation>粘贴棋谱(&amp;P)</translation>
    </message>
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
        <source>&amp;Clear the list</source>
        <translation>清空列表(&amp;C)</translation>
    </message>
    <message>
        <source>No recent files</source>
        <translation>没有最近打开的文件</translation>
    </message>
    <message>
        <source>There is no game to paste. Copy its moves first.</source>
        <translation>剪贴板里没有棋谱，请先复制着法。</translation>
    </message>
    <message>
        <source>Open up to move {move}</source>
        <translation>打开前 {move} 手</translation>
    </message>
    <message>
        <source>The game is open. It does not count in the score.</source>
        <translation>棋谱已打开，本局不计入比分。</translation>
    </message>
    <message>
        <source>The moves are copied.</source>
        <translation>着法已复制。</translation>
    </message>
    <message>
        <source>The moves are copied, without the board’s size or rules.</source>
        <translation>着法已复制，但不含棋盘大小和规则。</translation>
    </message>
    <message>
        <source>SGF, which keeps everything</source>
        <translation>SGF，保留全部信息</translation>
    </message>
    <message>
        <source>Save the game</source>
        <translation>保存棋谱</translation>
    </message>
    <message>
        <source>Save a picture of the board</source>
        <translation>保存棋盘图片</translation>
    </message>
    <message>
        <source>Save as &amp;SGF…</source>
        <translation>改存为 SGF(&amp;S)…</translation>
    </message>
    <message>
        <source>Save &amp;anyway</source>
        <translation>仍然保存(&amp;A)</translation>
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
        <source>It is larger than the limit of 5 MB.</source>
        <translation>内容超过了 5 MB 的上限。</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>内容是空的。</translation>
    </message>
    <message>
        <source>It is not a game. Tictac opens SGF, psq, PlayOK text, and moves like h8 i9.</source>
        <translation>这不是棋谱。Tictac 能打开 SGF、psq、PlayOK 文本，以及 h8 i9 这样的着法。</translation>
    </message>
    <message>
        <source>It is a game of Go: it has {text}.</source>
        <translation>这是围棋棋谱，其中有 {text}。</translation>
    </message>
    <message>
        <source>It is another kind of game: it has {text}.</source>
        <translation>这是其他棋类的棋谱，其中有 {text}。</translation>
    </message>
    <message>
        <source>Its board is {text}, but a board has 3 to 32 rows and columns.</source>
        <translation>棋盘大小是 {text}，但行数和列数都必须在 3 到 32 之间。</translation>
    </message>
    <message>
        <source>Its win length is {text}, but that must be from 3 up to the longer side.</source>
        <translation>获胜所需的子数是 {text}，但它至少是 3，且不能超过棋盘的长边。</translation>
    </message>
    <message>
        <source>It has a setting that makes no sense: {text}.</source>
        <translation>其中有一项设置无法理解：{text}。</translation>
    </message>
    <message>
        <source>It has set-up stones ({text}) before move {move}. Tictac takes only moves.</source>
        <translation>第 {move} 手之前有摆子（{text}），Tictac 只能读取轮流下出的着法。</translation>
    </message>
    <message>
        <source>Move {move} is a pass, and this game has no passing.</source>
        <translation>第 {move} 手是停一手，而本游戏不能停着。</translation>
    </message>
    <message>
        <source>Move 1 is by O (White), but X (Black) always starts.</source>
        <translation>第 1 手是 O（白方）下的，但总是应由 X（黑方）先下。</translation>
    </message>
    <message>
        <source>At move {move}, the same side moves twice in a row.</source>
        <translation>到第 {move} 手时，同一方连下了两手。</translation>
    </message>
    <message>
        <source>Move {move} ({text}) is off the board.</source>
        <translation>第 {move} 手（{text}）在棋盘之外。</translation>
    </message>
    <message>
        <source>Move {move} ({text}) is on a square that is taken.</source>
        <translation>第 {move} 手（{text}）下在了已有棋子的位置。</translation>
    </message>
    <message>
        <source>Move {move} ({text}) comes after the game is over.</source>
        <translation>第 {move} 手（{text}）下在对局结束之后。</translation>
    </message>
    <message>
        <source>Move {move} cannot be read: “{text}” is not a square.</source>
        <translation>第 {move} 手无法识别：“{text}”不是坐标。</translation>
    </message>
    <message>
        <source>The number {text} before move {move} is out of step. A move may be missing.</source>
        <translation>第 {move} 手前面的序号 {text} 对不上，可能漏了着法。</translation>
    </message>
    <message>
        <source>It is cut short at move {move}.</source>
        <translation>棋谱不完整，在第 {move} 手处中断了。</translation>
    </message>
    <message>
        <source>It is damaged at move {move}, near “{text}”.</source>
        <translation>棋谱在第 {move} 手处损坏，位于“{text}”附近。</translation>
    </message>
    <message>
        <source>A move list names no board, so this opened as {rules}.</source>
        <translation>着法列表没有写明棋盘，已按“{rules}”打开。</translation>
    </message>
    <message>
        <source>There are several games; this is the first.</source>
        <translation>其中有多局棋，这是第一局。</translation>
    </message>
    <message>
        <source>The game has variations; this is the main line.</source>
        <translation>棋谱含有变化，这里显示的是主线。</translation>
    </message>
    <message>
        <source>It was played under the rule “{text}”, which Tictac does not apply.</source>
        <translation>本局采用“{text}”规则，Tictac 不执行这种规则。</translation>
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
        <translation>连 {count} 子获胜的规则</translation>
    </message>
    <message>
        <source>The rule that a longer line does not win</source>
        <translation>长连不算赢的规则</translation>
    </message>
    <message>
        <source>The players’ names</source>
        <translation>棋手的名字</translation>
    </message>
    <message>
        <source>The agreed draw</source>
        <translation>双方议定的平局</translation>
    </message>
    <message>
        <source>A Piskvork file cannot hold all of this game. It would lose:</source>
        <translation>Piskvork 文件无法完整保存这局棋，以下内容会丢失：</translation>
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
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>GameTable</name>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>对局双方</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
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
        <source>Draw</source>
        <translation>平局</translation>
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
        <translation>“{name}”获胜</translation>
    </message>
</context>
<context>
    <name>GamesDialog</name>
    <message>
        <source>Past games</source>
        <translation>历史对局</translation>
    </message>
    <message>
        <source>The games that you play will be listed here.</source>
        <translation>你下过的棋会列在这里。</translation>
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
        <source>&amp;Delete…</source>
        <translation>删除(&amp;D)…</translation>
    </message>
    <message>
        <source>Delete this game for good? Its result leaves the score too.</source>
        <translation>要永久删除这局棋吗？它的结果也会从比分中扣除。</translation>
    </message>
    <message>
        <source>Delete these {count} games for good? Their results leave the score too.</source>
        <translation>要永久删除这 {count} 局棋吗？它们的结果也会从比分中扣除。</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
</context>
</TS>
