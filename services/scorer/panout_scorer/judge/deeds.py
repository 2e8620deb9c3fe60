"""Something was done, and the record names the predicted subject. Was it the predicted deed?

A past tense is not enough: people also spend time on a thing, learn from it and book its venue.
"""

from collections.abc import Sequence
from enum import Enum, auto

from panout_scorer.judge.alignment import MATCHED, Alignment, presence
from panout_scorer.judge.claims import Claim
from panout_scorer.judge.language import speech
from panout_scorer.judge.language.glossary import Role, stem
from panout_scorer.judge.language.patterns import Pattern, words
from panout_scorer.judge.language.terms import Term, Word, terms_of
from panout_scorer.judge.matching import Match
from panout_scorer.judge.passages import Passage

_REMOVALS, _ENDINGS = frozenset({"remove", "revert"}), frozenset({"finish", "merge"})
_GOES_OUT = frozenset(map(stem, ("release", "send")))
_TAKES_EFFECT = _GOES_OUT | frozenset(map(stem, ("install", "migrate", "upgrade")))
_FOLLOWS = frozenset(map(stem, ("receive", "confirm", "arrive")))
_APPROVAL = stem("approve")
_SEALS = frozenset(map(stem, ("sign", "close", "win")))
_PAST_FORM = Pattern(
    words(r"\w+ed|sent|paid|live|met|sold|bought|found|set|shut|won|held|ran|shot|cut|got")
)
_OWNS = Pattern(r"^ ?的 ?$")
_CONCERNS = Pattern(r"^ (?:for|about|on|to track|regarding) (?:the |our |an? )?$")
_BEFORE = Pattern(r"^之?前(?![端台])")
_REPORTS_MORE = Pattern(r"已.|[完好出]了|完成")
_AGAIN = Pattern(r"重新|再[次度]|[加補]回", r"\bagain\b|\bre-\w")
_A_WORD = 0.8


class Says(Enum):
    DONE = auto()
    PERHAPS = auto()
    HALF_DONE = auto()
    NOT_YET = auto()
    TALK = auto()
    ASKED = auto()
    DENIED = auto()
    UNDONE = auto()


def deed_says(claim: Claim, match: Match, passages: Sequence[Passage], is_signal: bool) -> Says:
    """`passages` are the clauses that report the deed."""
    topic, alignment = match.alignment.topic, match.alignment
    said = " ".join(passage.text for passage in passages)
    actions = frozenset().union(*(passage.actions for passage in passages))
    verbs = [verb.word for passage in passages for verb in passage.verbs]
    has_verbs = _has_verbs(alignment, verbs, "finish" in actions and not is_side_matter(match))
    if "remove" in actions and not topic.actions & {"remove", "fix"} and not alignment.added:
        return Says.UNDONE
    if actions - _ENDINGS and contrary(topic.actions, actions):
        return Says.NOT_YET
    if is_preparation(match) and not (has_verbs and not actions):
        return Says.NOT_YET
    if _only_names_the_deed(match) and not is_signal:
        return Says.NOT_YET if is_preparation(match) else Says.PERHAPS
    if is_side_matter(match) and not is_signal:
        if not has_verbs:
            return Says.NOT_YET if topic.verbs or _lacks_deed(claim, alignment) else Says.PERHAPS
        if actions or speech.DELIVERS.search(said):
            return Says.PERHAPS
    if topic.actions:
        # "Collection" names the work, where "collected" reports it.
        has_verbs &= not alignment.added or any(v.is_han or _is_past(v) for v in verbs)
        return (
            Says.DONE if is_signal or has_verbs else _change_says(alignment, said, actions, verbs)
        )
    if not topic.verbs:
        is_plain = is_signal or actions & _ENDINGS or not _lacks_deed(claim, alignment)
        is_other_deed = any(not presence(verb, topic) for verb in verbs)
        return Says.DONE if is_plain else Says.NOT_YET if is_other_deed else Says.PERHAPS
    takes_effect = any(verb.word.senses & _TAKES_EFFECT for verb in topic.verbs)
    if has_verbs or (takes_effect and speech.IS_IN_PLACE.search(said)):
        return Says.DONE
    if any(_APPROVAL in verb.word.senses for verb in topic.verbs) and speech.ASSENTS.search(said):
        return Says.DONE
    if others := [verb for verb in verbs if not presence(verb, topic)]:
        # "Signed the renewal" seals the deed; "sent the renewal" only prepares it.
        seals = all(verb.senses & _SEALS for verb in others) and len(others) < len(verbs)
        follows = all(verb.senses & _FOLLOWS for verb in others)
        return Says.DONE if seals else Says.PERHAPS if follows else Says.NOT_YET
    is_named = any(verb.is_han or _is_past(verb) for verb in verbs)
    return Says.DONE if is_signal or is_named else Says.PERHAPS


def _change_says(
    alignment: Alignment, said: str, actions: frozenset[str], verbs: Sequence[Word]
) -> Says:
    """For a claim that something will be added, fixed, changed or finished."""
    wanted = alignment.topic.actions
    is_more = sum(term.word.weight for term in alignment.added) > _A_WORD
    # In 備份還原演練會完成 only 完成 is a deed, and 還原 is part of the name.
    in_name = wanted - _ENDINGS if "finish" in wanted and is_more else frozenset()
    went_out = "finish" in wanted and any(verb.senses & _GOES_OUT for verb in verbs)
    # To make something for a piece of work is not to finish that work.
    if wanted <= _ENDINGS and actions == {"add"} and is_more:
        return Says.PERHAPS
    if actions - in_name or speech.DELIVERS.search(said):
        return Says.DONE
    if went_out:
        return Says.DONE if not alignment.topic.verbs else Says.PERHAPS
    is_other_deed = any(not presence(verb, alignment.topic) for verb in verbs)
    return Says.NOT_YET if is_other_deed or "fix" in wanted else Says.PERHAPS


