"""Reads a message or a signal: does it say that the predicted thing happened?"""

from typing import NamedTuple

from panout.evidence import SourceType
from panout.judgement import Span
from panout_scorer.judge.alignment import presence
from panout_scorer.judge.claims import Claim
from panout_scorer.judge.deeds import Says, deed_says, is_only_effort, is_side_matter
from panout_scorer.judge.documents import CONTRAST, Document, Statement
from panout_scorer.judge.language import speech
from panout_scorer.judge.language.cues import (
    HALF_DONE,
    HEARSAY,
    OBJECTION,
    RETRACTION,
    STANDS_AT,
    UNDOING,
)
from panout_scorer.judge.language.forecast import Act
from panout_scorer.judge.language.glossary import Role
from panout_scorer.judge.language.patterns import Pattern, words
from panout_scorer.judge.language.quantities import Amount, Bound, amounts_in
from panout_scorer.judge.language.stance import Stance, stance_of
from panout_scorer.judge.matching import Match
from panout_scorer.judge.passages import Passage, passage_of

_APOLOGY = Pattern(
    r"出事|出包|有問題|掛了|炸了|抱歉|不好意思|對不起|其實|上一?則|上面|前面",
    words(r"sorry|oops|apologies|last|previous|above"),
)
_FIGURES = Pattern(r"(?:[^,;、]|(?<=\d),(?=\d{3})){1,400}")
_TOTAL = Pattern(r"累[計積]|總[共計]|合計|目前|現在", words("total|now|so far|altogether"))
_TOTAL_WEIGHT = 5.0
_IF_ASKED = Pattern(r"\b(?:if|in case) (?:\w+ ){1,3}ask")
_CLAUSE = Pattern(r"[^,.;!。\n]{1,200}")
_BACK_TO = Pattern(r"(?<=回).*|(?<=back) to .*")
_FOLLOWING_STATEMENTS = 3
# Words that weigh less than this together do not make a new subject.
_NEW_SUBJECT = 0.8


class Prose(NamedTuple):
    says: Says
    quote: Span
    amount: float | None = None
    is_in_doubt: bool = False


_SAYS = {
    Stance.DONE: Says.DONE,
    Stance.NEUTRAL: Says.PERHAPS,
    Stance.HALF_DONE: Says.HALF_DONE,
    Stance.UNDER_WAY: Says.NOT_YET,
    Stance.ASKED: Says.ASKED,
    Stance.DENIED: Says.DENIED,
    Stance.BLOCKED: Says.DENIED,
    Stance.POSTPONED: Says.DENIED,
    Stance.UNDONE: Says.UNDONE,
}
_UNREAL = (Stance.PLANNED, Stance.SUPPOSED, Stance.QUOTED)
_STATES = {
    Act.BLOCK: (Stance.BLOCKED,),
    Act.START: (Stance.UNDER_WAY, Stance.HALF_DONE, Stance.DONE),
}


