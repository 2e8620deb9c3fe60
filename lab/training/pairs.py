"""Draws a claim with a passage. Real pairs are all commits, so they are also retold as prose."""

import re
from dataclasses import dataclass, replace
from random import Random

from panout_scorer.judge.passages import Form, Passage, commit_passages, titled
from panout_scorer.judge.terms import term_spans, terms_of, weight
from panout_scorer.judge.text import clip, width
from training.examples import Example, pair
from training.frames import as_task, choose, framed
from training.real import Delivery
from training.written import Group

_SAID = {"done": 36, "part_done": 4, "under_way": 20, "planned": 25, "denied": 11, "undone": 4}
_HEADED = {"done": 45, "planned": 38, "under_way": 9, "denied": 8}
_CLAIMED = {"": 45, "plain": 14, "forecast": 12, "continue": 19, "not": 8, "stall": 2}
_WRITTEN = {"done": 4.0, "unrelated": 3.0, "under_way planned denied": 2.5}
_ACTIVE = ("done", "part_done", "under_way")


@dataclass(frozen=True)
class Work:
    """One piece of work in the words of its plan and of its report, and other work that looks like it."""

    plan: str
    report: str
    rival: str


def weighted(rng: Random, weights: dict[str, int]) -> str:
    return rng.choices(list(weights), list(weights.values()))[0]


def real_work(rng: Random, delivery: Delivery) -> Work:
    plan, report, rival = delivery.claim, delivery.commit.head.text, delivery.rival(rng).head.text
    if rng.random() < 0.25 and delivery.is_copied is False and not re.search("[一-龥]", plan):
        plan, report = report, plan
    plan, report, rival = (as_task(rng, clip(each, 200)) for each in (plan, report, rival))
    if rng.random() < 0.2:
        return Work(report, report, rival)
    return Work((rng.random() < 0.2 and _topic(rng, plan, report, rival)) or plan, report, rival)


def written_work(rng: Random, group: Group) -> Work | None:
    """Titles of tasks and commits have no tense, so they can be retold."""
    done, others = group.passages.get("done"), group.passages.get("unrelated")
    if not done or not others or done[0].form not in (Form.TASK, Form.COMMIT):
        return None
    plan, report, rival = (as_task(rng, rng.choice(each).text) for each in (done, done, others))
    return Work(plan, report, rival)


def _topic(rng: Random, plan: str, report: str, rival: str) -> str | None:
    """A plan as terse as people write them: a few words round the rarest that only its report has."""
    telling = terms_of(report) - terms_of(rival)
    spans = [(weight([term]), span) for term, span in term_spans(plan) if term in telling]
    if not spans:
        return None
    start, end = max(spans)[1]
    before = re.search(
        rf"(?:[!-~]*\s?){{0,{rng.randint(1, 2)}}}$", plan[max(0, start - 30) : start]
    )
    after = re.match(rf"(?:\s?[!-~]*){{0,{rng.randint(1, 3)}}}[一-龥]{{0,3}}", plan[end:])
    return (before[0] if before else "") + plan[start:end] + (after[0] if after else "")


def worded(rng: Random, plan: str) -> tuple[str, bool]:
    """The plan as a forecast, and whether any work on it fulfils that."""
    how = weighted(rng, _CLAIMED)
    claim = framed(rng, f"claim {how}", plan) if how else plan
    if rng.random() < 0.08:
        claim = framed(rng, "claim aside", claim)
    return _with_noise(rng, claim), how in ("continue", "stall")


def _with_noise(rng: Random, text: str) -> str:
    name = choose(rng, "name", text)
    noise = [
        f"{text} #{rng.randint(2, 1999)}",
        f"{name}: {text}",
        f"{text} ({name})",
        f"{text} @{name}",
        text.lower(),
    ]
    return rng.choice(noise) if rng.random() < 0.15 else text


