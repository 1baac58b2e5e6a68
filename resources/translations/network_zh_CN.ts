<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>FriendCard</name>
    <message>
        <source>{name} invites you to play.</source>
        <translation>{name}邀请你下棋。</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>开始</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>不了，谢谢</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>同意</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>拒绝</translation>
    </message>
    <message>
        <source>This game is kept. {name} is not connected.</source>
        <translation>本局已保存。{name}未连接。</translation>
    </message>
    <message>
        <source>{name} has left.</source>
        <translation>{name}已离开。</translation>
    </message>
    <message>
        <source>It was begun in an older version of Tictac, so it needs a new invitation. Your friend gets one by updating, and pressing Invite again.</source>
        <translation>这局棋是在旧版的Tictac里开始的，需要新的邀请码。请朋友更新后按“再次邀请”。</translation>
    </message>
    <message>
        <source>Invite again</source>
        <translation>再次邀请</translation>
    </message>
    <message>
        <source>Join again</source>
        <translation>再次加入</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Give your friend this invitation.</source>
        <translation>把这个邀请码告诉朋友。</translation>
    </message>
    <message>
        <source>Your friend has found you, and is looking at the game.</source>
        <translation>朋友已连上，正在查看对局设置。</translation>
    </message>
    <message>
        <source>The invitation has changed. Give your friend this new one.</source>
        <translation>邀请码变了。请把这个新的告诉朋友。</translation>
    </message>
    <message>
        <source>{name} has left, and can come back with this invitation.</source>
        <translation>{name}已离开，可以用这个邀请码回来。</translation>
    </message>
    <message>
        <source>{name} is not connected. The game is kept, and goes on when they are.</source>
        <translation>{name}未连接。本局已保存，连上后继续。</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Stop waiting</source>
        <translation>停止等待</translation>
    </message>
    <message>
        <source>They choose Opponent › Join a friend on Wi-Fi. If your firewall asks, allow Tictac.</source>
        <translation>请朋友选择“对手 › 加入朋友的Wi-Fi对局”。如果防火墙询问，请允许Tictac联网。</translation>
    </message>
    <message>
        <source>This invitation works only on this computer.</source>
        <translation>这个邀请码只能在本机使用。</translation>
    </message>
    <message>
        <source>It is not on a network. Connect it, and invite again.</source>
        <translation>本机没有联网。请先联网，再重新邀请。</translation>
    </message>
    <message>
        <source>This computer has left the network that the invitation is for.</source>
        <translation>本机已离开这个邀请码所在的网络。</translation>
    </message>
    <message>
        <source>If they cannot reach you, pick another network above.</source>
        <translation>如果朋友连不上，请在上面换一个网络。</translation>
    </message>
    <message>
        <source>Stop trying</source>
        <translation>停止连接</translation>
    </message>
    <message>
        <source>{name} is not connected. The game is kept, and Tictac keeps trying.</source>
        <translation>{name}未连接。本局已保存，Tictac会继续尝试连接。</translation>
    </message>
    <message>
        <source>{name} has left. The game is kept, and Tictac keeps trying.</source>
        <translation>{name}已离开。本局已保存，Tictac会继续尝试连接。</translation>
    </message>
    <message>
        <source>Looking for your friend’s computer…</source>
        <translation>正在寻找朋友的电脑…</translation>
    </message>
    <message>
        <source>Tictac keeps trying.</source>
        <translation>Tictac会继续尝试连接。</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>离开</translation>
    </message>
    <message>
        <source>The connection has gone quiet. The wait will cost nobody any time.</source>
        <translation>连接暂时没有响应。等待期间双方都不计时。</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>撤回</translation>
    </message>
    <message>
        <source>{name} is connected.</source>
        <translation>{name}已连接。</translation>
    </message>
    <message>
        <source>The coach is off until the game ends.</source>
        <translation>对局结束前，教练功能关闭。</translation>
    </message>
    <message>
        <source>Offer a draw</source>
        <translation>提议和棋</translation>
    </message>
    <message>
        <source>Another invitation…</source>
        <translation>换一个邀请码…</translation>
    </message>
</context>
<context>
    <name>InvitationBox</name>
    <message>
        <source>Network</source>
        <translation>网络</translation>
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
        <translation>一人选好棋类并发出邀请，另一人用邀请码加入。两台电脑须连在同一个网络上。</translation>
    </message>
    <message>
        <source>&amp;Join with an invitation…</source>
        <translation>用邀请码加入(&amp;J)…</translation>
    </message>
</context>
<context>
    <name>JoinDialog</name>
    <message>
        <source>Join a friend</source>
        <translation>加入朋友的对局</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>可不填</translation>
    </message>
    <message>
        <source>&amp;Invitation</source>
        <translation>邀请码(&amp;I)</translation>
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
        <translation>输入或粘贴朋友窗口里显示的邀请码。大小写和短横线都无所谓。</translation>
    </message>
    <message>
        <source>This invitation is from an older version of Tictac. Ask your friend to update, and then to invite you again.</source>
        <translation>这个邀请码来自旧版的Tictac。请朋友更新后再邀请你。</translation>
    </message>
    <message>
        <source>This is mistyped. An invitation has {length} letters and digits, not {detail}.</source>
        <translation>输入有误：邀请码共有{length}个字母和数字，这里是{detail}个。</translation>
    </message>
    <message>
        <source>This is mistyped. An invitation never holds “{detail}”.</source>
        <translation>输入有误：邀请码里不会有“{detail}”。</translation>
    </message>
    <message>
        <source>This is mistyped: a character is wrong, or two have changed places.</source>
        <translation>输入有误：有字符不对，或有两个字符颠倒了。</translation>
    </message>
