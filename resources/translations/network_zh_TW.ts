<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW">
<context>
    <name>FriendCard</name>
    <message>
        <source>{name} invites you to play.</source>
        <translation>{name}邀請你下棋。</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>開始</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>不了，謝謝</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>同意</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>拒絕</translation>
    </message>
    <message>
        <source>This game is kept. {name} is not connected.</source>
        <translation>本局已儲存。{name}未連線。</translation>
    </message>
    <message>
        <source>{name} has left.</source>
        <translation>{name}已離開。</translation>
    </message>
    <message>
        <source>It was begun in an older version of Tictac, so it needs a new invitation. Your friend gets one by updating, and pressing Invite again.</source>
        <translation>這局棋是在舊版的Tictac裡開始的，需要新的邀請碼。請朋友更新後按「再次邀請」。</translation>
    </message>
    <message>
        <source>Invite again</source>
        <translation>再次邀請</translation>
    </message>
    <message>
        <source>Join again</source>
        <translation>再次加入</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>Give your friend this invitation.</source>
        <translation>把這個邀請碼告訴朋友。</translation>
    </message>
    <message>
        <source>Your friend has found you, and is looking at the game.</source>
        <translation>朋友已連上，正在查看對局設定。</translation>
    </message>
    <message>
        <source>The invitation has changed. Give your friend this new one.</source>
        <translation>邀請碼變了。請把這個新的告訴朋友。</translation>
    </message>
    <message>
        <source>{name} has left, and can come back with this invitation.</source>
        <translation>{name}已離開，可以用這個邀請碼回來。</translation>
    </message>
    <message>
        <source>{name} is not connected. The game is kept, and goes on when they are.</source>
        <translation>{name}未連線。本局已儲存，連上後繼續。</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>複製</translation>
    </message>
    <message>
        <source>Stop waiting</source>
        <translation>停止等待</translation>
    </message>
    <message>
        <source>They choose Opponent › Join a friend on Wi-Fi. If your firewall asks, allow Tictac.</source>
        <translation>請朋友選擇「對手 › 加入朋友的Wi-Fi對局」。如果防火牆詢問，請允許Tictac連上網路。</translation>
    </message>
    <message>
        <source>This invitation works only on this computer.</source>
        <translation>這個邀請碼只能在這台電腦使用。</translation>
    </message>
    <message>
        <source>It is not on a network. Connect it, and invite again.</source>
        <translation>這台電腦沒有連上網路。請先連上網路，再重新邀請。</translation>
    </message>
    <message>
        <source>This computer has left the network that the invitation is for.</source>
        <translation>這台電腦已離開這個邀請碼所在的網路。</translation>
    </message>
    <message>
        <source>If they cannot reach you, pick another network above.</source>
        <translation>如果朋友連不上，請在上面換一個網路。</translation>
    </message>
    <message>
        <source>Stop trying</source>
        <translation>停止連線</translation>
    </message>
    <message>
        <source>{name} is not connected. The game is kept, and Tictac keeps trying.</source>
        <translation>{name}未連線。本局已儲存，Tictac會繼續嘗試連線。</translation>
    </message>
    <message>
        <source>{name} has left. The game is kept, and Tictac keeps trying.</source>
        <translation>{name}已離開。本局已儲存，Tictac會繼續嘗試連線。</translation>
    </message>
    <message>
        <source>Looking for your friend’s computer…</source>
        <translation>正在尋找朋友的電腦…</translation>
    </message>
    <message>
        <source>Tictac keeps trying.</source>
        <translation>Tictac會繼續嘗試連線。</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>離開</translation>
    </message>
    <message>
        <source>The connection has gone quiet. The wait will cost nobody any time.</source>
        <translation>連線暫時沒有回應。等待期間雙方都不計時。</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>撤回</translation>
    </message>
    <message>
        <source>{name} is connected.</source>
        <translation>{name}已連線。</translation>
    </message>
    <message>
        <source>The coach is off until the game ends.</source>
        <translation>對局結束前，教練功能關閉。</translation>
    </message>
    <message>
        <source>Offer a draw</source>
        <translation>提議和局</translation>
    </message>
    <message>
        <source>Another invitation…</source>
        <translation>換一個邀請碼…</translation>
    </message>