def commit_example(rng: Random, delivery: Delivery) -> Example:
    is_proof = rng.random() < 0.4
    commit = delivery.commit if is_proof else delivery.rival(rng)
    claim = delivery.claim if rng.random() < 0.5 else worded(rng, as_task(rng, delivery.claim))[0]
    passage, stance, draw = commit.passage_for(delivery.claim), "done", rng.random()
    subject = commit.head.text
    if draw < 0.03:
        passage, stance = commit_passages(framed(rng, "said undone", subject))[0], "undone"
    elif draw < 0.04:
        passage, stance = (
            commit_passages(framed(rng, "instruction", subject))[0],
            "planned unrelated",
        )
    elif draw < 0.08:
        passage = commit_passages(f"{choose(rng, 'careless', claim)}\n{commit.text}")[0]
    elif draw < 0.16:
        passage = replace(commit.head, detail="")
    elif draw < 0.19:
        passage = titled(Form.TASK, as_task(rng, subject))
    return pair(claim, passage, stance if is_proof else "unrelated")


def retold_example(rng: Random, work: Work, other: Work) -> Example:
    is_about_it = rng.random() < 0.65
    plan, report, draw = work.plan, work.report if is_about_it else work.rival, rng.random()
    is_part = False
    if draw < 0.07 and width(plan + other.plan) < 150:
        plan, is_part = (
            framed(rng, "claim and", *rng.sample([plan, other.plan], 2)),
            rng.random() < 0.6,
        )
        report = (
            report if is_part or not is_about_it else framed(rng, "claim and", report, other.report)
        )
    elif draw < 0.2 and width(report + other.report) < 170:
        report = framed(rng, "claim and", *rng.sample([report, other.report], 2))
    claim, is_any_work = worded(rng, plan)
    if rng.random() < 0.01 and is_about_it:
        echo = framed(rng, "claim forecast", plan)
        return pair(echo, titled(rng.choice([Form.MESSAGE, Form.COMMIT]), echo), "planned")
    passage, stance = (_item if rng.random() < 0.62 else _message)(rng, report, other)
    if is_part and stance == "done":
        stance = "part_done"
    if is_any_work and stance in _ACTIVE:
        stance = "done"
    return pair(claim, passage, stance if is_about_it else "unrelated")


def _item(rng: Random, report: str, other: Work) -> tuple[Passage, str]:
    """What the item itself says comes first, then its box, then its heading."""
    stance, draw = weighted(rng, _HEADED), rng.random()
    heading = choose(rng, f"heading {stance}", report)
    earlier = (
        choose(rng, f"heading {rng.choice(['done', 'denied', 'neutral'])}", heading)
        if rng.random() < 0.6
        else ""
    )
    if stance == "done" and earlier and not re.search("(?i)this week|本[週周]|今", heading):
        earlier = choose(rng, f"heading {rng.choice(['planned', 'neutral'])}", heading)
    elif stance == "done":
        earlier = choose(rng, "heading neutral", heading) if earlier else ""
    if stance == "planned" and draw < 0.1:
        earlier, heading = choose(rng, "heading turn", report).split(" > ")
    is_neutral = draw > 0.75
    if is_neutral:
        heading, earlier = choose(rng, "heading neutral", report), ""
    item, draw = Passage(Form.REPORT, (0, 0), report), rng.random()
    if draw < 0.15:
        stance = rng.choice(["done", "planned"])
        item = replace(item, is_ticked=stance == "done")
    elif draw < 0.17:
        item, stance = replace(item, is_struck=True), rng.choice(["done", "done", "denied"])
    elif draw < (0.9 if is_neutral else 0.5):
        said = weighted(rng, _SAID) if stance == "done" or is_neutral else stance
        if stance == "planned" and not is_neutral and rng.random() < 0.4:
            item = replace(
                item, text=framed(rng, f"claim {rng.choice(['continue', 'plain'])}", report)
            )
        elif rng.random() < 0.08 and not is_neutral and stance == "done":
            said = rng.choice(["done", "under_way", "denied", "planned"])
            item = replace(item, detail=choose(rng, f"reply {said}", report))
        else:
            item = replace(item, text=framed(rng, f"said {said}", report))
        stance = said
    if rng.random() < 0.15 and not item.detail:
        item = replace(item, detail=clip(other.report, 65))
    elif rng.random() < 0.15:
        item = replace(item, before=framed(rng, f"said {weighted(rng, _SAID)}", other.report))
    outer = [choose(rng, "heading neutral", heading)] * (rng.random() < 0.45)
    inner = [rng.choice([choose(rng, "heading neutral", heading), clip(other.plan, 45)])] * (
        rng.random() < 0.2
    )
    path = (*outer, heading, *inner)
    return replace(
        item,
        text=_with_noise(rng, item.text),
        headings=path,
        earlier_heading="" if inner else earlier,
    ), stance


