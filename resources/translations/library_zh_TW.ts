<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>Files</name>
    <message>
        <source>Pasted text</source>
        <translation>貼上的文字</translation>
    </message>
    <message>
        <source>These moves are here already.</source>
        <translation>這些著法已經有了。</translation>
    </message>
    <message>
        <source>The moves are added. Undo takes them back.</source>
        <translation>著法已加入，可以復原。</translation>
    </message>
    <message>
        <source>That study is open in another window.</source>
        <translation>該研究已在另一個視窗中開啟。</translation>
    </message>
    <message>
        <source>Your edited version is in Past games, under Deleted.</source>
        <translation>你編輯過的版本在「對局紀錄」的「已刪除」中。</translation>
    </message>
    <message>
        <source>“{name}” has changed on disk, and you have edits that are not in it. If you take the file, your version is kept in Past games, under Deleted.</source>
        <translation>磁碟上的「{name}」已被變更，而你還有尚未寫入其中的修改。如果採用檔案，你的版本會保留在「對局紀錄」的「已刪除」中。</translation>
    </message>
    <message>
        <source>The file has changed</source>
        <translation>檔案已被變更</translation>
    </message>
    <message>
        <source>&amp;Take the file</source>
        <translation>採用檔案(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Keep my edits</source>
        <translation>保留我的修改(&amp;K)</translation>
    </message>
    <message>
        <source>That game is no longer stored.</source>
        <translation>該對局已不存在。</translation>
    </message>
    <message>
        <source>That game is open in another window.</source>
        <translation>該對局已在另一個視窗中開啟。</translation>
    </message>
    <message>
        <source>Reading a large file…</source>
        <translation>正在讀取較大的檔案…</translation>
    </message>
    <message>
        <source>There is no game to paste. Copy its moves first.</source>
        <translation>剪貼簿裡沒有棋譜，請先複製著法。</translation>
    </message>
    <message>
        <source>Open up to move {move}</source>
        <translation>開啟前{move}手</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>棋譜</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有檔案</translation>
    </message>
    <message>
        <source>Open a game</source>
        <translation>開啟棋譜</translation>
    </message>
    <message>
        <source>Save a picture of the board</source>
        <translation>儲存棋盤圖片</translation>
    </message>
    <message>
        <source>The printer could not be used.</source>
        <translation>無法使用這台印表機。</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>已傳送到印表機。</translation>
    </message>
    <message>
        <source>&amp;Folder:</source>
        <translation>資料夾(&amp;F)：</translation>
    </message>
    <message>
        <source>&amp;Type:</source>
        <translation>檔案類型(&amp;T)：</translation>
    </message>
    <message>
        <source>Move list</source>
        <translation>著法清單</translation>
    </message>
    <message>
        <source>Save as &amp;SGF…</source>
        <translation>另存為SGF(&amp;S)…</translation>
    </message>
    <message>
        <source>Save &amp;anyway</source>
        <translation>仍然儲存(&amp;A)</translation>
    </message>
    <message>
        <source>Save as</source>
        <translation>另存新檔</translation>
    </message>
    <message>
        <source>The moves and a picture are copied.</source>
        <translation>已複製棋譜和圖片。</translation>
    </message>
    <message>
        <source>Export the games</source>
        <translation>匯出對局</translation>
    </message>
    <message>
        <source>Save “{name}”?</source>
        <translation>要儲存「{name}」嗎？</translation>
    </message>
    <message>
        <source>Choose another &amp;name…</source>
        <translation>換個名稱(&amp;N)…</translation>
    </message>
    <message>
        <source>Saved as “{name}”.</source>
        <translation>已儲存為「{name}」。</translation>
    </message>
    <message>
        <source>Game {number} was not opened.</source>
        <translation>未能開啟第{number}局。</translation>
    </message>
    <message>
        <source>“{name}” was not opened.</source>
        <translation>無法開啟「{name}」。</translation>
    </message>
    <message>
        <source>The text was not opened.</source>
        <translation>無法開啟這段文字。</translation>
    </message>
    <message>
        <source>The rules were not changed, as the game does not fit them.</source>
        <translation>本局不符合所選規則，規則未變更。</translation>
    </message>
    <message>
        <source>The file is not there. It may have been moved.</source>
        <translation>找不到這個檔案，它可能已被移走。</translation>
    </message>
    <message>
        <source>It cannot be read ({text}).</source>
        <translation>無法讀取（{text}）。</translation>
    </message>
    <message>
        <source>It is larger than the limit of 100 MB.</source>
        <translation>大小超過了100 MB的上限。</translation>
    </message>
    <message>
        <source>It is empty.</source>
        <translation>內容是空的。</translation>
    </message>
    <message>
        <source>It is not a game. Tictac opens SGF, psq, RenLib, PlayOK text, and moves like h8 i9.</source>
        <translation>這不是棋譜。Tictac可以開啟SGF、psq、RenLib、PlayOK文字，以及h8 i9這樣的著法。</translation>
    </message>
    <message>
        <source>It is a game of Go: it has {text}.</source>
        <translation>這是圍棋棋譜，其中有{text}。</translation>
    </message>
    <message>
        <source>It is another kind of game: it has {text}.</source>
        <translation>這是其他棋類的棋譜，其中有{text}。</translation>
    </message>
    <message>
        <source>Its board is {text}, but a board has 3 to 32 rows and columns.</source>
        <translation>棋盤大小是{text}，但每邊都必須在3到32之間。</translation>
    </message>
    <message>
        <source>Its win length is {text}, but that must be from 3 up to the longer side.</source>
        <translation>獲勝所需的子數是{text}，但它至少應為3，且不能超過棋盤的長邊。</translation>
    </message>
    <message>
        <source>It has a setting that makes no sense: {text}.</source>
        <translation>其中有一項設定無法理解：{text}。</translation>
    </message>
    <message>
        <source>It has more than the limit of 1,000,000 games.</source>
        <translation>其中的對局超過了1,000,000局的上限。</translation>
    </message>
    <message>
        <source>It has more than the limit of 3,000,000 nodes.</source>
        <translation>其中的節點超過了3,000,000個的上限。</translation>
    </message>
    <message>
        <source>It has more than the limit of 10,000 values in a node or 5,000,000 in a game.</source>
        <translation>它超出了上限：每個節點10,000個值，每局5,000,000個值。</translation>
    </message>
    <message>
        <source>A row of its diagram cannot be read, or one is missing: “{text}”.</source>
        <translation>棋圖中有一列無法讀取，或缺了一列：「{text}」。</translation>
    </message>
    <message>
        <source>Move {move} is past the limit of 4,000 moves in one line.</source>
        <translation>第{move}手超過了單一變化4,000手的上限。</translation>
    </message>
    <message>
        <source>Its XML declares entities, which no game record needs.</source>
        <translation>其中的XML宣告了實體，而棋譜用不到實體。</translation>
    </message>
    <message>
        <source>The games in it go only up to number {text}.</source>
        <translation>其中只有{text}局。</translation>
    </message>
    <message>
        <source>The link does not hold the moves. Copy the game’s text instead.</source>
        <translation>連結中不含著法，請改為複製棋譜文字。</translation>
    </message>
    <message>
        <source>Its digits look like columns, which only a game of Drop four has.</source>
        <translation>其中的數字像是行號，只有重力四子棋才這樣記譜。</translation>
    </message>
    <message>
        <source>Its win length is {text}, but Renju and Caro need five.</source>
        <translation>獲勝所需的子數是{text}，但連珠和Caro必須是五子。</translation>
    </message>
    <message>
        <source>A mark that is set up before move {move} cannot stand there ({text}).</source>
        <translation>第{move}手之前擺放的棋子不能放在那裡（{text}）。</translation>
    </message>
    <message>
        <source>Move {move} ({text}) is off the {board} board that was assumed. For a move list, start a game on the right board and try again.</source>
        <translation>第{move}手（{text}）超出了推定的{board}棋盤。如果是著法清單，請先在合適的棋盤上開一局，再試一次。</translation>
    </message>
    <message>
        <source>Move {move} ({text}) has no mark below it, but marks fall in this game.</source>
        <translation>第{move}手（{text}）下方沒有棋子，而本局的棋子會下落。</translation>
    </message>
    <message>
        <source>Move {move} is in column {text}, which is full.</source>
        <translation>第{move}手下在第{text}行，但該行已滿。</translation>
    </message>
    <message>
        <source>The Swap2 opening goes wrong at move {move} ({text}).</source>
        <translation>Swap2開局在第{move}手（{text}）處有誤。</translation>
    </message>
    <message>
        <source>At move {move}, the same side moves twice in a row.</source>
        <translation>到第{move}手時，同一方連下了兩手。</translation>
    </message>
    <message>
        <source>Move {move} ({text}) is off the board.</source>
        <translation>第{move}手（{text}）在棋盤之外。</translation>
    </message>
    <message>
        <source>Move {move} ({text}) is on a square that is taken.</source>
        <translation>第{move}手（{text}）下在了已有棋子的位置。</translation>
    </message>
    <message>
        <source>Move {move} ({text}) comes after the game is over.</source>
        <translation>第{move}手（{text}）下在對局結束之後。</translation>
    </message>
    <message>
        <source>Move {move} cannot be read: “{text}” is not a square.</source>
        <translation>第{move}手無法辨識：「{text}」不是座標。</translation>
    </message>
    <message>
        <source>The number {text} before move {move} is out of step. A move may be missing.</source>
        <translation>第{move}手前面的編號{text}對不上，可能漏了著法。</translation>
    </message>
    <message>
        <source>It is cut short at move {move}.</source>
        <translation>棋譜不完整，在第{move}手處中斷了。</translation>
    </message>
    <message>
        <source>It is damaged at move {move}, near “{text}”.</source>
        <translation>棋譜在第{move}手處損毀，位於「{text}」附近。</translation>
    </message>
    <message>
        <source>A move list names no board, so this opened as {rules}.</source>
        <translation>著法清單沒有寫明棋盤，已依「{rules}」開啟。</translation>
    </message>
    <message>
        <source>Game {number} cannot be opened. {cause}</source>
        <translation>第{number}局無法開啟。{cause}</translation>
    </message>
    <message>
        <source>Branches that end early because of a fault: {number}. {cause}</source>
        <translation>有{number}個分支因錯誤而提前結束。{cause}</translation>
    </message>
    <message>
        <source>In a variation, one side moves twice in a row at move {number}.</source>
        <translation>在某個變化的第{number}手，同一方連下了兩手。</translation>
    </message>
    <message>
        <source>The game ends at move {number}. The moves after it are kept, but not shown.</source>
        <translation>對局在第{number}手結束。之後的著法會保留，但不顯示。</translation>
    </message>
    <message>
        <source>Black’s foul at move {number} ends the game. To see the moves after it, change the rules.</source>
        <translation>黑棋第{number}手是禁手，對局到此結束。要查看之後的著法，請變更規則。</translation>
    </message>
    <message>
        <source>It has a komi, {text}, so it may be a game of Go.</source>
        <translation>棋譜中有貼目（{text}），可能是圍棋對局。</translation>
    </message>
    <message>
        <source>It was played under the rule “{text}”, which Tictac does not apply.</source>
        <translation>本局採用「{text}」規則，Tictac不執行這種規則。</translation>
    </message>
    <message>
        <source>Play goes on past a longer line, so only a line of the exact length wins.</source>
        <translation>出現長連後對局仍在繼續，因此依長連不算贏處理。</translation>
    </message>
    <message>
        <source>The record gives the result as “{text}”.</source>
        <translation>棋譜記載的結果是「{text}」。</translation>
    </message>
    <message>
        <source>The record names “{text}”, without saying who moved first.</source>
        <translation>棋譜記載的棋手是「{text}」，但沒有寫明誰先下。</translation>
    </message>
    <message>
        <source>This was not read as moves: “{text}”.</source>
        <translation>以下內容沒有當作著法讀取：「{text}」。</translation>
    </message>
    <message>
        <source>Its {number} lines were read as one game. If they are several, end each with a result, such as 1-0.</source>
        <translation>這{number}行文字被讀作同一局。如果是多局，請在每局末尾加上結果，例如1-0。</translation>
    </message>
    <message>
        <source>It has a column 0, so its columns count from 0.</source>
        <translation>其中有第0行，所以行號從0算起。</translation>
    </message>
    <message>
        <source>Its numbers were read as steps from the centre, as in Gomocup’s openings.</source>
        <translation>其中的數字依Gomocup開局的寫法，讀作相對棋盤中心的位移。</translation>
    </message>
    <message>
        <source>There is also text outside the game: “{text}”.</source>
        <translation>棋局之外還有文字：「{text}」。</translation>
    </message>
    <message>
        <source>The win length of {count}</source>
        <translation>連{count}子獲勝的規則</translation>
    </message>
    <message>
        <source>The size of the board</source>
        <translation>棋盤大小</translation>
    </message>
    <message>
        <source>The rule</source>
        <translation>規則</translation>
    </message>
    <message>
        <source>The players’ names</source>
        <translation>棋手的名字</translation>
    </message>
    <message>
        <source>Which marks were set up</source>
        <translation>哪些棋子是預先擺放的</translation>
    </message>
    <message>
        <source>The moves from a pass or an uneven set-up on</source>
        <translation>停一手或不對等擺棋之後的著法</translation>
    </message>
    <message>
        <source>The variations</source>
        <translation>變化</translation>
    </message>
    <message>
        <source>The comments</source>
        <translation>註解</translation>
    </message>
    <message>
        <source>Markup, and details such as the event and the date</source>
        <translation>標記，以及賽事、日期等資訊</translation>
    </message>
    <message>
        <source>The choices of the Swap2 opening</source>
        <translation>Swap2開局中的選擇</translation>
    </message>
    <message>
        <source>The clock</source>
        <translation>計時</translation>
    </message>
    <message>
        <source>The time of each move</source>
        <translation>每手用時</translation>
    </message>
    <message>
        <source>The result, which the board does not show</source>
        <translation>棋盤上看不出的對局結果</translation>
    </message>
    <message>
        <source>Every chapter but the open one</source>
        <translation>目前章節以外的所有章節</translation>
    </message>
    <message>
        <source>The games that cannot be opened</source>
        <translation>無法開啟的棋局</translation>
    </message>
    <message>
        <source>The moves after a fault</source>
        <translation>出錯之後的著法</translation>
    </message>
    <message>
        <source>Text that was not read as part of a game</source>
        <translation>未作為棋局內容讀取的文字</translation>
    </message>
    <message>
        <source>Bytes that could not be read as text</source>
        <translation>無法讀作文字的位元組</translation>
    </message>
    <message>
        <source>These fields: {names}</source>
        <translation>這些欄位：{names}</translation>
    </message>
    <message>
        <source>A Piskvork file cannot hold all of this game. It would lose:</source>
        <translation>Piskvork檔案無法完整儲存本局，以下內容會遺失：</translation>
    </message>
    <message>
        <source>A move list cannot hold all of this game. It would lose:</source>
        <translation>著法清單無法完整儲存本局，以下內容會遺失：</translation>
    </message>
    <message>
        <source>Not all of the original can be saved. It would lose:</source>
        <translation>無法完整儲存原有內容，將會遺失：</translation>
    </message>
    <message>
        <source>“{name}” has changed on disk since it was opened. Saving replaces those changes.</source>
        <translation>「{name}」在開啟之後已在磁碟上被變更。儲存會覆寫這些變更。</translation>
    </message>
    <message>
        <source>“{name}” holds {count} games. Saving replaces all of them.</source>
        <translation>「{name}」中有{count}局棋。儲存會將它們全部覆寫。</translation>
    </message>
    <message>
        <source>Saving “{name}”…</source>
        <translation>正在儲存「{name}」…</translation>
    </message>
    <message>
        <source>“{name}” was not saved.</source>
        <translation>「{name}」未能儲存。</translation>
    </message>
    <message>
        <source>“{name}” was not saved, as the disk is full.</source>
        <translation>磁碟已滿，「{name}」沒有儲存。</translation>
    </message>
    <message>
        <source>“{name}” was not saved, as the file or its folder is read-only.</source>
        <translation>檔案或所在資料夾是唯讀的，「{name}」沒有儲存。</translation>
    </message>
    <message>
        <source>“{name}” was not saved ({reason}).</source>
        <translation>「{name}」沒有儲存（{reason}）。</translation>
    </message>
</context>
<context>
    <name>PastGames</name>
    <message>
        <source>Past games</source>
        <translation>對局紀錄</translation>
    </message>
    <message>
        <source>Search by name, board or rule</source>
        <translation>依名字、棋盤或規則搜尋</translation>
    </message>
    <message>
        <source>&amp;Open</source>
        <translation>開啟(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>覆盤(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>刪除(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Restore</source>
        <translation>還原(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Delete for good…</source>
        <translation>永久刪除(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>匯出(&amp;E)…</translation>
    </message>
    <message>
        <source>Save all that is listed as one SGF file</source>
        <translation>把列出的全部內容儲存為一個SGF檔案</translation>
    </message>
    <message>
        <source>The games that you play will be listed here.</source>
        <translation>你下過的棋會列在這裡。</translation>
    </message>
    <message>
        <source>The files that you open will be listed here, as studies.</source>
        <translation>你開啟的檔案會作為研究列在這裡。</translation>
    </message>
    <message>
        <source>What you delete is kept here for 30 days.</source>
        <translation>刪除的內容會在這裡保留30天。</translation>
    </message>
    <message>
        <source>Nothing matches the search.</source>
        <translation>沒有符合搜尋條件的內容。</translation>
    </message>
    <message>
        <source>Moved to Deleted, to be kept there for 30 days: {count}.</source>
        <translation>已將{count}項移到「已刪除」，保留30天。</translation>
    </message>
    <message>
        <source>Restored {count} to Games or Studies.</source>
        <translation>已將{count}項還原到「對局」或「研究」。</translation>
    </message>
    <message>
        <source>Deleted {count} for good.</source>
        <translation>已永久刪除{count}項。</translation>
    </message>
    <message>
        <source>Delete this for good? It cannot be brought back.</source>
        <translation>要永久刪除這一項嗎？刪除後無法還原。</translation>
    </message>
    <message>
        <source>Delete these {count} for good? They cannot be brought back.</source>
        <translation>要永久刪除這{count}項嗎？刪除後無法還原。</translation>
    </message>
    <message>
        <source>&amp;Games</source>
        <translation>對局(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Studies</source>
        <translation>研究(&amp;S)</translation>
    </message>
    <message>
        <source>Dele&amp;ted</source>
        <translation>已刪除(&amp;T)</translation>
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
        <translation>棋盤</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>對局雙方</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>棋譜</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>標題</translation>
    </message>
    <message>
        <source>Chapters</source>
        <translation>章節數</translation>
    </message>
    <message>
        <source>File</source>
        <translation>檔案</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>刪除時間</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名稱</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>類型</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>對局</translation>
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
        <translation>和局</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>未下完</translation>
    </message>
    <message>
        <source>You won</source>
        <translation>你贏了</translation>
    </message>
    <message>
        <source>{name} won</source>
        <translation>{name}獲勝</translation>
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
        <translation>儲存對局的檔案已損毀，救回了{count}局。原檔案仍然保留。</translation>
    </message>
    <message>
        <source>Part of your saved games was damaged, and is left out. Games kept: {count}.</source>
        <translation>已儲存的對局中有一部分已損毀，無法讀取。其餘{count}局完好。</translation>
    </message>
    <message>
        <source>Your saved games come from a newer Tictac and are left untouched. You can play, but these games will not be saved.</source>
        <translation>已儲存的對局來自更新版本的Tictac，不會被改動。你可以照常下棋，但新的對局不會儲存。</translation>
    </message>
    <message>
        <source>Games cannot be saved, as their folder cannot be written to. You can play on.</source>
        <translation>資料夾無法寫入，對局暫時不能儲存。你可以繼續下棋。</translation>
    </message>
    <message>
        <source>Games cannot be saved, as the disk is full. You can play on.</source>
        <translation>磁碟已滿，對局暫時不能儲存。你可以繼續下棋。</translation>
    </message>
    <message>
        <source>Another program has locked your saved games. You can play on, and your moves will be saved once the lock is gone.</source>
        <translation>另一個程式鎖定了已儲存的對局。你可以繼續下棋，鎖定解除後會自動儲存。</translation>
    </message>
    <message>
        <source>Games are not saved</source>
        <translation>對局尚未儲存</translation>
    </message>
    <message>
        <source>Your latest games are not saved yet. Close Tictac and lose them?</source>
        <translation>最近的對局還沒有儲存。要關閉Tictac並捨棄它們嗎？</translation>
    </message>
    <message>
        <source>Close &amp;anyway</source>
        <translation>仍然關閉(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Keep playing</source>
        <translation>繼續下棋(&amp;K)</translation>
    </message>
</context>
</TS>
