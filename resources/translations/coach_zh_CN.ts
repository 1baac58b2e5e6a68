<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Chart</name>
    <message>
        <source>Up: {x} is ahead. Down: {o} is.
Solid bars are proved; pale ones are not.</source>
        <translation>向上表示{x}占优，向下表示{o}占优。
深色柱已经证明，浅色柱只是估计。</translation>
    </message>
    <message>
        <source>Who was ahead</source>
        <translation>局势走向</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>&amp;Hint</source>
        <translation>提示(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Warn me of threats</source>
        <translation>提醒我注意威胁(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Explore every move</source>
        <translation>探索每一步(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Review this game</source>
        <translation>复盘本局(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Next mistake</source>
        <translation>下一处失误(&amp;N)</translation>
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
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Where did I go wrong?</source>
        <translation>我错在哪里？</translation>
    </message>
    <message>
        <source>Review the game</source>
        <translation>复盘本局</translation>
    </message>
    <message>
        <source>I play both sides</source>
        <translation>双方都由我来下</translation>
    </message>
    <message>
        <source>Each label shows how the game ends for {mover} after that move, with best play.</source>
        <translation>每个标记表示：{mover}下在那里之后，如果双方都不出错，结果会怎样。</translation>
    </message>
    <message>
        <source>Explore</source>
        <translation>探索</translation>
    </message>
    <message>
        <source>✓ win    = draw    ↓ loss</source>
        <translation>✓ 胜    = 平    ↓ 负</translation>
    </message>
    <message>
        <source>Still working on the blank squares…</source>
        <translation>没有标记的位置还在计算…</translation>
    </message>
    <message>
        <source>The blank squares could not be proved.</source>
        <translation>没有标记的位置未能算清。</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>正在思考…</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>演示一下</translation>
    </message>
    <message>
        <source>Puzzles solved: {count}</source>
        <translation>已解出 {count} 题</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>做题</translation>
    </message>
    <message>
        <source>Puzzle: win in {count}</source>
        <translation>做题：{count} 步取胜</translation>
    </message>
    <message>
        <source>Looking for a puzzle…</source>
        <translation>正在出题…</translation>
    </message>
    <message>
        <source>No win in {count} was found for this board. Try another number or board.</source>
        <translation>在这个棋盘上没有找到 {count} 步取胜的题目。换个步数或棋盘试试吧。</translation>
    </message>
    <message>
        <source>No more missed wins were found in your recent games.</source>
        <translation>在你最近的对局里，没有再找到错过的胜机。</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>回到对局</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>下一题</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>{other} is looking for a defence…</source>
        <translation>{other}正在想怎么防守…</translation>
    </message>
    <message>
        <source>Well done! You found the win.</source>
        <translation>真棒！你找到了取胜的办法。</translation>
    </message>
    <message>
        <source>That is the win. Solve one with no hint to count it.</source>
        <translation>就是这样赢。不用提示解出的题才会计数。</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>解出来了</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>轮到你了</translation>
    </message>
    <message>
        <source>You are {mover}. Find the way to win in {count} moves.</source>
        <translation>你是{mover}。请找出 {count} 步取胜的办法。</translation>
    </message>
    <message>
        <source>You had this position as {mover}, and could have won in {count} moves.</source>
        <translation>你作为{mover}下出过这个局面，当时本可以 {count} 步取胜。</translation>
    </message>
    <message>
        <source>Good move</source>
        <translation>好棋</translation>
    </message>
    <message>
        <source>{other} answers at {cell}. You have {count} moves left.</source>
        <translation>{other}应在 {cell}。你还剩 {count} 步。</translation>
    </message>
    <message>
        <source>{other} answers at {cell}. Now finish the line!</source>
        <translation>{other}应在 {cell}。现在连成一线吧！</translation>
    </message>
    <message>
        <source>Hint: play {cell}.</source>
        <translation>提示：下在 {cell}。</translation>
    </message>
    <message>
        <source>Not this one</source>
        <translation>这步不对</translation>
    </message>
    <message>
        <source>Too hard to check</source>
        <translation>难以判断</translation>
    </message>
    <message>
        <source>The coach could not check that move in time.</source>
        <translation>教练没能及时算清这步棋。</translation>
    </message>
    <message>
        <source>A slower win</source>
        <translation>赢得慢了</translation>
    </message>
    <message>
        <source>That still wins, but after {cell} it takes more than {count} moves.</source>
        <translation>这样也能赢，但对方下在 {cell} 之后，就不止 {count} 步了。</translation>
    </message>
    <message>
        <source>{other} answers at {cell} and wins.</source>
        <translation>{other}应在 {cell}，赢了。</translation>
    </message>
    <message>
        <source>{other} answers at {cell}, and now {other} can force a win.</source>
        <translation>{other}应在 {cell}，现在反而是{other}必胜了。</translation>
    </message>
    <message>
        <source>{other} answers at {cell}, and the win is gone.</source>
        <translation>{other}应在 {cell}，胜机就没有了。</translation>
    </message>
    <message>
        <source>{other} answers at {cell}, and you cannot win in time.</source>
        <translation>{other}应在 {cell}，你就无法在规定步数内取胜了。</translation>
    </message>
    <message>
        <source>Moves to win</source>
        <translation>几步取胜</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Step {number} of {total}</source>
        <translation>第 {number} 步，共 {total} 步</translation>
    </message>
    <message>
        <source>Only an example: your game stays as it is.</source>
        <translation>这只是演示，不会改动你的对局。</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>How {mover} wins</source>
        <translation>{mover}怎样取胜</translation>
    </message>
    <message>
        <source>{mover} plays {cell} and wins.</source>
        <translation>{mover}下在 {cell}，赢了。</translation>
    </message>
    <message>
        <source>{mover} plays {cell} and threatens {cells}. {other} can block only one.</source>
        <translation>{mover}下在 {cell}，同时威胁 {cells}。{other}只能挡住一处。</translation>
    </message>
    <message>
        <source>{mover} plays {cell} and threatens to win at {cells}.</source>
        <translation>{mover}下在 {cell}，下一步就能在 {cells} 获胜。</translation>
    </message>
    <message>
        <source>{mover} has to block at {cell}.</source>
        <translation>{mover}只能挡在 {cell}。</translation>
    </message>
    <message>
        <source>{mover} plays {cell}, preparing the next threat.</source>
        <translation>{mover}下在 {cell}，为下一个威胁做准备。</translation>
    </message>
    <message>
        <source>{mover} blocks at {cell}, but cannot block every threat.</source>
        <translation>{mover}挡在 {cell}，但挡不住所有的威胁。</translation>
    </message>
    <message>
        <source>{mover} tries {cell}. Other moves lose too.</source>
        <translation>{mover}试着下在 {cell}。下在别处也一样会输。</translation>
    </message>
    <message>
        <source>Who was ahead</source>
        <translation>局势走向</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Reviewing</source>
        <translation>正在复盘</translation>
    </message>
    <message>
        <source>Checked {count} of {total} moves.</source>
        <translation>已检查 {count} 步，共 {total} 步。</translation>
    </message>
    <message>
        <source>Review: move {number}</source>
        <translation>复盘：第 {number} 步</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Try again from here</source>
        <translation>从这里重下</translation>
    </message>
    <message>
        <source>This move has not been checked.</source>
        <translation>这一步还没有检查。</translation>
    </message>
    <message>
        <source>Pick a move in the list or in the chart.</source>
        <translation>请在列表或图表里选一步棋。</translation>
    </message>
    <message>
        <source>This move won the game.</source>
        <translation>这一步赢下了对局。</translation>
    </message>
    <message>
        <source>On this board {other} can force a win from the start. Try playing first!</source>
        <translation>在这个棋盘上，{other}从一开始就有必胜的下法。试试自己先下吧！</translation>
    </message>
    <message>
        <source>No mistakes found in this game</source>
        <translation>本局没有发现失误</translation>
    </message>
    <message>
        <source>{fault} · the turning point</source>
        <translation>{fault} · 本局的转折点</translation>
    </message>
    <message>
        <source>Better: {reason}</source>
        <translation>更好的下法：{reason}</translation>
    </message>
    <message>
        <source>Watch out</source>
        <translation>小心</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>{cells} and {last}</source>
        <translation>{cells} 和 {last}</translation>
    </message>
    <message>
        <source>Square {number}</source>
        <translation>{number} 号格</translation>
    </message>
    <message>
        <source>{cell} makes several threats at once: {cells}. {other} can block only one.</source>
        <translation>下在 {cell}，同时形成几个威胁：{cells}。{other}只能挡住一个。</translation>
    </message>
    <message>
        <source>{cell} completes a line and wins at once.</source>
        <translation>下在 {cell}，连成一线，马上获胜。</translation>
    </message>
    <message>
        <source>{cell} blocks the line that {other} is about to finish.</source>
        <translation>下在 {cell}，挡住{other}就要连成的线。</translation>
    </message>
    <message>
        <source>{cell} blocks one line, but {other} can still win at {cells}.</source>
        <translation>下在 {cell}，能挡住一条线，但{other}仍然可以在 {cells} 获胜。</translation>
    </message>
    <message>
        <source>{cell} makes two threats at once: {cells}. {other} can block only one.</source>
        <translation>下在 {cell}，同时形成两个威胁：{cells}。{other}只能挡住一个。</translation>
    </message>
    <message>
        <source>{cell} stops {other} from making two threats at once.</source>
        <translation>下在 {cell}，不让{other}同时形成两个威胁。</translation>
    </message>
    <message>
        <source>{cell} makes {other} block at {cells}, so {other} has no time to make two threats.</source>
        <translation>下在 {cell}，逼{other}挡在 {cells}，{other}就来不及形成两个威胁了。</translation>
    </message>
    <message>
        <source>{cell} wins in the end, if {mover} goes on playing the best moves.</source>
        <translation>下在 {cell}，只要{mover}之后不出错，最终一定能赢。</translation>
    </message>
    <message>
        <source>{cell} starts a forced win, in {count} moves at most.</source>
        <translation>下在 {cell}，形成必胜，最多 {count} 步就能赢。</translation>
    </message>
    <message>
        <source>{cell} is safe and keeps a draw.</source>
        <translation>下在 {cell}，很稳妥，能保住平局。</translation>
    </message>
    <message>
        <source>{cell} is worth a try, but {other} can force a win whatever {mover} plays.</source>
        <translation>可以试试 {cell}，不过无论{mover}怎么下，{other}都有必胜的办法。</translation>
    </message>
    <message>
        <source>{cell} defends: after it, the computer finds no forced win for {other}.</source>
        <translation>下在 {cell}，加强防守：之后电脑没有找到{other}的必胜下法。</translation>
    </message>
    <message>
        <source>{cell} is simply the move that the computer likes best here.</source>
        <translation>下在 {cell}，这只是电脑在这里最喜欢的一步。</translation>
    </message>
    <message>
        <source>This is an opinion, not a proof.</source>
        <translation>这只是电脑的看法，没有经过证明。</translation>
    </message>
    <message>
        <source>Proved: best play ends in a draw.</source>
        <translation>已证明：双方都不出错就是平局。</translation>
    </message>
    <message>
        <source>Proved: {mover} can win whatever {other} does.</source>
        <translation>已证明：无论{other}怎么下，{mover}都能赢。</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>胜</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>平</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>负</translation>
    </message>
    <message>
        <source>Mistake</source>
        <translation>失误</translation>
    </message>
    <message>
        <source>Missed win</source>
        <translation>错过胜机</translation>
    </message>
    <message>
        <source>Allows a forced win</source>
        <translation>让对方必胜</translation>
    </message>
    <message>
        <source>Passes up a win</source>
        <translation>放过胜机</translation>
    </message>
    <message>
        <source>Looks doubtful</source>
        <translation>疑问手</translation>
    </message>
    <message>
        <source>The computer thinks this move made things worse for {mover}.</source>
        <translation>电脑认为这一步让{mover}的局面变差了。</translation>
    </message>
    <message>
        <source>{mover} had a sure win here, but played something else.</source>
        <translation>{mover}在这里本来稳赢，却下在了别处。</translation>
    </message>
    <message>
        <source>Now {other} can play {cell} and threaten both {cells}.</source>
        <translation>现在{other}可以下在 {cell}，同时威胁 {cells}。</translation>
    </message>
    <message>
        <source>Now {other} can start at {cell} and force a win within {count} moves.</source>
        <translation>现在{other}从 {cell} 下起，{count} 步之内一定能赢。</translation>
    </message>
    <message>
        <source>Proved: {other} can now win. The coach may have missed a way out.</source>
        <translation>已证明：{other}现在能赢。也许有教练没找到的解法。</translation>
    </message>
    <message>
        <source>Now {other} can win, whatever {mover} does.</source>
        <translation>现在无论{mover}怎么下，{other}都能取胜。</translation>
    </message>
    <message>
        <source>This is proved.</source>
        <translation>这一点已经证明。</translation>
    </message>
    <message>
        <source>Proved: a win became a loss.</source>
        <translation>已证明：胜局变成了败局。</translation>
    </message>
    <message>
        <source>{cells} or {last}</source>
        <translation>{cells} 或 {last}</translation>
    </message>
    <message>
        <source>{other} is about to win by playing {cells}.</source>
        <translation>{other}只要下在 {cells} 就赢了。</translation>
    </message>
    <message>
        <source>{other} could make two threats at once by playing {cells}.</source>
        <translation>{other}只要下在 {cells}，就能同时形成两个威胁。</translation>
    </message>
    <message>
        <source>Better: block it at {cell}.</source>
        <translation>更好的下法：在 {cell} 挡住它。</translation>
    </message>
    <message>
        <source>{mover} had a sure win here, but now {other} has one.</source>
        <translation>{mover}在这里本来稳赢，现在却轮到{other}稳赢了。</translation>
    </message>
    <message>
        <source>Now {other} can play {cell} and win at once.</source>
        <translation>现在{other}可以下在 {cell}，马上获胜。</translation>
    </message>
    <message>
        <source>{other}’s line through {cells} is still open.</source>
        <translation>{other}经过 {cells} 的那条线还没被挡住。</translation>
    </message>
    <message>
        <source>{other}’s line on row {row} is still open.</source>
        <translation>{other}在第 {row} 行的横线还没被挡住。</translation>
    </message>
    <message>
        <source>{other}’s line in column {column} is still open.</source>
        <translation>{other}在 {column} 列的竖线还没被挡住。</translation>
    </message>
    <message>
        <source>{other}’s diagonal line is still open.</source>
        <translation>{other}的斜线还没被挡住。</translation>
    </message>
    <message>
        <source>Proved: a win became a draw.</source>
        <translation>已证明：胜局变成了平局。</translation>
    </message>
    <message>
        <source>Proved: a draw became a loss.</source>
        <translation>已证明：平局变成了败局。</translation>
    </message>
    <message>
        <source>Proved: {other} can now win. The better move is the coach’s best guess.</source>
        <translation>已证明：{other}现在能赢。更好的下法是教练的估计。</translation>
    </message>
    <message>
        <source>Proved: {mover} could have won. After this move the coach finds no win.</source>
        <translation>已证明：{mover}本来能赢。这一步之后，教练找不到赢法了。</translation>
    </message>
    <message>
        <source>No mistake found</source>
        <translation>没有发现失误</translation>
    </message>
    <message>
        <source>The game looks about even.</source>
        <translation>看起来双方势均力敌。</translation>
    </message>
    <message>
        <source>{mark} seems to be ahead.</source>
        <translation>看起来{mark}占优。</translation>
    </message>
    <message>
        <source>Winning move</source>
        <translation>取胜的一步</translation>
    </message>
    <message>
        <source>After this move, {other} cannot stop {mover} from winning.</source>
        <translation>这一步之后，{other}已经挡不住{mover}取胜了。</translation>
    </message>
    <message>
        <source>Too late already</source>
        <translation>已经来不及了</translation>
    </message>
    <message>
        <source>{other} could force a win here whatever {mover} played.</source>
        <translation>这时无论{mover}怎么下，{other}都有必胜的办法。</translation>
    </message>
    <message>
        <source>No way out found</source>
        <translation>没有找到解法</translation>
    </message>
    <message>
        <source>{other} can force a win, and the coach found no better move.</source>
        <translation>{other}有必胜的下法，教练也没有找到更好的一步。</translation>
    </message>
    <message>
        <source>Safe move</source>
        <translation>稳妥的一步</translation>
    </message>
    <message>
        <source>After this move, neither side can force a win.</source>
        <translation>这一步之后，双方都没有必胜的下法。</translation>
    </message>
</context>
<context>
    <name>CoachCard</name>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>FairnessNote</name>
    <message>
        <source>Is this board fair?</source>
        <translation>这个棋盘公平吗？</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在计算…</translation>
    </message>
    <message>
        <source>The first player can force a win.</source>
        <translation>先下的一方有必胜的下法。</translation>
    </message>
    <message>
        <source>A draw with best play.</source>
        <translation>双方都不出错就是平局。</translation>
    </message>
    <message>
        <source>The second player can force a win.</source>
        <translation>后下的一方有必胜的下法。</translation>
    </message>
    <message>
        <source>Not known.</source>
        <translation>尚不清楚。</translation>
    </message>
    <message>
        <source>A published result: {credit}</source>
        <translation>已发表的结论：{credit}</translation>
    </message>
    <message>
        <source>Tictac has no published result for it, and found no quick proof.</source>
        <translation>Tictac 没有收录相关结论，短时间内也未能证明。</translation>
    </message>
    <message>
        <source>Proved just now by this computer.</source>
        <translation>这台电脑刚刚证明了这一点。</translation>
    </message>
</context>
</TS>
