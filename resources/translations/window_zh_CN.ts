<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Tictac</source>
        <translation>关于Tictac</translation>
    </message>
    <message>
        <source>The computer player is compiled, and runs at full speed.</source>
        <translation>电脑棋手使用已编译的内核，正全速运行。</translation>
    </message>
    <message>
        <source>The computer is slower and weaker than it could be, because this copy was installed without a C compiler.</source>
        <translation>安装时没有找到C编译器，所以电脑思考得较慢，棋力也较弱。</translation>
    </message>
    <message>
        <source>Your games are kept in {folder}</source>
        <translation>对局保存在{folder}</translation>
    </message>
    <message>
        <source>Tic-tac-toe, gomoku and every game in between.</source>
        <translation>从井字棋到五子棋，各种连子棋都能下。</translation>
    </message>
    <message>
        <source>Uses Qt and PySide6 under the GNU LGPL version 3.</source>
        <translation>依据GNU LGPL第3版使用Qt和PySide6。</translation>
    </message>
    <message>
        <source>&amp;Licences</source>
        <translation>许可证(&amp;L)</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>许可证</translation>
    </message>
</context>
<context>
    <name>AnimalTile</name>
    <message>
        <source>beaten</source>
        <translation>已战胜</translation>
    </message>
</context>
<context>
    <name>App</name>
    <message>
        <source>Tictac could not start</source>
        <translation>Tictac无法启动</translation>
    </message>
</context>
<context>
    <name>Board</name>
    <message>
        <source>forbidden</source>
        <translation>禁手</translation>
    </message>
    <message>
        <source>column {column}, row {row}</source>
        <translation>第{column}列，第{row}行</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盘</translation>
    </message>
