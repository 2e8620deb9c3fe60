"""The wording that makes a sentence a forecast, as against what it forecasts."""

from enum import StrEnum

from panout.judgement import Span
from panout_scorer.judge.language.patterns import Pattern, words
from panout_scorer.judge.language.terms import lone_characters


class Act(StrEnum):
    """What a predicted message or status will be, when it is not a report of finished work."""

    ASK = "ask"
    COMPLAIN = "complain"
    TELL = "tell"
    BLOCK = "block"
    START = "start"


_DAY = r"(?:mon|tues|wednes|thurs|fri|satur|sun)day"
MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|t?ember|ober|t)?"
_PERIOD = r"(?:week(?:end)?|month|quarter|sprint|year|day|iteration|cycle)"
_DATE = r"(?:\d{4}[-/])?\d{1,2}[-/]\d{1,2}"
_COUNT = r"(?:\d{1,3}|an?|one|two|three|four|five|ten|(?:a )?few|(?:a )?couple of)"

DEADLINE = Pattern(
    r"(?:在|於)? ?(?:未來|接下來)? ?\d{1,3} ?個?小時(?:之|以)?內|很快|儘快|盡快|不久",
    r"(?:在|於)? ?(?:sprint ?\d{1,3}|下一?次 ?\S{2,6}?) ?(?:結束)?(?:之|以)?[前內]",
    r"(?:在|於)? ?(?:\d{4} ?年 ?)?[\d一二三四五六七八九十]{1,2} ?月"
    r" ?[\d一二三四五六七八九十]{1,3} ?[日號] ?(?:之|以)?前?",
    rf"\b(?:before|ahead of|in time for) (?:the |our |next |{_DAY}'s ){{1,2}}\w+(?: \w+)?"
    rf"(?=\W*$|,| (?:this|next|on) (?:{_PERIOD}|{_DAY}))",
    rf"\b(?:by|before|on) {MONTH}\.? \d{{1,2}}(?:st|nd|rd|th)?,? \d{{4}}\b",
    r"\b(?:in|by|during|within) (?:the end of )?sprint \d+\b|\bwithin \d+ ?(?:hours?|hrs?|h)\b",
    r"(?:上線|發[布佈]|改版|漲價|推出)[之以]?後(?![台端])",
    r"(?<=[會將計能望以])(?:趕?在|於)[^,的在]{1,6}?之?前(?![端台年天面往])|[這本下]一?個?衝刺(?:結束)?[前內]?|月[中初]前|來得及",
    r"(?:[這過]|未來|接下來)[一兩二三幾]{1,2}個?(?:[天週周月]|禮拜|星期)內?",
    r"\bsome ?time\b|\b(?:soon|shortly|today|tomorrow)\b",
    r"(?:在|於|最晚|最遲)? ?(?:(?:本|這|下|下下)個? ?(?:週|周|禮拜|星期|月|季|sprint"
    r"|迭代)(?:[一二三四五六日末底初中]|結束)?"
    r"|(?:週|周|禮拜|星期)[一二三四五六日天末]|[今明後][天日晚]|[月年季]底|近期|近日|短期"
    r"|(?:期限|截止日?|deadline ?)(?=之?[前內]))"
    r" ?(?:之|以)?[前內]?",
    rf"(?:在|於)? ?(?:{_DATE}|(?:\d{{1,2}}"
    rf"|[一二三四五六七八九十]{{1,2}}) ?月 ?(?:\d{{1,2}} ?[日號]|[底初中])?|Q[1-4]) ?(?:之|以)?前",
    r"(?:在|於)? ?(?:未來|接下來)? ?[\d一二兩三四五六七十幾]{1,3} ?個?(?:天|週|周|禮拜|星期|月"
    r"|工作天)(?:之|以)?內",
    rf"\b(?:by|before|on|until|no later than) (?:the )?(?:end of (?:the |this "
    rf"|next )?(?:{_PERIOD}|{MONTH}|q[1-4])"
    rf"|(?:next |this )?{_DAY}|(?:next|this) {_PERIOD}|{MONTH}\.?(?: \d{{1,2}}(?:st|nd|rd"
    rf"|th)?)?|{_DATE}"
    rf"|\d{{1,2}}(?:st|nd|rd|th| {MONTH})|eo[dwm]|tomorrow|deadline|then|{_PERIOD}[- ]end)\b",
    rf"\b(?:within|in|over) (?:the )?(?:next |coming )?(?:{_COUNT} )?{_PERIOD}s?\b",
    rf"\b(?:this|next) (?:{_PERIOD}|{_DAY})\b|\bon (?:time|schedule)\b|\bin time\b",
    rf"\bbefore (?:the |this )?{_PERIOD} (?:ends|is over|closes)\b",
)
_FUTURE = Pattern(
    r"(?:預計|預期|預估|預測|預料|估計|應該|可能|大概|多半|有望|可望|有機會|即將|勢必|十之八九)"
    r"(?:將?會|將|可以|能夠?|可|要)?(?![的值])",
    r"打算|(?:計[畫劃]|準備)要|\b(?:intends?|aims?|(?:is|are) planning|(?<=team )plans|(?<=they )plan) to\b",
    r"\b(?:looks?|seems?) (?:set|likely|poised) to\b",
    r"將會|將[於在]|(?<=[前內])就?(?:能夠?|可以)|就(?:能夠?|可以)(?!的)",
    r"'ll\b|\b(?:will|shall|(?:is|are|am|'re) (?:going|expected|likely|set|due|about"
    r"|on track) to|(?:is|are) (?:expected|anticipated|due)(?= (?:in|on|by|within|this|next"
    r"|during|before|over|for|at)\b|\W*$)|should|might|may well)\b",
)
# 這週會 is "this week, will", though 週會 is a weekly meeting.
_THIS_WEEK = Pattern(r"[這本下一兩二三幾個][週周月](?=會)")
# 將 also marks an object, as in 將 A 改為 B, so it is a future tense only away from the start.
BARE_FUTURE = Pattern(r"(?<=[^\s,])\s?將(?!.{1,40}[為到成至])")
HEDGES = Pattern(
    r"有? ?\d\d ?% ?的?(?:機率|機會|把握|可能性?)|(?<![到過達至於])[七八九]成(?![功本員])(?:的?機率)?|[(（]P\d\)",
    r"\b\d\d ?% (?:likely|chance|probability|sure)\b:?",
    r"^(?:i'm|i am|we're|we are|there's|there is|it's|it is|odds|chances) (?:\w+ ){0,3}?"
    r"(?:confident|sure|certain|chance|likely|are)\b(?: that)?",
    r"我們?(?:認為|覺得|預測|預期|猜)|看起來|看來|恐怕|很有?(?=可能)|極有(?=可能)|八成(?=會)"
    r"|高機率|一定|肯定|應可|^預測:",
    r"(?:有|出現)?(?:一[個筆]|新的|相關的?) ?(?:commit|PR|提交)",
    r"\b(?:i|we) (?:think|expect|predict|believe|anticipate|bet)(?: that)?\b|^prediction:",
    r"\bit(?:'s| is) (?:likely|expected|probable) that\b|\bthere(?= will)|\bexpect\b",
    r"\b(?:users|customers|people) (?=will be able to)|(?<=will )be able to\b",
    r"(?:使用者|用戶|會員|客戶)(?=[將會]{0,2}(?:可以|能))",
    words(r"(?:most |very )?(?:likely|probably)|definitely|hopefully|eventually"),
)
RATIONALE = Pattern(
    r"^\W*(?:若|如果|如無|只要|不出意外|順利的話)[^,]{0,30},|^\W*(?:barring|if all|unless"
    r"|assuming)\b[^,]{0,60},",
    r"^\W*(?:由於|因為|根據|依照|依|鑑於|基於|考量|考慮到|為了|經過|按照?|照|以目前"
    r"|從)[^,]{2,60},|, ?(?:因為|由於|原因是).*"
    r"|(?<=會)(?:因為?|由於)[^,]{2,20}而",
    r"^\W*(?:given|based on|because|since|judging)\b[^,]{2,100},|,? \b(?:because|given that)\b.*",
    r", (?:as|since|now that) (?!well|of|soon|planned|an? ).*|, ?(?:否則|以免|以便|以利|以改善).*",
)
SLIP = Pattern(
    r"(?:被|再次?|繼續)?(?:延期|延後|延誤|推遲|跳票|落後|逾期(?=\W|$|[交完繳])|延宕"
    r"|(?:(?<=[會能] )|(?<=[會能])|(?<=ly )|(?<=will ))delay\b"
    r"|(?<=[會將被能 ])延遲(?=\W*$)|延遲(?=上線|交付"
    r"|完成|發[布佈]))(?:[到至].{1,8}$)?|(?:順?延|拖|推遲|挪)[到至過].{1,12}$|順延|往後[延挪推]"
    r"|(?:超過|錯過).{0,5}(?:期限|截止日|交期|deadline)",
    r"\b(?:slip|be (?:delayed|postponed|late|overdue|pushed(?: back| out|(?= to next))|held up)"
    r"|run (?:late|behind|over(?! budget)|past)|(?:(?<=ly )|(?<=will ))overrun|fall behind|(?:spill|carry|roll) over"
    r"|miss (?:its|the|their|\w+'s) (?:[\w-]+ ){0,2}(?:deadline|date|target|cut-?off))\b"
    r"(?: (?:to|past|into|until|by|beyond|out of) .{1,30}$)?",
)
# "Will ask why it is late" predicts a question, and no delay.
ONLY_MENTIONS = Pattern(
    r"是否|會不會|能不能|為什麼|為何|問(?![題卷])|宣[布佈]|通知|抱怨|反[映應]|回報|指出|要求",
    words(r"whether|why|ask|(?:will|\w+ly) (?:report|complain|explain|point out|say)"),
)
NEGATION = Pattern(
    r"\bit(?:'s| is) (?:\w+ )?(?:unlikely|doubtful) that\b|\b(?:i|we) doubt\b",
    r"\b(?:don't|do not|wouldn't) (?:count|bet) on\b|\b(?:no way|(?:little|no|low|slim) chance)\b",
    r"\b(?:chances|odds) (?:are|look) (?:\w+ )?(?:slim|low|poor)\b|\b(?:is|are|looks?) unlikely\W*$",
    r"(?:沒有?|無)(?:指望|希望|望|機會)(?=了?(?:\W*$|,))|[別不]要?(?:期待|指望|看好)",
    r"的?(?:機率|機會|可能性)(?:很|偏|極|非常|相當)?(?:低|小|渺茫|不[高大])|[內前](?:難以|很難|無法)",
    r"(?<=[招找做修趕等收拿簽談寫達賣交])不[到完了成出](?!.*的 ?(?:問題|bug|狀況|情況|錯誤))",
    r"不太?會有?|將不會?|不太可能|不可能|不至於|(?<=應該|預計|大概)(?:不用|不必|不需要)",
    r"來不及|趕不上|(?:將|會|恐怕|可能|應該|大概|預計|仍"
    r"|還是)(?:無法|沒辦法|不能|難以)|(?:無法|沒辦法)(?=在|於|如期|準時|按時)",
    r"沒有(?:人|任何)?(?=.{0,12}會)|沒人(?=會)|[做寫完上修趕交簽]不[完成了好出](?=線?(?:\W*$|,))",
    r"\b(?:(?:wo|should)n't|(?:will|should) (?:(?:most )?\w+ly |still )?(?:not|never|fail to|be no)"
    r"|(?:is|are) (?:unlikely"
    r"|not going|not expected|not likely) to"
    r"|(?:is|are)n't (?:going|expected|likely) to|(?:don't|do not) (?:think|expect|anticipate))\b",
    r"^\W*(?:no(?: one)?|nobody|none of)\b(?![-.])(?=.{0,70}\b(?:will|should|(?:is|are) "
    r"(?:expected|likely|anticipated|going))\b)|(?<=\bexpect )no\b",
)
# 簽不下來 and 過不了 deny a thing only where they are the forecast's own verb.
UNABLE = Pattern(
    r"(?<=[^\s,])(?<![要是會能可對得]) ?不(?:[下進出上起][來去]|[了及到成掉]|完(?![整美全善]))(?![^,]*(?:的|時|問題))",
    r"(?:很難|難以)(?![^,]*(?:的|問題))",
)
# What may turn a forecast round in a way that nothing above has understood.
NEGATIVE_TONE = Pattern(
    r"(?<![a-z])(?:not|never|unlikely|unable|hardly|struggle to|without \w+ing)\b|n't\b",
    r"[沒無]法|沒辦法|不[太大]|未必|不見得|難說|免不了|(?<![避以])免於|告吹|落空|泡湯",
)
A_FAULT = Pattern(r"^[^,]{0,30}的 ?(?:問題|bug)|,.{0,12}[會將]修")
# A change to software is often worded as what will stop happening.
DESCRIBES_A_FIX = Pattern(
    r"的 ?(?:問題|bug|情況|錯誤|狀況)|不會再|不再|^\W*(?:修|解決|避免|優化|最佳化|確保)",
    r"\b(?:no longer|any ?more)\b|^\W*(?:fix|resolv|prevent|ensur|chang|improv)",
)
DELIVERY = Pattern(
    r"^.{0,14}?(?:合併|上線|完成|修|支援|導入|新增|加入|加上|實作|發[布佈]|部署|提交|升級|改"
    r"|移除|遷移|重構|推出|做|寫|退|回滾|動到|revert|commit|merge|PR)",
    r"^.{0,60}?\b(?:merge|land|ship|fix|add|implement|release|deploy|support|commit|finish|complete"
    r"|done|ready|upgrade|migrate|remove|change|refactor|touch|revert|roll|make it)",
)
ACTS = {
    Act.COMPLAIN: Pattern(r"抱怨|客訴|投訴|表[達示]不滿", words(r"complain(?:ts?|s)?")),
    Act.ASK: Pattern(
        r"[來打]{0,2}(?:詢問|提問|追問|發問|問(?![題卷])[到起]?)|提出.{0,2}(?:問題|疑問)",
        words(r"asks?|(?:in|en)quire|(?:raise |post |send )?(?:a )?questions?"),
    ),
    Act.TELL: Pattern(
        r"(?<![開研出批引觸沙激啟])發(?=.{0,4}(?:[週日月]報|訊息|通知|公告))|回報|分享|提到"
        r"|提及|提出|說明|告知|通知|回覆|確認|宣[布佈]|公告|反[映應]|討論|表示"
        r"|[發傳貼]出?(?:一則)?訊息|留言|同步(?=.{0,12}進度)",
        r"(?:(?<=will )|(?<=ly ))(?:share|post|report|mention|announce|say|tell|discuss|raise|bring up"
        r"|give|flag|confirm|reply|provide|write|send (?:a message"
        r"|an update))\b(?: an? (?:update|message|note))?",
    ),
}
STATES = {
    Act.BLOCK: Pattern(
        r"被?卡住|卡關|受阻|停滯", words(r"(?:be|get|become) (?:marked )?(?:blocked|stuck)|blocked")
    ),
    Act.START: Pattern(
        r"(?:變成|改為|轉為|進入|變為)?進行中|開始(?:進行|動工|執行)?|動工|開工",
        words(r"(?:move to |be |go )?in[ _]progress|(?:be )?start(?:ed)?|begin|kick off"),
    ),
}
STATUS_WORDING = Pattern(
    r"的?狀態|變成|轉為|變為|變更為|標[記示]為",
    words(
        r"status|(?:be )?marked(?: as)?|(?:be )?(?:move|change|turn|switch)d? to(?= done| complete)"
    ),
)
SPEAKERS = Pattern(
    r"^\W*(?:有人|有?(?:客戶|顧客|客人|使用者|用戶|同事|成員|團隊|主管|老闆|業務|客服|PM)們?)"
    r"|(?<=[會有])(?:會員|客戶|用戶|使用者|客人|同事)(?=\s)"
    r"|在?(?: ?LINE ?)?群組[裡中內上]?",
    r"^\W*(?:(?:an?|the|some|our) )?(?:some(?:one|body)(?: from \w+)?|customers?|clients?"
    r"|users?|team|people)\b",
    r"\b(?:in|on|to) (?:the )?(?:group|channel|chat|slack|line)(?: chat| group)?\b",
)
# A question about 上線時間 says 何時 instead.
WHEN = Pattern(r"(?:時間|日期|進度|狀況)(?=\W*$)")
CROWD = Pattern(
    r"^\W*(?:有些?|很多|部分|各)?.{0,3}[員師長生戶客者人]們?\s*$",
    r"^\W*(?:(?:the|some|our|many|several) )?(?:\w+(?:[eo]rs|[ae]nts|ees|ists)|staff)\s*$",
)
DEED = Pattern(
    r"完成|修好|上線|解決|做完|搞定|通過|簽約",
    words(r"done|finished|completed?|fixed|resolved|live|shipped|deployed|released|signed"),
)
# Who does the work, when that is only a role, and how a change reaches the repository.
DOER = Pattern(
    r"(?:(?:前端|後端|開發|工程|產品|設計|平台|行銷|業務|維運|資料|測試|QA|App) ?)?(?:團隊|小組"
    r"|部門|工程師|同仁|開發者|負責人)們?\s*$",
    r"(?<![^\s,])(?:前端|後端|業務|設計師|PM|RD|QA|IT|MIS|HR|人資|公司|\S[^\s模群機全內外局頂底頭][組部])\s*$",
    r"^(?:marketing|ops)\s*$",
    r"(?:\b\w+ )?\b(?:team|squad|engineers?|engineering|devops|developers?|devs|maintainers?)\s*$",
)
PLUMBING = Pattern(
    r"(?:有|出現|看到) ?(?:commit|PR|提交)|的 ?(?:commit|PR|提交)(?=\W*$)",
    r"\b(?:see )?an? (?:new )?(?:commit|pr|pull request)\b|\b(?:push|submit|open)(?= an? (?:fix"
    r"|patch|change))",
    r"並?(?:合併|merge|推送?|提交|進入?) ?(?:[到進至入回] ?)?(?:(?:main|master"
    r"|develop)(?: ?分支)?|主分支|主線|主幹)",
    r"[在到]? ?(?:GitHub|repo|程式庫) ?[上中裡]|並(?:且)?(?:合併|上線|部署|發[布佈]|提交)(?=\W*$)",
    r"\b(?:in|on)?to (?:the )?(?:main|master|trunk|develop)(?: branch)?\b|\b(?:on|in) (?:github"
    r"|main|the repo\w*)\b(?! [a-z])",
    r"\band (?:merged?|shipped|deployed|released)(?=\W*$)",
)
PARTY = Pattern(
    r"\s*(?:以上)?的?新?(?:客戶|顧客|客人|使用者|用戶|公司|廠商|企業|夥伴|會員|同事)",
    r"\s*(?:new |more )?(?:customers|clients|users|companies|vendors|partners|members|people)\b",
)
# A conjunction inside a condition or a description lists nothing that was predicted.
OPENS_ASIDE = Pattern(r"\([^)]*$|`\s*$", words("between|when|where|which|that|if|by|so"))
CLOSES_ASIDE = Pattern(r"^[^,]{0,30}(?:之間|時(?![間區程])|後(?=,)|衝突|相容|整合|同步到)")
# Where a change is described, a number or a "because" belongs to the description.
CIRCUMSTANCES = Pattern(
    r"(?:修[復正]|解決)(?:(?!問題).){2,200}的 ?問題",
    r"(?:當|在(?=[^,會將]{0,30}時))[^,]{2,60}?(?<![小同即及準])時(?![間區程])|(?:必須|預設)[^,]{2,30}",
    r"\b(?:when(?:ever)?|where|which|if)\b[^,;]{2,120}|`[^`]{1,80}`",
    r"(?<![A-Za-z])[A-Za-z][\w.]{1,20} v?\d{1,2}(?:(?:\.\d{1,3}){1,2}\+| ?以[上下](?=的?版本|使用))",
    r"(?:、|和|與)[^,、]{1,40}[\w`] ?這?[二兩三四五六七八九][個種項]",
)
ONE_FAULT = Pattern(r"(?:修[復正]|解決)(?:(?!問題)[^,]){12,120}的 ?問題")
CONJUNCTION = Pattern(
    r",? ?(?:並且|(?<![合兼整])並(?![行發非])|以及|而且|且|(?<![涉普得])及(?![時格])|(?<![總飽緩])和"
    r"|(?<![參給])與|跟(?![進蹤])|、|;)|, ?(?:同時|另外|也|還|然後)"
    r"|,(?=[^,]{2,20}[也則][會 ])",
    r",? \b(?:and(?: also| then)?|as well as|plus|along with|together with)\b| & |,(?= [^,]{1,40},? and )",
)


_DUE = Pattern(r"^(?:by|within|next|this) |前$|[這本下]個?(?:[週周月季]|禮拜)")


def future_markers(folded: str) -> list[Span]:
    """Where the text says "will", in order."""
    phrases = [match.span() for match in _FUTURE.regex.finditer(folded)]
    return sorted(phrases + lone_characters(_THIS_WEEK.blank(_FUTURE.blank(folded)), "会"))


def has_due_date(folded: str) -> bool:
    """ "Fixed by Friday" and 週五前修好 are forecasts, though they have no tense."""
    cues = (match[0].strip().lower() for match in DEADLINE.regex.finditer(folded))
    return any(map(_DUE.search, cues))