def _has_verbs(alignment: Alignment, verbs: Sequence[Word], is_finished: bool) -> bool:
    """ "Sent it for signature" has the predicted verb, but not as something that was done."""
    has_other = any(not presence(verb, alignment.topic) for verb in verbs) or any(
        _is_past(term.word) for term in alignment.added
    )
    has_other &= not (is_finished and speech.WAS_FINISHED.search(alignment.passage.text))
    done = [verb for verb in verbs if verb.is_han or _is_past(verb) or not has_other]
    wanted = alignment.topic.verbs
    return bool(wanted) and all(any(w.word.senses & verb.senses for verb in done) for w in wanted)


def _only_names_the_deed(match: Match) -> bool:
    """Chinese verbs have no forms: the 上線 of 上線前 and of 上線申請已送出 reports no launch."""
    alignment, text = match.alignment, match.candidate.document.folded

    def qualifies(verb: Term) -> bool:
        rest = text[verb.end : alignment.passage.span[1]]
        noun = next((t for t in alignment.added if t.start == verb.end), None)
        is_noun = noun is not None and noun.word.weight >= _A_WORD
        return bool(_BEFORE.search(rest) or (is_noun and _REPORTS_MORE.search(rest[2:])))

    verbs = [verb for verb in alignment.passage.verbs if verb in alignment.shared]
    return bool(verbs) and all(verb.word.is_han and qualifies(verb) for verb in verbs)


def _lacks_deed(claim: Claim, alignment: Alignment) -> bool:
    """The word after "will" is the deed, known or not, and the record has others in its place."""
    deed = next((term for term in alignment.topic.terms if term.start >= claim.predicate), None)
    return deed in alignment.lacking and bool(alignment.added)


def _is_past(word: Word) -> bool:
    return bool(_PAST_FORM.search(word.text))


def is_side_matter(match: Match) -> bool:
    """Whether the subject only qualifies another noun: 訓練的場地, "a runbook for the upgrade"."""
    alignment, text = match.alignment, match.candidate.document.folded
    terms = alignment.passage.terms
    shared = [n for n, value in enumerate(alignment.explained) if value >= MATCHED]
    things = [n for n in shared if terms[n].word.role is Role.THING]
    if not things:
        return False

    heads = [term for term in alignment.topic.terms if term.word.role is Role.THING][-1:]

    def is_new(term: Term) -> bool:
        is_noun = term.word.role is Role.THING and not (term.word.is_label or _is_past(term.word))
        stands_in = (
            any(t in alignment.lacking for t in heads) and (alignment.leftovers or 0) > _A_WORD
        )
        return is_noun and term.word.weight >= _A_WORD and term in alignment.added and not stands_in

    def between(first: int, pattern: Pattern) -> bool:
        return bool(pattern.search(text[terms[first].end : terms[first + 1].start]))

    after = terms[things[-1] + 1 :][:1]
    if any(t in alignment.added and speech.ACCESSORY.search(t.word.text) for t in after):
        return True
    return any(
        between(n, _OWNS) and is_new(terms[n + 1])
        for n in shared
        if things[-1] <= n < len(terms) - 1
    ) or any(between(n, _CONCERNS) and is_new(terms[n]) for n in range(shared[0]))


def is_preparation(match: Match) -> bool:
    """Whether the passage is about a plan, draft or meeting for the work, unlike the claim."""
    alignment = match.alignment
    is_paperwork = speech.PREPARATION.search(alignment.topic.text)
    pattern = speech.ARRANGING if is_paperwork else speech.PREPARATION
    if is_paperwork and pattern.search(alignment.topic.text):
        return False
    cues = (cue[0].lower() for cue in pattern.regex.finditer(alignment.passage.text))
    return any(not any(cue in term.word.text for term in alignment.shared) for cue in cues)


def is_only_effort(topic: Passage, said: str) -> bool:
    """Working on a thing is not finishing it."""
    cues = (cue[0].lower() for cue in speech.EFFORT.regex.finditer(said))
    return any(cue not in topic.text.lower() for cue in cues) and not speech.FINISHES.search(said)


def is_redone(claim: Claim, passage: Passage) -> bool:
    """Whether the predicted deed is said to be done again."""
    return bool(_AGAIN.search(passage.text) and passage.actions & wanted_deeds(claim))


def wanted_deeds(claim: Claim) -> frozenset[str]:
    """In "add a way to delete drafts", the removal is part of the subject."""
    first = next((t.word.action for t in terms_of(claim.topic.text) if t.word.action), None)
    return claim.topic.actions - _REMOVALS if first == "add" else claim.topic.actions


def contrary(wanted: frozenset[str], done: frozenset[str]) -> bool:
    """Whether a removal was predicted, and something else was done."""
    return bool(wanted & _REMOVALS) and wanted <= _REMOVALS | _ENDINGS and not done & _REMOVALS
