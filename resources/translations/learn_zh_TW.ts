<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>Coach</name>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>後退</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>繼續</translation>
    </message>
    <message>
        <source>Make a line</source>
        <translation>連成一線</translation>
    </message>
    <message>
        <source>A line can go across, down or from corner to corner.</source>
        <translation>橫著、直著、斜著連都可以。</translation>
    </message>
    <message>
        <source>Block a line</source>
        <translation>擋住對方</translation>
    </message>
    <message>
        <source>{other} needs just one more mark. That is a threat. Block it.</source>
        <translation>{other}再下一手就贏了，這叫威脅。擋住它。</translation>
    </message>
    <message>
        <source>Before every move, look at what the other side threatens.</source>
        <translation>每下一手之前，先看看對方有什麼威脅。</translation>
    </message>
    <message>
        <source>Find a move that makes two threats, and then finish a line.</source>
        <translation>找出能同時形成兩個威脅的一手，然後連成一線。</translation>
    </message>
    <message>
        <source>One move can block only one threat. Most games are won this way.</source>
        <translation>一手只能擋住一個威脅。大多數棋都是這樣贏的。</translation>
    </message>
    <message>
        <source>Block a four</source>
        <translation>擋住衝四</translation>
    </message>
    <message>
        <source>Position {number} of {total}</source>
        <translation>第{number}題，共{total}題</translation>
    </message>
    <message>
        <source>You are {mover}.</source>
        <translation>你是{mover}。</translation>
    </message>
    <message>
        <source>Lesson done: {count} of {total} stars</source>
        <translation>本課完成：{count}/{total}顆星</translation>
    </message>
    <message>
        <source>Next lesson</source>
        <translation>下一課</translation>
    </message>
    <message>
        <source>Three in a straight line wins. Finish your line.</source>
        <translation>三子連成一線就獲勝。把你的線連完。</translation>
    </message>
    <message>
        <source>Two at once</source>
        <translation>一子兩用</translation>
    </message>
    <message>
        <source>Never lose</source>
        <translation>立於不敗</translation>
    </message>
    <message>
        <source>Many moves lose here. Find one that keeps {other} from making two threats.</source>
        <translation>這裡很多下法都會輸。找一手不讓{other}造出兩個威脅的棋。</translation>
    </message>
    <message>
        <source>Answer the middle with a corner, and a corner with the middle.</source>
        <translation>對方佔中心，你就佔角；對方佔角，你就佔中心。</translation>
    </message>
    <message>
        <source>Four in a row</source>
        <translation>四子連線</translation>
    </message>
    <message>
        <source>Your disc falls to the lowest free cell. Drop it to make four in a row.</source>
        <translation>棋子會落到最低的空格。落下一子，連成四子。</translation>
    </message>
    <message>
        <source>A line can go across, up or at a slant.</source>
        <translation>橫、直、斜都可以連成一線。</translation>
    </message>
    <message>
        <source>Block in time</source>
        <translation>及時擋住</translation>
    </message>
    <message>
        <source>{other} can win with the next disc. Take that cell first.</source>
        <translation>{other}再下一子就能獲勝。搶先佔住那一格。</translation>
    </message>
    <message>
        <source>A threat counts only when a disc can land on its cell.</source>
        <translation>只有棋子能落到那一格時，威脅才算數。</translation>
    </message>
    <message>
        <source>Two free ends</source>
        <translation>兩端都空</translation>
    </message>
    <message>
        <source>Make three in a row with both ends free, and then win.</source>
        <translation>連成兩端都空著的三子，然後獲勝。</translation>
    </message>
    <message>
        <source>Stop the other side’s two on the bottom row before it grows like this.</source>
        <translation>對方在最底下有兩子時，要趁早擋住，別讓它長成這樣。</translation>
    </message>
    <message>
        <source>Build no step</source>
        <translation>別墊台階</translation>
    </message>
    <message>
        <source>In some columns, {other} would win right on top of your disc. Choose another.</source>
        <translation>在有些行，{other}會緊接著下在你的棋子上面而獲勝。請選別的行。</translation>
    </message>
    <message>
        <source>Before you drop a disc, look at the cell above it.</source>
        <translation>落子之前，先看看它上面的那一格。</translation>
    </message>
    <message>
        <source>Stack two threats</source>
        <translation>上下雙威脅</translation>
    </message>
    <message>
        <source>Make a threat whose block lets you win right on top.</source>
        <translation>造一個威脅，對方一擋，你就能在它上面獲勝。</translation>
    </message>
    <message>
        <source>Two threats, one above the other, cannot both be stopped.</source>
        <translation>上下相疊的兩個威脅，不可能都擋住。</translation>
    </message>
    <message>
        <source>Five in a row</source>
        <translation>五子連線</translation>
    </message>
    <message>
        <source>Five stones in a straight line win. Finish your five.</source>
        <translation>五子連成一線就獲勝。把你的五連完成。</translation>
    </message>
    <message>
        <source>The last stone may go at an end or into a gap.</source>
        <translation>最後一子可以下在一端，也可以填進空隙。</translation>
    </message>
    <message>
        <source>{other} has a four: one more stone makes five. Block it.</source>
        <translation>{other}有一個衝四：再下一子就成五。擋住它。</translation>
    </message>
    <message>
        <source>A four may have a gap in it. It must be blocked at once.</source>
        <translation>中間隔一格的也是衝四，叫跳衝四，同樣必須馬上擋。</translation>
    </message>
    <message>
        <source>The open four</source>
        <translation>活四</translation>
    </message>
    <message>
        <source>You have an open three. Make it a four with both ends free, and then win.</source>
        <translation>你有一個活三。把它連成兩頭都空著的活四，然後取勝。</translation>
    </message>
    <message>
        <source>An open four cannot be stopped: it makes five at either end.</source>
        <translation>活四擋不住：兩頭都能成五。</translation>
    </message>
    <message>
        <source>Stop an open three</source>
        <translation>擋住活三</translation>
    </message>
    <message>
        <source>{other} has an open three. Stop it before it becomes an open four.</source>
        <translation>{other}有一個活三。趁它還沒成活四，擋住它。</translation>
    </message>
    <message>
        <source>With one end closed it can only become a four, which can be blocked.</source>
        <translation>擋住一頭就成了眠三，最多只能衝四，而衝四是擋得住的。</translation>
    </message>
    <message>
        <source>The double four</source>
        <translation>四四</translation>
    </message>
    <message>
        <source>Make two fours with one stone, and then win.</source>
        <translation>一子同時做出兩個衝四，然後獲勝。</translation>
    </message>
    <message>
        <source>The four must be blocked, so the three goes free. Even Renju allows it.</source>
        <translation>衝四必須擋，活三就沒人管了。連珠也允許這樣下。</translation>
    </message>
    <message>
        <source>Win by fours</source>
        <translation>連續衝四勝</translation>
    </message>
    <message>
        <source>Make one four after another, until {other} can no longer block.</source>
        <translation>一個接一個地衝四，直到{other}擋不住為止。</translation>
    </message>
    <message>
        <source>Each four must be blocked, so the other side never gets a free move.</source>
        <translation>每個衝四都必須擋，所以對方始終騰不出手。</translation>
    </message>
    <message>
        <source>No overline</source>
        <translation>長連禁手</translation>
    </message>
    <message>
        <source>In Renju, Black may not make six or more in a row. Win with exactly five.</source>
        <translation>在連珠中，黑棋不能連成六子或更多。用正好五子獲勝。</translation>
    </message>
    <message>
        <source>An overline loses for Black, but wins for White.</source>
        <translation>黑棋長連判負，白棋長連則獲勝。</translation>
    </message>
    <message>
        <source>No double three</source>
        <translation>三三禁手</translation>
    </message>
    <message>
        <source>Black may not make two open threes at once. Win with a four-three instead.</source>
        <translation>黑棋不能同時做出兩個活三。改用四三獲勝。</translation>
    </message>
    <message>
        <source>The four-three is the one double threat that Black may play.</source>
        <translation>四三是黑棋唯一可以下的雙重威脅。</translation>
    </message>
    <message>
        <source>No double four</source>
        <translation>四四禁手</translation>
    </message>
    <message>
        <source>Black may not make two fours at once. Win with a four-three instead.</source>
        <translation>黑棋不能同時做出兩個四。改用四三獲勝。</translation>
    </message>
    <message>
        <source>Before you make a four, look along the other lines through that cell.</source>
        <translation>衝四之前，先看看經過那一點的其他幾條線。</translation>
    </message>
    <message>
        <source>White has no fouls</source>
        <translation>白棋無禁手</translation>
    </message>
    <message>
        <source>Only Black has fouls. Win with a double three.</source>
        <translation>只有黑棋有禁手。用三三獲勝。</translation>
    </message>
    <message>
        <source>White may also win with a double four or an overline.</source>
        <translation>白棋也可以用四四或長連獲勝。</translation>
    </message>
    <message>
        <source>Force a foul</source>
        <translation>抓禁手</translation>
    </message>
    <message>
        <source>Make a four that Black could block only with a foul, and then win.</source>
        <translation>做一個黑棋只能用禁手去擋的衝四，然後獲勝。</translation>
    </message>
    <message>
        <source>A cell that is forbidden to Black is a weapon for White.</source>
        <translation>黑棋的禁手點，就是白棋的武器。</translation>
    </message>
    <message>
        <source>Only one four can be blocked. In Renju, Black may not play this.</source>
        <translation>兩個衝四只能擋住一個。連珠規則下，這是黑棋的禁手。</translation>
    </message>
    <message>
        <source>The double three</source>
        <translation>三三</translation>
    </message>
    <message>
        <source>Make two open threes with one stone, and then win.</source>
        <translation>用一手棋同時做出兩個活三，然後取勝。</translation>
    </message>
    <message>
        <source>One of the threes becomes an open four. In Renju, Black may not play this.</source>
        <translation>總有一個活三能成為活四。連珠規則下，這是黑棋的禁手。</translation>
    </message>
    <message>
        <source>The four-three</source>
        <translation>四三</translation>
    </message>
    <message>
        <source>Make a four and an open three with one stone, and then win.</source>
        <translation>用一手棋同時做出衝四和活三，然後取勝。</translation>
    </message>
    <message>
        <source>Is this board fair?</source>
        <translation>這個棋盤公平嗎？</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在計算…</translation>
    </message>
    <message>
        <source>The first player can force a win.</source>
        <translation>先下的一方有必勝的下法。</translation>
    </message>
    <message>
        <source>A draw with best play.</source>
        <translation>雙方都不出錯就是和局。</translation>
    </message>
    <message>
        <source>The second player can force a win.</source>
        <translation>後下的一方有必勝的下法。</translation>
    </message>
    <message>
        <source>Not known.</source>
        <translation>尚不清楚。</translation>
    </message>
    <message>
        <source>Proved beforehand by Tictac’s own solver.</source>
        <translation>已由Tictac自己的求解程式事先證明。</translation>
    </message>
    <message>
        <source>A published result: {credit}</source>
        <translation>已發表的結論：{credit}</translation>
    </message>
    <message>
        <source>Tictac has no published result for it, and found no quick proof.</source>
        <translation>Tictac沒有收錄相關結論，短時間內也未能證明。</translation>
    </message>
    <message>
        <source>Proved just now by this computer.</source>
        <translation>這台電腦剛剛證明了這一點。</translation>
    </message>
    <message>
        <source>What do these words mean?</source>
        <translation>這些術語是什麼意思？</translation>
    </message>
    <message>
        <source>The coach’s words</source>
        <translation>術語圖解</translation>
    </message>
    <message>
        <source>Its last cell cannot be played yet. Do not fill the cell below.</source>
        <translation>最後一格現在還下不到。別去填它下面的那一格。</translation>
    </message>
    <message>
        <source>Enough marks in a row to win: in this picture, four.</source>
        <translation>連夠了獲勝所需的子數：這裡是四子。</translation>
    </message>
    <message>
        <source>One more mark wins, so it must be blocked.</source>
        <translation>再下一手就贏，所以必須擋。</translation>
    </message>
    <message>
        <source>Only one of them can be blocked.</source>
        <translation>對方只能擋住其中一個。</translation>
    </message>
    <message>
        <source>One more mark makes two threats at once.</source>
        <translation>再下一手就同時有兩個威脅。</translation>
    </message>
    <message>
        <source>It can still grow, but is no danger yet.</source>
        <translation>還能繼續發展，但暫時沒有危險。</translation>
    </message>
    <message>
        <source>Five stones in a row. It wins.</source>
        <translation>五子連成一線，獲勝。</translation>
    </message>
    <message>
        <source>Four in a row with both ends free. It cannot be stopped.</source>
        <translation>四子相連，兩頭都空著，擋不住。</translation>
    </message>
    <message>
        <source>One more stone makes five, so it must be blocked at once.</source>
        <translation>再下一子就成五，必須馬上擋。</translation>
    </message>
    <message>
        <source>One more stone makes an open four. It may have a gap.</source>
        <translation>再下一子就成活四。中間隔一格的叫跳活三。</translation>
    </message>
    <message>
        <source>One more stone makes a four, but not an open one.</source>
        <translation>再下一子能衝四，但成不了活四。</translation>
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
        <translation>一手同時做出衝四和活三，通常就贏了。</translation>
    </message>
    <message>
        <source>Two fours with one stone. In Renju it is forbidden to Black.</source>
        <translation>一手同時做出兩個四。連珠規則下是黑棋的禁手。</translation>
    </message>
    <message>
        <source>Two open threes with one stone. In Renju it is forbidden to Black.</source>
        <translation>一手同時做出兩個活三。連珠規則下是黑棋的禁手。</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>正在思考…</translation>
    </message>
    <message>
        <source>Show the move</source>
        <translation>告訴我下哪裡</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>示範一下</translation>
    </message>
    <message>
        <source>The coach has no hint here.</source>
        <translation>教練在這裡沒有提示。</translation>
    </message>
    <message>
        <source>The computer would play {cell}, to keep the opening even.</source>
        <translation>電腦會下在{cell}，讓開局保持均衡。</translation>
    </message>
    <message>
        <source>The opening looks even, so the computer would add two stones.</source>
        <translation>這個開局看起來很均衡，電腦會再擺兩手。</translation>
    </message>
    <message>
        <source>The computer would take {mark}.</source>
        <translation>電腦會選擇執{mark}。</translation>
    </message>
    <message>
        <source>This is an opinion, not a proof.</source>
        <translation>這只是電腦的看法，沒有經過證明。</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>學習</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>回到對局</translation>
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
        <translation>{game} · {count}手勝</translation>
    </message>
    <message>
        <source>{game} · solved</source>
        <translation>{game} · 已解出</translation>
    </message>
    <message>
        <source>Today’s puzzle</source>
        <translation>每日一題</translation>
    </message>
    <message>
        <source>Solve</source>
        <translation>解題</translation>
    </message>
    <message>
        <source>Still to correct: {count}</source>
        <translation>待訂正：{count}</translation>
    </message>
    <message>
        <source>Nothing to correct</source>
        <translation>沒有待訂正的</translation>
    </message>
    <message>
        <source>Try them</source>
        <translation>去訂正</translation>
    </message>
    <message>
        <source>More puzzles</source>
        <translation>更多題目</translation>
    </message>
    <message>
        <source>Puzzles solved: {count}</source>
        <translation>已解出{count}題</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>選擇</translation>
    </message>
    <message>
        <source>From my games</source>
        <translation>來自我的對局</translation>
    </message>
    <message>
        <source>{count} of {total} done</source>
        <translation>已完成{count}/{total}</translation>
    </message>
    <message>
        <source>{count} of {total} stars</source>
        <translation>{count}顆星，共{total}顆</translation>
    </message>
    <message>
        <source>Puzzle</source>
        <translation>解題</translation>
    </message>
    <message>
        <source>Looking for a puzzle…</source>
        <translation>正在出題…</translation>
    </message>
    <message>
        <source>No such puzzle was found. Try another length or board.</source>
        <translation>沒有找到這樣的題。請換個手數或棋盤試試。</translation>
    </message>
    <message>
        <source>This board has no puzzle today. Try another board.</source>
        <translation>這個棋盤今天沒有題目。換個棋盤試試。</translation>
    </message>
    <message>
        <source>No more puzzles were found in your recent games.</source>
        <translation>最近的對局裡找不到更多的題了。</translation>
    </message>
    <message>
        <source>You are {mover}. Find the way to win in {count} moves.</source>
        <translation>你執{mover}。請找出{count}手取勝的辦法。</translation>
    </message>
    <message>
        <source>You are {mover}. Win in {count} moves, making {other} block after every one.</source>
        <translation>你執{mover}。請在{count}手內取勝，每一手都要逼{other}來擋。</translation>
    </message>
    <message>
        <source>You are {mover}. Only one move stops {other} from winning. Find it.</source>
        <translation>你執{mover}。只有一手能防住{other}，請找出這個唯一防點。</translation>
    </message>
    <message>
        <source>In one of your stored games, {mover} could win from here in {count} moves.</source>
        <translation>這題出自你下過的一局棋：{mover}從這裡起{count}手就能贏。</translation>
    </message>
    <message>
        <source>Move {number} again</source>
        <translation>重下第{number}手</translation>
    </message>
    <message>
        <source>Your move</source>
        <translation>輪到你了</translation>
    </message>
    <message>
        <source>The game is over here.</source>
        <translation>對局到這裡已經結束。</translation>
    </message>
    <message>
        <source>You are {mover}. Find the best move.</source>
        <translation>你執{mover}。請找出最好的一手。</translation>
    </message>
    <message>
        <source>You are {mover}. The game went on with {cell}. Find the win.</source>
        <translation>你是{mover}。實戰下的是{cell}。請找出取勝的一手。</translation>
    </message>
    <message>
        <source>You are {mover}. The game went on with {cell}. What is {other} threatening?</source>
        <translation>你是{mover}。實戰下的是{cell}。{other}有什麼威脅？</translation>
    </message>
    <message>
        <source>The offer ended with {cell}. Find a stone that keeps it even.</source>
        <translation>開局的最後一子下在{cell}。請找出讓雙方均勢的一子。</translation>
    </message>
    <message>
        <source>You are {mover}. The game went on with {cell}. Find a better move.</source>
        <translation>你執{mover}。實戰這一手是{cell}，請找出更好的一手。</translation>
    </message>
    <message>
        <source>The coach found no better move.</source>
        <translation>教練沒有找到更好的一手。</translation>
    </message>
    <message>
        <source>Mistake {number} of {total}</source>
        <translation>失誤{number}/{total}</translation>
    </message>
    <message>
        <source>Your mistakes</source>
        <translation>你的失誤</translation>
    </message>
    <message>
        <source>Looking through the game…</source>
        <translation>正在查看這一局…</translation>
    </message>
    <message>
        <source>The coach found no move that would have helped.</source>
        <translation>教練沒有找到能改變局面的一手。</translation>
    </message>
    <message>
        <source>Many stones will do here. Play on to try the opening again.</source>
        <translation>這裡有很多下法。接著下，就能重試這個開局。</translation>
    </message>
    <message>
        <source>That’s it!</source>
        <translation>就是這一手！</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>下一處失誤</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>從這裡接著下</translation>
    </message>
    <message>
        <source>One that you missed</source>
        <translation>之前做錯的題</translation>
    </message>
    <message>
        <source>That is it. Solve one with no hint to count it.</source>
        <translation>就是這樣。不看提示解出的題才計入成績。</translation>
    </message>
    <message>
        <source>Well done! Every other move loses.</source>
        <translation>太棒了！下在別處都會輸。</translation>
    </message>
    <message>
        <source>Well done! You found the win.</source>
        <translation>太棒了！你找到了取勝的辦法。</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>下一題</translation>
    </message>
    <message>
        <source>Puzzle: win in {count}</source>
        <translation>解題：{count}手取勝</translation>
    </message>
    <message>
        <source>Puzzle: {count} forcing moves</source>
        <translation>解題：連衝{count}手取勝</translation>
    </message>
    <message>
        <source>Puzzle: stop a win in {count}</source>
        <translation>解題：防住{count}手殺</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>進攻</translation>
    </message>
    <message>
        <source>Force</source>
        <translation>連衝</translation>
    </message>
    <message>
        <source>Defend</source>
        <translation>防守</translation>
    </message>
    <message>
        <source>Step {number} of {total}</source>
        <translation>第{number}手，共{total}手</translation>
    </message>
    <message>
        <source>Only an example: your game stays as it is.</source>
        <translation>這只是示範，不會改動你的對局。</translation>
    </message>
    <message>
        <source>How {mover} wins</source>
        <translation>{mover}如何取勝</translation>
    </message>
    <message>
        <source>The coach could not follow the win in time.</source>
        <translation>教練沒能及時算出取勝的走法。</translation>
    </message>
    <message>
        <source>{mover} would have to block at {cell}, which is forbidden.</source>
        <translation>{mover}只能擋在{cell}，可那裡是禁手。</translation>
    </message>
    <message>
        <source>{mover} plays {cell} and wins.</source>
        <translation>{mover}下在{cell}，贏了。</translation>
    </message>
    <message>
        <source>{mover} plays {cell} and makes {shapes}.</source>
        <translation>{mover}下在{cell}，形成{shapes}。</translation>
    </message>
    <message>
        <source>{mover} plays {cell} and threatens {cells}. {other} can block only one.</source>
        <translation>{mover}下在{cell}，在{cells}同時形成威脅。{other}只能擋住一處。</translation>
    </message>
    <message>
        <source>{mover} plays {cell} and threatens to win at {cells}.</source>
        <translation>{mover}下在{cell}，下一手就能在{cells}獲勝。</translation>
    </message>
    <message>
        <source>{mover} has to block at {cell}.</source>
        <translation>{mover}只能擋在{cell}。</translation>
    </message>
    <message>
        <source>{mover} plays {cell}, preparing the next threat.</source>
        <translation>{mover}下在{cell}，為下一個威脅做準備。</translation>
    </message>
    <message>
        <source>{mover} blocks at {cell}, but cannot block every threat.</source>
        <translation>{mover}擋在{cell}，但擋不住所有的威脅。</translation>
    </message>
    <message>
        <source>{mover} tries {cell}. Other moves lose too.</source>
        <translation>{mover}試著下在{cell}。下在別處也一樣會輸。</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再試一次</translation>
    </message>
    <message>
        <source>{other} is looking for an answer…</source>
        <translation>{other}正在想對策…</translation>
    </message>
    <message>
        <source>Solved</source>
        <translation>解出來了</translation>
    </message>
    <message>
        <source>That still wins, but after {cell} it takes too many moves.</source>
        <translation>這樣也能贏，但對方下在{cell}之後，手數就太多了。</translation>
    </message>
    <message>
        <source>{other} answers at {cell}. The coach likes another move more.</source>
        <translation>{other}應在{cell}。教練覺得另一手更好。</translation>
    </message>
    <message>
        <source>{other} answers at {cell}, and the quick win is gone.</source>
        <translation>{other}應在{cell}，速勝的機會沒有了。</translation>
    </message>
    <message>
        <source>{other} answers at {cell}. You have {count} moves left.</source>
        <translation>{other}應在{cell}。你還剩{count}手。</translation>
    </message>
    <message>
        <source>{other} answers at {cell}. Now finish the line!</source>
        <translation>{other}應在{cell}。現在連成一線吧！</translation>
    </message>
    <message>
        <source>Good move</source>
        <translation>好棋</translation>
    </message>
    <message>
        <source>Not this one</source>
        <translation>這手不對</translation>
    </message>
    <message>
        <source>Well done!</source>
        <translation>做得好！</translation>
    </message>
    <message>
        <source>Too hard to check</source>
        <translation>難以判斷</translation>
    </message>
    <message>
        <source>The coach could not check that move in time.</source>
        <translation>教練沒能及時算清這手棋。</translation>
    </message>
    <message>
        <source>{other} need not block that. Every move must force a block.</source>
        <translation>這一手{other}不必擋。每一手都要逼對方來擋。</translation>
    </message>
    <message>
        <source>That favours one colour, and the other player will take it.</source>
        <translation>這樣有一方佔優，對手會選那一方。</translation>
    </message>
    <message>
        <source>That is not the move. Try another.</source>
        <translation>不是這一手。換一手試試。</translation>
    </message>
    <message>
        <source>A slower win</source>
        <translation>贏得慢了</translation>
    </message>
    <message>
        <source>{other} answers at {cell} and wins.</source>
        <translation>{other}應在{cell}，贏了。</translation>
    </message>
    <message>
        <source>That ends the game in a draw.</source>
        <translation>這樣就成了和局。</translation>
    </message>
    <message>
        <source>{other} answers at {cell}, and now {other} can force a win.</source>
        <translation>{other}應在{cell}，現在反而是{other}必勝了。</translation>
    </message>
    <message>
        <source>{other} answers at {cell}, and the win is gone.</source>
        <translation>{other}應在{cell}，勝機就沒有了。</translation>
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
        <source>{cells} and {last}</source>
        <translation>{cells}和{last}</translation>
    </message>
    <message>
        <source>{cells} or {last}</source>
        <translation>{cells}或{last}</translation>
    </message>
    <message>
        <source>, </source>
        <translation>、</translation>
    </message>
    <message>
        <source>five</source>
        <translation>五連</translation>
    </message>
    <message>
        <source>a five</source>
        <translation>五連</translation>
    </message>
    <message>
        <source>fives</source>
        <translation>多個五連</translation>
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
        <translation>多個活四</translation>
    </message>
    <message>
        <source>four</source>
        <translation>衝四</translation>
    </message>
    <message>
        <source>a four</source>
        <translation>衝四</translation>
    </message>
    <message>
        <source>fours</source>
        <translation>多個衝四</translation>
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
        <translation>多個活三</translation>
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
        <translation>兩個眠三</translation>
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
        <translation>兩個活二</translation>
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
        <translation>兩個眠二</translation>
    </message>
    <message>
        <source>threats</source>
        <translation>多個威脅</translation>
    </message>
    <message>
        <source>short line</source>
        <translation>短線</translation>
    </message>
    <message>
        <source>a short line</source>
        <translation>一條短線</translation>
    </message>
    <message>
        <source>two short lines</source>
        <translation>兩條短線</translation>
    </message>
    <message>
        <source>line</source>
        <translation>連線</translation>
    </message>
    <message>
        <source>a line</source>
        <translation>一條連線</translation>
    </message>
    <message>
        <source>lines</source>
        <translation>多條連線</translation>
    </message>
    <message>
        <source>two threats</source>
        <translation>兩個威脅</translation>
    </message>
    <message>
        <source>threat</source>
        <translation>威脅</translation>
    </message>
    <message>
        <source>a threat</source>
        <translation>一個威脅</translation>
    </message>
    <message>
        <source>open line</source>
        <translation>兩頭空的線</translation>
    </message>
    <message>
        <source>an open line</source>
        <translation>一條兩頭空的線</translation>
    </message>
    <message>
        <source>open lines</source>
        <translation>多條兩頭空的線</translation>
    </message>
    <message>
        <source>later threat</source>
        <translation>潛在威脅</translation>
    </message>
    <message>
        <source>a threat for later</source>
        <translation>一個潛在威脅</translation>
    </message>
    <message>
        <source>two threats for later</source>
        <translation>兩個潛在威脅</translation>
    </message>
    <message>
        <source>Watch out</source>
        <translation>小心</translation>
    </message>
    <message>
        <source>column {number}</source>
        <translation>第{number}行</translation>
    </message>
    <message>
        <source>{number}</source>
        <translation>{number}號格</translation>
    </message>
    <message>
        <source>A pass</source>
        <translation>停一手</translation>
    </message>
    <message>
        <source>Column {number}</source>
        <translation>第{number}行</translation>
    </message>
    <message>
        <source>Square {number}</source>
        <translation>{number}號格</translation>
    </message>
    <message>
        <source>Hint: {shapes}</source>
        <translation>提示：{shapes}</translation>
    </message>
    <message>
        <source>It</source>
        <translation>這裡</translation>
    </message>
    <message>
        <source>{cell} makes {made}, and blocks {other}’s {blocked}.</source>
        <translation>下在{cell}，形成{made}，同時擋住{other}的{blocked}。</translation>
    </message>
    <message>
        <source>{cell} blocks {other}’s {blocked}.</source>
        <translation>下在{cell}，擋住{other}的{blocked}。</translation>
    </message>
    <message>
        <source>{cell} makes {made}.</source>
        <translation>下在{cell}，形成{made}。</translation>
    </message>
    <message>
        <source>{name} ({parts} at once)</source>
        <translation>{name}（同時做出{parts}）</translation>
    </message>
    <message>
        <source>a move at {cell}</source>
        <translation>{cell}這一手</translation>
    </message>
    <message>
        <source>{shapes} at {cell}</source>
        <translation>{cell}的{shapes}</translation>
    </message>
    <message>
        <source>{cell} makes several threats at once: {cells}. {other} can block only one.</source>
        <translation>下在{cell}，同時形成多個威脅：{cells}。{other}只能擋住一個。</translation>
    </message>
    <message>
        <source>{cell} completes a line and wins at once.</source>
        <translation>下在{cell}，連成一線，馬上獲勝。</translation>
    </message>
    <message>
        <source>{cell} blocks the line that {other} is about to finish.</source>
        <translation>下在{cell}，擋住{other}就要連成的線。</translation>
    </message>
    <message>
        <source>{cell} blocks one line, but {other} can still win at {cells}.</source>
        <translation>下在{cell}，能擋住一條線，但{other}仍然可以在{cells}獲勝。</translation>
    </message>
    <message>
        <source>No move helps: the block at {cells} is forbidden to {mover}.</source>
        <translation>已經無解：該擋的{cells}是{mover}的禁手。</translation>
    </message>
    <message>
        <source>{cell} makes two threats at once: {cells}. {other} can block only one.</source>
        <translation>下在{cell}，同時形成兩個威脅：{cells}。{other}只能擋住一個。</translation>
    </message>
    <message>
        <source>{other} cannot block, since {cells} is forbidden.</source>
        <translation>這是抓禁：{cells}是禁手，{other}沒辦法擋。</translation>
    </message>
    <message>
        <source>{cell} makes {other} block at {cells}, and {mover} then wins right on top.</source>
        <translation>下在{cell}，逼{other}擋在{cells}，{mover}接著下在它上面就贏了。</translation>
    </message>
    <message>
        <source>{cell} stops {other} from making two threats at once.</source>
        <translation>下在{cell}，不讓{other}同時形成兩個威脅。</translation>
    </message>
    <message>
        <source>{cell} makes {other} block at {cells}, so {other} has no time to make two threats.</source>
        <translation>下在{cell}，逼{other}擋在{cells}，{other}就來不及形成兩個威脅了。</translation>
    </message>
    <message>
        <source>{cell} starts a forced win, in {count} moves at most.</source>
        <translation>下在{cell}必勝，最多{count}手就能贏。</translation>
    </message>
    <message>
        <source>{cell} wins in the end, if {mover} goes on playing the best moves.</source>
        <translation>選擇{cell}，只要{mover}之後不出錯，最終一定能贏。</translation>
    </message>
    <message>
        <source>{cell} is safe and keeps a draw.</source>
        <translation>{cell}很穩妥，能保住和局。</translation>
    </message>
    <message>
        <source>{cell} is worth a try, but {other} can force a win whatever {mover} plays.</source>
        <translation>可以試試{cell}，不過無論{mover}怎麼下，{other}都有必勝的辦法。</translation>
    </message>
    <message>
        <source>{cell} defends: {other} had a forced win coming, starting with {plan}.</source>
        <translation>下在{cell}是防守：{other}本來可以從{plan}開始連攻取勝。</translation>
    </message>
    <message>
        <source>{cell} threatens a forced win, starting with {plan}.</source>
        <translation>下在{cell}是做殺：對方不防，就從{plan}開始連攻取勝。</translation>
    </message>
    <message>
        <source>{cell} prepares {plan}, if {other} answers at {reply} as expected.</source>
        <translation>下在{cell}是做棋：如果{other}照預計應在{reply}，接著就有{plan}。</translation>
    </message>
    <message>
        <source>{cell} keeps {other} from making {plan}.</source>
        <translation>下在{cell}，{other}就下不出{plan}了。</translation>
    </message>
    <message>
        <source>{cell} keeps the opening about even.</source>
        <translation>{cell}讓開局大致均勢。</translation>
    </message>
    <message>
        <source>{cell} is simply the move that the computer likes best here.</source>
        <translation>{cell}是電腦目前最看好的一手。</translation>
    </message>
    <message>
        <source>{other} must block the four at {cells}, and then the three becomes an open four.</source>
        <translation>{other}必須在{cells}擋衝四，活三隨後就成為活四。</translation>
    </message>
    <message>
        <source>{cell} makes five in a row and wins.</source>
        <translation>下在{cell}，連成五子獲勝。</translation>
    </message>
    <message>
        <source>But {other} can still make five at {cells}.</source>
        <translation>但{other}仍然可以在{cells}成五。</translation>
    </message>
    <message>
        <source>{other} cannot block both {cells}.</source>
        <translation>{other}沒辦法同時擋住{cells}。</translation>
    </message>
    <message>
        <source>Otherwise {other} makes {plan}.</source>
        <translation>否則{other}就有{plan}。</translation>
    </message>
    <message>
        <source>{other} must block at {cells} before making {plan}.</source>
        <translation>{other}必須先擋在{cells}，來不及下{plan}。</translation>
    </message>
    <message>
        <source>{mover} can win with this move. Can you see where?</source>
        <translation>{mover}這一手就能贏。看出在哪裡了嗎？</translation>
    </message>
    <message>
        <source>Look at {other}’s {blocked}.</source>
        <translation>注意{other}的{blocked}。</translation>
    </message>
    <message>
        <source>Look for a move that makes two threats at once.</source>
        <translation>找找能同時形成兩個威脅的一手。</translation>
    </message>
    <message>
        <source>Look for a move that makes {made}.</source>
        <translation>找找能形成{made}的一手。</translation>
    </message>
    <message>
        <source>{mover} can force a win from here. Can you find the first move?</source>
        <translation>{mover}在這裡有必勝的一手。你能找到嗎？</translation>
    </message>
    <message>
        <source>{mover} can keep a draw here. Look for a safe move.</source>
        <translation>{mover}在這裡能保住和局。找一手穩妥的棋。</translation>
    </message>
    <message>
        <source>Look for a move with room to make lines.</source>
        <translation>找一個有空間連線的位置。</translation>
    </message>
    <message>
        <source>The coach found no move that holds: {other} seems to be winning.</source>
        <translation>教練沒找到防得住的下法：看來{other}已是勝勢。</translation>
    </message>
    <message>
        <source>Proved: best play ends in a draw.</source>
        <translation>已證明：雙方都不出錯就是和局。</translation>
    </message>
    <message>
        <source>Proved: {mover} can win whatever {other} does.</source>
        <translation>已證明：無論{other}怎麼下，{mover}都能贏。</translation>
    </message>
    <message>
        <source>{other} has {shapes}.</source>
        <translation>{other}有{shapes}。</translation>
    </message>
    <message>
        <source>{other} is about to win by playing {cells}.</source>
        <translation>{other}只要下在{cells}就贏了。</translation>
    </message>
    <message>
        <source>{other} could make two threats at once by playing {cells}.</source>
        <translation>{other}只要下在{cells}，就能同時形成兩個威脅。</translation>
    </message>
    <message>
        <source>After {cells}, the five could no longer be stopped.</source>
        <translation>等對方下到{cells}，就擋不住成五了。</translation>
    </message>
    <message>
        <source>If you play {cells}, {other} wins right on top.</source>
        <translation>如果你下在{cells}，{other}下在它上面就贏了。</translation>
    </message>
</context>
<context>
    <name>OpponentsBeaten</name>
    <message>
        <source>Animals beaten: {count} of {total}</source>
        <translation>已戰勝的動物：{count}/{total}</translation>
    </message>
    <message>
        <source>beaten</source>
        <translation>已戰勝</translation>
    </message>
    <message>
        <source>No level stops you when you start. Try moving second.</source>
        <translation>你先走時，哪一級都擋不住你。試試後走吧。</translation>
    </message>
    <message>
        <source>Reading your games…</source>
        <translation>正在讀取你的對局…</translation>
    </message>
    <message>
        <source>Finish a game against the computer, and your line begins here.</source>
        <translation>和電腦下完一局，你的棋力曲線就從這裡開始。</translation>
    </message>
    <message>
        <source>About level {number} now. Games played: {count}.</source>
        <translation>目前棋力約為{number}級，已下{count}局。</translation>
    </message>
</context>
<context>
    <name>StrengthChart</name>
    <message>
        <source>Strength over time</source>
        <translation>棋力變化</translation>
    </message>
    <message>
        <source>From level {0} on {2} to level {1} on {3}</source>
        <translation>從{2}的{0}級到{3}的{1}級</translation>
    </message>
</context>
</TS>
