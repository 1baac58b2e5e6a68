<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>Coach</name>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>正在思考…</translation>
    </message>
    <message>
        <source>Show the move</source>
        <translation>告诉我下哪里</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>演示一下</translation>
    </message>
    <message>
        <source>The coach has no hint here.</source>
        <translation>教练在这里没有提示。</translation>
    </message>
    <message>
        <source>The computer would play {cell}, to keep the opening even.</source>
        <translation>电脑会下在{cell}，让开局保持均衡。</translation>
    </message>
    <message>
        <source>The opening looks even, so the computer would add two stones.</source>
        <translation>这个开局看起来很均衡，电脑会再摆两手。</translation>
    </message>
    <message>
        <source>The computer would take {mark}.</source>
        <translation>电脑会选择执{mark}。</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>回到对局</translation>
    </message>
    <message>
        <source>You</source>
        <translation>你</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>棋手</translation>
    </message>
    <message>
        <source>{game} · win in {count}</source>
        <translation>{game} · {count}手胜</translation>
    </message>
    <message>
        <source>{game} · solved</source>
        <translation>{game} · 已解出</translation>
    </message>
    <message>
        <source>Today’s puzzle</source>
        <translation>每日一题</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>解题</translation>
    </message>
    <message>
        <source>Still to correct: {count}</source>
        <translation>待订正：{count}</translation>
    </message>
    <message>
        <source>Nothing to correct</source>
        <translation>没有待订正的</translation>
    </message>
    <message>
        <source>Try them</source>
        <translation>去订正</translation>
    </message>
    <message>
        <source>More puzzles</source>
        <translation>更多题目</translation>
    </message>
    <message>
        <source>Puzzles solved: {count}</source>
        <translation>已解出{count}题</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>选择</translation>
    </message>
    <message>
        <source>From my games</source>
        <translation>来自我的对局</translation>
    </message>
    <message>
        <source>{count} of {total} done</source>
        <translation>已完成{count}/{total}</translation>
    </message>
    <message>
        <source>{count} of {total} stars</source>
        <translation>{count}颗星，共{total}颗</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>做题</translation>
    </message>
    <message>
        <source>No such puzzle was found. Try another length or board.</source>
        <translation>没有找到这样的题。请换个手数或棋盘试试。</translation>
    </message>
    <message>
        <source>No more puzzles were found in your recent games.</source>
        <translation>最近的对局里找不到更多的题了。</translation>
    </message>
    <message>
        <source>Puzzle: win in {count}</source>
        <translation>做题：{count}手取胜</translation>
    </message>
    <message>
        <source>Puzzle: {count} forcing moves</source>
        <translation>做题：连冲{count}手取胜</translation>
    </message>
    <message>
        <source>Puzzle: stop a win in {count}</source>
        <translation>做题：防住{count}手杀</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>进攻</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>连冲</translation>
    </message>
    <message>
        <source>Defend</source>
        <translation>防守</translation>
    </message>
    <message>
        <source>Looking for a puzzle…</source>
        <translation>正在出题…</translation>
    </message>
    <message>
        <source>You are {mover}. Win in {count} moves, making {other} block after every one.</source>
        <translation>你执{mover}。请在{count}手内取胜，每一手都要逼{other}来挡。</translation>
    </message>
    <message>
        <source>You are {mover}. Only one move stops {other} from winning. Find it.</source>
        <translation>你执{mover}。只有一手能防住{other}，请找出这个唯一防点。</translation>
    </message>
    <message>
        <source>This board has no puzzle today. Try another board.</source>
        <translation>这个棋盘今天没有题目。换个棋盘试试。</translation>
    </message>
    <message>
        <source>In one of your stored games, {mover} could win from here in {count} moves.</source>
        <translation>这题出自你下过的一局棋：{mover}从这里起{count}手就能赢。</translation>
    </message>
    <message>
        <source>One that you missed</source>
        <translation>之前做错的题</translation>
    </message>
    <message>
        <source>That is it. Solve one with no hint to count it.</source>
        <translation>就是这样。不看提示解出的题才计入成绩。</translation>
    </message>
    <message>
        <source>Well done! Every other move loses.</source>
        <translation>真棒！下在别处都会输。</translation>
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
        <source>Well done! You found the win.</source>
        <translation>真棒！你找到了取胜的办法。</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>解出来了</translation>
    </message>
    <message>
        <source>Move {number} again</source>
        <translation>重下第{number}手</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>轮到你了</translation>
    </message>
    <message>
        <source>The game is over here.</source>
        <translation>对局到这里已经结束。</translation>
    </message>
    <message>
        <source>You are {mover}. Find the best move.</source>
        <translation>你执{mover}。请找出最好的一手。</translation>
    </message>
    <message>
        <source>You are {mover}. The game went on with {cell}. Find the win.</source>
        <translation>你是{mover}。实战下的是{cell}。请找出取胜的一手。</translation>
    </message>
    <message>
        <source>You are {mover}. The game went on with {cell}. What is {other} threatening?</source>
        <translation>你是{mover}。实战下的是{cell}。{other}有什么威胁？</translation>
    </message>
    <message>
        <source>The offer ended with {cell}. Find a stone that keeps it even.</source>
        <translation>开局的最后一子下在{cell}。请找出让双方均势的一子。</translation>
    </message>
    <message>
        <source>You are {mover}. The game went on with {cell}. Find a better move.</source>
        <translation>你执{mover}。实战这一手是{cell}，请找出更好的一手。</translation>
    </message>
    <message>
        <source>The coach found no better move.</source>
        <translation>教练没有找到更好的一手。</translation>
    </message>
    <message>
        <source>Mistake {number} of {total}</source>
        <translation>失误{number}/{total}</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>你的失误</translation>
    </message>
    <message>
        <source>Looking through the game…</source>
        <translation>正在查看这一局…</translation>
    </message>
    <message>
        <source>The coach found no move that would have helped.</source>
        <translation>教练没有找到能改变局面的一手。</translation>
    </message>
    <message>
        <source>Many stones will do here. Play on to try the opening again.</source>
        <translation>这里有很多下法。接着下，就能重试这个开局。</translation>
    </message>
    <message>
        <source>That’s it!</source>
        <translation>就是这一手！</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>下一处失误</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>从这里接着下</translation>
    </message>
    <message>
        <source>You are {mover}. Find the way to win in {count} moves.</source>
        <translation>你执{mover}。请找出{count}手取胜的办法。</translation>
    </message>
    <message>
        <source>Good move</source>
        <translation>好棋</translation>
    </message>
    <message>
        <source>{other} answers at {cell}. You have {count} moves left.</source>
        <translation>{other}应在{cell}。你还剩{count}手。</translation>
    </message>
    <message>
        <source>{other} is looking for an answer…</source>
        <translation>{other}正在想对策…</translation>
    </message>
    <message>
        <source>That still wins, but after {cell} it takes too many moves.</source>
        <translation>这样也能赢，但对方下在{cell}之后，手数就太多了。</translation>
    </message>
    <message>
        <source>{other} answers at {cell}. The coach likes another move more.</source>
        <translation>{other}应在{cell}。教练觉得另一手更好。</translation>
    </message>
    <message>
        <source>{other} answers at {cell}, and the quick win is gone.</source>
        <translation>{other}应在{cell}，速胜的机会没有了。</translation>
    </message>
    <message>
        <source>{other} answers at {cell}. Now finish the line!</source>
        <translation>{other}应在{cell}。现在连成一线吧！</translation>
    </message>
    <message>
        <source>Not this one</source>
        <translation>这手不对</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>做得好！</translation>
    </message>
    <message>
        <source>Too hard to check</source>
        <translation>难以判断</translation>
    </message>
    <message>
        <source>The coach could not check that move in time.</source>
        <translation>教练没能及时算清这手棋。</translation>
    </message>
    <message>
        <source>{other} need not block that. Every move must force a block.</source>
        <translation>这一手{other}不必挡。每一手都要逼对方来挡。</translation>
    </message>
    <message>
        <source>That favours one colour, and the other player will take it.</source>
        <translation>这样有一方占优，对手会选那一方。</translation>
    </message>
    <message>
        <source>That is not the move. Try another.</source>
        <translation>不是这一手。换一手试试。</translation>
    </message>
    <message>
        <source>A slower win</source>
        <translation>赢得慢了</translation>
    </message>
    <message>
        <source>{other} answers at {cell} and wins.</source>
        <translation>{other}应在{cell}，赢了。</translation>
    </message>
    <message>
        <source>That ends the game in a draw.</source>
        <translation>这样就成了和棋。</translation>
    </message>
    <message>
        <source>{other} answers at {cell}, and now {other} can force a win.</source>
        <translation>{other}应在{cell}，现在反而是{other}必胜了。</translation>
    </message>
    <message>
        <source>{other} answers at {cell}, and the win is gone.</source>
        <translation>{other}应在{cell}，胜机就没有了。</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Make a line</source>
        <translation>连成一线</translation>
    </message>
    <message>
        <source>A line can go across, down or from corner to corner.</source>
        <translation>横着、竖着、斜着连都可以。</translation>
    </message>
    <message>
        <source>Block a line</source>
        <translation>挡住对方</translation>
    </message>
    <message>
        <source>{other} needs just one more mark. That is a threat. Block it.</source>
        <translation>{other}再下一手就赢了，这叫威胁。挡住它。</translation>
    </message>
    <message>
        <source>Before every move, look at what the other side threatens.</source>
        <translation>每下一手之前，先看看对方有什么威胁。</translation>
    </message>
    <message>
        <source>Find a move that makes two threats, and then finish a line.</source>
        <translation>找出能同时形成两个威胁的一手，然后连成一线。</translation>
    </message>
    <message>
        <source>One move can block only one threat. Most games are won this way.</source>
        <translation>一手只能挡住一个威胁。大多数棋都是这样赢的。</translation>
    </message>
    <message>
        <source>Block a four</source>
        <translation>挡住冲四</translation>
    </message>
    <message>
        <source>Position {number} of {total}</source>
        <translation>第{number}题，共{total}题</translation>
    </message>
    <message>
        <source>You are {mover}.</source>
        <translation>你是{mover}。</translation>
    </message>
    <message>
        <source>Lesson done: {count} of {total} stars</source>
        <translation>本课完成：{count}/{total}颗星</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>下一课</translation>
    </message>
    <message>
        <source>Three in a straight line wins. Finish your line.</source>
        <translation>三子连成一线就获胜。把你的线连完。</translation>
    </message>
    <message>
        <source>Two at once</source>
        <translation>一子两用</translation>
    </message>
    <message>
        <source>Never lose</source>
        <translation>立于不败</translation>
    </message>
    <message>
        <source>Many moves lose here. Find one that keeps {other} from making two threats.</source>
        <translation>这里很多下法都会输。找一手不让{other}造出两个威胁的棋。</translation>
    </message>
    <message>
        <source>Answer the middle with a corner, and a corner with the middle.</source>
        <translation>对方占中心，你就占角；对方占角，你就占中心。</translation>
    </message>
    <message>
        <source>Four in a row</source>
        <translation>四子连线</translation>
    </message>
    <message>
        <source>Your disc falls to the lowest free cell. Drop it to make four in a row.</source>
        <translation>棋子会落到最低的空格。落下一子，连成四子。</translation>
    </message>
    <message>
        <source>A line can go across, up or at a slant.</source>
        <translation>横、竖、斜都可以连成一线。</translation>
    </message>
    <message>
        <source>Block in time</source>
        <translation>及时挡住</translation>
    </message>
    <message>
        <source>{other} can win with the next disc. Take that cell first.</source>
        <translation>{other}再下一子就能获胜。抢先占住那一格。</translation>
    </message>
    <message>
        <source>A threat counts only when a disc can land on its cell.</source>
        <translation>只有棋子能落到那一格时，威胁才算数。</translation>
    </message>
    <message>
        <source>Two free ends</source>
        <translation>两端都空</translation>
    </message>
    <message>
        <source>Make three in a row with both ends free, and then win.</source>
        <translation>连成两端都空着的三子，然后获胜。</translation>
    </message>
    <message>
        <source>Stop the other side’s two on the bottom row before it grows like this.</source>
        <translation>对方在底行有两子时，要趁早挡住，别让它长成这样。</translation>
    </message>
    <message>
        <source>Build no step</source>
        <translation>别垫台阶</translation>
    </message>
    <message>
        <source>In some columns, {other} would win right on top of your disc. Choose another.</source>
        <translation>在有些列，{other}会紧接着下在你的棋子上面而获胜。请选别的列。</translation>
    </message>
    <message>
        <source>Before you drop a disc, look at the cell above it.</source>
        <translation>落子之前，先看看它上面的那一格。</translation>
    </message>
    <message>
        <source>Stack two threats</source>
        <translation>上下双威胁</translation>
    </message>
    <message>
        <source>Make a threat whose block lets you win right on top.</source>
        <translation>造一个威胁，对方一挡，你就能在它上面获胜。</translation>
    </message>
    <message>
        <source>Two threats, one above the other, cannot both be stopped.</source>
        <translation>上下相叠的两个威胁，不可能都挡住。</translation>
    </message>
    <message>
        <source>Five in a row</source>
        <translation>五子连线</translation>
    </message>
    <message>
        <source>Five stones in a straight line win. Finish your five.</source>
        <translation>五子连成一线就获胜。把你的五连完成。</translation>
    </message>
    <message>
        <source>The last stone may go at an end or into a gap.</source>
        <translation>最后一子可以下在一端，也可以填进空当。</translation>
    </message>
    <message>
        <source>{other} has a four: one more stone makes five. Block it.</source>
        <translation>{other}有一个冲四：再下一子就成五。挡住它。</translation>
    </message>
    <message>
        <source>A four may have a gap in it. It must be blocked at once.</source>
        <translation>中间隔一格的也是冲四，叫跳冲四，同样必须马上挡。</translation>
    </message>
    <message>
        <source>The open four</source>
        <translation>活四</translation>
    </message>
    <message>
        <source>You have an open three. Make it a four with both ends free, and then win.</source>
        <translation>你有一个活三。把它连成两头都空着的活四，然后取胜。</translation>
    </message>
    <message>
        <source>An open four cannot be stopped: it makes five at either end.</source>
        <translation>活四挡不住：两头都能成五。</translation>
    </message>
    <message>
        <source>Stop an open three</source>
        <translation>挡住活三</translation>
    </message>
    <message>
        <source>{other} has an open three. Stop it before it becomes an open four.</source>
        <translation>{other}有一个活三。趁它还没成活四，挡住它。</translation>
    </message>
    <message>
        <source>With one end closed it can only become a four, which can be blocked.</source>
        <translation>挡住一头就成了眠三，最多只能冲四，而冲四是挡得住的。</translation>
    </message>
    <message>
        <source>The double four</source>
        <translation>四四</translation>
    </message>
    <message>
        <source>Make two fours with one stone, and then win.</source>
        <translation>一子同时做出两个冲四，然后获胜。</translation>
    </message>
    <message>
        <source>The four must be blocked, so the three goes free. Even Renju allows it.</source>
        <translation>冲四必须挡，活三就没人管了。连珠也允许这样下。</translation>
    </message>
    <message>
        <source>Win by fours</source>
        <translation>连续冲四胜</translation>
    </message>
    <message>
        <source>Make one four after another, until {other} can no longer block.</source>
        <translation>一个接一个地冲四，直到{other}挡不住为止。</translation>
    </message>
    <message>
        <source>Each four must be blocked, so the other side never gets a free move.</source>
        <translation>每个冲四都必须挡，所以对方始终腾不出手。</translation>
    </message>
    <message>
        <source>No overline</source>
        <translation>长连禁手</translation>
    </message>
    <message>
        <source>In Renju, Black may not make six or more in a row. Win with exactly five.</source>
        <translation>在连珠中，黑棋不能连成六子或更多。用正好五子获胜。</translation>
    </message>
    <message>
        <source>An overline loses for Black, but wins for White.</source>
        <translation>黑棋长连判负，白棋长连则获胜。</translation>
    </message>
    <message>
        <source>No double three</source>
        <translation>三三禁手</translation>
    </message>
    <message>
        <source>Black may not make two open threes at once. Win with a four-three instead.</source>
        <translation>黑棋不能同时做出两个活三。改用四三获胜。</translation>
    </message>
    <message>
        <source>The four-three is the one double threat that Black may play.</source>
        <translation>四三是黑棋唯一可以下的双重威胁。</translation>
    </message>
    <message>
        <source>No double four</source>
        <translation>四四禁手</translation>
    </message>
    <message>
        <source>Black may not make two fours at once. Win with a four-three instead.</source>
        <translation>黑棋不能同时做出两个四。改用四三获胜。</translation>
    </message>
    <message>
        <source>Before you make a four, look along the other lines through that cell.</source>
        <translation>冲四之前，先看看经过那一点的其他几条线。</translation>
    </message>
    <message>
        <source>White has no fouls</source>
        <translation>白棋无禁手</translation>
    </message>
    <message>
        <source>Only Black has fouls. Win with a double three.</source>
        <translation>只有黑棋有禁手。用三三获胜。</translation>
    </message>
    <message>
        <source>White may also win with a double four or an overline.</source>
        <translation>白棋也可以用四四或长连获胜。</translation>
    </message>
    <message>
        <source>Force a foul</source>
        <translation>抓禁手</translation>
    </message>
    <message>
        <source>Make a four that Black could block only with a foul, and then win.</source>
        <translation>做一个黑棋只能用禁手去挡的冲四，然后获胜。</translation>
    </message>
    <message>
        <source>A cell that is forbidden to Black is a weapon for White.</source>
        <translation>黑棋的禁手点，就是白棋的武器。</translation>
    </message>
    <message>
        <source>Only one four can be blocked. In Renju, Black may not play this.</source>
        <translation>两个冲四只能挡住一个。连珠规则下，这是黑棋的禁手。</translation>
    </message>
    <message>
        <source>The double three</source>
        <translation>三三</translation>
    </message>
    <message>
        <source>Make two open threes with one stone, and then win.</source>
        <translation>用一手棋同时做出两个活三，然后取胜。</translation>
    </message>
    <message>
        <source>One of the threes becomes an open four. In Renju, Black may not play this.</source>
        <translation>总有一个活三能成为活四。连珠规则下，这是黑棋的禁手。</translation>
    </message>
    <message>
        <source>The four-three</source>
        <translation>四三</translation>
    </message>
    <message>
        <source>Make a four and an open three with one stone, and then win.</source>
        <translation>用一手棋同时做出冲四和活三，然后取胜。</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Step {number} of {total}</source>
        <translation>第{number}手，共{total}手</translation>
    </message>
    <message>
        <source>Only an example: your game stays as it is.</source>
        <translation>这只是演示，不会改动你的对局。</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>How {mover} wins</source>
        <translation>{mover}怎样取胜</translation>
    </message>
    <message>
        <source>The coach could not follow the win in time.</source>
        <translation>教练没能及时算出取胜的走法。</translation>
    </message>
    <message>
        <source>{mover} would have to block at {cell}, which is forbidden.</source>
        <translation>{mover}只能挡在{cell}，可那里是禁手。</translation>
    </message>
    <message>
        <source>{mover} plays {cell} and wins.</source>
        <translation>{mover}下在{cell}，赢了。</translation>
    </message>
    <message>
        <source>{mover} plays {cell} and makes {shapes}.</source>
        <translation>{mover}下在{cell}，形成{shapes}。</translation>
    </message>
    <message>
        <source>{mover} plays {cell} and threatens {cells}. {other} can block only one.</source>
        <translation>{mover}下在{cell}，在{cells}同时形成威胁。{other}只能挡住一处。</translation>
    </message>
    <message>
        <source>{mover} plays {cell} and threatens to win at {cells}.</source>
        <translation>{mover}下在{cell}，下一手就能在{cells}获胜。</translation>
    </message>
    <message>
        <source>{mover} has to block at {cell}.</source>
        <translation>{mover}只能挡在{cell}。</translation>
    </message>
    <message>
        <source>{mover} plays {cell}, preparing the next threat.</source>
        <translation>{mover}下在{cell}，为下一个威胁做准备。</translation>
    </message>
    <message>
        <source>{mover} blocks at {cell}, but cannot block every threat.</source>
        <translation>{mover}挡在{cell}，但挡不住所有的威胁。</translation>
    </message>
    <message>
        <source>{mover} tries {cell}. Other moves lose too.</source>
        <translation>{mover}试着下在{cell}。下在别处也一样会输。</translation>
    </message>
    <message>
        <source>Watch out</source>
        <translation>小心</translation>
    </message>
    <message>
        <source>double four</source>
        <translation>四四</translation>
    </message>
    <message>
        <source>a double four</source>
        <translation>四四</translation>
    </message>
    <message>
        <source>four-three</source>
        <translation>四三</translation>
    </message>
    <message>
        <source>a four-three</source>
        <translation>四三</translation>
    </message>
    <message>
        <source>double three</source>
        <translation>三三</translation>
    </message>
    <message>
        <source>a double three</source>
        <translation>三三</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>five</source>
        <translation>五连</translation>
    </message>
    <message>
        <source>a five</source>
        <translation>五连</translation>
    </message>
    <message>
        <source>fives</source>
        <translation>多个五连</translation>
    </message>
    <message>
        <source>open four</source>
        <translation>活四</translation>
    </message>
    <message>
        <source>an open four</source>
        <translation>活四</translation>
    </message>
    <message>
        <source>open fours</source>
        <translation>多个活四</translation>
    </message>
    <message>
        <source>four</source>
        <translation>冲四</translation>
    </message>
    <message>
        <source>a four</source>
        <translation>冲四</translation>
    </message>
    <message>
        <source>fours</source>
        <translation>多个冲四</translation>
    </message>
    <message>
        <source>open three</source>
        <translation>活三</translation>
    </message>
    <message>
        <source>an open three</source>
        <translation>活三</translation>
    </message>
    <message>
        <source>open threes</source>
        <translation>多个活三</translation>
    </message>
    <message>
        <source>closed three</source>
        <translation>眠三</translation>
    </message>
    <message>
        <source>a closed three</source>
        <translation>眠三</translation>
    </message>
    <message>
        <source>two closed threes</source>
        <translation>两个眠三</translation>
    </message>
    <message>
        <source>open two</source>
        <translation>活二</translation>
    </message>
    <message>
        <source>an open two</source>
        <translation>活二</translation>
    </message>
    <message>
        <source>two open twos</source>
        <translation>两个活二</translation>
    </message>
    <message>
        <source>closed two</source>
        <translation>眠二</translation>
    </message>
    <message>
        <source>a closed two</source>
        <translation>眠二</translation>
    </message>
    <message>
        <source>two closed twos</source>
        <translation>两个眠二</translation>
    </message>
    <message>
        <source>threats</source>
        <translation>多个威胁</translation>
    </message>
    <message>
        <source>short line</source>
        <translation>短线</translation>
    </message>
    <message>
        <source>a short line</source>
        <translation>一条短线</translation>
    </message>
    <message>
        <source>two short lines</source>
        <translation>两条短线</translation>
    </message>
    <message>
        <source>line</source>
        <translation>连线</translation>
    </message>
    <message>
        <source>a line</source>
        <translation>一条连线</translation>
    </message>
    <message>
        <source>lines</source>
        <translation>多条连线</translation>
    </message>
    <message>
        <source>two threats</source>
        <translation>两个威胁</translation>
    </message>
    <message>
        <source>threat</source>
        <translation>威胁</translation>
    </message>
    <message>
        <source>a threat</source>
        <translation>一个威胁</translation>
    </message>
    <message>
        <source>open line</source>
        <translation>两头空的线</translation>
    </message>
    <message>
        <source>an open line</source>
        <translation>一条两头空的线</translation>
    </message>
    <message>
        <source>open lines</source>
        <translation>多条两头空的线</translation>
    </message>
    <message>
        <source>later threat</source>
        <translation>潜在威胁</translation>
    </message>
    <message>
        <source>a threat for later</source>
        <translation>一个潜在威胁</translation>
    </message>
    <message>
        <source>two threats for later</source>
        <translation>两个潜在威胁</translation>
    </message>
    <message>
        <source>{cells} and {last}</source>
        <translation>{cells}和{last}</translation>
    </message>
    <message>
        <source>Square {number}</source>
        <translation>{number}号格</translation>
    </message>
    <message>
        <source>Hint: {shapes}</source>
        <translation>提示：{shapes}</translation>
    </message>
    <message>
        <source>It</source>
        <translation>这里</translation>
    </message>
    <message>
        <source>{cell} makes {made}, and blocks {other}’s {blocked}.</source>
        <translation>下在{cell}，形成{made}，同时挡住{other}的{blocked}。</translation>
    </message>
    <message>
        <source>{cell} blocks {other}’s {blocked}.</source>
        <translation>下在{cell}，挡住{other}的{blocked}。</translation>
    </message>
    <message>
        <source>{cell} makes {made}.</source>
        <translation>下在{cell}，形成{made}。</translation>
    </message>
    <message>
        <source>{name} ({parts} at once)</source>
        <translation>{name}（同时做出{parts}）</translation>
    </message>
    <message>
        <source>a move at {cell}</source>
        <translation>{cell}这一手</translation>
    </message>
    <message>
        <source>{shapes} at {cell}</source>
        <translation>{cell}的{shapes}</translation>
    </message>
    <message>
        <source>{cell} makes several threats at once: {cells}. {other} can block only one.</source>
        <translation>下在{cell}，同时形成多个威胁：{cells}。{other}只能挡住一个。</translation>
    </message>
    <message>
        <source>{cell} completes a line and wins at once.</source>
        <translation>下在{cell}，连成一线，马上获胜。</translation>
    </message>
    <message>
        <source>{cell} blocks the line that {other} is about to finish.</source>
        <translation>下在{cell}，挡住{other}就要连成的线。</translation>
    </message>
    <message>
        <source>{cell} blocks one line, but {other} can still win at {cells}.</source>
        <translation>下在{cell}，能挡住一条线，但{other}仍然可以在{cells}获胜。</translation>
    </message>
    <message>
        <source>No move helps: the block at {cells} is forbidden to {mover}.</source>
        <translation>已经无解：该挡的{cells}是{mover}的禁手。</translation>
    </message>
    <message>
        <source>{cell} makes two threats at once: {cells}. {other} can block only one.</source>
        <translation>下在{cell}，同时形成两个威胁：{cells}。{other}只能挡住一个。</translation>
    </message>
    <message>
        <source>{other} cannot block, since {cells} is forbidden.</source>
        <translation>这是抓禁：{cells}是禁手，{other}没法挡。</translation>
    </message>
    <message>
        <source>{cell} makes {other} block at {cells}, and {mover} then wins right on top.</source>
        <translation>下在{cell}，逼{other}挡在{cells}，{mover}接着下在它上面就赢了。</translation>
    </message>
    <message>
        <source>{cell} stops {other} from making two threats at once.</source>
        <translation>下在{cell}，不让{other}同时形成两个威胁。</translation>
    </message>
    <message>
        <source>{cell} makes {other} block at {cells}, so {other} has no time to make two threats.</source>
        <translation>下在{cell}，逼{other}挡在{cells}，{other}就来不及形成两个威胁了。</translation>
    </message>
    <message>
        <source>{cell} wins in the end, if {mover} goes on playing the best moves.</source>
        <translation>选择{cell}，只要{mover}之后不出错，最终一定能赢。</translation>
    </message>
    <message>
        <source>{cell} defends: {other} had a forced win coming, starting with {plan}.</source>
        <translation>下在{cell}是防守：{other}本来可以从{plan}开始连攻取胜。</translation>
    </message>
    <message>
        <source>{cell} threatens a forced win, starting with {plan}.</source>
        <translation>下在{cell}是做杀：对方不防，就从{plan}开始连攻取胜。</translation>
    </message>
    <message>
        <source>{cell} prepares {plan}, if {other} answers at {reply} as expected.</source>
        <translation>下在{cell}是做棋：如果{other}照预计应在{reply}，接着就有{plan}。</translation>
    </message>
    <message>
        <source>{cell} keeps {other} from making {plan}.</source>
        <translation>下在{cell}，{other}就下不出{plan}了。</translation>
    </message>
    <message>
        <source>{cell} keeps the opening about even.</source>
        <translation>{cell}让开局大致均势。</translation>
    </message>
    <message>
        <source>{other} must block the four at {cells}, and then the three becomes an open four.</source>
        <translation>{other}必须在{cells}挡冲四，活三随后就成为活四。</translation>
    </message>
    <message>
        <source>{cell} makes five in a row and wins.</source>
        <translation>下在{cell}，连成五子获胜。</translation>
    </message>
    <message>
        <source>But {other} can still make five at {cells}.</source>
        <translation>但{other}仍然可以在{cells}成五。</translation>
    </message>
    <message>
        <source>{other} cannot block both {cells}.</source>
        <translation>{other}没法同时挡住{cells}。</translation>
    </message>
    <message>
        <source>Otherwise {other} makes {plan}.</source>
        <translation>否则{other}就有{plan}。</translation>
    </message>
    <message>
        <source>{other} must block at {cells} before making {plan}.</source>
        <translation>{other}必须先挡在{cells}，来不及下{plan}。</translation>
    </message>
    <message>
        <source>{mover} can win with this move. Can you see where?</source>
        <translation>{mover}这一手就能赢。看出在哪里了吗？</translation>
    </message>
    <message>
        <source>Look at {other}’s {blocked}.</source>
        <translation>注意{other}的{blocked}。</translation>
    </message>
    <message>
        <source>Look for a move that makes two threats at once.</source>
        <translation>找找能同时形成两个威胁的一手。</translation>
    </message>
    <message>
        <source>Look for a move that makes {made}.</source>
        <translation>找找能形成{made}的一手。</translation>
    </message>
    <message>
        <source>{mover} can force a win from here. Can you find the first move?</source>
        <translation>{mover}在这里有必胜的一手。你能找到吗？</translation>
    </message>
    <message>
        <source>{mover} can keep a draw here. Look for a safe move.</source>
        <translation>{mover}在这里能保住和棋。找一手稳妥的棋。</translation>
    </message>
    <message>
        <source>Look for a move with room to make lines.</source>
        <translation>找一个有空间连线的位置。</translation>
    </message>
    <message>
        <source>The coach found no move that holds: {other} seems to be winning.</source>
        <translation>教练没找到防得住的下法：看来{other}已是胜势。</translation>
    </message>
    <message>
        <source>{cell} starts a forced win, in {count} moves at most.</source>
        <translation>下在{cell}必胜，最多{count}手就能赢。</translation>
    </message>
    <message>
        <source>column {number}</source>
        <translation>第{number}列</translation>
    </message>
    <message>
        <source>{number}</source>
        <translation>{number}号格</translation>
    </message>
    <message>
        <source>A pass</source>
        <translation>停一手</translation>
    </message>
    <message>
        <source>Column {number}</source>
        <translation>第{number}列</translation>
    </message>
    <message>
        <source>{cell} is safe and keeps a draw.</source>
        <translation>{cell}很稳妥，能保住和棋。</translation>
    </message>
    <message>
        <source>{cell} is worth a try, but {other} can force a win whatever {mover} plays.</source>
        <translation>可以试试{cell}，不过无论{mover}怎么下，{other}都有必胜的办法。</translation>
    </message>
    <message>
        <source>{cell} is simply the move that the computer likes best here.</source>
        <translation>{cell}是电脑目前最看好的一手。</translation>
    </message>
    <message>
        <source>This is an opinion, not a proof.</source>
        <translation>这只是电脑的看法，没有经过证明。</translation>
    </message>
    <message>
        <source>Proved: best play ends in a draw.</source>
        <translation>已证明：双方都不出错就是和棋。</translation>
    </message>
    <message>
        <source>Proved: {mover} can win whatever {other} does.</source>
        <translation>已证明：无论{other}怎么下，{mover}都能赢。</translation>
    </message>
    <message>
        <source>{other} has {shapes}.</source>
        <translation>{other}有{shapes}。</translation>
    </message>
    <message>
        <source>After {cells}, the five could no longer be stopped.</source>
        <translation>等对方下到{cells}，就挡不住成五了。</translation>
    </message>
    <message>
        <source>If you play {cells}, {other} wins right on top.</source>
        <translation>如果你下在{cells}，{other}下在它上面就赢了。</translation>
    </message>
    <message>
        <source>{cells} or {last}</source>
        <translation>{cells}或{last}</translation>
    </message>
    <message>
        <source>{other} is about to win by playing {cells}.</source>
        <translation>{other}只要下在{cells}就赢了。</translation>
    </message>
    <message>
        <source>{other} could make two threats at once by playing {cells}.</source>
        <translation>{other}只要下在{cells}，就能同时形成两个威胁。</translation>
    </message>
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
        <translation>双方都不出错就是和棋。</translation>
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
        <source>Proved beforehand by Tictac’s own solver.</source>
        <translation>已由Tictac自己的求解器事先证明。</translation>
    </message>
    <message>
        <source>A published result: {credit}</source>
        <translation>已发表的结论：{credit}</translation>
    </message>
    <message>
        <source>Tictac has no published result for it, and found no quick proof.</source>
        <translation>Tictac没有收录相关结论，短时间内也未能证明。</translation>
    </message>
    <message>
        <source>Proved just now by this computer.</source>
        <translation>这台电脑刚刚证明了这一点。</translation>
    </message>
    <message>
        <source>What do these words mean?</source>
        <translation>这些术语是什么意思？</translation>
    </message>
    <message>
        <source>The coach’s words</source>
        <translation>术语图解</translation>
    </message>
    <message>
        <source>Its last cell cannot be played yet. Do not fill the cell below.</source>
        <translation>最后一格现在还下不到。别去填它下面的那一格。</translation>
    </message>
    <message>
        <source>Enough marks in a row to win: in this picture, four.</source>
        <translation>连够了获胜所需的子数：这里是四子。</translation>
    </message>
    <message>
        <source>One more mark wins, so it must be blocked.</source>
        <translation>再下一手就赢，所以必须挡。</translation>
    </message>
    <message>
        <source>Only one of them can be blocked.</source>
        <translation>对方只能挡住其中一个。</translation>
    </message>
    <message>
        <source>One more mark makes two threats at once.</source>
        <translation>再下一手就同时有两个威胁。</translation>
    </message>
    <message>
        <source>It can still grow, but is no danger yet.</source>
        <translation>还能继续发展，但暂时没有危险。</translation>
    </message>
    <message>
        <source>Five stones in a row. It wins.</source>
        <translation>五子连成一线，获胜。</translation>
    </message>
    <message>
        <source>Four in a row with both ends free. It cannot be stopped.</source>
        <translation>四子相连，两头都空着，挡不住。</translation>
    </message>
    <message>
        <source>One more stone makes five, so it must be blocked at once.</source>
        <translation>再下一子就成五，必须马上挡。</translation>
    </message>
    <message>
        <source>One more stone makes an open four. It may have a gap.</source>
        <translation>再下一子就成活四。中间隔一格的叫跳活三。</translation>
    </message>
    <message>
        <source>One more stone makes a four, but not an open one.</source>
        <translation>再下一子能冲四，但成不了活四。</translation>
    </message>
    <message>
        <source>One more stone makes an open three.</source>
        <translation>再下一子就成活三。</translation>
    </message>
    <message>
        <source>It can become only a closed three.</source>
        <translation>再下一子只能成眠三。</translation>
    </message>
    <message>
        <source>A four and an open three with one stone. It usually wins.</source>
        <translation>一手同时做出冲四和活三，通常就赢了。</translation>
    </message>
    <message>
        <source>Two fours with one stone. In Renju it is forbidden to Black.</source>
        <translation>一手同时做出两个四。连珠规则下是黑棋的禁手。</translation>
    </message>
    <message>
        <source>Two open threes with one stone. In Renju it is forbidden to Black.</source>
        <translation>一手同时做出两个活三。连珠规则下是黑棋的禁手。</translation>
    </message>
</context>
<context>
    <name>OpponentsBeaten</name>
    <message>
        <source>Animals beaten: {count} of {total}</source>
        <translation>已战胜的动物：{count}/{total}</translation>
    </message>
    <message>
        <source>beaten</source>
        <translation>已战胜</translation>
    </message>
    <message>
        <source>No level stops you when you start. Try moving second.</source>
        <translation>你先走时，哪一级都挡不住你。试试后走吧。</translation>
    </message>
    <message>
        <source>Reading your games…</source>
        <translation>正在读取你的对局…</translation>
    </message>
    <message>
        <source>Finish a game against the computer, and your line begins here.</source>
        <translation>和电脑下完一局，你的棋力曲线就从这里开始。</translation>
    </message>
    <message>
        <source>About level {number} now. Games played: {count}.</source>
        <translation>目前棋力约为{number}级，已下{count}局。</translation>
    </message>
</context>
<context>
    <name>StrengthChart</name>
    <message>
        <source>Strength over time</source>
        <translation>棋力变化</translation>
    </message>
    <message>
        <source>From level {0} on {2} to level {1} on {3}</source>
        <translation>从{2}的{0}级到{3}的{1}级</translation>
    </message>
</context>
</TS>
