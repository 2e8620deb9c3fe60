"""What went wrong with each kind of claim, said from the first miss on."""

from collections import Counter, defaultdict
from collections.abc import Sequence

from panout.fields import Language
from panout.judgement import ClaimKind, Outcome
from panout_watchdog.lessons import CITED, Lesson, Past
from panout_watchdog.wording import Phrase, pick

KINDS: dict[str | None, Phrase] = {
    ClaimKind.EVENT: ("事情會發生", "something will happen"),
    ClaimKind.NON_EVENT: ("不會發生或會延誤", "something will not happen"),
    ClaimKind.CONTINUATION: ("工作會持續", "work will continue"),
    ClaimKind.STALL: ("工作會停滯", "work will stall"),
    ClaimKind.REPLY: ("對方是否回覆", "whether someone will reply"),
    ClaimKind.AMOUNT: ("達到某個數值", "an amount"),
    ClaimKind.COUNT: ("紀錄的數量", "a count of records"),
    ClaimKind.SEVERAL_PARTS: ("包含數件事", "several things at once"),
    ClaimKind.CONDITIONAL: ("有前提", "on a condition"),
    ClaimKind.UNCHECKABLE: ("無法查核", "nothing checkable"),
    None: ("其他", "other"),
}
# Why a prediction fell short, and what to do about it. None is a person's own verdict.
CAUSES: dict[str | None, tuple[Phrase, Phrase]] = {
    Outcome.NO_EVIDENCE: (
        ("沒有紀錄顯示它成真", "no record showed it"),
        (
            "先確認工作已經開始，而且會留下紀錄。",
            "Check that the work has begun and will leave a record.",
        ),
    ),
    Outcome.LATE: (
        ("期限後才實現", "came true late"),
        ("期限請多留一些時間。", "Allow more time."),
    ),
    Outcome.REVERTED: (
        ("完成後又被撤回", "was done and then undone"),
        ("把驗收與修正的時間算進去。", "Allow for testing and rework."),
    ),
    Outcome.CONTRADICTED: (
        ("紀錄顯示結果相反", "the records showed otherwise"),
        (
            "預測前先看最新的紀錄，以及誰在等誰。",
            "Read the latest records first, and see who waits for whom.",
        ),
    ),
    Outcome.ALREADY_TRUE: (
        ("預測前就已成立", "was true already"),
        ("預測前先確認事情還沒發生。", "Check that a thing has not already happened."),
    ),
    Outcome.PART_DELIVERED: (
        ("只實現一部分", "came true in part"),
        ("一筆預測只寫一件事。", "Make one claim in each prediction."),
    ),
    Outcome.OTHER_OWNER: (
        ("由其他人完成", "was done by someone else"),
        ("確認實際負責的人。", "Check who really owns the work."),
    ),
    Outcome.CORROBORATED: (
        ("只有其他來源佐證", "was shown only by another source"),
        ("選擇真正會記錄這件事的來源。", "Expect the source that will really record it."),
    ),
    None: (
        ("人工判定未成真", "a person found that it fell short"),
        ("先讀審核者寫的理由。", "Read the reviewers' reasons."),
    ),
}
_FINDING = (
    "「{kind}」類的 {total} 筆預測中，有 {count} 筆沒有命中：{causes}。",
    "Of {total} prediction(s) of the kind “{kind}”, {count} fell short: {causes}.",
)
_CAUSE, _COMMA = ("{cause} {n} 筆", "{cause} ({n})"), ("、", ", ")


def mistakes_in(history: Sequence[Past], language: Language) -> list[Lesson]:
    """The kinds with most first. These are counts, and claim no pattern. `history` is latest first."""
    by_kind = defaultdict(list)
    for each in history:
        if each.validated:
            by_kind[each.claim_kind].append(each)
    found = []
    for kind, cases in by_kind.items():
        if not (wrong := [each for each in cases if each.status != "hit"]):
            continue
        causes = Counter(
            each.outcome if each.outcome in CAUSES else None for each in wrong
        ).most_common()
        listed = pick(_COMMA, language).join(
            pick(_CAUSE, language).format(cause=pick(CAUSES[cause][0], language), n=n)
            for cause, n in causes
        )
        finding = pick(_FINDING, language).format(
            kind=pick(KINDS[kind], language), total=len(cases), count=len(wrong), causes=listed
        )
        checked_first = sorted(wrong, key=lambda each: not each.is_checked)
        found.append(
            Lesson(
                kind="fell_short",
                claim_kind=kind,
                finding=finding,
                advice=pick(CAUSES[causes[0][0]][1], language),
                cases=len(cases),
                unchecked=sum(not each.is_checked for each in wrong),
                prediction_ids=[each.prediction_id for each in checked_first[:CITED]],
            )
        )
    return sorted(found, key=lambda lesson: -lesson.cases)