</context>
<context>
    <name>InvitationBox</name>
    <message>
        <source>Network</source>
        <translation>網路</translation>
    </message>
</context>
<context>
    <name>InvitePage</name>
    <message>
        <source>Your name</source>
        <translation>你的名字</translation>
    </message>
    <message>
        <source>One of you chooses the game and invites. The other joins with the invitation. Both computers must be on the same network.</source>
        <translation>一人選好棋種並發出邀請，另一人用邀請碼加入。兩台電腦須連在同一個網路上。</translation>
    </message>
    <message>
        <source>&amp;Join with an invitation…</source>
        <translation>用邀請碼加入(&amp;J)…</translation>
    </message>
</context>
<context>
    <name>JoinDialog</name>
    <message>
        <source>Join a friend</source>
        <translation>加入朋友的對局</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>選填</translation>
    </message>
    <message>
        <source>&amp;Invitation</source>
        <translation>邀請碼(&amp;I)</translation>
    </message>
    <message>
        <source>Your &amp;name</source>
        <translation>你的名字(&amp;N)</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>加入</translation>
    </message>
    <message>
        <source>Type or paste the invitation that your friend’s window shows. Capitals and dashes do not matter.</source>
        <translation>輸入或貼上朋友視窗裡顯示的邀請碼。大小寫和連字號都無所謂。</translation>
    </message>
    <message>
        <source>This invitation is from an older version of Tictac. Ask your friend to update, and then to invite you again.</source>
        <translation>這個邀請碼來自舊版的Tictac。請朋友更新後再邀請你。</translation>
    </message>
    <message>
        <source>This is mistyped. An invitation has {length} letters and digits, not {detail}.</source>
        <translation>輸入有誤：邀請碼共有{length}個字母和數字，這裡是{detail}個。</translation>
    </message>
    <message>
        <source>This is mistyped. An invitation never holds “{detail}”.</source>
        <translation>輸入有誤：邀請碼裡不會有「{detail}」。</translation>
    </message>
    <message>
        <source>This is mistyped: a character is wrong, or two have changed places.</source>
        <translation>輸入有誤：有字元不對，或有兩個字元顛倒了。</translation>
    </message>