def read_prose(claim: Claim, match: Match) -> Prose:
    document, statement = match.candidate.document, match.candidate.statement
    stance, quote = _settled_stance(match)
    said = document.folded[slice(*quote)]
    if claim.act:
        first = _stance(match.alignment.topic, document, statement)
        return Prose(_speech_says(claim.act, first, document.folded, said), quote)
    if stance is Stance.UNDONE and "revert" in claim.topic.actions and not RETRACTION.search(said):
        return Prose(Says.DONE, quote)
    is_signal = match.candidate.record.source_type is SourceType.SIGNAL
    passages = [s.passage for s in document.statements if quote[0] <= s.quote[0] < quote[1]]
    reports = stance in (Stance.DONE, Stance.NEUTRAL, Stance.HALF_DONE)
    if claim.bound and (reports or (stance is Stance.UNDER_WAY and STANDS_AT.search(said))):
        amount, is_ambiguous = _amount(claim.bound, match, quote)
        if is_ambiguous:
            return Prose(Says.PERHAPS, quote, is_in_doubt=True)
        if amount is not None:
            # "Emailed 20 schools" counts schools, but not those that signed up.
            is_deed = claim.bound.is_tally and stance is Stance.DONE and not is_signal
            is_sure = not is_deed or deed_says(claim, match, passages, False) is Says.DONE
            return Prose(Says.DONE if is_sure else Says.PERHAPS, quote, amount)
    if reports and is_only_effort(match.alignment.topic, said):
        return Prose(Says.HALF_DONE if HALF_DONE.search(said) else Says.NOT_YET, quote)
    if stance is Stance.NEUTRAL and not is_signal and is_side_matter(match):
        return Prose(Says.TALK, quote)
    # A signal is the record of an event, so it needs no tense.
    if stance is Stance.NEUTRAL and is_signal:
        stance = Stance.DONE
    # Second-hand news may be wrong, and old news may be from before the window.
    if (
        stance is Stance.DONE
        and not is_signal
        and (HEARSAY.search(said) or speech.LONG_AGO.search(said))
    ):
        return Prose(Says.PERHAPS, quote)
    if stance is Stance.DONE and statement.imposed and _has_no_other_verb(match):
        return Prose(Says.DONE, quote)
    if stance is Stance.DONE:
        return Prose(deed_says(claim, match, passages, is_signal), quote)
    # A plan in the next clause may hide a report of the amount, which the examiner will see.
    amount = _amount(claim.bound, match, quote)[0] if claim.bound else None
    is_enough = claim.bound and amount is not None and claim.bound.is_met_by(amount)
    return Prose(_SAYS.get(stance, Says.TALK), quote, amount if is_enough else None)


def _has_no_other_verb(match: Match) -> bool:
    return all(verb not in match.alignment.added for verb in match.alignment.passage.verbs)


def takes_back(topic: Passage, document: Document) -> Span | None:
    """Where a message undoes or retracts something without naming anything else."""
    if document.is_prose and all(_stays_on(topic, s.passage) for s in document.statements[:1]):
        for statement in document.statements[:2]:
            stance = _stance(topic, document, statement)
            if stance is Stance.UNDONE and _stays_on(topic, statement.passage):
                return document.statements[0].quote[0], statement.quote[1]
    return None


def may_take_back(topic: Passage, document: Document) -> bool:
    """Whether a message objects to the one before it, or undoes what may be the same thing."""
    for clause in _CLAUSE.regex.findall(document.folded):
        if stance_of(clause, topic.text.lower()) is Stance.UNDONE:
            what = passage_of(_BACK_TO.blank(clause))
            return any(presence(t.word, topic) for t in what.terms) or _stays_on(topic, what)
    return bool(OBJECTION.search(document.folded))


def _settled_stance(match: Match) -> tuple[Stance, Span]:
    """The statement's stance, unless what follows on the same subject overrules it."""
    topic, document = match.alignment.topic, match.candidate.document
    statement = match.candidate.statement
    stance, (start, end) = _stance(topic, document, statement), statement.quote
    place = document.statements.index(statement)
    if place and RETRACTION.search(document.folded[slice(*document.statements[place - 1].quote)]):
        stance = Stance.UNDONE if stance is Stance.DENIED else stance
    lacking = [term.word for term in match.alignment.lacking if term.word.weight >= _NEW_SUBJECT]
    for later in document.statements[place + 1 : place + 1 + _FOLLOWING_STATEMENTS]:
        then = _stance(topic, document, later)
        completes = any(presence(word, later.passage) for word in lacking)
        is_contrast = CONTRAST.search(document.folded[slice(*later.quote)])
        stays = _stays_on(topic, later.passage)
        if not (stays or (is_contrast and (completes or then is Stance.UNDONE))):
            break
        if _overrules(then, stance, completes, later.passage, topic):
            stance, end = then, later.quote[1]
    return stance, (start, end)


def _overrules(
    then: Stance, first: Stance, completes: bool, later: Passage, topic: Passage
) -> bool:
    if then is Stance.NEUTRAL:
        return False
    if then is Stance.DONE:
        is_deed = later.actions or later.verbs
        return bool(is_deed) and first not in (Stance.QUOTED, Stance.UNDONE)
    if first is Stance.NEUTRAL or completes or then is Stance.UNDONE:
        return True
    if then in (Stance.PLANNED, Stance.SUPPOSED):
        return False
    # "Done, but not reviewed" is about another step; "done, right?" is not.
    steps = [t for t in later.terms if t.word.role is Role.VERB or f"没{t.word.text}" in later.text]
    return all(presence(step.word, topic) for step in steps) and (
        then is not Stance.ASKED or len(later.text) < 8
    )


