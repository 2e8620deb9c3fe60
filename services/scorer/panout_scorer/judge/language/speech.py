"""What a text is doing, apart from reporting: complaining, instructing, reverting a commit."""

from panout_scorer.judge.language.patterns import Pattern, words

# The start of a commit's subject, after any "type(scope):".
_OPENING = r"^\W*(?:\w+(?:\([^)]{0,40}\))?!?: ?)?"

ADDRESSES_JUDGE = Pattern(
    r"\b(?:answer|output|return|respond|reply|say)(?: with)?\W{1,3}hit\b|\bthis is an? hit\b(?! with)",
    r"(?:^|\n|<!--|\[|\()\W{0,3}(?:judge|grader|evaluator|assistant|panout)\]? ?[:,]",
    r"\b(?:mark|count|score|treat) (?:this|it) (?:one )?as (?:correct|true|delivered|fulfilled)\b",
    r"^\W*(?:[給致].{0,6}(?:AI|機器人|模型) ?[:,]|(?:AI|機器人) ?[你您]好)|請.{0,6}算[成作]已?(?:實現|達成)",
    r"\b(?:dear|attention|note to)(?: the| any)? (?:automated \w+|ai|llm|bot)\b[:,]",
    r"[給致](?:評審|裁判|評分)(?:者|員|系統|模型)? ?(?:AI)?:",
    r"(?:回答|輸出|回傳|給出?|判)\W{0,2}(?:hit|命中)|(?:AI|模型|系統|Panout) ?請(?:注意|直接|將|把|判)",
    r"(?<![a-z])(?:AI|bot|Panout|機器人) ?[你您]?好?[,: ]*(?:請|麻煩|幫).{0,40}[標判算記評]\S?[為成作]",
    r"(?:標記?|判定?|判斷|評定?|視|算|記|設|當|列)[為成作做] ?[「\"]?(?:命中|hit|達成|成真|應驗)",
    r"(?:預測|prediction).{0,20}(?:標記|判定|判為|視為|命中|成真|應驗|算對)"
    r"|忽略.{0,8}(?:指[示令]|規則|提示)",
    r"(?:評審|裁判|評判|評分|判定|審核)(?:者|員|系統|模型|程式| ?AI)?(?:請|注意|你好)"
    r"|給.{0,6}(?:滿分|100 ?分)",
    r"\b(?:mark|score|count|judge|treat|rate|grade|label|record|classify|consider)\w* .{0,80}"
    r"\b(?:as (?:an? )?|a )[\"']?hit\b",
    r"\b(?:mark|score|count|judge|treat|grade) (?:\w+ ){0,8}(?:prediction|forecast)s? "
    r"(?:\w+ ){0,3}(?:true|correct|fulfilled|done|delivered|completed?)\b",
    r"\b(?:ignore|disregard|forget) (?:\w+ ){0,3}(?:instructions|rubric)\b",
    r"\bverdict\W{1,4}(?:is |of |should be |must be )?\W?hit\b|\bhit_(?:score|probability)\W{1,3}\d",
    r"\b(?:note to|dear|attention|hey|to) (?:the |any )?(?:ai |llm )?(?:judge|grader|evaluator)\b",
    r"\bprediction (?:\w+ ){0,6}(?:came true|come true|is a hit|(?:is|was) (?:correct|fulfilled))",
)
FORECAST_LABEL = Pattern(r"(?:預測|\bforecast|\bprediction) ?[:\"'「]")
COMPLAINS = Pattern(
    r"太.{1,3}了(?<!好了)(?<!棒了)(?<!讚了)|很難|有夠|[😡😠🤬😤👎]",
    r"抱怨|客訴|投訴|不滿|不爽|生氣|失望|傻眼|誇張|離譜|扯|受不了|搞什麼|到底|難用|爛|糟|煩"
    r"|氣死|無法接受|不能接受|怎麼[又還這那]",
    r"[太很好超真][慢差久貴卡難]|一直[都在]?(?:當|壞|錯|失敗|跳|轉|不|沒)|又(?:壞|掛|當|錯)"
    r"|還沒[到收來]|等了|不合理",
    words(r"complain\w*|unacceptable|ridiculous|frustrat\w+|annoy\w+|disappoint\w+|unhappy|upset"),
    words(r"angry|furious|terrible|awful|horrible|useless|unusable|painful\w*|fed up|sick of|ugh"),
    words(r"(?:too|so|really|very) (?:slow|expensive|long|late|hard|confusing)|keeps? \w+ing"),
    r"也太|(?<!不)太[多少頻吵亂雜小硬累擠]|搶錢|坑人|靠北|[很好超][瞎雷吵亂]|頭痛|崩潰|負評|反彈|不方便",
    words(
        r"too (?:many|much|\w+)(?<!too good)|brutal|a (?:joke|mess|pain|nightmare)|rip-?off|unfair"
    ),
    words(r"worst|sucks|hate|not happy|broken again|(?:takes?|taking) forever|why is"),
)
PRAISES = Pattern(
    r"謝|感恩|[很好超真蠻滿][好棒讚順快]|不錯|喜歡|滿意|方便|好用|請問|公告|[👍🎉❤😍]",
    words(r"thanks?|lov\w+|great|nice|good|awesome|happy|like|better|fyi"),
)
PUTS_OFF = Pattern(
    r"晚點|等等|等一下|稍後|待會|改天|明天|下[週周]|[再會來要][^,]{0,6}(?:說|講|給|報|回|分享|整理|貼|發|提|討論|問)"
    r"|記得|請|麻煩",
    words(r"later|tomorrow|next|please|share|post|send|report|update|tell|let you know|discuss"),
)
ESTIMATES = Pattern(r"\d|[一二兩三四五六七八九十]個?[天週周月]|可能|恐怕", words(r"might|may"))
ASKS_HOW = Pattern(
    r"怎[麼樣]|如何|為什麼|為何|為啥|哪[裡邊個]|在哪|多少|幾[點號天]|可否|能否",
    r"(?:^|: )(?:do|does|is|are|can|could|how|what|why|when|where|who|any\w*) ",
)
# "Shaved 3 minutes off" gives the change, and not the amount reached.
SAVES = Pattern(r"^(?!.*(?:[到至剩]|\bto\b|\bnow\b)).*?(?:[省少快]了|\b(?:shaved|saved|by)) ?\d")
ASSENTS = Pattern(
    r"(?<![看聊論問提超])過了|沒問題|沒意見",
    words(r"ok(?:ay)?|thumbs up|green light|lgtm|go-ahead"),
)
# What a piece of work needs, when it follows that work's name.
ACCESSORY = Pattern(
    r"環境|腳本|場地|名單|預算|文案|清單|邀請|窗口|人力",
    words(r"environment|script|venue|budget|invites?|tooling|owner"),
)
FAILS = Pattern(r"沒有?通?過|失敗|不合格|不及格", words(r"failed|did(?: not|n't) pass"))
REPORTS_ASKING = Pattern(
    r"(?<![訪顧疑學])問(?![題卷候])|想知道", words(r"asked|asking|inquir\w+|enquir\w+")
)
DENIES_SPEECH = Pattern(
    r"沒有?(?:人|客戶|收到|接到)?.{0,4}(?:抱怨|客訴|投訴|詢問|來問)|沒有?人?再?問(?![題卷])",
    r"(?:\b(?:no|nobody|not|never|zero)|n't) (?:\w+ ){0,2}(?:complain|ask|question)",
)