</context>
<context>
    <name>Network</name>
    <message>
        <source>A library for network play could not be loaded. On Linux, Qt needs libgssapi_krb5.so.2.</source>
        <translation>无法载入网络对局所需的库。在Linux上，Qt需要libgssapi_krb5.so.2。</translation>
    </message>
    <message>
        <source>{minutes} min each, and {seconds} s more for each move.</source>
        <translation>每方{minutes}分钟，每手加{seconds}秒。</translation>
    </message>
    <message>
        <source>Your friend has a head start of {count}.</source>
        <translation>你让朋友{count}子。</translation>
    </message>
    <message>
        <source>You have a head start of {count}.</source>
        <translation>朋友让你{count}子。</translation>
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
        <translation>采用Swap2开局，由你先摆。</translation>
    </message>
    <message>
        <source>Your friend opens with Swap2.</source>
        <translation>采用Swap2开局，由朋友先摆。</translation>
    </message>
    <message>
        <source>{name} offers a new game.</source>
        <translation>{name}提议再来一局。</translation>
    </message>
    <message>
        <source>{name} asks to take back their last move.</source>
        <translation>{name}请求悔棋。</translation>
    </message>
    <message>
        <source>{name} offers a draw.</source>
        <translation>{name}提议和棋。</translation>
    </message>
    <message>
        <source>You have offered a draw. {name} has yet to answer.</source>
        <translation>你已提议和棋，正在等{name}答复。</translation>
    </message>
    <message>
        <source>You have offered a new game. {name} has yet to answer.</source>
        <translation>你已提议再来一局，正在等{name}答复。</translation>
    </message>
    <message>
        <source>You have asked for your move back. {name} has yet to answer.</source>
        <translation>你已请求悔棋，正在等{name}答复。</translation>
    </message>
    <message>
        <source>{name} said no.</source>
        <translation>{name}没有同意。</translation>
    </message>
    <message>
        <source>An answer is still awaited. Try again after it.</source>
        <translation>还在等答复，请稍后再试。</translation>
    </message>
    <message>
        <source>The move is taken back.</source>
        <translation>已悔棋。</translation>
    </message>
    <message>
        <source>Your record of this game differed from the host’s, and the host’s counts. Your moves are kept as a branch of it.</source>
        <translation>你的棋谱与邀请方的不同，以邀请方的为准。你的着法已保留为它的一个分支。</translation>
    </message>
    <message>
        <source>Your friend’s computer cannot be reached. On this Mac, allow Tictac under System Settings › Privacy &amp; Security › Local Network. If it is allowed, their computer may be asleep, or its firewall may be blocking Tictac.</source>
        <translation>无法连接朋友的电脑。请在这台Mac的“系统设置 › 隐私与安全性 › 本地网络”中允许Tictac。如果已经允许，对方的电脑可能在休眠，或者防火墙拦住了Tictac。</translation>
    </message>
    <message>
        <source>This game is open in another window. Close it there, and join again.</source>
        <translation>这局棋已在另一个窗口中打开。请在那里关闭，再重新加入。</translation>
    </message>
    <message>
        <source>The other computer sent something that does not fit the game. It was ignored.</source>
        <translation>对方电脑发来的内容与本局不符，已忽略。</translation>
    </message>
    <message>
        <source>Your friend’s computer is not hosting with this invitation. It may be an old one, or a firewall there may be turning you away.</source>
        <translation>朋友的电脑没有在用这个邀请码等你。邀请码可能已过期，也可能是对方的防火墙拒绝了连接。</translation>
    </message>
    <message>
        <source>Your friend seems to be on another network. Connect both computers to the same Wi-Fi.</source>
        <translation>朋友似乎在另一个网络上。请把两台电脑连到同一个Wi-Fi。</translation>
    </message>
    <message>
        <source>Your friend’s computer does not answer. It may be asleep, or its firewall may be blocking Tictac. Some guest and school networks keep computers apart.</source>
        <translation>朋友的电脑没有回应。它可能在休眠，也可能是防火墙拦住了Tictac。有些访客网络和校园网络不允许电脑互相连接。</translation>
    </message>
    <message>
        <source>Your friend’s computer took the call, but Tictac there did not answer. The network may be weak, or a firewall may be in the way.</source>
        <translation>已连上朋友的电脑，但那边的Tictac没有回应。可能是网络信号弱，或有防火墙阻拦。</translation>
    </message>
    <message>
        <source>What answered is not your friend’s Tictac. Ask your friend for a new invitation.</source>
        <translation>回应的不是朋友的Tictac。请向朋友要一个新的邀请码。</translation>
    </message>
    <message>
        <source>Somebody else has already joined with this invitation.</source>
        <translation>已经有别人用这个邀请码加入了。</translation>
    </message>
    <message>
        <source>The host did not accept this invitation. It is an old one, or it is mistyped.</source>
        <translation>邀请方不接受这个邀请码。它已过期，或输入有误。</translation>
    </message>
    <message>
        <source>Your friend has a different version of Tictac. You both need the same one.</source>
        <translation>朋友的Tictac版本不同。双方需要使用同一个版本。</translation>
    </message>
    <message>
        <source>Tictac cannot host at that address. It is not this computer’s, or the system forbids it.</source>
        <translation>Tictac无法在该地址上发出邀请：它不是本机的地址，或系统不允许。</translation>
    </message>
    <message>
        <source>This computer is not on a network. Connect it, and invite again.</source>
        <translation>本机没有联网。请先联网，再重新邀请。</translation>
    </message>
</context>
</TS>