</context>
<context>
    <name>Network</name>
    <message>
        <source>A library for network play could not be loaded. On Linux, Qt needs libgssapi_krb5.so.2.</source>
        <translation>無法載入網路對局所需的程式庫。在Linux上，Qt需要libgssapi_krb5.so.2。</translation>
    </message>
    <message>
        <source>{minutes} min each, and {seconds} s more for each move.</source>
        <translation>每方{minutes}分鐘，每手加{seconds}秒。</translation>
    </message>
    <message>
        <source>Your friend has a head start of {count}.</source>
        <translation>你讓朋友{count}子。</translation>
    </message>
    <message>
        <source>You have a head start of {count}.</source>
        <translation>朋友讓你{count}子。</translation>
    </message>
    <message>
        <source>You move first.</source>
        <translation>你先下。</translation>
    </message>
    <message>
        <source>Your friend moves first.</source>
        <translation>朋友先下。</translation>
    </message>
    <message>
        <source>You open with Swap2.</source>
        <translation>採用Swap2開局，由你先擺。</translation>
    </message>
    <message>
        <source>Your friend opens with Swap2.</source>
        <translation>採用Swap2開局，由朋友先擺。</translation>
    </message>
    <message>
        <source>{name} offers a new game.</source>
        <translation>{name}提議再來一局。</translation>
    </message>
    <message>
        <source>{name} asks to take back their last move.</source>
        <translation>{name}請求悔棋。</translation>
    </message>
    <message>
        <source>{name} offers a draw.</source>
        <translation>{name}提議和局。</translation>
    </message>
    <message>
        <source>You have offered a draw. {name} has yet to answer.</source>
        <translation>你已提議和局，正在等{name}答覆。</translation>
    </message>
    <message>
        <source>You have offered a new game. {name} has yet to answer.</source>
        <translation>你已提議再來一局，正在等{name}答覆。</translation>
    </message>
    <message>
        <source>You have asked for your move back. {name} has yet to answer.</source>
        <translation>你已請求悔棋，正在等{name}答覆。</translation>
    </message>
    <message>
        <source>{name} said no.</source>
        <translation>{name}沒有同意。</translation>
    </message>
    <message>
        <source>An answer is still awaited. Try again after it.</source>
        <translation>還在等答覆，請稍後再試。</translation>
    </message>
    <message>
        <source>The move is taken back.</source>
        <translation>已悔棋。</translation>
    </message>
    <message>
        <source>Your record of this game differed from the host’s, and the host’s counts. Your moves are kept as a branch of it.</source>
        <translation>你的棋譜與邀請方的不同，以邀請方的為準。你的著法已保留為它的一個分支。</translation>
    </message>
    <message>
        <source>Your friend’s computer cannot be reached. On this Mac, allow Tictac under System Settings › Privacy &amp; Security › Local Network. If it is allowed, their computer may be asleep, or its firewall may be blocking Tictac.</source>
        <translation>無法連上朋友的電腦。請在這台Mac的「系統設定 › 隱私權與安全性 › 區域網路」中允許Tictac。如果已經允許，對方的電腦可能在休眠，或是防火牆攔住了Tictac。</translation>
    </message>
    <message>
        <source>This game is open in another window. Close it there, and join again.</source>
        <translation>這局棋已在另一個視窗中開啟。請在那裡關閉，再重新加入。</translation>
    </message>
    <message>
        <source>The other computer sent something that does not fit the game. It was ignored.</source>
        <translation>對方電腦傳來的內容與本局不符，已忽略。</translation>
    </message>
    <message>
        <source>Your friend’s computer is not hosting with this invitation. It may be an old one, or a firewall there may be turning you away.</source>
        <translation>朋友的電腦沒有在用這個邀請碼等你。邀請碼可能已過期，也可能是對方的防火牆拒絕了連線。</translation>
    </message>
    <message>
        <source>Your friend seems to be on another network. Connect both computers to the same Wi-Fi.</source>
        <translation>朋友似乎在另一個網路上。請把兩台電腦連到同一個Wi-Fi。</translation>
    </message>
    <message>
        <source>Your friend’s computer does not answer. It may be asleep, or its firewall may be blocking Tictac. Some guest and school networks keep computers apart.</source>
        <translation>朋友的電腦沒有回應。它可能在睡眠，也可能是防火牆攔住了Tictac。有些訪客網路和校園網路不允許電腦互相連線。</translation>
    </message>
    <message>
        <source>Your friend’s computer took the call, but Tictac there did not answer. The network may be weak, or a firewall may be in the way.</source>
        <translation>已連上朋友的電腦，但那邊的Tictac沒有回應。可能是網路訊號弱，或有防火牆阻攔。</translation>
    </message>
    <message>
        <source>What answered is not your friend’s Tictac. Ask your friend for a new invitation.</source>
        <translation>回應的不是朋友的Tictac。請向朋友要一個新的邀請碼。</translation>
    </message>
    <message>
        <source>Somebody else has already joined with this invitation.</source>
        <translation>已經有別人用這個邀請碼加入了。</translation>
    </message>
    <message>
        <source>The host did not accept this invitation. It is an old one, or it is mistyped.</source>
        <translation>邀請方不接受這個邀請碼。它已過期，或輸入有誤。</translation>
    </message>
    <message>
        <source>Your friend has a different version of Tictac. You both need the same one.</source>
        <translation>朋友的Tictac版本不同。雙方需要使用同一個版本。</translation>
    </message>
    <message>
        <source>Tictac cannot host at that address. It is not this computer’s, or the system forbids it.</source>
        <translation>Tictac無法在該位址上發出邀請：它不是這台電腦的位址，或系統不允許。</translation>
    </message>
    <message>
        <source>This computer is not on a network. Connect it, and invite again.</source>
        <translation>這台電腦沒有連上網路。請先連上網路，再重新邀請。</translation>
    </message>
</context>
</TS>
