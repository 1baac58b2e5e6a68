<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>AboutDialog</name>
    <message>
        <source>About Tictac</source>
        <translation>關於Tictac</translation>
    </message>
    <message>
        <source>The computer player is compiled, and runs at full speed.</source>
        <translation>電腦棋手使用已編譯的核心，正全速執行。</translation>
    </message>
    <message>
        <source>The computer is slower and weaker than it could be, because this copy was installed without a C compiler.</source>
        <translation>安裝時沒有找到C編譯器，所以電腦想得比較慢，棋力也較弱。</translation>
    </message>
    <message>
        <source>Your games are kept in {folder}</source>
        <translation>對局儲存在{folder}</translation>
    </message>
    <message>
        <source>Tic-tac-toe, gomoku and every game in between.</source>
        <translation>從圈圈叉叉到五子棋，各種連線棋都能下。</translation>
    </message>
    <message>
        <source>Uses Qt and PySide6 under the GNU LGPL version 3.</source>
        <translation>依據GNU LGPL第3版使用Qt和PySide6。</translation>
    </message>
    <message>
        <source>&amp;Licences</source>
        <translation>授權條款(&amp;L)</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>授權條款</translation>
    </message>
</context>
<context>
    <name>AnimalTile</name>
    <message>
        <source>beaten</source>
        <translation>已戰勝</translation>
    </message>
</context>
<context>
    <name>App</name>
    <message>
        <source>Tictac could not start</source>
        <translation>Tictac無法啟動</translation>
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
        <translation>第{column}行，第{row}列</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>棋盤</translation>
    </message>