def _stance(topic: Passage, document: Document, statement: Statement) -> Stance:
    said = document.folded[slice(*statement.quote)]
    shared = (t.word for t in statement.passage.terms if t.word.senses & topic.senses)
    subject = " ".join([topic.text.lower(), *(w.text for w in shared if w.role is Role.THING)])
    stance = statement.imposed or stance_of(said, subject)
    if RETRACTION.search(said) and stance is not Stance.ASKED:
        return stance if stance is Stance.DONE and statement.passage.terms[1:] else Stance.UNDONE
    return stance


def _stays_on(topic: Passage, passage: Passage) -> bool:
    if any(cue.search(passage.text) for cue in (RETRACTION, UNDOING, _APOLOGY)):
        passage = passage_of(UNDOING.blank(_APOLOGY.blank(RETRACTION.blank(passage.text))))
    new = [
        t.word for t in passage.terms if t.word.role is Role.THING and not presence(t.word, topic)
    ]
    return sum(word.weight for word in new) < _NEW_SUBJECT


def _speech_says(act: Act, stance: Stance, message: str, said: str) -> Says:
    if act in _STATES:
        return Says.DONE if stance in _STATES[act] else Says.TALK
    if speech.DENIES_SPEECH.search(said):
        return Says.DENIED
    if act is Act.ASK:
        reported = speech.REPORTS_ASKING.search(speech.DENIES_SPEECH.blank(message))
        reported = None if speech.FORETELLS.search(said) or _IF_ASKED.search(said) else reported
        asks = stance is Stance.ASKED or speech.ASKS_HOW.search(said) or "?" in message[-3:]
        return Says.DONE if asks or reported else Says.TALK
    if act is Act.COMPLAIN:
        if speech.FORETELLS.search(said) or stance is Stance.SUPPOSED:
            return Says.TALK
        if speech.COMPLAINS.search(message):
            return Says.DONE
        is_calm = speech.PRAISES.search(message) or stance in (Stance.DONE, Stance.PLANNED)
        return Says.TALK if is_calm else Says.PERHAPS
    if stance is Stance.ASKED and speech.COMPLAINS.search(said):
        return Says.PERHAPS
    # "Delivery will take three weeks" tells; "I will tell you later" does not.
    if stance is Stance.PLANNED and not speech.PUTS_OFF.search(message):
        return Says.DONE if speech.ESTIMATES.search(said) else Says.PERHAPS
    if stance in _UNREAL or stance is Stance.ASKED:
        return Says.TALK
    is_bad_news = speech.FAILS.search(said)
    return Says.PERHAPS if stance is Stance.DENIED and not is_bad_news else Says.DONE


def _amount(bound: Bound, match: Match, quote: Span) -> tuple[float | None, bool]:
    """The amount that is reported, and whether another with as good a claim says otherwise.

    In 開信率 41%，點擊率 3% each figure has a subject of its own.
    """
    text, topic = match.candidate.document.folded, match.alignment.topic
    said = text[quote[0] : quote[1] + 1]
    if bound.is_met_by(0) and speech.SAVES.search(said):
        return None, False
    amounts = bound.comparable(amounts_in(said))
    if len({bound.is_met_by(each.value) for each in amounts}) < 2:
        return amounts[-1].value if amounts else None, False

    def aptness(amount: Amount) -> float:
        clause = next(c for c in _FIGURES.regex.finditer(said) if c.end() > amount.span[0])
        passage = passage_of(clause[0])
        shared = sum(term.word.weight for term in topic.terms if presence(term.word, passage))
        return shared + _TOTAL_WEIGHT * bool(_TOTAL.search(clause[0]))

    best = max(reversed(amounts), key=aptness)
    rivals = [a for a in amounts if bound.is_met_by(a.value) != bound.is_met_by(best.value)]
    return best.value, max(map(aptness, rivals)) > aptness(best) - _NEW_SUBJECT