def _message(rng: Random, report: str, other: Work) -> tuple[Passage, str]:
    stance, draw = weighted(rng, _SAID), rng.random()
    before, text = _some_message(rng, other), framed(rng, f"said {stance}", report)
    if draw < 0.17 and stance != "part_done":
        before = framed(rng, "said done" if stance == "undone" else "question", report)
        text = choose(rng, f"reply {stance}", report)
    elif draw < 0.27:
        before, text, stance = text, _some_message(rng, other), "unrelated"
    elif draw < 0.3:
        text, stance = framed(rng, "instruction", report), "planned unrelated"
    elif draw < 0.42 and width(text) < 110:
        both = rng.sample(
            [text, framed(rng, f"said {weighted(rng, _SAID)}", clip(other.report, 70))], 2
        )
        text = rng.choice(["; ", ". ", "，"]).join(both)
    return replace(titled(Form.MESSAGE, text), before=before if draw < 0.9 else ""), stance


def _some_message(rng: Random, other: Work) -> str:
    if rng.random() < 0.4:
        return choose(rng, "chatter", other.report)
    return framed(rng, f"said {weighted(rng, _SAID)}", other.report)


def written_example(rng: Random, group: Group, other: Group) -> Example:
    stances = list(group.passages)
    stance = rng.choices(stances, [_WRITTEN.get(each, 1.5) for each in stances])[0]
    claim, passage = rng.choice(group.wordings), rng.choice(group.passages[stance])
    stranger = rng.choice(rng.choice(list(other.passages.values())))
    if rng.random() < 0.06:
        passage, stance = stranger, "unrelated"
    elif passage.form is Form.MESSAGE and not passage.before:
        if (draw := rng.random()) < 0.2:
            heading = choose(rng, f"heading {rng.choice(['done', 'neutral'])}", passage.text)
            passage = replace(passage, form=Form.REPORT, headings=(heading,))
        elif draw < 0.7:
            passage = replace(
                passage, before=rng.choice([stranger.text, choose(rng, "chatter", claim)])
            )
    if rng.random() < 0.15:
        claim = framed(rng, "claim aside", claim)
    return pair(claim, passage, stance)


def amount_example(rng: Random) -> Example:
    like = rng.choice(["", "中"])
    measured, comparison = choose(rng, "measured", like), rng.choice(["lt", "le", "ge", "ge", "gt"])
    bound = rng.choice([2, 3, 5, 8, 12, 15, 20, 30, 45, 80]) * rng.choice(
        [1, 1, 1, 10, 100, 10_000]
    )
    unit = rng.choice(["", "", "%" * (bound < 100), " 件" * bool(like), " ms"])
    now, earlier = (round(bound * rng.uniform(0.3, 1.8)) for _ in range(2))
    now, earlier = rng.choice([now, now, now, now, bound]), rng.choice([earlier, bound])

    def spelled(value: int) -> str:
        scaled = f"{value / 10_000:g} 萬" if like else f"{value / 1000:g}k"
        return (
            rng.choice([str(value), f"{value:,}", scaled if value >= 10_000 else str(value)]) + unit
        )

    claim = framed(rng, f"bound {comparison}", measured, spelled(bound))
    is_met = {"lt": now < bound, "le": now <= bound, "ge": now >= bound, "gt": now > bound}[
        comparison
    ]
    frame, stance, subject = "figure", "done" if is_met else "denied part_done", measured
    if (draw := rng.random()) < 0.15:
        frame, stance = "figure planned", "planned"
    elif draw < 0.3 and (subject := choose(rng, "measured", measured)) != measured:
        stance = "unrelated"
    return pair(
        claim,
        titled(Form.MESSAGE, framed(rng, frame, subject, spelled(now), spelled(earlier))),
        stance,
    )