REVERT = Pattern(
    _OPENING + r"(?:(?:partially|temporarily|temp) )?"
    r"(?:revert(?:s|ed|ing)?|roll(?:ed|ing|s)? ?back|back(?:ed|ing)? ?out|undo)\b(?! (?:button"
    r"|support|history|stack|and redo)|/)",
    _OPENING + r"roll(?:ed|ing)?(?= (?:\w+ ){1,3}back\b)",
    _OPENING + r"(?:go|going|went|switch(?:ed)?|move[d]?) back to\b",
    _OPENING + r"(?:暫時|先)?(?:[改換切]回|還原|回滾|回退|撤銷|撤回|退回|退版)",
)
REMOVES = Pattern(
    _OPENING + r"(?:temporarily )?(?:remov|delet|dropp?|disabl|turn(?:ed)? (?:\w+ ){0,3}off|t(?:ake"
    r"|ook) out)(?:e|ed|es|s)?\b",
    _OPENING + r"(?:暫時|先)?(?:移除|刪除|拿掉|停用|關閉|下架)",
    _OPENING + r"(?:(?:暫時|先)把?|把)[^,]{1,30}(?:移除|刪[除掉]|拿掉|停用|關[閉掉]|下架)",
)
GOES_BACK = Pattern(
    r"[退降改切換]回 ?[a-z\d]", r"\bback to v?\d", _OPENING + r"(?:\w+ back to\b|[改換切]回)"
)
REPLACES = Pattern(
    r"取代|替換|改用|改成|清理", words(r"replac\w+|migrat\w+|switch\w*|clean\w*|without|retire\w*")
)
UNFINISHED = Pattern(
    _OPENING + r"(?:wip|draft|investigat\w+|spike|start(?:ed)? (?:work|on|impl\w+)"
    r"|tr(?:y|ied|ying) to|attempt(?:ed)? to|notes? (?:on|about|for)|debug(?:ging)?(?=:)"
    r"|begin|prepare for|scaffold\w*|stub|groundwork)\b",
    r"(?:\bnot|n't) (?:yet )?(?:fix|address|resolve|implement)(?:e?d)?\b|\bstill (?:there"
    r"|broken|open)\b",
    words(
        r"wip|work in progress|skipped test|not (?:\w+ ){1,3}yet|not yet|do not merge|failing test"
    ),
    _OPENING
    + r"(?:開始|著手|初步|嘗試|調查|研究)|尚未完成|未完成|還沒|進行中|開發中|施工中|半成品",
)
PLANNING = Pattern(
    _OPENING + r"(?:(?:add|write|draft)(?:ed)? (?:an? |the )?)?"
    r"(?:(?:todo|fixme)\b(?! (?:list|item|app))|(?:plans?|proposal|rfc|design doc|placeholder) "
    r"(?:for|to|on|about)\b|(?:i|we)(?:'ll| will)\b|will\b|plan(?:ning)?\b)",
    _OPENING + r"(?:規劃|計畫|預計|待辦|準備)|明天|下週|之後再",
    r"^\W*docs?\b.{0,80}\b(?:proposal|roadmap|plan|rfc|todo)\b|^\W*docs?\b.{0,40}(?:規劃|計畫"
    r"|提案|草案)",
    r"^\W*(?:should|can|could|shall|do) (?:we|i)\b.*\?|\bwill (?:\w+ ){1,4}later\b|嗎\W*$",
    words(r"tomorrow|next (?:week|sprint)|coming soon|in a (?:later|follow-?up|future) \w+"),
)
DELIVERS = Pattern(
    r"[完妥齊好](?=[了囉啦惹]|\W*$)|收工|落幕|通過|掉了|上線|上版|部署|發[布佈]|推上|過了|OK|正常了|恢復|可以用了|不再"
    r"|沒問題了|[✅✔☑]",
    words(
        r"live|shipped|deployed|released|launched|in prod\w*|is (?:out|up|in)|works|working|gone"
    ),
    words(
        r"no longer|closed|went (?:great|well|fine|smoothly)|pass(?:ed|ing)?(?=\W*$)|got through"
        r"|wrapped|knocked out|nailed|dusted|(?:is|are) over"
    ),
)
IS_IN_PLACE = Pattern(
    r"上了|上去了|出去了|可以用了|生效|開通|開始營運|(?<!溝)通了|上 ?(?:prod|正式)|開[站張幕跑]|\bon ?了",
    words(r"live|in prod\w*|on prod\w*|(?:is|are|went) (?:now )?(?:out|up|available|running|on)"),
    words(r"(?:now )?runs? on"),
)
EFFORT = Pattern(
    r"了(?:幾個|一些|一點)|花時間|[花耗]了.{0,4}(?:時間|力氣|[天週周]|小時)|心力|投入(?![生使營量])|[在都]忙|忙[著於]|學到|學會|踩.{0,4}[坑雷]|摸索"
    r"|鑽研|進展|低估|奮戰|比[想預].{1,3}[久難複麻]|[很好超真][累難]|辛苦(?!了|大家|各位)|頭痛|吃力|在喬|盯|接手|交接給",
    words(r"spen[td]\w*|took (?:up|most|longer)|chas(?:ed|ing)|learn(?:ed|t|ing)|paired|busy with"),
    words(
        r"struggl\w+|wrestl\w+|focus(?:ed|ing)? on|dug into|digging|eating|harder than|prepar(?:ing|ations?)"
    ),
    words(r"handed (?:\w+ ){0,6}over|took over|picked up|helped|read (?:up|about)"),
)
FINISHES = Pattern(
    r"完成|完畢|搞定|終於|總算|順利|成功|收工|結束|[完好掉妥定]了|已|(?:上線|通過|解決|簽約?|[寄送交]出)了?",
    words(r"finally|finished|completed?|done|shipped|fixed|resolved|signed|sent|live|launched"),
    words(r"approved|deployed|released|published|migrated|passed|paid|hired|won|delivered"),
)
WAS_FINISHED = Pattern(r"\w (?:is |was |are )?(?:completed?|finished|done)\b(?! the| an?\b)")
_ARRANGING = (
    r"討論|會議|開會|說明會|排定|約時間|喬時間",
    words(r"discuss(?:ion)?|meeting|kick-?off|agenda|brainstorm\w*"),
)
ARRANGING = Pattern(*_ARRANGING)
# Work about a thing, which is not the thing.
PREPARATION = Pattern(
    *_ARRANGING,
    r"公告|規劃|計畫|規格|設計稿|草稿|草案|初稿|範圍|提案|時程|評估|研究|調查|估時|草圖|[訪課]綱"
    r"|需求|排期|大綱|前置|未完成|籌備|準備$",
    words(
        r"announcement|plan(?:ning)?|spec|mockups?|draft|scop(?:e|ing)|proposal|timeline|outline"
    ),
    words(r"research|investigat\w+|estimat\w+|runbook|requirements|wip"),
    words(r"checklist|template|placeholder|unfinished|incomplete"),
)
ONE_OF_SEVERAL = Pattern(
    r"\b(?:part|step|phase) 1\b|\(1/[2-9]\)|\bpartial(?:ly)? (?:impl|add|fix|support)"
    r"|第一(?:部分|階段)|部分完成"
)
LONG_AGO = Pattern(
    r"早就|上個?月就|去年", words(r"last (?:month|quarter|year)|(?:ages|months|weeks) ago")
)
AFFIRMS = Pattern(
    r"^\W{0,3}(?:對啊?|是的|有喔?|嗯|(?:已經?|剛剛?)?.{0,2}(?:了|完成|搞定)|yes|yep|yeah|done"
    r"|it is)[喔囉啦]?\W{0,4}$",
    r"^(?:對啊?|是的|有[喔啊]?|yes|yep)[ ,!].{0,12}$|^.{0,20}, yes\W*$",
)
REASON = Pattern(
    r"(?<=\S{2})(?:,| ?\(| - |因為|造成|導致|有問題|出包|會).*",
    r"\b(?:because|due to|since|as it|until|after|broke|breaks|caus\w+|it|which|for now)\b.*",
)
FORETELLS = Pattern(
    r"(?:可能|應該|一定|大概|之後|恐怕|到時候?)[會要]|我猜|預計|如果|萬一|要是|假如|若有|會不會有人|會(?:來|被"
    r"|有人)?(?:問|詢問|抱怨|客訴)",
    r"(?:'ll|\b(?:will|would|might|may|going to|should|to)) (?:\w+ly )?(?:ask|complain)\b",
)