</context>
<context>
    <name>BoardDialog</name>
    <message>
        <source>Custom board</source>
        <translation>自定义棋盘</translation>
    </message>
    <message>
        <source>A &amp;full line (the shorter side)</source>
        <translation>连满一整条线，以短边为准(&amp;F)</translation>
    </message>
    <message>
        <source>Start game</source>
        <translation>开始对局</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>确定</translation>
    </message>
    <message>
        <source>&amp;Rows</source>
        <translation>行数(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Columns</source>
        <translation>列数(&amp;C)</translation>
    </message>
    <message>
        <source>In a row to &amp;win</source>
        <translation>连几子获胜(&amp;W)</translation>
    </message>
    <message>
        <source>R&amp;ule</source>
        <translation>规则(&amp;U)</translation>
    </message>
    <message>
        <source>{least} to {most}</source>
        <translation>{least}至{most}</translation>
    </message>
    <message>
        <source>A board has {least} to {most} rows.</source>
        <translation>棋盘只能有{least}至{most}行。</translation>
    </message>
    <message>
        <source>A board has {least} to {most} columns.</source>
        <translation>棋盘只能有{least}至{most}列。</translation>
    </message>
    <message>
        <source>A line on this board has {least} to {most} marks.</source>
        <translation>这个棋盘的连子数只能是{least}至{most}。</translation>
    </message>
    <message>
        <source>This rule needs room for five in a row.</source>
        <translation>这种规则需要能连成五子的棋盘。</translation>
    </message>
</context>
<context>
    <name>CardView</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>ChooseGameSheet</name>
    <message>
        <source>Choose a game</source>
        <translation>选择棋类</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>可不填</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>One game or a match</source>
        <translation>单局或比赛</translation>
    </message>
    <message>
        <source>One game</source>
        <translation>单局</translation>
    </message>
    <message>
        <source>Match: first to {goal}</source>
        <translation>比赛：先胜{goal}局</translation>
    </message>
    <message>
        <source>The &amp;computer</source>
        <translation>电脑(&amp;C)</translation>
    </message>
    <message>
        <source>Two &amp;people</source>
        <translation>双人对战(&amp;P)</translation>
    </message>
    <message>
        <source>A friend on &amp;Wi-Fi</source>
        <translation>同一Wi-Fi下的朋友(&amp;W)</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>邀请</translation>
    </message>
    <message>
        <source>This match: {score}</source>
        <translation>继续比赛：{score}</translation>
    </message>
    <message>
        <source>&amp;More</source>
        <translation>更多(&amp;M)</translation>
    </message>
    <message>
        <source>Who starts, clock, head start, opening</source>
        <translation>先后手、计时、让子、开局规则</translation>
    </message>
</context>
<context>
    <name>ComputersDialog</name>
    <message>
        <source>Watch two computers</source>
        <translation>观看电脑对战</translation>
    </message>
    <message>
        <source>{mark} plays first</source>
        <translation>{mark}先下</translation>
    </message>
    <message>
        <source>{mark} plays second</source>
        <translation>{mark}后下</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
</context>
<context>
    <name>CrashReporter</name>
    <message>
        <source>Something went wrong. The details are in {file}.
{cause}</source>
        <translation>程序出了点问题，详情已记入{file}。
{cause}</translation>
    </message>
</context>
<context>
    <name>EngineFaults</name>
    <message>
        <source>{name} crashed. Your game is kept; Resume starts the engine again.</source>
        <translation>{name}崩溃了。对局已保留，点击“继续”可重新启动引擎。</translation>
    </message>
    <message>
        <source>{name} did not answer in time. Your game is kept; Resume starts the engine again.</source>
        <translation>{name}没有按时应答。对局已保留，点击“继续”可重新启动引擎。</translation>
    </message>
    <message>
        <source>{name} printed far too much text and was stopped. Your game is kept; Resume starts the engine again.</source>
        <translation>{name}输出的文字过多，已被停止。对局已保留，点击“继续”可重新启动引擎。</translation>
    </message>
    <message>
        <source>{name} made an illegal move, on a cell that is taken or off the board. Your game is kept; Resume starts the engine again.</source>
        <translation>{name}下了违规的一手：落点已有棋子，或在棋盘之外。对局已保留，点击“继续”可重新启动引擎。</translation>
    </message>
    <message>
        <source>{name} cannot be told its colour in Renju after a pass or an uneven set-up. Take the pass back, or choose another opponent.</source>
        <translation>连珠中有一方停一手，或双方摆的子数不对等时，无法告知{name}它执哪一方。请悔掉停的那一手，或另选对手。</translation>
    </message>
    <message>
        <source>{name} crashed.</source>
        <translation>{name}崩溃了。</translation>
    </message>
    <message>
        <source>{name} did not answer in time.</source>
        <translation>{name}没有及时回应。</translation>
    </message>
    <message>
        <source>{name} printed far too much text.</source>
        <translation>{name}输出的文字太多。</translation>
    </message>
    <message>
        <source>{name} made an illegal move.</source>
        <translation>{name}下了一手不合规则的棋。</translation>
    </message>
    <message>
        <source>{name} cannot be told its colour in Renju after a pass or an uneven set-up.</source>
        <translation>连珠中停一手或摆出双方子数不等的局面后，无法告知{name}它执哪一方。</translation>
    </message>
    <message>
        <source>{name} was not added: it ended without answering as a Gomocup engine.</source>
        <translation>未能添加{name}：它没有按Gomocup协议应答就退出了。</translation>
    </message>
    <message>
        <source>{name} was not added: it did not answer as a Gomocup engine.</source>
        <translation>未能添加{name}：它没有按Gomocup协议应答。</translation>
    </message>
    <message>
        <source>{name} was not added: it printed far too much text and was stopped.</source>
        <translation>未能添加{name}：它输出的文字过多，已被停止。</translation>
    </message>
    <message>
        <source>{name} refused this board or these rules.</source>
        <translation>{name}不支持这个棋盘或这套规则。</translation>
    </message>
    <message>
        <source>{name} plays only five in a row.</source>
        <translation>{name}只会下五子棋。</translation>
    </message>
    <message>
        <source>{name} cannot play with falling marks.</source>
        <translation>{name}不支持棋子会下落的规则。</translation>
    </message>
    <message>
        <source>{name} does not play the Swap2 opening.</source>
        <translation>{name}不支持Swap2开局。</translation>
    </message>
    <message>
        <source>{name} was not found. It may have been moved or deleted.</source>
        <translation>找不到{name}，它可能已被移动或删除。</translation>
    </message>
    <message>
        <source>{name} needs Python. Install Python, then try again.</source>
        <translation>运行{name}需要Python。请先安装Python，然后重试。</translation>
    </message>
    <message>
        <source>{name} could not be started. It must be a program for this system that you are allowed to run, or a Python file.</source>
        <translation>无法启动{name}。它必须是适用于本系统且你有权运行的程序，或者是Python文件。</translation>
    </message>
    <message>
        <source>Details: {detail}</source>
        <translation>详情：{detail}</translation>
    </message>
</context>
<context>
    <name>Engines</name>
    <message>
        <source>Choose a Gomocup engine</source>
        <translation>选择Gomocup引擎</translation>
    </message>
    <message>
        <source>Programs</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Let {level} play</source>
        <translation>换电脑（{level}）来下</translation>
    </message>
    <message>
        <source>Start it with these arguments:</source>
        <translation>用这些参数启动：</translation>
    </message>
    <message>
        <source>Try with arguments…</source>
        <translation>加上参数再试…</translation>
    </message>
    <message>
        <source>Starting {name}…</source>
        <translation>正在启动{name}…</translation>
    </message>
    <message>
        <source>{name} is now in Choose a game.</source>
        <translation>{name}已加入“选择棋类”。</translation>
    </message>
    <message>
        <source>{name} is now in Choose a game. It plays five in a row.</source>
        <translation>{name}已加入“选择棋类”。它只下五子连线的棋。</translation>
    </message>
    <message>
        <source>Start a game</source>
        <translation>开始对局</translation>
    </message>
    <message>
        <source>Play Gomoku</source>
        <translation>下五子棋</translation>
    </message>
</context>
<context>
    <name>EnginesDialog</name>
    <message>
        <source>Engines</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>&amp;Engine</source>
        <translation>引擎(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Seconds a move</source>
        <translation>每手秒数(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Arguments</source>
        <translation>参数(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Remove from the list</source>
        <translation>从列表中移除(&amp;R)</translation>
    </message>
    <message>
        <source>It plays any win length.</source>
        <translation>连几子获胜的棋它都会下。</translation>
    </message>
    <message>
        <source>It plays only five in a row.</source>
        <translation>它只会下五子棋。</translation>
    </message>
</context>
<context>
    <name>GameCards</name>
    <message>
        <source>Any size and rule</source>
        <translation>大小和规则任选</translation>
    </message>
    <message>
        <source>Three in a row</source>
        <translation>三子连线</translation>
    </message>
    <message>
        <source>Four in a row</source>
        <translation>四子连线</translation>
    </message>
    <message>
        <source>Custom…</source>
        <translation>自定义…</translation>
    </message>
    <message>
        <source>The marks fall</source>
        <translation>棋子会下落</translation>
    </message>
    <message>
        <source>Five in a row</source>
        <translation>五子连线</translation>
    </message>
    <message>
        <source>Black has fouls</source>
        <translation>黑棋有禁手</translation>
    </message>
    <message>
        <source>A five needs an open end</source>
        <translation>五连须有一头未被挡</translation>
    </message>
</context>
<context>
    <name>Games</name>
    <message>
        <source>Renju</source>
        <translation>连珠</translation>
    </message>
    <message>
        <source>Caro</source>
        <translation>Caro</translation>
    </message>
    <message>
        <source>Drop four</source>
        <translation>重力四子棋</translation>
    </message>
    <message>
        <source>Gomoku</source>
        <translation>五子棋</translation>
    </message>
    <message>
        <source>Tic-tac-toe</source>
        <translation>井字棋</translation>
    </message>
</context>
<context>
    <name>GoToBox</name>
    <message>
        <source>Go to column</source>
        <translation>输入列号</translation>
    </message>
    <message>
        <source>Go to column: 1 to {last}</source>
        <translation>输入列号：1到{last}</translation>
    </message>
    <message>
        <source>Go to cell</source>
        <translation>输入坐标</translation>
    </message>
    <message>
        <source>Go to cell, like {name}</source>
        <translation>输入坐标，如{name}</translation>
    </message>
    <message>
        <source>Type a column’s number, from 1 to {last}.</source>
        <translation>请输入1到{last}之间的列号。</translation>
    </message>
    <message>
        <source>Type the name of a square, like {name}.</source>
        <translation>请输入坐标，如{name}。</translation>
    </message>
    <message>
        <source>Square {cell} is forbidden.</source>
        <translation>{cell}是禁手。</translation>
    </message>
    <message>
        <source>Enter plays column {cell}.</source>
        <translation>按回车键下在第{cell}列。</translation>
    </message>
    <message>
        <source>Enter plays square {cell}.</source>
        <translation>按回车键下在{cell}。</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;Game</source>
        <translation>对局(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>棋盘(&amp;B)</translation>
    </message>
    <message>
        <source>In&amp;vite…</source>
        <translation>邀请(&amp;V)…</translation>
    </message>
    <message>
        <source>&amp;Join…</source>
        <translation>加入(&amp;J)…</translation>
    </message>
    <message>
        <source>The &amp;computer</source>
        <translation>电脑(&amp;C)</translation>
    </message>
    <message>
        <source>A friend on &amp;Wi-Fi</source>
        <translation>同一Wi-Fi下的朋友(&amp;W)</translation>
    </message>
    <message>
        <source>Play a &amp;match…</source>
        <translation>来场比赛(&amp;M)…</translation>
    </message>
    <message>
        <source>Who &amp;starts</source>
        <translation>谁先下(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Opponent</source>
        <translation>对手(&amp;O)</translation>
    </message>
    <message>
        <source>Last mov&amp;e</source>
        <translation>最后一手(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>The &amp;coach’s words</source>
        <translation>术语图解(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>新对局(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>悔棋(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>取消悔棋(&amp;R)</translation>
    </message>
    <message>
        <source>Go &amp;to cell…</source>
        <translation>输入坐标(&amp;T)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>Choose a &amp;game…</source>
        <translation>选择棋类(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;More sizes</source>
        <translation>更多尺寸(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Custom…</source>
        <translation>自定义(&amp;C)…</translation>
    </message>
    <message>
        <source>A&amp;dd engine…</source>
        <translation>添加引擎(&amp;D)…</translation>
    </message>
    <message>
        <source>E&amp;ngine settings…</source>
        <translation>引擎设置(&amp;N)…</translation>
    </message>
    <message>
        <source>{name} (five in a row only)</source>
        <translation>{name}（仅限五子棋）</translation>
    </message>
    <message>
        <source>{name} (no falling marks)</source>
        <translation>{name}（不支持棋子下落）</translation>
    </message>
    <message>
        <source>Play &amp;first, as {mark}</source>
        <translation>我执{mark}先下(&amp;F)</translation>
    </message>
    <message>
        <source>Play &amp;second, as {mark}</source>
        <translation>我执{mark}后下(&amp;S)</translation>
    </message>
    <message>
        <source>Play &amp;first</source>
        <translation>我先下(&amp;F)</translation>
    </message>
    <message>
        <source>Play &amp;second</source>
        <translation>我后下(&amp;S)</translation>
    </message>
    <message>
        <source>Two &amp;people…</source>
        <translation>双人对战(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Watch two computers…</source>
        <translation>观看电脑对战(&amp;W)…</translation>
    </message>
    <message>
        <source>R&amp;eset the score…</source>
        <translation>比分清零(&amp;E)…</translation>
    </message>
    <message>
        <source>P&amp;ass</source>
        <translation>停一手(&amp;A)</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>认输</translation>
    </message>
    <message>
        <source>T&amp;ake turns to start</source>
        <translation>轮流先下(&amp;A)</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <translation>{seconds}秒</translation>
    </message>
    <message>
        <source>&amp;Move now</source>
        <translation>立即落子(&amp;M)</translation>
    </message>
    <message>
        <source>Pa&amp;use</source>
        <translation>暂停(&amp;U)</translation>
    </message>
    <message>
        <source>Follow the &amp;system</source>
        <translation>跟随系统(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;X and O</source>
        <translation>X和O(&amp;X)</translation>
    </message>
    <message>
        <source>&amp;Black and white stones</source>
        <translation>黑白棋子(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Console: * and #</source>
        <translation>字符：*和#(&amp;C)</translation>
    </message>
    <message>
        <source>Move n&amp;umbers</source>
        <translation>显示手数(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主题(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Marks</source>
        <translation>棋子样式(&amp;M)</translation>
    </message>
    <message>
        <source>Save a p&amp;icture…</source>
        <translation>保存图片(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Print the board…</source>
        <translation>打印棋盘(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言/Language(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Start of the game</source>
        <translation>回到开局(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Previous move</source>
        <translation>上一手(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Next move</source>
        <translation>下一手(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Rules</source>
        <translation>规则(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;About Tictac</source>
        <translation>关于Tictac(&amp;A)</translation>
    </message>
    <message>
        <source>Soun&amp;d</source>
        <translation>声音(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>Ne&amp;w study</source>
        <translation>新建研究(&amp;W)</translation>
    </message>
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
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Sa&amp;ve as…</source>
        <translation>另存为(&amp;V)…</translation>
    </message>
    <message>
        <source>&amp;Paste a game</source>
        <translation>粘贴棋谱(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;More</source>
        <translation>更多(&amp;M)</translation>
    </message>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>偏好设置(&amp;F)…</translation>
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
        <source>&amp;Warn me of threats</source>
        <translation>提醒我注意威胁(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Lessons and puzzles</source>
        <translation>课程与做题(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>提示(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Study and explore</source>
        <translation>研究与探索(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Puzzle</source>
        <translation>做题(&amp;P)</translation>
    </message>
    <message>
        <source>Puzzle from &amp;my games</source>
        <translation>用我的对局出题(&amp;M)</translation>
    </message>
    <message>
        <source>Is this board &amp;fair?</source>
        <translation>这个棋盘公平吗？(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>学习(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Zoom</source>
        <translation>缩放(&amp;Z)</translation>
    </message>
    <message>
        <source>Fold the &amp;panel away</source>
        <translation>收起侧栏(&amp;P)</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>高对比度</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>立即</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>慢</translation>
    </message>
    <message>
        <source>Computer’s &amp;pace</source>
        <translation>电脑落子节奏(&amp;P)</translation>
    </message>
    <message>
        <source>Owl’s thinking t&amp;ime</source>
        <translation>猫头鹰的思考时间(&amp;I)</translation>
    </message>
    <message>
        <source>C&amp;oordinates</source>
        <translation>坐标(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Animation</source>
        <translation>动画(&amp;A)</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Whole board</source>
        <translation>显示整个棋盘(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>全屏(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Review this game</source>
        <translation>复盘本局(&amp;R)</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>Show the folder</source>
        <translation>打开文件夹</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>MoveList</name>
    <message>
        <source>Moves</source>
        <translation>棋谱</translation>
    </message>
</context>
<context>
    <name>Opponents</name>
    <message>
        <source>Picks the animal that gives you an even game.</source>
        <translation>为你挑选旗鼓相当的动物。</translation>
    </message>
    <message>
        <source>An engine…</source>
        <translation>其他引擎…</translation>
    </message>
</context>
<context>
    <name>Play</name>
    <message>
        <source>Waiting to play</source>
        <translation>等待对局</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>轮到你了</translation>
    </message>
    <message>
        <source>{name} is thinking…</source>
        <translation>{name}正在思考…</translation>
    </message>
    <message>
        <source>{name}’s turn</source>
        <translation>轮到{name}</translation>
    </message>
    <message>
        <source>The start of the game</source>
        <translation>起始局面</translation>
    </message>
    <message>
        <source>Move {number} of {total}</source>
        <translation>第{number}手，共{total}手</translation>
    </message>
    <message>
        <source>Neither side can complete a line any more.</source>
        <translation>双方都已无法连成一线。</translation>
    </message>
    <message>
        <source>{mark} passed.</source>
        <translation>{mark}停一手。</translation>
    </message>
    <message>
        <source>Head start: {marks} for {name}</source>
        <translation>让子：{name}先放{marks}</translation>
    </message>
    <message>
        <source>Head start: {marks} for you</source>
        <translation>让子：你先放{marks}</translation>
    </message>
    <message>
        <source>New game: {rules}.</source>
        <translation>新对局：{rules}。</translation>
    </message>
    <message>
        <source>Taken back.</source>
        <translation>已悔棋。</translation>
    </message>
    <message>
        <source>{mark} is on {cell}.</source>
        <translation>{mark}摆在{cell}。</translation>
    </message>
    <message>
        <source>You played {cell}.</source>
        <translation>你下在{cell}。</translation>
    </message>
    <message>
        <source>{name} played {cell}.</source>
        <translation>{name}下在{cell}。</translation>
    </message>
    <message>
        <source>It’s a draw</source>
        <translation>和棋</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>你赢了！</translation>
    </message>
    <message>
        <source>{name} wins</source>
        <translation>{name}获胜</translation>
    </message>
    <message>
        <source>You win the match!</source>
        <translation>你赢得了比赛！</translation>
    </message>
    <message>
        <source>{name} wins the match!</source>
        <translation>{name}赢得了比赛！</translation>
    </message>
    <message>
        <source>Set this score back to zero? The games themselves stay saved.</source>
        <translation>要把这个比分清零吗？已保存的对局不会删除。</translation>
    </message>
    <message>
        <source>Reset the score</source>
        <translation>比分清零</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>清零(&amp;R)</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>手数</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>回到对局</translation>
    </message>
    <message>
        <source>Move now</source>
        <translation>立即落子</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>悔棋</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>新对局</translation>
    </message>
    <message>
        <source>This game has no head start.</source>
        <translation>这一局没有让子。</translation>
    </message>
    <message>
        <source>The game that you left is kept in Past games.</source>
        <translation>没下完的那一局已存入历史对局。</translation>
    </message>
    <message>
        <source>Go back to it</source>
        <translation>回到那一局</translation>
    </message>
    <message>
        <source>Show the panel</source>
        <translation>展开侧栏</translation>
    </message>
    <message>
        <source>Click a square to begin,
or press a key from 1 to 9.</source>
        <translation>点击一个格子开始，
也可以按数字键1到9。</translation>
    </message>
    <message>
        <source>Click a column to begin,
or type its number.</source>
        <translation>点击一列开始，
或输入列号。</translation>
    </message>
    <message>
        <source>Click the board to begin.</source>
        <translation>点击棋盘开始。</translation>
    </message>
    <message>
        <source>This game does not count in the score.</source>
        <translation>本局不计入比分。</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>和棋</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>再比一场</translation>
    </message>
    <message>
        <source>End as a draw</source>
        <translation>按和棋结束</translation>
    </message>
    <message>
        <source>The computer is waiting.</source>
        <translation>电脑正在等待。</translation>
    </message>
    <message>
        <source>The clocks are stopped.</source>
        <translation>计时已暂停。</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Two computers are playing.</source>
        <translation>电脑对战正在进行。</translation>
    </message>
    <message>
        <source>Pass too, for a draw</source>
        <translation>也停一手，和棋</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>再来一局</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>下一局</translation>
    </message>
    <message>
        <source>Another board…</source>
        <translation>换个棋盘…</translation>
    </message>
    <message>
        <source>Animals beaten: {count} of {total}</source>
        <translation>已战胜的动物：{count}/{total}</translation>
    </message>
    <message>
        <source>End this match with no winner? Its games stay saved.</source>
        <translation>要结束这场比赛，不分胜负吗？已下的对局仍会保留。</translation>
    </message>
    <message>
        <source>Try the mistakes again</source>
        <translation>重试走错的棋</translation>
    </message>
    <message>
        <source>Nobody can stop you when you move first. Try moving second?</source>
        <translation>你先下时谁也挡不住。试试后下？</translation>
    </message>
    <message>
        <source>Next up: {name}.</source>
        <translation>下一位对手：{name}。</translation>
    </message>
    <message>
        <source>{name} is giving you a hard time. Try somebody easier?</source>
        <translation>{name}不好对付。换个容易些的对手？</translation>
    </message>
    <message>
        <source>You beat {name}! Ready for the next one?</source>
        <translation>你战胜了{name}！挑战下一位？</translation>
    </message>
    <message>
        <source>Play {name}</source>
        <translation>和{name}下</translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation>复盘本局</translation>
    </message>
    <message>
        <source>End match</source>
        <translation>结束比赛</translation>
    </message>
    <message>
        <source>Where did I go wrong?</source>
        <translation>我错在哪里？</translation>
    </message>
    <message>
        <source>Let the computer start</source>
        <translation>让电脑先下</translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>Earlier names</source>
        <translation>用过的名字</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>太阳</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>小花</translation>
    </message>
    <message>
        <source>Little star</source>
        <translation>星星</translation>
    </message>
    <message>
        <source>Apple</source>
        <translation>苹果</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>云朵</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>小幽灵</translation>
    </message>
</context>
<context>
    <name>PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>偏好设置</translation>
    </message>
</context>
<context>
    <name>RulesPage</name>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>怎么玩</translation>
    </message>
    <message>
        <source>An example of a winning line</source>
        <translation>连成一线获胜的示例</translation>
    </message>
    <message>
        <source>Take turns to drop your mark into a column. It falls to the lowest free place. {x} goes first.</source>
        <translation>双方轮流选一列投子，棋子会落到该列最低的空位。{x}先下。</translation>
    </message>
    <message>
        <source>The first to get {in_a_row} wins: across, down or diagonally.</source>
        <translation>先形成{in_a_row}的一方获胜，横、竖、斜都可以。</translation>
    </message>
    <message>
        <source>The first to get {in_a_row} wins. Only a line across is long enough.</source>
        <translation>先形成{in_a_row}的一方获胜。这个棋盘只有横向够长。</translation>
    </message>
    <message>
        <source>The first to get {in_a_row} wins. Only a line down is long enough.</source>
        <translation>先形成{in_a_row}的一方获胜。这个棋盘只有竖向够长。</translation>
    </message>
    <message>
        <source>Take turns to put your mark on an empty place. {x} goes first.</source>
        <translation>双方轮流在空位上落子，{x}先下。</translation>
    </message>
    <message>
        <source>The game opens with Swap2. One player makes the first three moves, for both sides. The other picks a colour, or adds two more moves and lets the first player pick.</source>
        <translation>本局采用Swap2开局：一方替双方摆出前三手；另一方可以选边，也可以再摆两手，交给对方选边。</translation>
    </message>
    <message>
        <source>Whoever runs out of time loses.</source>
        <translation>超时判负。</translation>
    </message>
    <message>
        <source>{x} needs exactly five, and may not play the fouls below, unless the same move makes five. Forbidden points are marked with a cross. {o} has no fouls, and wins with a longer line too.</source>
        <translation>{x}必须正好五连，且不能下以下几种禁手（同时成五除外）。禁手点用叉号标出。{o}没有禁手，长连也算赢。</translation>
    </message>
    <message>
        <source>After the first three moves you may pass. Two passes in a row end in a draw.</source>
        <translation>前三手之后可以停一手。双方接连停一手即为和棋。</translation>
    </message>
    <message>
        <source>The line must have exactly five marks, and does not win if the other side has closed both of its ends.</source>
        <translation>必须正好五连；两头都被对方挡住的五连不算赢。</translation>
    </message>
    <message>
        <source>The line must have exactly {length} marks. A longer line does not win.</source>
        <translation>必须正好连成{length}子，更长的连线不算赢。</translation>
    </message>
    <message>
        <source>A longer line wins too.</source>
        <translation>连得更长也算赢。</translation>
    </message>
    <message>
        <source>Double three: two open threes at once</source>
        <translation>三三：同时形成两个活三</translation>
    </message>
    <message>
        <source>Double four: two fours at once</source>
        <translation>四四：同时形成两个四</translation>
    </message>
    <message>
        <source>Overline: six or more in a row</source>
        <translation>长连：六子或更多连成一线</translation>
    </message>
    <message>
        <source>Closed at both ends: no win</source>
        <translation>两头被挡：不算赢</translation>
    </message>
    <message>
        <source>Six in a row: no win</source>
        <translation>六子连线：不算赢</translation>
    </message>
    <message>
        <source>The edge closes nothing: a win</source>
        <translation>棋盘边缘不算挡：获胜</translation>
    </message>
    <message>
        <source>If the board fills up and nobody has won, it is a draw.</source>
        <translation>棋盘下满仍无人获胜，就是和棋。</translation>
    </message>
</context>
<context>
    <name>ScoreCard</name>
    <message>
        <source>Draws</source>
        <translation>和棋</translation>
    </message>
    <message>
        <source>draw</source>
        <translation>局和棋</translation>
    </message>
    <message>
        <source>draws</source>
        <translation>局和棋</translation>
    </message>
    <message>
        <source>This board</source>
        <translation>本棋盘</translation>
    </message>
</context>
<context>
    <name>Swap2</name>
    <message>
        <source>The colours are settled: {name} plays {own}.</source>
        <translation>选边结束：{name}执{own}。</translation>
    </message>
    <message>
        <source>The colours are settled: you play {own}.</source>
        <translation>选边结束：你执{own}。</translation>
    </message>
    <message>
        <source>Add two more</source>
        <translation>再摆两手</translation>
    </message>
    <message>
        <source>Play as {mark}</source>
        <translation>执{mark}</translation>
    </message>
    <message>
        <source>Make the first three moves, for both sides. Keep it even, since your opponent then picks a colour. Now place {next}.</source>
        <translation>请替双方摆出前三手。之后由对手选边，所以局面要尽量均衡。现在摆{next}。</translation>
    </message>
    <message>
        <source>Pick your colour; {o} moves next. Or add two more moves, and let your opponent pick.</source>
        <translation>请选边，下一手轮到{o}。也可以再摆两手，交给对手选边。</translation>
    </message>
    <message>
        <source>Add a move for each side. Keep it even, since your opponent then picks a colour. Now place {next}.</source>
        <translation>请替双方各摆一手。之后由对手选边，所以局面要尽量均衡。现在摆{next}。</translation>
    </message>
    <message>
        <source>Pick your colour; {o} moves next.</source>
        <translation>请选边，下一手轮到{o}。</translation>
    </message>
    <message>
        <source>{name} makes the first three moves, for both sides. A choice comes next.</source>
        <translation>{name}替双方摆出前三手，然后由另一方选边。</translation>
    </message>
    <message>
        <source>{name} picks a colour, or adds two more moves.</source>
        <translation>{name}可以选边，也可以再摆两手。</translation>
    </message>
    <message>
        <source>{name} adds a move for each side, and leaves the choice of colour.</source>
        <translation>{name}替双方各摆一手，交给另一方选边。</translation>
    </message>
    <message>
        <source>{name} picks a colour.</source>
        <translation>{name}正在选边。</translation>
    </message>
</context>
<context>
    <name>TermsForm</name>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>自定义</translation>
    </message>
    <message>
        <source>Open with &amp;Swap2</source>
        <translation>Swap2开局(&amp;S)</translation>
    </message>
    <message>
        <source>One player makes the first three moves, and the other picks a colour.</source>
        <translation>一方摆出前三手，另一方选择执哪一方。</translation>
    </message>
    <message>
        <source>E&amp;xactly five: six do not win</source>
        <translation>长连不算赢(&amp;X)</translation>
    </message>
    <message>
        <source>Your &amp;name</source>
        <translation>你的名字(&amp;N)</translation>
    </message>
    <message>
        <source>Exactly five</source>
        <translation>长连不算赢</translation>
    </message>
    <message>
        <source>Head start: {marks} {for_whom}</source>
        <translation>让子：{marks}，{for_whom}</translation>
    </message>
    <message>
        <source>You start</source>
        <translation>你先下</translation>
    </message>
    <message>
        <source>The computer starts</source>
        <translation>电脑先下</translation>
    </message>
    <message>
        <source>for you</source>
        <translation>让给你</translation>
    </message>
    <message>
        <source>for the computer</source>
        <translation>让给电脑</translation>
    </message>
    <message>
        <source>Your friend starts</source>
        <translation>朋友先下</translation>
    </message>
    <message>
        <source>for your friend</source>
        <translation>让给朋友</translation>
    </message>
    <message>
        <source>{name} starts</source>
        <translation>{name}先下</translation>
    </message>
    <message>
        <source>for {name}</source>
        <translation>让给{name}</translation>
    </message>
    <message>
        <source>Take turns to start</source>
        <translation>轮流先下</translation>
    </message>
    <message>
        <source>{minutes} min + {seconds} s</source>
        <translation>{minutes}分钟 + {seconds}秒</translation>
    </message>
    <message>
        <source>Minutes for the game</source>
        <translation>每方用时（分钟）</translation>
    </message>
    <message>
        <source>Seconds added for each move</source>
        <translation>每手加秒</translation>
    </message>
    <message>
        <source> min</source>
        <translation>分钟</translation>
    </message>
    <message>
        <source> s</source>
        <translation>秒</translation>
    </message>
    <message>
        <source>&amp;First move</source>
        <translation>先手(&amp;F)</translation>
    </message>
    <message>
        <source>C&amp;lock</source>
        <translation>计时(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Head start</source>
        <translation>让子(&amp;H)</translation>
    </message>
    <message>
        <source>Who has the head start</source>
        <translation>让子给谁</translation>
    </message>
</context>
<context>
    <name>TwoPeople</name>
    <message>
        <source>Choose a face</source>
        <translation>选择头像</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>Black</source>
        <translation>黑棋</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白棋</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>红棋</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>黄棋</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>星号</translation>
    </message>
    <message>
        <source>Hash</source>
        <translation>井号</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Your friend</source>
        <translation>朋友</translation>
    </message>
    <message>
        <source>Match me</source>
        <translation>自动难度</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>玩家{number}</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>three in a row</source>
        <translation>三子连线</translation>
    </message>
    <message>
        <source>four in a row</source>
        <translation>四子连线</translation>
    </message>
    <message>
        <source>five in a row</source>
        <translation>五子连线</translation>
    </message>
    <message>
        <source>six in a row</source>
        <translation>六子连线</translation>
    </message>
    <message>
        <source>{count} in a row</source>
        <translation>{count}子连线</translation>
    </message>
    <message>
        <source>Freestyle</source>
        <translation>无禁手</translation>
    </message>
    <message>
        <source>Exact length</source>
        <translation>长连不算赢</translation>
    </message>
    <message>
        <source>Renju: Black has fouls</source>
        <translation>连珠：黑棋有禁手</translation>
    </message>
    <message>
        <source>Chick</source>
        <translation>小鸡</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>兔子</translation>
    </message>
    <message>
        <source>Frog</source>
        <translation>青蛙</translation>
    </message>
    <message>
        <source>Pig</source>
        <translation>小猪</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>小猫</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>小狗</translation>
    </message>
    <message>
        <source>Monkey</source>
        <translation>猴子</translation>
    </message>
    <message>
        <source>Fox</source>
        <translation>狐狸</translation>
    </message>
    <message>
        <source>Elephant</source>
        <translation>大象</translation>
    </message>
    <message>
        <source>Panda</source>
        <translation>熊猫</translation>
    </message>
    <message>
        <source>Tiger</source>
        <translation>老虎</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>猫头鹰</translation>
    </message>
    <message>
        <source>Level {number}</source>
        <translation>{number}级</translation>
    </message>
    <message>
        <source>First to {goal}</source>
        <translation>先胜{goal}局</translation>
    </message>
    <message>
        <source>1 mark</source>
        <translation>1子</translation>
    </message>
    <message>
        <source>{count} marks</source>
        <translation>{count}子</translation>
    </message>
    <message>
        <source>Caro: an enclosed five does not win</source>
        <translation>Caro：两头被挡的五连不算赢</translation>
    </message>
    <message>
        <source>The marks fall</source>
        <translation>棋子会下落</translation>
    </message>
    <message>
        <source>exactly {in_a_row}</source>
        <translation>正好{in_a_row}</translation>
    </message>
    <message>
        <source>{in_a_row}, falling</source>
        <translation>{in_a_row}，棋子下落</translation>
    </message>
    <message>
        <source>exactly five</source>
        <translation>长连不算赢</translation>
    </message>
    <message>
        <source>pass</source>
        <translation>停一手</translation>
    </message>
    <message>
        <source>note</source>
        <translation>注释</translation>
    </message>
    <message>
        <source>set-up</source>
        <translation>摆棋</translation>
    </message>
    <message>
        <source>other side</source>
        <translation>换对方下</translation>
    </message>
    <message>
        <source>Move {number}: {mark} on {cell}</source>
        <translation>第{number}手：{mark}下在{cell}</translation>
    </message>
    <message>
        <source>a double three</source>
        <translation>三三</translation>
    </message>
    <message>
        <source>a double four</source>
        <translation>四四</translation>
    </message>
    <message>
        <source>an overline (six or more)</source>
        <translation>长连</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空位</translation>
    </message>
    <message>
        <source>{mark} has won</source>
        <translation>{mark}获胜</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>和棋</translation>
    </message>
    <message>
        <source>{mark} to move</source>
        <translation>轮到{mark}</translation>
    </message>
    <message>
        <source>{mark} played a foul at {cell}: {foul}.</source>
        <translation>{mark}在{cell}下出{foul}禁手。</translation>
    </message>
    <message>
        <source>The board is full, and nobody has a line.</source>
        <translation>棋盘已下满，双方都没有连成一线。</translation>
    </message>
    <message>
        <source>Both sides passed.</source>
        <translation>双方接连停一手。</translation>
    </message>
    <message>
        <source>Nobody could complete a line any more.</source>
        <translation>双方都无法再连成一线。</translation>
    </message>
    <message>
        <source>The players agreed to a draw.</source>
        <translation>双方同意和棋。</translation>
    </message>
    <message>
        <source>You resigned.</source>
        <translation>你已认输。</translation>
    </message>
    <message>
        <source>{name} resigned.</source>
        <translation>{name}认输。</translation>
    </message>
    <message>
        <source>{name} ran out of time.</source>
        <translation>{name}超时。</translation>
    </message>
    <message>
        <source>You ran out of time.</source>
        <translation>你超时了。</translation>
    </message>
    <message>
        <source>{name} forfeited the game.</source>
        <translation>{name}被判负。</translation>
    </message>
    <message>
        <source>{mark} has {in_a_row}, from {first} to {last}.</source>
        <translation>{mark}从{first}到{last}形成{in_a_row}。</translation>
    </message>
    <message>
        <source>{mark} has {in_a_row}, from {first} to {last}. Any line of {needed} or more wins this game.</source>
        <translation>{mark}从{first}到{last}形成{in_a_row}。本局连成{needed}子或更多都算赢。</translation>
    </message>
    <message>
        <source>{mark} has {in_a_row}.</source>
        <translation>{mark}形成{in_a_row}。</translation>
    </message>
    <message>
        <source>{mark} has {in_a_row}. Any line of {needed} or more wins this game.</source>
        <translation>{mark}形成{in_a_row}。本局连成{needed}子或更多都算赢。</translation>
    </message>
    <message>
        <source>{mark} has {in_a_row}, but it is closed at both ends.</source>
        <translation>{mark}形成{in_a_row}，但两头都被挡住了。</translation>
    </message>
    <message>
        <source>{mark} has {in_a_row}, but only a line of exactly {needed} wins this game.</source>
        <translation>{mark}形成{in_a_row}，但本局必须正好连成{needed}子才算赢。</translation>
    </message>
    <message>
        <source>Square {cell} is taken.</source>
        <translation>位置{cell}已经有棋子了。</translation>
    </message>
    <message>
        <source>Column {cell} is full.</source>
        <translation>第{cell}列已满。</translation>
    </message>
    <message>
        <source>{cell} is forbidden: it makes {foul}.</source>
        <translation>{cell}是{foul}禁手，不能下。</translation>
    </message>
    <message>
        <source>That square is off the board.</source>
        <translation>这个位置在棋盘之外。</translation>
    </message>
    <message>
        <source>You cannot pass now.</source>
        <translation>现在不能停一手。</translation>
    </message>
    <message>
        <source>Pick a colour in the panel first.</source>
        <translation>请先在面板中选边。</translation>
    </message>
    <message>
        <source>This game is over.</source>
        <translation>本局已经结束。</translation>
    </message>
    <message>
        <source>It is the computer’s turn.</source>
        <translation>现在轮到电脑。</translation>
    </message>
    <message>
        <source>It is your friend’s turn.</source>
        <translation>现在轮到朋友下。</translation>
    </message>
    <message>
        <source>You can move once your friend is connected.</source>
        <translation>朋友连上之后才能落子。</translation>
    </message>
    <message>
        <source>Go back to the game to play a move.</source>
        <translation>请先回到当前局面再落子。</translation>
    </message>
    <message>
        <source>You cannot play a move just now.</source>
        <translation>现在还不能落子。</translation>
    </message>
    <message>
        <source>{name} ({mark})</source>
        <translation>{name}（{mark}）</translation>
    </message>
</context>
<context>
    <name>_Model</name>
    <message>
        <source>{count} more…</source>
        <translation>还有{count}个…</translation>
    </message>
    <message>
        <source>branch</source>
        <translation>分支</translation>
    </message>
    <message>
        <source>has a comment</source>
        <translation>有注释</translation>
    </message>
</context>
<context>
    <name>_Player</name>
    <message>
        <source>Choose a face</source>
        <translation>选择头像</translation>
    </message>
    <message>
        <source>Choose an opponent</source>
        <translation>选择对手</translation>
    </message>
</context>
</TS>
