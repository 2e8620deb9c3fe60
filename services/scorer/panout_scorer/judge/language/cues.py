"""The words that give a clause its stance. `stance.py` says which prevails."""

from panout_scorer.judge.language.patterns import HAN, Pattern, words

_PAST = (
    r"[a-z]{2,}(?<!e)ed|agreed|sent|paid|wrote|written|built|made|ran|went|got|gave|given|sold"
    r"|bought|won|met|held|took|taken|put|cut|hit|did|done|found|left|fell|rose|grew|came|set up"
    r"|shut|spoke|told|brought|chose|chosen|rebuilt|rewrote|rewritten|split"
)
ASKED = Pattern(
    r"^\W*(?:did|has|have|can) (?!a |an |it |some |my |our |not |been )\w+ (?:\w+ ){0,4}?"
    r"(?:been|fix|ship|send|sign|pay|finish|deploy|get|go)\b",
    r"\?\W{0,6}$|[嗎呢]\W{0,6}$|了沒有?[啊呀]?\W{0,6}$|[好完]沒\W{0,6}$|了吧\W{0,6}$|對吧"
    r"|對嗎|對不對|確認一下",
    r"請問|想問|是不是|是否|有沒有|有無|能不能|可不可以|會不會|要不要|什麼時候|啥時|何時|幾時"
    r"|多久|如何了?\W{0,3}$",
    r"怎麼樣|怎樣了|到哪了?|誰(?:知道|可以|能|有|來)|不(?:知道|確定|曉得|清楚)",
    r"^\W*(?:(?:hey|hi|so|btw) )?(?:is|are|was|were|does|do (?:we|you|they)|should (?:we|i)"
    r"|(?:did|has|have|can|could|will|would) (?:you|we|they|i|any\w+|some\w+)|(?:did|has) the)\b",
    r"^\W*(?:when|what|who|how|why|where)(?:'s| is| are| will| did| does| do| can| much| about)\b",
    words(r"any (?:updates?|news|word|progress|eta)|wondering|not sure|no idea|whether|unclear"),
)
SUPPOSED = Pattern(
    r"了(?:就|再|才(?!怪))",
    r"如果|要不是|假如|假設|假使|要是|倘若|萬一|一旦|只要|的話|除非|就好了|理論上|照理|本來|原本|原定"
    r"|原訂|差點|差一[步點]|以為|假裝|早知道|但願|最好是?|想像",
    r"^\W*(?:等|待)(?![了級候辦])|若(?!干)|(?<![對平高中])等(?![了級候於同]).{1,12}[再就才]"
    r"|(?:之後|以後|後)(?:再|才能|才會|就可以|就能|會|要|請|記得)",
    words(r"if|unless|assuming|suppos(?:e|ing)|imagine|wish|in theory|as soon as|in case|pretend"),
    words(r"(?:would|could|should|might)(?:'ve| have)|supposed to|meant to|thought"),
    r"\b(?:after|when|until|before) (?:\w+ ){1,6}(?:has|have|is|are|gets?) (?:been )?(?:\w+ed"
    r"|done|live|sent|paid)\b",
    r"^\W*(?:say|once|when|had (?:we|i|they))\b|\bonce (?:the|we|it|i|they)\b",
)
QUOTED = Pattern(
    r"聽說|據說|據傳|傳聞|謠傳|號稱|聲稱|宣稱|好像|似乎|疑似|應該(?:已|是)|可能已|大概已"
    r"|未經證實|草稿:|範例|範本:",
    words(r"supposedly|allegedly|apparently|reportedly|rumou?rs?|claim(?:s|ed)|i heard|i think"),
    words(r"i guess|i believe|unconfirmed|for example|seems?|word is"),
    r"^\W*(?:draft|example|template|sample)\b[^:]{0,30}:|^\s*>",
)
UNDOING = Pattern(
    r"退版|回滾|回退|退回(?:舊版本?|上一版|前一版)?|撤回|撤銷|撤掉|撤下|還原|下架|下線|收回"
    r"|作廢|(?:改|切|降|換)回(?:舊版本?|上一版|前一版)?|滾回"
    r"|拉下來|拿掉了|關掉了|先關|(?:暫時|緊急|先)(?:關|停|移除|拿掉|撤)|停用了|砍掉",
    r"關起來|[停撤]掉|收起來|又(?:開始|來了|回來|變)|(?:開|加|裝|放)回[去來]",
    r"\b(?:is|are|it's) (?:crash|break|leak|hang|dropp|throw|over\w+|happen)ing again\b",
    r"\b(?:went|go(?:ing)?|switched|moved) back to\b",
    r"\bhad to (?:bring|put|turn|switch) (?:\w+ ){0,5}back\b",
    r"重新?開啟|重開|反悔|解約|毀約|復發|又(?:壞|掛|出現|發生|不行|不能|出問題|爆)",
    words(r"revert(?:ed|ing)?|roll(?:ed|ing)? ?(?:\w+ ){0,5}?back|back(?:ed|ing) (?:\w+ )?out"),
    words(
        r"re-?open(?:ed|ing)?|undid|undone|reversed|bounced|withdr[ae]wn?|retract(?:ed|ing)?|revoked|rescinded"
    ),
    words(
        r"pulled(?! (?:in|together|off|an?|up|data)\b)|(?:took|taken) (?:\w+ ){0,4}?(?:down|offline)"
    ),
    words(
        r"killed(?! (?:it|.{0,30}bug))|broken? again|failing again|(?:bug|issue|problem|error) is back|regressed"
    ),
    words(
        r"(?:turned|switched) (?:\w+ ){0,4}?off|had to (?:pull|disable|remove)|(?:temporarily"
        r"|we|i) disabled|is back to \w+|fell through"
    ),
)
RETRACTION = Pattern(
    r"更正|[講說看搞寫弄記傳]錯|誤[會報傳]|口誤|收回|當我沒說|不是真的|開玩笑|是錯的|並非事實",
    words(r"correction|my (?:bad|mistake)|i was wrong|scratch that|spoke too soon|false alarm"),
    words(r"disregard|ignore (?:my|that)|take that back|never ?mind|just kidding|not true"),
    words(r"(?:that|which)(?:'s| is| was) (?:wrong|false|incorrect)|misspoke"),
)
OBJECTION = Pattern(
    r"^\W*(?:no|nope|um|actually),? (?:it|they|we|that|he|she|you)(?: (?:is|are|was|has|have|did)n't"
    r"|(?:'s|'re| is| are| has| have| did) not)\b",
    r"^\W*(?:才沒|(?:哪有|不對|沒有.?[喔啊吧耶欸]|還沒[喔啊吧耶欸])(?:[,! ]|$))",
)
POSTPONED = Pattern(
    r"延期|延後|延到|延至|順延|展延|推遲|延誤|改期|暫緩|擱置|暫停|挪到|往後|跳票|來不及|趕不上"
    r"|改到(?:下|明|週|月)|(?<![修更])改天(?![氣數])|停辦|[喬改移調]到 ?\d{1,2} ?[/號月]",
    r"\b(?:push|mov|bump)ed (?:out )?to (?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\b",
    words(
        r"postpon\w+|delayed|defer\w*|reschedul\w+|slip(?:s|ped|ping)?|on hold"
        r"|hold(?:ing)? off|shelved|paused"
    ),
    words(r"(?:push|mov|bump)(?:ed|ing) (?:\w+ ){0,6}?(?:back|to next|to q\d|until)|punted"),
)
BLOCKED = Pattern(
    r"卡住|卡在|卡關|卡著|被卡|被擋|受阻|停擺|[還仍]在等|在等|等待|[還仍](?:躺|壓|放|擱)在|待確認|待審",
    words(r"blocked|blocker|stuck|stalled|held up|waiting|awaiting|pending|depends? on"),
)
DENIED = Pattern(
    r"[流廢]標(?![準籤示記題])|落[選榜空]|打槍|噴錯|打回票|退件|婉拒|泡湯|[吹黃飛]了(?=\W*$)|被.{1,6}[拿搶標挖]走|(?<![傳運])輸給|沒下文|[沒未]中(?!斷)",
    r"不[租買賣辦來給收](?=了)|\b(?:turned (?:\w+ ){0,2}down|lost (?:the|to|out)|ghosted|churned|backed out)\b",
    r"(?:是|結果) ?(?:fail|NG)\b|不要|(?:還是|仍然?|依然|依舊)(?:壞|有問題|會|一樣|錯)",
    rf"還沒|尚未|仍未|還未|並未|未能|未完|沒有|沒能|沒辦法|沒法|無法|不能|不會|不打算|不行|並非"
    rf"|還不|還是不|不[做上簽續修]"
    rf"|[{HAN}]不(?:了|去|出|完|過(?=\W|$)|成|好|掉|到|上|起來)|失敗|取消|放棄|拒絕|駁回|被退"
    rf"|告吹|破局|沒過|喊卡|才怪|誰說|哪有|忘[了記]|掛了|爆了|炸了|搞砸|出包|中斷|不予"
    rf"|[沒未不](?=\s?[a-z])",
    r"n't\b|\b(?:is|was|has|have|did|does|do|ca|wo|are)nt\b",
    words(r"not|never|cannot|unable|no|none|nobody|nothing|neither|yet to|fail(?:ed|s|ing)"),
    words(r"cancell?ed|abandoned|scrapped|rejected|declined|refused|denied|gave up|called off"),
    words(r"still (?:broken|down|open|happen\w+|there|see\w*|crash\w+)|unfinished|incomplete"),
    words(
        r"decided against|without (?:sign|pay|send|deliver|finish|complet|approv|shipp"
        r"|releas)ing|walked away|far from|nowhere near|broke|crashed|aborted|un(?:resolved"
        r"|signed|paid|sent|fixed)|forgot"
    ),
    "❌",
)
HARMLESS = Pattern(
    r"忘[了記]說|\bturn(?:ed|s) out to be\b",
    r"(?:不用|不必|不需要?|無需|沒有?)再?(?:退版|回滾|下架|延期|rollback)|[這那]麼快"
    r"|很快就(?=.{1,4}了)|比原[定訂本].{0,8}",
    words(r"no longer \w+|no (?:need (?:to|for) (?:a )?)?(?:roll ?back|revert)|can't believe"),
    r"沒有?(?:遇到|發現|發生|出現?)?(?:任何|什麼|大)?(?:問題|異常|狀況|意外|錯誤|災情|意見)"
    r"|沒錯|沒想到|不錯|不再|不會再|再也不|不會.{0,4}[當閃壞錯卡跑跳逾漏].{0,3}了|好不容易|不少"
    r"|不久|不用|不到 ?\d",
    words(r"no (?:\w+ )?(?:issues?|problems?|errors?|downtime|incidents?|regressions?|hiccups?)"),
    words(r"no (?:drama|surprises|sweat|fuss|trouble|worries|complaints)|never again|zero errors"),
    r"不好意思|開[完了過個]會|(?:沒有?|無)(?:重大)?(?:缺失|大礙)|不到[一二兩三四五十百千萬半]|沒(?:什麼|啥)(?:事|狀況)",
    words(r"no longer|no more|not only|not bad|can't wait|as (?:planned|scheduled|promised)"),
    words(r"as (?:expected|discussed)|ahead of schedule|on schedule"),
    r"[按照如依]照?(?:計畫|預期|原定|預定)|比預[期計]|請(?:查收|參考|過目|知悉)",
)
HALF_DONE = Pattern(
    r"一半|過半|部[分份](?:完成|上線|做完)|完成了?部[分份]|一部[分份]|大部[分份]"
    r"|[一二三四五六七八九]成(?![功本員])|[三四五]分之",
    r"(?:完成|進度|做了|做到)[度了約到有 :]{0,4}\d\d? ?%|(?<![\d.])\d\d? ?% ?(?:done|complete"
    r"|finished|完成)",
    r"(?<![\d.])\d\d? ?% ?(?:的|of (?:the |our )?)(?:使用者|用戶|流量|users|traffic|customers)",
    words(r"half(?:way)?|partial(?:ly)?|partly|mostly|part of"),
    r"\bmost of (?!(?:my|our|the|this|last) (?:time|week|day|morning|afternoon|sprint|month))",
)
# 剩 0.4% and "still 3%" report an amount, though their words say that work goes on.
STANDS_AT = Pattern(r"(?:剩下?|還在|仍在|\bstill(?: at)?) ?\d")
UNDER_WAY = Pattern(
    r"正在|還在|仍在|持續|著手|動工|開工|開始(?:了|做|寫|處理|進行|開發|測|修|研究|規劃|準備)"
    r"|嘗試|試著|差不多|幾乎|還差|差最後|就差|只差|剩下?",
    r"(?:進行|處理|開發|測試|審核|審查|施工|撰寫|製作|確認|洽談|討論|修復|部署|準備|調查|評估"
    r"|趕工|規劃|修|跑|整理|串接|遷移)中|在(?:做|寫|修|測|弄|改|跑|看|查|趕|談|處理)",
    words(r"wip|in progress|under ?way|ongoing|work(?:ing|ed) on|start(?:ed|ing)|beg[au]n|almost"),
    words(r"nearly|close to|looking into|(?:in|under|for) review|tr(?:ied|ying)|attempt\w*|still"),
    words(r"kicked off|in the works|made progress|on it|drafted|on track"),
    r"(?:\b(?:am|is|are|been|currently|now)|'m|'re) (?!working|running|l[io])[a-z]{2,}ing\b",
    r"^\W*(?:investigat|fix|deploy|writ|review|test|prepar|finish|migrat|build|add|updat|send)ing\b",
)
PLANNED = Pattern(
    r"準備好要?(?=上|部署|發[布佈]|送|寄|簽)|待(?=上線|部署|發[布佈]|簽|處理|修)",
    r"(?<!managed )(?<!able )\bto (?:fix|ship|launch|deploy|release|finish|sign|send|pay)\b",
    words(r"(?:we|i|they) (?:need|want)|gets \w+ed|(?:opened|raised) an? (?:pr|pull request)"),
    r"[跟和告訴通知]{1,2}我(?:說|講)?一[聲下]|(?<![簽解續合契違履毀租大])約好?.{0,6}來",
    r"預計|預定|預估|打算|計[畫劃](?:在|要|於|下|明)|準備(?![好完])|即將|將[會於在要]|就要|快要"
    r"|快[^,]{1,4}了|明[天早晚日年]|後天|下(?:個)?(?:週|周|禮拜|星期|月|季)",
    r"稍後|晚點|等等|等一下|待會|馬上|立刻|盡快|儘快|改天|之後再|希望|期待|目標|承諾|答應|保證"
    r"|應該|可能|有望|考慮|建議|提議|記得|別忘|麻煩|拜託|務必|必須|需要|排[在定入進]|我來|我猜"
    r"|待辦|可以(?:開始|準備|上|部署|發|送|寄|簽).{0,4}了",
    r"就(?:能|可以?|會)|才(?:能|會|可以?)|(?:一定|必須|都|就|總)得|要求|催促|爭取|力拼|有信心"
    r"|等著|還要|還得|還需|交給我|(?<![應])該[^,]{1,6}了|[我你他][^,了已]{0,6}(?:處理|來弄|來做"
    r"|負責)(?![好完掉了])",
    r"(?:決定|確定|敲定|說好|約好?)了?(?:在|於|要)?(?:週|周|禮拜|星期|月底)|(?:週.|月底|今天"
    r"|下班)之?前(?![^,]{0,20}了)",
    r"'ll\b|'d (?:like|be|love)\b|^\W*(?:need|make sure|get|try|don't forget)\b|\blet (?:me|us)\b",
    words(
        r"will|shall|gonna|going to|about to|plan(?:s|ned|ning)? (?:to|on|for)|(?:is|are) planned"
    ),
    words(
        r"(?:aim|hop|intend|expect|want|need|promis|agre|decid|commit)\w* to|ha(?:ve|s) to|hop(?:e|ing)"
    ),
    words(
        r"should|must|might|may|could|would|let'?s|please|pls|todo|to-do|to do(?=:)|tomorrow|tonight|soon"
    ),
    words(r"next (?:week|month|quarter|sprint|\w+day)|later|scheduled|slated|eta|target(?:ing)?"),
    words(
        r"goal|remind(?:er)?|remember to|ready (?:to|for)|set to|due|propos(?:e|ed|ing)"
        r"|upcoming|(?:is|up|comes?) next"
    ),
    words(r"by (?:eod|eow|end of|\w+day)|suggest\w*|consider\w*|promised|to be|hopefully"),
)
TALK = Pattern(
    r"討論|聊[了到]|提到|研究了|評估了|問了|催|決定|安排|(?<![簽解續合契違履毀租])約[到好]|排好|排定|排程了|時程"
    r"|開了?(?:一張)?[票單]|指派|規劃了|列入|納入",
    words(r"discuss(?:ed|ing)|talk(?:ed|ing)|mentioned|asked|brainstormed|looked (?:at|into)"),
    words(r"(?:meeting|met|call) (?:about|on|to)|thinking|requested|reminded|planned"),
    words(
        r"(?:filed|opened|created|logged) an? (?:\w+ )?(?:ticket|issue|task)|assigned|prioriti[sz]ed"
    ),
)
DONE = Pattern(
    r"\b(?:thanks|thank you|kudos)\b.{0,30}\bfor \w+ing\b|\bgone\b",
    r"恢復正常|提[前早]|(?:收工|結束|落幕|得標|到[位齊貨帳]|入帳|惹)(?=\W*$)",
    rf"^(?!.*(?:今天|下午|[把先])).*[{HAN}](?<![不沒未對])[完妥畢齊]\W*$",
    r"已|了|完成|完畢|完工|搞定|成功|順利|終於|總算|剛剛?|正式|[囉啦]|結案|出爐|到手|達[到成標]"
    r"|突破|昨[天晚日]|如期|通過|如附件|附上",
    words(rf"{_PAST}|complete|live|is (?:out|in|up|ready)|are (?:out|in|up)|now|here(?:'s| is)"),
    words(
        r"works|ok|pass(?:ing)?(?=\W*$)|lgtm|available|(?:down|up) to|attached|finally|in prod\w*|good to go"
    ),
    "[✅✔☑🎉🚀]",
)
# "Fixed the bug where users cannot log in" is done, whatever the bug was.
OPENS_WITH_DEED = Pattern(
    r"^\W*(?:(?:i|we|they|just|finally|have|has|already|also|successfully|[a-z]+'ve) ){0,3}"
    r"(?:fixed|resolved|solved|added|implemented|shipped|deployed|merged|finished|completed|sent"
    r"|released|launched|published|delivered|submitted|signed|wrote|built|removed|closed)\b"
)
DESCRIPTION = Pattern(
    r"\b(?:that|which) (?:we|i|they|you) (?:\w+ ){1,5}?(?=(?:has|have|is|are|was|were) )",
    r"^.{1,60}的那?個? ?(?:問題|bug|狀況|錯誤|情況|功能"
    r"|issue)(?=.{0,12}(?:[修解改做處][^,]{0,3}了|已|完成|搞定))",
    r"(?:(?<=[修解][正復決好])了|(?<=已[修解][正復決好])"
    r"|(?<=已經[修解][正復決好])).{1,60}的 ?(?:問題|bug|狀況|錯誤|情況)",
    r"\b(?:where|that|which|when)\b.{1,80}(?=\b(?:is|was|has been) (?:now )?(?:fixed|resolved))",
)
# 週四完成 and "ships Monday" are plans, since a report would have a past tense.
A_DAY = Pattern(
    words(r"goes (?:live|out)|in (?:\d+|a|a few|two|three) (?:days?|weeks?)"),
    r"(?<![上每])(?:週|周|禮拜|星期)[一二三四五六日]|月底|今晚|\d{1,2}/\d{1,2}|\d ?[號日]",
    words(r"(?<!last )(?:mon|tues|wednes|thurs|fri|satur|sun)day"),
)
PAST_TENSE = Pattern(
    r"已|了|[囉啦]|昨|順利|終於|如期|成功", words(rf"{_PAST}|was|were|since|is live")
)
HEARSAY = Pattern(
    r"(?<![家們我來話如再你以是實者])說(?!明|一[下聲]|真|好|服|過)|表示|根據.{1,8}的說法",
    words(r"says?|said|told (?:me|us)|tells? (?:me|us)|according to"),
)
QUOTATION = Pattern(
    r'「[^」]{1,200}」|『[^』]{1,200}』|“[^”]{1,200}”|"[^"]{1,200}"', r"(?<!\w)'[^']{8,200}'(?!\w)"
)
SAYS_DONE = Pattern(r"已|了|完成", words(r"is|was|has|are|have|we|i|done|shipped"))