</context>
<context>
    <name>BoardDialog</name>
    <message>
        <source>Custom board</source>
        <translation>自訂棋盤</translation>
    </message>
    <message>
        <source>A &amp;full line (the shorter side)</source>
        <translation>連滿一整條線，以短邊為準(&amp;F)</translation>
    </message>
    <message>
        <source>Start game</source>
        <translation>開始對局</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>確定</translation>
    </message>
    <message>
        <source>&amp;Rows</source>
        <translation>列數（橫）(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Columns</source>
        <translation>行數（直）(&amp;C)</translation>
    </message>
    <message>
        <source>In a row to &amp;win</source>
        <translation>連幾子獲勝(&amp;W)</translation>
    </message>
    <message>
        <source>R&amp;ule</source>
        <translation>規則(&amp;U)</translation>
    </message>
    <message>
        <source>{least} to {most}</source>
        <translation>{least}至{most}</translation>
    </message>
    <message>
        <source>A board has {least} to {most} rows.</source>
        <translation>棋盤只能有{least}至{most}列。</translation>
    </message>
    <message>
        <source>A board has {least} to {most} columns.</source>
        <translation>棋盤只能有{least}至{most}行。</translation>
    </message>
    <message>
        <source>A line on this board has {least} to {most} marks.</source>
        <translation>這個棋盤的連子數只能是{least}至{most}。</translation>
    </message>
    <message>
        <source>This rule needs room for five in a row.</source>
        <translation>這種規則需要能連成五子的棋盤。</translation>
    </message>
</context>
<context>
    <name>CardView</name>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
</context>
<context>
    <name>ChooseGameSheet</name>
    <message>
        <source>Choose a game</source>
        <translation>選擇棋種</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>選填</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>One game or a match</source>
        <translation>單局或比賽</translation>
    </message>
    <message>
        <source>One game</source>
        <translation>單局</translation>
    </message>
    <message>
        <source>Match: first to {goal}</source>
        <translation>比賽：先勝{goal}局</translation>
    </message>
    <message>
        <source>The &amp;computer</source>
        <translation>電腦(&amp;C)</translation>
    </message>
    <message>
        <source>Two &amp;people</source>
        <translation>雙人對戰(&amp;P)</translation>
    </message>
    <message>
        <source>A friend on &amp;Wi-Fi</source>
        <translation>同一Wi-Fi下的朋友(&amp;W)</translation>
    </message>
    <message>
        <source>Invite</source>
        <translation>邀請</translation>
    </message>
    <message>
        <source>This match: {score}</source>
        <translation>繼續比賽：{score}</translation>
    </message>
    <message>
        <source>&amp;More</source>
        <translation>更多(&amp;M)</translation>
    </message>
    <message>
        <source>Who starts, clock, head start, opening</source>
        <translation>先後手、計時、讓子、開局規則</translation>
    </message>
</context>
<context>
    <name>ComputersDialog</name>
    <message>
        <source>Watch two computers</source>
        <translation>觀看電腦對戰</translation>
    </message>
    <message>
        <source>{mark} plays first</source>
        <translation>{mark}先下</translation>
    </message>
    <message>
        <source>{mark} plays second</source>
        <translation>{mark}後下</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>開始</translation>
    </message>
</context>
<context>
    <name>CrashReporter</name>
    <message>
        <source>Something went wrong. The details are in {file}.
{cause}</source>
        <translation>程式出了點問題，詳細資訊已記入{file}。
{cause}</translation>
    </message>
</context>
<context>
    <name>EngineFaults</name>
    <message>
        <source>{name} crashed. Your game is kept; Resume starts the engine again.</source>
        <translation>{name}當掉了。對局已保留，點選「繼續」可重新啟動引擎。</translation>
    </message>
    <message>
        <source>{name} did not answer in time. Your game is kept; Resume starts the engine again.</source>
        <translation>{name}沒有及時回應。對局已保留，點選「繼續」可重新啟動引擎。</translation>
    </message>
    <message>
        <source>{name} printed far too much text and was stopped. Your game is kept; Resume starts the engine again.</source>
        <translation>{name}輸出的文字過多，已被停止。對局已保留，點選「繼續」可重新啟動引擎。</translation>
    </message>
    <message>
        <source>{name} made an illegal move, on a cell that is taken or off the board. Your game is kept; Resume starts the engine again.</source>
        <translation>{name}下了違規的一手：落點已有棋子，或在棋盤之外。對局已保留，點選「繼續」可重新啟動引擎。</translation>
    </message>
    <message>
        <source>{name} cannot be told its colour in Renju after a pass or an uneven set-up. Take the pass back, or choose another opponent.</source>
        <translation>連珠中有一方停一手，或雙方擺的子數不對等時，無法告知{name}它執哪一方。請悔掉停的那一手，或另選對手。</translation>
    </message>
    <message>
        <source>{name} crashed.</source>
        <translation>{name}當掉了。</translation>
    </message>
    <message>
        <source>{name} did not answer in time.</source>
        <translation>{name}沒有及時回應。</translation>
    </message>
    <message>
        <source>{name} printed far too much text.</source>
        <translation>{name}輸出的文字太多。</translation>
    </message>
    <message>
        <source>{name} made an illegal move.</source>
        <translation>{name}下了一手不合規則的棋。</translation>
    </message>
    <message>
        <source>{name} cannot be told its colour in Renju after a pass or an uneven set-up.</source>
        <translation>連珠中停一手或擺出雙方子數不等的局面後，無法告知{name}它執哪一方。</translation>
    </message>
    <message>
        <source>{name} was not added: it ended without answering as a Gomocup engine.</source>
        <translation>未能新增{name}：它沒有依Gomocup協定回應就結束了。</translation>
    </message>
    <message>
        <source>{name} was not added: it did not answer as a Gomocup engine.</source>
        <translation>未能新增{name}：它沒有依Gomocup協定回應。</translation>
    </message>
    <message>
        <source>{name} was not added: it printed far too much text and was stopped.</source>
        <translation>未能新增{name}：它輸出的文字過多，已被停止。</translation>
    </message>
    <message>
        <source>{name} refused this board or these rules.</source>
        <translation>{name}不支援這個棋盤或這套規則。</translation>
    </message>
    <message>
        <source>{name} plays only five in a row.</source>
        <translation>{name}只會下五子棋。</translation>
    </message>
    <message>
        <source>{name} cannot play with falling marks.</source>
        <translation>{name}不支援棋子會下落的規則。</translation>
    </message>
    <message>
        <source>{name} does not play the Swap2 opening.</source>
        <translation>{name}不支援Swap2開局。</translation>
    </message>
    <message>
        <source>{name} was not found. It may have been moved or deleted.</source>
        <translation>找不到{name}，它可能已被移動或刪除。</translation>
    </message>
    <message>
        <source>{name} needs Python. Install Python, then try again.</source>
        <translation>執行{name}需要Python。請先安裝Python，然後再試一次。</translation>
    </message>
    <message>
        <source>{name} could not be started. It must be a program for this system that you are allowed to run, or a Python file.</source>
        <translation>無法啟動{name}。它必須是適用於本系統且你有權執行的程式，或者是Python檔案。</translation>
    </message>
    <message>
        <source>Details: {detail}</source>
        <translation>詳細資訊：{detail}</translation>
    </message>
</context>
<context>
    <name>Engines</name>
    <message>
        <source>Choose a Gomocup engine</source>
        <translation>選擇Gomocup引擎</translation>
    </message>
    <message>
        <source>Programs</source>
        <translation>程式</translation>
    </message>
    <message>
        <source>Let {level} play</source>
        <translation>換電腦（{level}）來下</translation>
    </message>
    <message>
        <source>Start it with these arguments:</source>
        <translation>用這些引數啟動：</translation>
    </message>
    <message>
        <source>Try with arguments…</source>
        <translation>加上引數再試…</translation>
    </message>
    <message>
        <source>Starting {name}…</source>
        <translation>正在啟動{name}…</translation>
    </message>
    <message>
        <source>{name} is now in Choose a game.</source>
        <translation>{name}已加入「選擇棋種」。</translation>
    </message>
    <message>
        <source>{name} is now in Choose a game. It plays five in a row.</source>
        <translation>{name}已加入「選擇棋種」。它只下五子連線的棋。</translation>
    </message>
    <message>
        <source>Start a game</source>
        <translation>開始對局</translation>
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
        <translation>每手秒數(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Arguments</source>
        <translation>引數(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>檔案(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Remove from the list</source>
        <translation>從清單中移除(&amp;R)</translation>
    </message>
    <message>
        <source>It plays any win length.</source>
        <translation>連幾子獲勝的棋它都會下。</translation>
    </message>
    <message>
        <source>It plays only five in a row.</source>
        <translation>它只會下五子棋。</translation>
    </message>
</context>
<context>
    <name>GameCards</name>
    <message>
        <source>Any size and rule</source>
        <translation>大小和規則任選</translation>
    </message>
    <message>
        <source>Three in a row</source>
        <translation>三子連線</translation>
    </message>
    <message>
        <source>Four in a row</source>
        <translation>四子連線</translation>
    </message>
    <message>
        <source>Custom…</source>
        <translation>自訂…</translation>
    </message>
    <message>
        <source>The marks fall</source>
        <translation>棋子會下落</translation>
    </message>
    <message>
        <source>Five in a row</source>
        <translation>五子連線</translation>
    </message>
    <message>
        <source>Black has fouls</source>
        <translation>黑棋有禁手</translation>
    </message>
    <message>
        <source>A five needs an open end</source>
        <translation>五連須有一頭未被擋</translation>
    </message>
</context>
<context>
    <name>Games</name>
    <message>
        <source>Renju</source>
        <translation>連珠</translation>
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
        <translation>井字遊戲</translation>
    </message>
</context>
<context>
    <name>GoToBox</name>
    <message>
        <source>Go to column</source>
        <translation>輸入行號</translation>
    </message>
    <message>
        <source>Go to column: 1 to {last}</source>
        <translation>輸入行號：1到{last}</translation>
    </message>
    <message>
        <source>Go to cell</source>
        <translation>輸入座標</translation>
    </message>
    <message>
        <source>Go to cell, like {name}</source>
        <translation>輸入座標，如{name}</translation>
    </message>
    <message>
        <source>Type a column’s number, from 1 to {last}.</source>
        <translation>請輸入1到{last}之間的行號。</translation>
    </message>
    <message>
        <source>Type the name of a square, like {name}.</source>
        <translation>請輸入座標，如{name}。</translation>
    </message>
    <message>
        <source>Square {cell} is forbidden.</source>
        <translation>{cell}是禁手。</translation>
    </message>
    <message>
        <source>Enter plays column {cell}.</source>
        <translation>按Enter鍵下在第{cell}行。</translation>
    </message>
    <message>
        <source>Enter plays square {cell}.</source>
        <translation>按Enter鍵下在{cell}。</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>Choose a &amp;game…</source>
        <translation>選擇棋種(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;More sizes</source>
        <translation>更多尺寸(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Custom…</source>
        <translation>自訂(&amp;C)…</translation>
    </message>
    <message>
        <source>&amp;Game</source>
        <translation>對局(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Board</source>
        <translation>棋盤(&amp;B)</translation>
    </message>
    <message>
        <source>In&amp;vite…</source>
        <translation>邀請(&amp;V)…</translation>
    </message>
    <message>
        <source>&amp;Join…</source>
        <translation>加入(&amp;J)…</translation>
    </message>
    <message>
        <source>The &amp;computer</source>
        <translation>電腦(&amp;C)</translation>
    </message>
    <message>
        <source>A friend on &amp;Wi-Fi</source>
        <translation>同一Wi-Fi下的朋友(&amp;W)</translation>
    </message>
    <message>
        <source>Play a &amp;match…</source>
        <translation>來場比賽(&amp;M)…</translation>
    </message>
    <message>
        <source>Who &amp;starts</source>
        <translation>誰先下(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Opponent</source>
        <translation>對手(&amp;O)</translation>
    </message>
    <message>
        <source>Last mov&amp;e</source>
        <translation>最後一手(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>檢視(&amp;V)</translation>
    </message>
    <message>
        <source>The &amp;coach’s words</source>
        <translation>術語圖解(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>說明(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;New game</source>
        <translation>新對局(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>複製(&amp;C)</translation>
    </message>
    <message>
        <source>Ne&amp;w study</source>
        <translation>新增研究(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>開啟(&amp;O)…</translation>
    </message>
    <message>
        <source>Open re&amp;cent</source>
        <translation>最近開啟的檔案(&amp;C)</translation>
    </message>
    <message>
        <source>Past &amp;games…</source>
        <translation>對局紀錄(&amp;G)…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>儲存(&amp;S)</translation>
    </message>
    <message>
        <source>Sa&amp;ve as…</source>
        <translation>另存新檔(&amp;V)…</translation>
    </message>
    <message>
        <source>&amp;Paste a game</source>
        <translation>貼上棋譜(&amp;P)</translation>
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
        <translation>輸入座標(&amp;T)…</translation>
    </message>
    <message>
        <source>P&amp;ass</source>
        <translation>停一手(&amp;A)</translation>
    </message>
    <message>
        <source>Resign</source>
        <translation>認輸</translation>
    </message>
    <message>
        <source>R&amp;eset the score…</source>
        <translation>比數歸零(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>結束(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Review this game</source>
        <translation>覆盤本局(&amp;R)</translation>
    </message>
    <message>
        <source>Play &amp;first, as {mark}</source>
        <translation>我執{mark}先下(&amp;F)</translation>
    </message>
    <message>
        <source>Play &amp;second, as {mark}</source>
        <translation>我執{mark}後下(&amp;S)</translation>
    </message>
    <message>
        <source>Play &amp;first</source>
        <translation>我先下(&amp;F)</translation>
    </message>
    <message>
        <source>Play &amp;second</source>
        <translation>我後下(&amp;S)</translation>
    </message>
    <message>
        <source>Two &amp;people…</source>
        <translation>雙人對戰(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;Watch two computers…</source>
        <translation>觀看電腦對戰(&amp;W)…</translation>
    </message>
    <message>
        <source>T&amp;ake turns to start</source>
        <translation>輪流先下(&amp;A)</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <translation>{seconds}秒</translation>
    </message>
    <message>
        <source>A&amp;dd engine…</source>
        <translation>新增引擎(&amp;D)…</translation>
    </message>
    <message>
        <source>E&amp;ngine settings…</source>
        <translation>引擎設定(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Move now</source>
        <translation>立即落子(&amp;M)</translation>
    </message>
    <message>
        <source>Pa&amp;use</source>
        <translation>暫停(&amp;U)</translation>
    </message>
    <message>
        <source>{name} (five in a row only)</source>
        <translation>{name}（僅限五子棋）</translation>
    </message>
    <message>
        <source>{name} (no falling marks)</source>
        <translation>{name}（不支援棋子下落）</translation>
    </message>
    <message>
        <source>Follow the &amp;system</source>
        <translation>依系統設定(&amp;S)</translation>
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
        <translation>字元：*和#(&amp;C)</translation>
    </message>
    <message>
        <source>Move n&amp;umbers</source>
        <translation>顯示手數(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>主題(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Marks</source>
        <translation>棋子樣式(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>語言/Language(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Start of the game</source>
        <translation>回到開局(&amp;S)</translation>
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
        <translation>規則(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;About Tictac</source>
        <translation>關於Tictac(&amp;A)</translation>
    </message>
    <message>
        <source>Soun&amp;d</source>
        <translation>音效(&amp;D)</translation>
    </message>
    <message>
        <source>Save a p&amp;icture…</source>
        <translation>儲存圖片(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Print the board…</source>
        <translation>列印棋盤(&amp;P)…</translation>
    </message>
    <message>
        <source>&amp;More</source>
        <translation>更多(&amp;M)</translation>
    </message>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>偏好設定(&amp;F)…</translation>
    </message>
    <message>
        <source>&amp;Clear the list</source>
        <translation>清除清單(&amp;C)</translation>
    </message>
    <message>
        <source>No recent files</source>
        <translation>沒有最近開啟的檔案</translation>
    </message>
    <message>
        <source>&amp;Warn me of threats</source>
        <translation>提醒我注意威脅(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Lessons and puzzles</source>
        <translation>課程與解題(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Hint</source>
        <translation>提示(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Study and explore</source>
        <translation>研究與探索(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Puzzle</source>
        <translation>解題(&amp;P)</translation>
    </message>
    <message>
        <source>Puzzle from &amp;my games</source>
        <translation>用我的對局出題(&amp;M)</translation>
    </message>
    <message>
        <source>Is this board &amp;fair?</source>
        <translation>這個棋盤公平嗎？(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Learn</source>
        <translation>學習(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Zoom</source>
        <translation>縮放(&amp;Z)</translation>
    </message>
    <message>
        <source>Fold the &amp;panel away</source>
        <translation>收起側欄(&amp;P)</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>依系統設定</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>淺色</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>高對比</translation>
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
        <translation>電腦落子節奏(&amp;P)</translation>
    </message>
    <message>
        <source>Owl’s thinking t&amp;ime</source>
        <translation>貓頭鷹的思考時間(&amp;I)</translation>
    </message>
    <message>
        <source>C&amp;oordinates</source>
        <translation>座標(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Animation</source>
        <translation>動畫(&amp;A)</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>縮小(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Whole board</source>
        <translation>顯示整個棋盤(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>全螢幕(&amp;F)</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>Show the folder</source>
        <translation>開啟資料夾</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
</context>
<context>
    <name>MoveList</name>
    <message>
        <source>Moves</source>
        <translation>棋譜</translation>
    </message>
</context>
<context>
    <name>Opponents</name>
    <message>
        <source>Picks the animal that gives you an even game.</source>
        <translation>為你挑選旗鼓相當的動物。</translation>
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
        <translation>等待對局</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暫停</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>輪到你了</translation>
    </message>
    <message>
        <source>{name} is thinking…</source>
        <translation>{name}正在思考…</translation>
    </message>
    <message>
        <source>{name}’s turn</source>
        <translation>輪到{name}</translation>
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
        <translation>雙方都已無法連成一線。</translation>
    </message>
    <message>
        <source>{mark} passed.</source>
        <translation>{mark}停一手。</translation>
    </message>
    <message>
        <source>Head start: {marks} for {name}</source>
        <translation>讓子：{name}先放{marks}</translation>
    </message>
    <message>
        <source>Head start: {marks} for you</source>
        <translation>讓子：你先放{marks}</translation>
    </message>
    <message>
        <source>New game: {rules}.</source>
        <translation>新對局：{rules}。</translation>
    </message>
    <message>
        <source>Taken back.</source>
        <translation>已悔棋。</translation>
    </message>
    <message>
        <source>{mark} is on {cell}.</source>
        <translation>{mark}擺在{cell}。</translation>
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
        <translation>和局</translation>
    </message>
    <message>
        <source>You win!</source>
        <translation>你贏了！</translation>
    </message>
    <message>
        <source>{name} wins</source>
        <translation>{name}獲勝</translation>
    </message>
    <message>
        <source>You win the match!</source>
        <translation>你贏得了比賽！</translation>
    </message>
    <message>
        <source>{name} wins the match!</source>
        <translation>{name}贏得了比賽！</translation>
    </message>
    <message>
        <source>Set this score back to zero? The games themselves stay saved.</source>
        <translation>要把這個比數歸零嗎？已儲存的對局不會刪除。</translation>
    </message>
    <message>
        <source>Reset the score</source>
        <translation>比數歸零</translation>
    </message>
    <message>
        <source>&amp;Reset</source>
        <translation>歸零(&amp;R)</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>棋譜</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>回到對局</translation>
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
        <translation>新對局</translation>
    </message>
    <message>
        <source>This game has no head start.</source>
        <translation>這一局沒有讓子。</translation>
    </message>
    <message>
        <source>The game that you left is kept in Past games.</source>
        <translation>沒下完的那一局已存入對局紀錄。</translation>
    </message>
    <message>
        <source>Go back to it</source>
        <translation>回到那一局</translation>
    </message>
    <message>
        <source>Show the panel</source>
        <translation>展開側欄</translation>
    </message>
    <message>
        <source>Click a square to begin,
or press a key from 1 to 9.</source>
        <translation>點選一個格子開始，
也可以按數字鍵1到9。</translation>
    </message>
    <message>
        <source>Click a column to begin,
or type its number.</source>
        <translation>點選一個直行開始，
或輸入它的編號。</translation>
    </message>
    <message>
        <source>Click the board to begin.</source>
        <translation>點選棋盤開始。</translation>
    </message>
    <message>
        <source>This game does not count in the score.</source>
        <translation>本局不計入比數。</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>和局</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>再比一場</translation>
    </message>
    <message>
        <source>End as a draw</source>
        <translation>以和局結束</translation>
    </message>
    <message>
        <source>The computer is waiting.</source>
        <translation>電腦正在等待。</translation>
    </message>
    <message>
        <source>The clocks are stopped.</source>
        <translation>計時已暫停。</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>繼續</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暫停</translation>
    </message>
    <message>
        <source>Two computers are playing.</source>
        <translation>電腦對戰正在進行。</translation>
    </message>
    <message>
        <source>Pass too, for a draw</source>
        <translation>也停一手，和局</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>再來一局</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>下一局</translation>
    </message>
    <message>
        <source>Another board…</source>
        <translation>換個棋盤…</translation>
    </message>
    <message>
        <source>Animals beaten: {count} of {total}</source>
        <translation>已戰勝的動物：{count}/{total}</translation>
    </message>
    <message>
        <source>End this match with no winner? Its games stay saved.</source>
        <translation>要結束這場比賽，不分勝負嗎？已下的對局仍會保留。</translation>
    </message>
    <message>
        <source>Try the mistakes again</source>
        <translation>重試走錯的棋</translation>
    </message>
    <message>
        <source>Nobody can stop you when you move first. Try moving second?</source>
        <translation>你先下時誰也擋不住。試試後下？</translation>
    </message>
    <message>
        <source>Next up: {name}.</source>
        <translation>下一位對手：{name}。</translation>
    </message>
    <message>
        <source>{name} is giving you a hard time. Try somebody easier?</source>
        <translation>{name}不好對付。換個容易些的對手？</translation>
    </message>
    <message>
        <source>You beat {name}! Ready for the next one?</source>
        <translation>你戰勝了{name}！挑戰下一位？</translation>
    </message>
    <message>
        <source>Play {name}</source>
        <translation>和{name}下</translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation>覆盤本局</translation>
    </message>
    <message>
        <source>End match</source>
        <translation>結束比賽</translation>
    </message>
    <message>
        <source>Where did I go wrong?</source>
        <translation>我錯在哪裡？</translation>
    </message>
    <message>
        <source>Let the computer start</source>
        <translation>讓電腦先下</translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>Earlier names</source>
        <translation>用過的名字</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>太陽</translation>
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
        <translation>蘋果</translation>
    </message>
    <message>
        <source>Cloud</source>
        <translation>雲朵</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>小幽靈</translation>
    </message>
</context>
<context>
    <name>PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translation>偏好設定</translation>
    </message>
</context>
<context>
    <name>RulesPage</name>
    <message>
        <source>Rules</source>
        <translation>規則</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>怎麼玩</translation>
    </message>
    <message>
        <source>An example of a winning line</source>
        <translation>連成一線獲勝的範例</translation>
    </message>
    <message>
        <source>Take turns to put your mark on an empty place. {x} goes first.</source>
        <translation>雙方輪流在空位上落子，{x}先下。</translation>
    </message>
    <message>
        <source>Take turns to drop your mark into a column. It falls to the lowest free place. {x} goes first.</source>
        <translation>雙方輪流選一個直行投子，棋子會落到該行最低的空位。{x}先下。</translation>
    </message>
    <message>
        <source>The first to get {in_a_row} wins: across, down or diagonally.</source>
        <translation>先形成{in_a_row}的一方獲勝，橫、直、斜都可以。</translation>
    </message>
    <message>
        <source>The first to get {in_a_row} wins. Only a line across is long enough.</source>
        <translation>先形成{in_a_row}的一方獲勝。這個棋盤只有橫向夠長。</translation>
    </message>
    <message>
        <source>The first to get {in_a_row} wins. Only a line down is long enough.</source>
        <translation>先形成{in_a_row}的一方獲勝。這個棋盤只有直向夠長。</translation>
    </message>
    <message>
        <source>If the board fills up and nobody has won, it is a draw.</source>
        <translation>棋盤下滿仍無人獲勝，就是和局。</translation>
    </message>
    <message>
        <source>The game opens with Swap2. One player makes the first three moves, for both sides. The other picks a colour, or adds two more moves and lets the first player pick.</source>
        <translation>本局採用Swap2開局：一方替雙方擺出前三手；另一方可以選邊，也可以再擺兩手，交給對方選邊。</translation>
    </message>
    <message>
        <source>Whoever runs out of time loses.</source>
        <translation>超時判負。</translation>
    </message>
    <message>
        <source>{x} needs exactly five, and may not play the fouls below, unless the same move makes five. Forbidden points are marked with a cross. {o} has no fouls, and wins with a longer line too.</source>
        <translation>{x}必須正好五連，且不能下以下幾種禁手（同時成五除外）。禁手點用叉叉標出。{o}沒有禁手，長連也算贏。</translation>
    </message>
    <message>
        <source>After the first three moves you may pass. Two passes in a row end in a draw.</source>
        <translation>前三手之後可以停一手。雙方接連停一手即為和局。</translation>
    </message>
    <message>
        <source>The line must have exactly five marks, and does not win if the other side has closed both of its ends.</source>
        <translation>必須正好五連；兩頭都被對方擋住的五連不算贏。</translation>
    </message>
    <message>
        <source>The line must have exactly {length} marks. A longer line does not win.</source>
        <translation>必須正好連成{length}子，更長的連線不算贏。</translation>
    </message>
    <message>
        <source>A longer line wins too.</source>
        <translation>連得更長也算贏。</translation>
    </message>
    <message>
        <source>Double three: two open threes at once</source>
        <translation>三三：同時形成兩個活三</translation>
    </message>
    <message>
        <source>Double four: two fours at once</source>
        <translation>四四：同時形成兩個四</translation>
    </message>
    <message>
        <source>Overline: six or more in a row</source>
        <translation>長連：六子或更多連成一線</translation>
    </message>
    <message>
        <source>Closed at both ends: no win</source>
        <translation>兩頭被擋：不算贏</translation>
    </message>
    <message>
        <source>Six in a row: no win</source>
        <translation>六子連線：不算贏</translation>
    </message>
    <message>
        <source>The edge closes nothing: a win</source>
        <translation>棋盤邊緣不算擋：獲勝</translation>
    </message>
</context>
<context>
    <name>ScoreCard</name>
    <message>
        <source>Draws</source>
        <translation>和局</translation>
    </message>
    <message>
        <source>draw</source>
        <translation>次和局</translation>
    </message>
    <message>
        <source>draws</source>
        <translation>次和局</translation>
    </message>
    <message>
        <source>This board</source>
        <translation>本棋盤</translation>
    </message>
</context>
<context>
    <name>Swap2</name>
    <message>
        <source>The colours are settled: {name} plays {own}.</source>
        <translation>選邊結束：{name}執{own}。</translation>
    </message>
    <message>
        <source>The colours are settled: you play {own}.</source>
        <translation>選邊結束：你執{own}。</translation>
    </message>
    <message>
        <source>Add two more</source>
        <translation>再擺兩手</translation>
    </message>
    <message>
        <source>Play as {mark}</source>
        <translation>執{mark}</translation>
    </message>
    <message>
        <source>Make the first three moves, for both sides. Keep it even, since your opponent then picks a colour. Now place {next}.</source>
        <translation>請替雙方擺出前三手。之後由對手選邊，所以局面要盡量均衡。現在擺{next}。</translation>
    </message>
    <message>
        <source>Pick your colour; {o} moves next. Or add two more moves, and let your opponent pick.</source>
        <translation>請選邊，下一手輪到{o}。也可以再擺兩手，交給對手選邊。</translation>
    </message>
    <message>
        <source>Add a move for each side. Keep it even, since your opponent then picks a colour. Now place {next}.</source>
        <translation>請替雙方各擺一手。之後由對手選邊，所以局面要盡量均衡。現在擺{next}。</translation>
    </message>
    <message>
        <source>Pick your colour; {o} moves next.</source>
        <translation>請選邊，下一手輪到{o}。</translation>
    </message>
    <message>
        <source>{name} makes the first three moves, for both sides. A choice comes next.</source>
        <translation>{name}替雙方擺出前三手，然後由另一方選邊。</translation>
    </message>
    <message>
        <source>{name} picks a colour, or adds two more moves.</source>
        <translation>{name}可以選邊，也可以再擺兩手。</translation>
    </message>
    <message>
        <source>{name} adds a move for each side, and leaves the choice of colour.</source>
        <translation>{name}替雙方各擺一手，交給另一方選邊。</translation>
    </message>
    <message>
        <source>{name} picks a colour.</source>
        <translation>{name}正在選邊。</translation>
    </message>
</context>
<context>
    <name>TermsForm</name>
    <message>
        <source>None</source>
        <translation>無</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>自訂</translation>
    </message>
    <message>
        <source>Open with &amp;Swap2</source>
        <translation>Swap2開局(&amp;S)</translation>
    </message>
    <message>
        <source>One player makes the first three moves, and the other picks a colour.</source>
        <translation>一方擺出前三手，另一方選擇執哪一方。</translation>
    </message>
    <message>
        <source>E&amp;xactly five: six do not win</source>
        <translation>長連不算贏(&amp;X)</translation>
    </message>
    <message>
        <source>Your &amp;name</source>
        <translation>你的名字(&amp;N)</translation>
    </message>
    <message>
        <source>Exactly five</source>
        <translation>長連不算贏</translation>
    </message>
    <message>
        <source>Head start: {marks} {for_whom}</source>
        <translation>讓子：{marks}，{for_whom}</translation>
    </message>
    <message>
        <source>You start</source>
        <translation>你先下</translation>
    </message>
    <message>
        <source>The computer starts</source>
        <translation>電腦先下</translation>
    </message>
    <message>
        <source>for you</source>
        <translation>讓給你</translation>
    </message>
    <message>
        <source>for the computer</source>
        <translation>讓給電腦</translation>
    </message>
    <message>
        <source>Your friend starts</source>
        <translation>朋友先下</translation>
    </message>
    <message>
        <source>for your friend</source>
        <translation>讓給朋友</translation>
    </message>
    <message>
        <source>{name} starts</source>
        <translation>{name}先下</translation>
    </message>
    <message>
        <source>for {name}</source>
        <translation>讓給{name}</translation>
    </message>
    <message>
        <source>Take turns to start</source>
        <translation>輪流先下</translation>
    </message>
    <message>
        <source>{minutes} min + {seconds} s</source>
        <translation>{minutes}分鐘 + {seconds}秒</translation>
    </message>
    <message>
        <source>Minutes for the game</source>
        <translation>每方用時（分鐘）</translation>
    </message>
    <message>
        <source>Seconds added for each move</source>
        <translation>每手加秒</translation>
    </message>
    <message>
        <source> min</source>
        <translation>分鐘</translation>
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
        <translation>計時(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Head start</source>
        <translation>讓子(&amp;H)</translation>
    </message>
    <message>
        <source>Who has the head start</source>
        <translation>讓子給誰</translation>
    </message>
</context>
<context>
    <name>TwoPeople</name>
    <message>
        <source>Choose a face</source>
        <translation>選擇頭像</translation>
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
        <translation>紅棋</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>黃棋</translation>
    </message>
    <message>
        <source>Star</source>
        <translation>星號</translation>
    </message>
    <message>
        <source>Hash</source>
        <translation>井字號</translation>
    </message>
    <message>
        <source>Random</source>
        <translation>隨機</translation>
    </message>
    <message>
        <source>Your friend</source>
        <translation>朋友</translation>
    </message>
    <message>
        <source>Match me</source>
        <translation>自動難度</translation>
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
        <translation>三子連線</translation>
    </message>
    <message>
        <source>four in a row</source>
        <translation>四子連線</translation>
    </message>
    <message>
        <source>five in a row</source>
        <translation>五子連線</translation>
    </message>
    <message>
        <source>six in a row</source>
        <translation>六子連線</translation>
    </message>
    <message>
        <source>{count} in a row</source>
        <translation>{count}子連線</translation>
    </message>
    <message>
        <source>Freestyle</source>
        <translation>無禁手</translation>
    </message>
    <message>
        <source>Exact length</source>
        <translation>長連不算贏</translation>
    </message>
    <message>
        <source>Renju: Black has fouls</source>
        <translation>連珠：黑棋有禁手</translation>
    </message>
    <message>
        <source>Chick</source>
        <translation>小雞</translation>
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
        <translation>小豬</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>小貓</translation>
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
        <translation>熊貓</translation>
    </message>
    <message>
        <source>Tiger</source>
        <translation>老虎</translation>
    </message>
    <message>
        <source>Owl</source>
        <translation>貓頭鷹</translation>
    </message>
    <message>
        <source>Level {number}</source>
        <translation>{number}級</translation>
    </message>
    <message>
        <source>First to {goal}</source>
        <translation>先勝{goal}局</translation>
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
        <translation>Caro：兩頭被擋的五連不算贏</translation>
    </message>
    <message>
        <source>The marks fall</source>
        <translation>棋子會下落</translation>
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
        <translation>長連不算贏</translation>
    </message>
    <message>
        <source>pass</source>
        <translation>停一手</translation>
    </message>
    <message>
        <source>note</source>
        <translation>註解</translation>
    </message>
    <message>
        <source>set-up</source>
        <translation>擺棋</translation>
    </message>
    <message>
        <source>other side</source>
        <translation>換對方下</translation>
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
        <translation>長連</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空位</translation>
    </message>
    <message>
        <source>{mark} has won</source>
        <translation>{mark}獲勝</translation>
    </message>
    <message>
        <source>A draw</source>
        <translation>和局</translation>
    </message>
    <message>
        <source>{mark} to move</source>
        <translation>輪到{mark}</translation>
    </message>
    <message>
        <source>{mark} played a foul at {cell}: {foul}.</source>
        <translation>{mark}在{cell}下出{foul}禁手。</translation>
    </message>
    <message>
        <source>The board is full, and nobody has a line.</source>
        <translation>棋盤已下滿，雙方都沒有連成一線。</translation>
    </message>
    <message>
        <source>Both sides passed.</source>
        <translation>雙方接連停一手。</translation>
    </message>
    <message>
        <source>Nobody could complete a line any more.</source>
        <translation>雙方都無法再連成一線。</translation>
    </message>
    <message>
        <source>The players agreed to a draw.</source>
        <translation>雙方同意和局。</translation>
    </message>
    <message>
        <source>You resigned.</source>
        <translation>你已認輸。</translation>
    </message>
    <message>
        <source>{name} resigned.</source>
        <translation>{name}認輸。</translation>
    </message>
    <message>
        <source>{name} ran out of time.</source>
        <translation>{name}超時。</translation>
    </message>
    <message>
        <source>You ran out of time.</source>
        <translation>你超時了。</translation>
    </message>
    <message>
        <source>{name} forfeited the game.</source>
        <translation>{name}被判負。</translation>
    </message>
    <message>
        <source>{mark} has {in_a_row}, from {first} to {last}.</source>
        <translation>{mark}從{first}到{last}形成{in_a_row}。</translation>
    </message>
    <message>
        <source>{mark} has {in_a_row}, from {first} to {last}. Any line of {needed} or more wins this game.</source>
        <translation>{mark}從{first}到{last}形成{in_a_row}。本局連成{needed}子或更多都算贏。</translation>
    </message>
    <message>
        <source>{mark} has {in_a_row}.</source>
        <translation>{mark}形成{in_a_row}。</translation>
    </message>
    <message>
        <source>{mark} has {in_a_row}. Any line of {needed} or more wins this game.</source>
        <translation>{mark}形成{in_a_row}。本局連成{needed}子或更多都算贏。</translation>
    </message>
    <message>
        <source>{mark} has {in_a_row}, but it is closed at both ends.</source>
        <translation>{mark}形成{in_a_row}，但兩頭都被擋住了。</translation>
    </message>
    <message>
        <source>{mark} has {in_a_row}, but only a line of exactly {needed} wins this game.</source>
        <translation>{mark}形成{in_a_row}，但本局必須正好連成{needed}子才算贏。</translation>
    </message>
    <message>
        <source>Square {cell} is taken.</source>
        <translation>位置{cell}已經有棋子了。</translation>
    </message>
    <message>
        <source>Column {cell} is full.</source>
        <translation>第{cell}行已滿。</translation>
    </message>
    <message>
        <source>{cell} is forbidden: it makes {foul}.</source>
        <translation>{cell}是{foul}禁手，不能下。</translation>
    </message>
    <message>
        <source>That square is off the board.</source>
        <translation>這個位置在棋盤之外。</translation>
    </message>
    <message>
        <source>You cannot pass now.</source>
        <translation>現在不能停一手。</translation>
    </message>
    <message>
        <source>Pick a colour in the panel first.</source>
        <translation>請先在面板中選邊。</translation>
    </message>
    <message>
        <source>This game is over.</source>
        <translation>本局已經結束。</translation>
    </message>
    <message>
        <source>It is the computer’s turn.</source>
        <translation>現在輪到電腦。</translation>
    </message>
    <message>
        <source>It is your friend’s turn.</source>
        <translation>現在輪到朋友下。</translation>
    </message>
    <message>
        <source>You can move once your friend is connected.</source>
        <translation>朋友連上之後才能落子。</translation>
    </message>
    <message>
        <source>Go back to the game to play a move.</source>
        <translation>請先回到目前局面再落子。</translation>
    </message>
    <message>
        <source>You cannot play a move just now.</source>
        <translation>現在還不能落子。</translation>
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
        <translation>還有{count}個…</translation>
    </message>
    <message>
        <source>branch</source>
        <translation>分支</translation>
    </message>
    <message>
        <source>has a comment</source>
        <translation>有註解</translation>
    </message>
</context>
<context>
    <name>_Player</name>
    <message>
        <source>Choose a face</source>
        <translation>選擇頭像</translation>
    </message>
    <message>
        <source>Choose an opponent</source>
        <translation>選擇對手</translation>
    </message>
</context>
</TS>
